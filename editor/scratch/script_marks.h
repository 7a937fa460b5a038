#pragma once

#include "editor/scratch/script_text.h"

namespace garden::scratch {

/// What an exported game holds beyond the scripts for plain levels.
struct GameParts {
    bool forTwo = false;
    /// Placed apples, and the rule only-when-steered.
    bool forPuzzles = false;
    /// An opening, an ending or both.
    bool forStory = false;
};

/// One text holds the game with each choice of parts. This gives the scripts of one of them. `stage` declares
/// the names that the text itself does not.
///
/// Each of these marks holds up to its "#end", and they nest:
///
///     #for one, #for two   The lines are only in that game.
///     #for puzzles, #without puzzles, #for story, #without story
///                          Likewise.
///     #once per press      In the game for puzzles, each key's script ends by waiting until its key is up.
///     #every snake         In the game for two, a loop with `player` at 1, and on a level for two then at 2.
///     #own                 In the game for two, the lines if `player` is 1, and else the lines with `xs2`
///                          for `xs`, and so on for each name that has such a twin.
SpriteSource parseGameSprite(const QString& text, GameParts parts, const SpriteSource& stage = {});

} // namespace garden::scratch
