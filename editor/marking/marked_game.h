#pragma once

#include "editor/base/progress.h"
#include "editor/marking/marks.h"
#include "editor/packs/writing.h"

namespace garden::marking {

/// A pupil's program, and what the checks found in it.
struct MarkedGame {
    enum class Kind {
        Marked,
        /// It does not keep a snake in two lists on 16×12 cells.
        AnotherKind,
        /// It has hardly any blocks.
        NoGame,
        /// It is past the limit, or Scratch would not open it.
        Unreadable,
    };

    Kind kind = Kind::AnotherKind;
    KitCode code = KitCode::Scratch;
    /// Only if it is marked.
    Marks marks;

    bool isMarked() const { return kind == Kind::Marked; }
};

/// A project.json that is larger is not run. Scratch's website takes 5 MB.
inline constexpr qsizetype largestProjectBytes = 8 * limits::mebibyte;

/// The same bytes always get the same marks. Throws only WorkStopped.
MarkedGame markScratchGame(const QByteArray& projectJson, const Progress& progress = {});

} // namespace garden::marking
