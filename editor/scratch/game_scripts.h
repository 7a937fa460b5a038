#pragma once

#include "editor/scratch/script_text.h"

/// One text holds both the game for one and the game that also plays levels for two. Lines such as
/// "#for two" mark the differences, and docs/reference/scratch.md lists them.
namespace garden::scratch {

/// The scripts of one of the two games. `stage` declares the names that the text itself does not.
SpriteSource parseGameSprite(const QString& text, bool isForTwo, const SpriteSource& stage = {});

} // namespace garden::scratch
