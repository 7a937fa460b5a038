#pragma once

#include "editor/interpreter/machine.h"

namespace garden::interpreter {

/// One thing that is done to a Machine. The same cues always give the same run, so a list of them is a
/// recording. Each kind stands for the Machine's function of that name.
struct Cue {
    enum class Kind {
        Frames,
        GreenFlag,
        Key,
        Mouse,
        Answer,
        SeedDice,
        LoadDice,
        SlowDown,
        SetVariable,
        SetList,
        Place
    };

    Kind kind = Kind::Frames;
    /// The number of frames, the seed, or the index of a command, a variable, a list or a sprite. For a key
    /// or the mouse, 1 is down.
    int subject = 0;
    /// Milliseconds, a share, or a place.
    double x = 0;
    double y = 0;
    /// A key, an answer, a variable's value or a list's items.
    std::vector<Value> values;
};

void perform(const Cue& cue, Machine& machine);

} // namespace garden::interpreter
