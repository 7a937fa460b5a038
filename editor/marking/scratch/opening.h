#pragma once

#include "editor/base/progress.h"
#include "editor/marking/marks.h"
#include "editor/marking/scratch/code_index.h"
#include "editor/marking/scratch/layout.h"

namespace garden::marking {

/// Cues, each with the number of frames that come before it.
using TimedCues = std::vector<std::pair<int, interpreter::Cue>>;

/// A game is frozen once it has spent that much on each of so many frames in a row, which is some seconds.
inline constexpr std::int64_t stepsOfABusyFrame = 350'000;
inline constexpr int busyFramesOfAFreeze = 6;

/// How a Scratch game is started, and what then turns out to be its snake.
struct Opening {
    Layout layout;
    int passesPerFrame = interpreter::Machine::usualPasses;
    /// The green flag, and any keys and clicks.
    TimedCues cues;
    /// Until just before the first move, or until `fault` shows.
    int frames = 0;
    std::optional<Fault> fault;
    /// Why that fault is not sure, or why no move was seen.
    std::optional<Doubt> doubt;
};

/// Tries the green flag, and then the keys and clicks that the game listens for. None if it does not keep a
/// snake in two lists on 16×12 cells.
std::optional<Opening> findOpening(const CodeIndex& code, const Progress& progress);

/// The key presses and clicks that the game listens for, each as the cue that goes down.
std::vector<interpreter::Cue> nudgesFor(const CodeIndex& code, const interpreter::Machine& machine);

/// What every question gets for an answer.
interpreter::Cue usualAnswer();

} // namespace garden::marking
