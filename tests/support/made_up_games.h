#pragma once

#include "editor/kit/kit_levels.h"
#include "editor/marking/marked_game.h"
#include "tests/support/random_levels.h"

#include <QJsonObject>
#include <QMap>

/// Scratch games as a made-up class might hand them in: right, changed harmlessly, or with a mistake.
namespace garden {

/// In place of a step of the kit.
inline constexpr int lessonGame = -1;

/// The scripts of a game, one trimmed line after another, and how it is saved.
struct MadeUpGame {
    /// A step of the kit, or lessonGame.
    explicit MadeUpGame(int kitStep, Pack levels = {});

    /// Replaces the first place that has `before`. Throws std::logic_error if there is none.
    MadeUpGame& edit(const QString& before, const QString& after);
    /// The custom block loses "Run without screen refresh".
    MadeUpGame& slow(const QString& block);
    /// Nothing has been imported into this list.
    MadeUpGame& empty(const QString& list);

    QJsonObject project() const;
    QByteArray json() const;
    QByteArray sb3() const;

    int step;
    Pack pack;
    QString scripts;
    QStringList slowBlocks;
    QStringList emptyLists;
};

QByteArray jsonOf(const QJsonObject& project);
QByteArray sb3Of(const QByteArray& projectJson);

/// A letter for each check: v works, X fails, . not yet, and ? unsure.
QString lettersOf(const marking::MarkedGame& game);
/// The same, as a right game of that step gets them.
QString rightLetters(int step);
/// Those that differ, on both sides.
QString markedLines(const marking::Explanation& explanation);

/// A mistake that a child might make, and what marking should say of it.
struct PlantedMistake {
    MadeUpGame game;
    marking::Check check;
    marking::Fault fault;
    int card;
    /// A part of a line that the blocks beside the card's should mark, or of the advice.
    QString pointer;
    /// What the teacher's notes say is seen, if it is one of their usual mistakes.
    QString sight;
};

QList<PlantedMistake> plantedMistakes();
/// The first of them with that fault.
MadeUpGame gameWith(marking::Fault fault);
/// A game whose fault is a trail, and which has this name as a speech, a variable, a block and a typed text.
MadeUpGame trailSignedBy(const QString& name, const Pack& levels = {});

/// The kit's step 3, with a script that would never stop growing, by what grows.
QMap<QString, QByteArray> runawayGames();

/// A game by a model that had not seen the checks, with its own label. A check in neither list has no claim.
struct UnseenGame {
    QString name;
    /// Or a Python program.
    QByteArray json;
    /// "right", "faulty" or "other".
    QString kind;
    QList<marking::Check> working;
    QList<marking::Check> failing;
};

QList<UnseenGame> unseenGames(const QString& zip = "unseen-games.zip");

struct ChangedGame {
    int step;
    QByteArray json;
    QStringList changes;
};

/// Some of what children do to a game that leaves it as right as it was: other speeds, goals and points,
/// another way to start, sounds, effects, sprites, loose blocks and new names.
ChangedGame withHarmlessChanges(MadeUpGame game, unsigned seed);
/// A step of the kit or the lesson's game, with such changes.
ChangedGame rightGameOf(unsigned seed);

/// One block is deleted, swapped with the next, or retyped.
QJsonObject withRandomEdit(QJsonObject project, Dice& dice, QString& change);

} // namespace garden
