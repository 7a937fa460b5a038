#pragma once

#include "editor/base/progress.h"
#include "editor/marking/marks.h"
#include "editor/marking/python/python_search.h"
#include "editor/packs/writing.h"

namespace garden::marking {

/// A pupil's program, and what the checks found in it.
struct MarkedGame {
    enum class Kind {
        Marked,
        /// It does not keep a snake in two lists on 16×12 cells.
        AnotherKind,
        /// It has hardly any code.
        NoGame,
        /// It is past the limit, or Scratch would not open it.
        Unreadable,
        /// It is Python, and the teacher has not asked for it to be run.
        NotRun,
    };

    Kind kind = Kind::AnotherKind;
    KitCode code = KitCode::Scratch;
    /// Only if it is marked.
    Marks marks;

    bool isMarked() const { return kind == Kind::Marked; }
    bool isPython() const { return code != KitCode::Scratch; }
};

/// A project.json that is larger is not run. Scratch's website takes 5 MB.
inline constexpr qsizetype largestProjectBytes = 8 * limits::mebibyte;

/// The same bytes always get the same marks. Throws only WorkStopped.
MarkedGame markScratchGame(const QByteArray& projectJson, const Progress& progress = {});

inline constexpr qsizetype largestProgramBytes = limits::mebibyte;

/// Runs the pupil's file in that Python, behind guards. Throws WorkStopped, or FileError if the Python does
/// not start.
MarkedGame markPythonGame(const Python& python, const QByteArray& program, KitCode code,
                          const Progress& progress = {});

} // namespace garden::marking
