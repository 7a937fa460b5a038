#pragma once

#include "editor/marking/marked_game.h"
#include "editor/marking/stop.h"
#include "tests/support/random_levels.h"

/// Python games as a made-up class might hand them in: right, changed harmlessly, or with a mistake.
namespace garden {

inline constexpr std::array pythonCodes{KitCode::Turtle, KitCode::Pygame};

/// A step of the kit, with no comments.
struct MadeUpProgram {
    MadeUpProgram(int kitStep, KitCode library, const Pack& levels = {});

    /// Replaces the first place that has `before`. Throws std::logic_error if there is none.
    MadeUpProgram& edit(const QString& before, const QString& after);
    /// The lines come just before the game starts.
    MadeUpProgram& add(const QString& lines);
    /// Counted from 1. Throws std::logic_error if no line has that.
    int lineWith(const QString& part) const;
    QByteArray bytes() const { return text.toUtf8(); }

    int step;
    KitCode code;
    QString text;
};

/// Debian's, or the one that GARDEN_PYTHON names. Throws std::logic_error if that does not answer.
const marking::Python& testPython();
marking::MarkedGame markProgram(const QByteArray& program, KitCode code);
marking::MarkedGame markProgram(const MadeUpProgram& program);

/// A mistake that a child might make, and what marking should say of it.
struct PlantedSlip {
    MadeUpProgram program;
    marking::Check check;
    marking::Fault fault;
    int card;
    /// A part of the hint, or of a line that the lines beside the card's should mark.
    QString pointer;
    /// What the teacher's notes say is seen, if it is one of their usual mistakes.
    QString sight;
};

/// In turtle and in pygame.
QList<PlantedSlip> plantedSlips();

struct ChangedProgram {
    MadeUpProgram program;
    QStringList changes;
};

/// Some of what children add to a game, which leaves it as right as it was.
ChangedProgram withHarmlessChanges(MadeUpProgram program, unsigned seed);
/// A step of the kit on one of the shipped packs, with such changes.
ChangedProgram rightProgramOf(unsigned seed);

/// Games that the guards must stop, by what they try. Any file that they write is `victim`.
QMap<QString, QByteArray> unrulyPrograms(const QString& victim);

} // namespace garden
