#pragma once

#include "editor/packs/writing.h"
#include "editor/scratch/script_text.h"

namespace garden::scratch {

/// One text holds both the game for one and the game that also plays levels for two. Lines such as
/// "#for two" mark the differences, and docs/reference/scratch.md lists them.
/// This gives the scripts of one of them. `stage` declares the names that the text itself does not.
SpriteSource parseGameSprite(const QString& text, bool isForTwo, const SpriteSource& stage = {});

} // namespace garden::scratch

namespace garden {

/// A Scratch 3 project (.sb3) that plays the whole pack. Throws FileError for a broken level.
Output writeScratchProject(const Pack& pack, const WriteOptions& options);

/// Whether the gap can get shorter than one of Scratch's frames.
bool isTooFastForScratch(const Rules& rules, const Grid& grid);

} // namespace garden
