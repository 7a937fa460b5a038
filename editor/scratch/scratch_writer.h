#pragma once

#include "editor/packs/writing.h"
#include "editor/scratch/script_text.h"

namespace garden::scratch {

/// One text holds both the game for one and the game that also plays levels for two. This gives the scripts
/// of one of them. `stage` declares the names that the text itself does not.
///
/// Each of these marks holds up to its "#end", and they nest:
///
///     #for one, #for two   The lines are only in that game.
///     #every snake         In the game for two, a loop with `player` at 1, and on a level for two then at 2.
///     #own                 In the game for two, the lines if `player` is 1, and else the lines with `xs2`
///                          for `xs`, and so on for each name that has such a twin.
SpriteSource parseGameSprite(const QString& text, bool isForTwo, const SpriteSource& stage = {});

} // namespace garden::scratch

namespace garden {

/// A Scratch 3 project (.sb3) that plays the whole pack. Throws FileError for a broken level.
Output writeScratchProject(const Pack& pack, const WriteOptions& options);

/// Whether the gap can get shorter than one of Scratch's frames.
bool isTooFastForScratch(const Rules& rules, const Grid& grid);

} // namespace garden
