#pragma once

#include "editor/marking/scratch/code_index.h"
#include "editor/marking/scratch/layout.h"

#include <set>

namespace garden::marking {

/// What a Scratch game's code shows that it has begun. Blocks that nothing can start are no sign.
struct Signs {
    Signs(const CodeIndex& code, const Layout& layout);

    std::set<Sign> shown;
    /// A script may start when none is running.
    bool hasTimerHat;
    /// The commands that hold a move back until the timer says so.
    std::vector<int> clockCommands;
    /// The commands that work a gap out from the length or the score.
    std::vector<int> speedSums;
};

/// Whether a check could notice what this command does.
bool touchesGame(const Block& command, const CodeIndex& code, const Layout& layout);

/// The key of a hat or of "key pressed?", in lower case. Empty for any other block.
interpreter::Letters keyOf(const Block& block);

} // namespace garden::marking
