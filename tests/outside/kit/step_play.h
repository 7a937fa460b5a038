#pragma once

#include "editor/kit/kit_levels.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QPoint>
#include <QTemporaryDir>

#include <functional>
#include <list>

namespace garden {

/// Each state has the keys ms, snake ("5,6 4,6"), apple, score, level, gapMs and said. Two snakes
/// add snake2 and score2, and in Scratch winner.
struct StepRecord {
    /// After each call of `step`. `drawn` counts the cells that were drawn for it.
    QList<QJsonObject> ticks;
    /// At each look(). `picture` is twelve lines of . , # : O s H and A, where the comma is dark grass.
    /// The second snake is t and J. `tickCount` is the number of ticks before it.
    QList<QJsonObject> looks;
};

/// As in a state: "5,6 4,6".
QString cellsText(const std::vector<Cell>& cells);
/// The picture that a look should give.
QString pictureOf(const Grid& grid, std::optional<Cell> apple, const std::vector<Cell>& snake,
                  const std::vector<Cell>& secondSnake = {});

/// What a pupil does with one step's file, from the moment it starts. Its apples are those of `stepSeed`.
class StepPlay {
public:
    static constexpr int stepSeed = 7;

    /// U, D, L and R are the arrows. ^ is Caps Lock, in turtle only.
    StepPlay& press(const QString& keys) { return add("press", keys); }
    /// Presses each entry's keys, and waits for the next tick.
    StepPlay& play(const QStringList& keys) { return add("play", QJsonArray::fromStringList(keys)); }
    StepPlay& ticks(int count) { return play(QStringList(count, QString())); }
    StepPlay& run(int milliseconds) { return add("run", milliseconds); }
    /// In pixels from the garden's top left.
    StepPlay& click(QPoint place) { return add("click", QJsonArray{place.x(), place.y()}); }
    /// Types into variables and lists, by their names in Scratch.
    StepPlay& set(const QJsonObject& values) { return add("set", values); }
    /// In Scratch only.
    StepPlay& clickGreenFlag() { return add("flag", {}); }
    StepPlay& look() { return add("look", {}); }
    void then(std::function<void(const StepRecord&)> check) { m_check = std::move(check); }

private:
    friend class StepPlayer;

    StepPlay& add(const QString& action, const QJsonValue& argument) {
        m_actions.append(QJsonArray{action, argument});
        return *this;
    }

    QString m_file;
    QJsonArray m_actions;
    std::function<void(const StepRecord&)> m_check;
};

/// A test's table with the column "language", and a row for each.
void addLanguageRows();

/// Plays steps in the real Scratch VM, or in real Python under Xvfb.
class StepPlayer {
public:
    /// `language` is as in --code.
    explicit StepPlayer(QString language) : m_language(std::move(language)) {}

    /// Exports the pack's kit, whose steps open() then gives.
    void useKitOf(const Pack& pack);
    /// Much quicker, where one step is enough.
    void useStepOf(const Pack& pack, kit::Step step);
    StepPlay& open(kit::Step step);
    /// The same, with Space pressed where the step waits for it.
    StepPlay& start(kit::Step step);
    /// Plays them all, and makes their checks.
    void finish();

private:
    QString m_language;
    QTemporaryDir m_folder;
    int m_kitCount = 0;
    std::list<StepPlay> m_plays;
};

} // namespace garden
