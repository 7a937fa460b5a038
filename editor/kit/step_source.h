#pragma once

#include "editor/kit/kit_levels.h"
#include "editor/packs/writing.h"
#include "editor/scratch/block_picture.h"

namespace garden::kit {

using scratch::ShownLine;

/// "costumes" for the line "costumes: head, body". Empty for a line of code.
QString declarationKey(const QString& line);

/// A line of the steps, for comparing a pupil's game with, whatever levels their kit had.
struct CardLine {
    QString text;
    /// A bit for each step that has it.
    unsigned steps = 0;
    /// Only the kits of some levels have it.
    bool isOptional = false;
    /// Its numbers come from the teacher's levels. Here they are the usual ones.
    bool hasValues = false;
};

QList<CardLine> cardLinesOf(KitCode code);

/// The one source of every step in a language, with the teacher's levels filled in. Each line of a file in
/// resources/kit has a margin that says at which steps it is there:
///
///     1-4 turtle | pen.stamp()
class StepSource {
public:
    StepSource(KitCode code, const KitLevels& levels);

    KitCode code() const { return m_code; }
    /// The lines of this step and of the one before, in order: Added, Kept or Removed. Rows of levels come
    /// as one line that has line ends in it.
    QList<ShownLine> changeAt(Step step) const;

private:
    struct Line {
        QString text;
        /// A bit for each step.
        unsigned steps;
    };

    KitCode m_code;
    QList<Line> m_lines;
};

} // namespace garden::kit
