#pragma once

#include "core/model/level.h"
#include "editor/base/text.h"

#include <QJsonValue>
#include <QString>

#include <span>
#include <vector>

namespace garden {

/// One row of the table that every file format, its checks and the Rules panel walk. A rule's default is
/// its value in Rules{}, and the lesson kit keeps to that.
struct Rule {
    enum class Type { Number, Flag, Choice };
    /// Rules of one topic stand together, in the panel and in an exported game.
    enum class Topic { Goal, Speed, Control };
    /// The member of Rules, as a number: for a flag or a choice, its place in `choices`.
    struct Member {
        int (*get)(const Rules& rules);
        void (*set)(Rules& rules, int value);
    };
    struct Choice {
        /// In files, and never translated. Null for a flag's two, and for the choice that is a cell.
        const char* word;
        LaterText label;
    };

    /// In files, and never translated.
    const char* key;
    Type type;
    Member member;
    limits::Range range{};
    std::vector<Choice> choices;
    /// Where the last choice is a cell of the board, which files hold in place of a word.
    Cell& (*cell)(Rules& rules) = nullptr;
    Topic topic;
    /// It shows in the panel without More.
    bool isCommon = false;
    /// It has no effect on one snake.
    bool isForTwo = false;
    /// Whether it plays a part in a level, where that depends on the level. Files hold it either way.
    bool (*playsPartIn)(const Level& level) = nullptr;

    /// The objectName of its field.
    const char* fieldName;
    LaterText label;
    /// Names the undo step.
    LaterText stepName;
    /// For a number: what an arrow adds.
    int step = 1;
    /// It counts milliseconds, and is shown in seconds.
    bool isTime = false;
    /// What follows the number, what stands for its lowest value, and its tool tip.
    LaterText suffix;
    LaterText lowestLabel;
    LaterText tip;

    /// Whether the level's files have it. A level for one has a rule for two only if that was
    /// changed, so that older copies of the editor go on reading it.
    bool belongsTo(const Level& level) const;
    bool isCellIn(const Rules& rules) const;
    void chooseCell(Rules& rules, Cell chosen) const;
    /// The words that a file may hold, in the order of `choices`.
    std::vector<const char*> words() const;
    /// As files hold it: a number, true or false, a word, or [column, row].
    QJsonValue valueIn(const Rules& rules) const;
};

/// In the order of a pack file.
std::span<const Rule> allRules();
const Rule& goalRule();

} // namespace garden
