#include "editor/scratch/pack_list.h"

#include "editor/base/keywords.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/packs/pack_file.h"
#include "editor/packs/rows.h"
#include "editor/packs/rule_table.h"
#include "editor/render/scenery.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QVariant>

namespace garden::scratch {
namespace {

constexpr const char* packListTag = "Snake Garden levels";

void addTextSetting(QStringList& items, const QString& key, const std::string& text) {
    if (!text.empty())
        items << key + " = " + toQString(text);
}

/// Splits a line as the game does: spaces and case do not count in a key.
std::pair<QString, QString> splitSetting(const QString& line) {
    const QString value = line.section('=', 1);
    return {line.section('=', 0, 0).remove(' ').toLower(), value.startsWith(' ') ? value.mid(1) : value};
}

QJsonValue settingValue(const QString& key, const QString& text) {
    if (key == "title" || key == "name" || key == "author" || key == "hint")
        return text;
    const QString word = text.trimmed().toLower();
    bool isNumber = false;
    if (const qint64 number = word.toLongLong(&isNumber); isNumber)
        return number;
    return word == "yes" || word == "no" ? QJsonValue(word == "yes") : QJsonValue(word);
}

QJsonObject settingsIn(const QStringList& lines) {
    QJsonObject settings;
    for (const QString& line : lines) {
        if (line.contains('=')) {
            const auto [key, text] = splitSetting(line);
            settings[key] = settingValue(key, text);
        }
    }
    return settings;
}

QJsonObject takeSettings(QJsonObject& settings, const QStringList& keys) {
    QJsonObject taken;
    for (const QString& key : keys) {
        if (settings.contains(key))
            taken[key] = settings.take(key);
    }
    return taken;
}

/// As in the game, there is a second snake only if both its column and its row are given.
QJsonObject takeSecondStart(QJsonObject& settings, qsizetype levelNumber, QList<Note>& notes) {
    const QJsonObject given = takeSettings(settings, {"column2", "row2", "heading2", "length2"});
    if (given.contains("column2") && given.contains("row2")) {
        QJsonObject start{{"head", QJsonArray{given["column2"], given["row2"]}}};
        // An undefined value adds no member.
        start.insert("heading", given["heading2"]);
        start.insert("length", given["length2"]);
        return start;
    }
    if (!given.isEmpty()) {
        notes << Note{Text::later(
                          "Level %1: A second snake needs both \"column2\" and \"row2\", so it was left out.")
                          .arg(levelNumber)}
                     .asLoss()
                     .aboutLevel(static_cast<int>(levelNumber) - 1);
    }
    return {};
}

/// The game plays a level with any word for its scenery, so a wrong one does not cost the level here either.
QJsonValue takeScenery(QJsonObject& settings, qsizetype levelNumber, QList<Note>& notes) {
    QJsonValue word = settings.take("scenery");
    if (word.isUndefined() || sceneryCalled(word.toString().toStdString()) != nullptr)
        return word;
    notes << Note{Text::later("Level %1: There is no scenery called \"%2\", so that line was left out.")
                      .arg(levelNumber, verbatim(word.toVariant().toString().left(40)))}
                 .asLoss()
                 .aboutLevel(static_cast<int>(levelNumber) - 1);
    return QJsonValue::Undefined;
}

/// The cells of the lines "apple = 12, 3", in their order.
QJsonArray placedApplesIn(const QStringList& lines, qsizetype levelNumber) {
    static const QRegularExpression cell(R"(^\s*(\d{1,9})\s*,\s*(\d{1,9})\s*$)");
    QJsonArray apples;
    for (const QString& line : lines) {
        const auto [key, text] = splitSetting(line);
        if (key != "apple" || !line.contains('='))
            continue;
        const QRegularExpressionMatch match = cell.match(text);
        if (!match.hasMatch()) {
            throw FileError(
                Text::later("Level %1: The line \"%2\" needs a column and a row, as in \"apple = 12, 3\".")
                    .arg(levelNumber, verbatim(line.left(40))));
        }
        apples.append(QJsonArray{match.captured(1).toInt(), match.captured(2).toInt()});
    }
    return apples;
}

/// The level as a pack file would hold it, so that one reader checks both.
QJsonObject levelObjectOf(const QStringList& lines, qsizetype number, QList<Note>& notes) {
    QJsonObject settings = settingsIn(lines);
    const auto takeOr = [&](const QString& key, int usual) {
        return settings.contains(key) ? settings.take(key) : QJsonValue(usual);
    };
    QJsonArray rows;
    for (const QString& line : lines) {
        if (!line.contains('=') && !line.trimmed().isEmpty())
            rows << line.trimmed().toUpper();
    }
    QJsonObject start = takeSettings(settings, {"heading", "length"});
    start["head"] = QJsonArray{takeOr("column", Start{}.head.column), takeOr("row", Start{}.head.row)};
    if (const QJsonArray apple{takeOr("apple_column", 0), takeOr("apple_row", 0)}; apple[0] != 0)
        settings["first_apple"] = apple;

    QJsonObject level = takeSettings(settings, {"name", "author", "hint"});
    level.insert("scenery", takeScenery(settings, number, notes));
    level["rows"] = rows;
    level["start"] = start;
    if (const QJsonObject second = takeSecondStart(settings, number, notes); !second.isEmpty())
        level["second_start"] = second;
    if (settings.contains("apple"))
        level["apples"] = placedApplesIn(lines, number);
    // A pack holds no par, since the Doctor works it out.
    takeSettings(settings, {"apple", "par", "best_found"});
    level["rules"] = settings;
    return level;
}

} // namespace

QString headingLine(qsizetype number) {
    return "level " + QString::number(number);
}

QStringList levelListItems(const Level& level, const std::optional<Solution>& solution) {
    using keywords::spell;

    QStringList items;
    const auto addNumber = [&](const QString& key, int value) {
        items << key + " = " + QString::number(value);
    };
    const auto addWord = [&](const QString& key, const QString& word) { items << key + " = " + word; };

    addTextSetting(items, "name", level.name);
    items << gridRows(level.grid);
    addTextSetting(items, "hint", level.hint);
    addTextSetting(items, "author", level.author);
    addTextSetting(items, "scenery", level.scenery);
    for (const Player player : level.players()) {
        const Start& start = level.startOf(player);
        const QString suffix = player == Player::First ? "" : "2";
        addNumber("column" + suffix, start.head.column);
        addNumber("row" + suffix, start.head.row);
        addWord("heading" + suffix, spell(keywords::headings, start.heading));
        addNumber("length" + suffix, start.length);
    }
    for (const Rule& rule : allRules()) {
        if (!rule.belongsTo(level))
            continue;
        const QJsonValue value = rule.valueIn(level.rules);
        if (value.isArray()) {
            addNumber("apple_column", value[0].toInt());
            addNumber("apple_row", value[1].toInt());
        } else if (value.isBool()) {
            addWord(rule.key, value.toBool() ? "yes" : "no");
        } else {
            addWord(rule.key, value.toVariant().toString());
        }
    }
    for (const Cell apple : level.apples)
        addWord("apple", QString("%1, %2").arg(apple.column).arg(apple.row));
    if (solution)
        addNumber(solution->isShortest ? "par" : "best_found", solution->par().moves);
    return items;
}

QStringList packListItems(const Pack& pack, const std::vector<std::optional<Solution>>& solutions) {
    QStringList items{packListTag};
    addTextSetting(items, "title", pack.title);
    addTextSetting(items, "author", pack.author);
    for (int index = 0; index < pack.levelCount(); ++index)
        items << headingLine(index + 1) << levelListItems(*pack.levels[index], solutions.at(index));
    return items;
}

bool isPackList(const QStringList& items) {
    // A pupil may have deleted the tag, which the game does not need.
    return items.contains(headingLine(1), Qt::CaseInsensitive) &&
           (items.first() == packListTag || !items.filter("min_gap_ms = ").isEmpty());
}

QList<qsizetype> levelHeadings(const QStringList& items) {
    static const QRegularExpression heading("^level \\d+$", QRegularExpression::CaseInsensitiveOption);
    QList<qsizetype> places;
    for (qsizetype place = 0; place < items.size(); ++place) {
        if (items[place].startsWith('l', Qt::CaseInsensitive) && heading.match(items[place]).hasMatch())
            places << place;
    }
    return places;
}

ReadResult readPackList(const QStringList& items) {
    const QList<qsizetype> headings = levelHeadings(items);
    if (headings.size() > limits::levelsInPack)
        throw FileError(describeLevelLimit());
    QJsonArray levels;
    QList<Note> notes;
    bool inOrder = true;
    for (qsizetype index = 0; index < headings.size(); ++index) {
        const qsizetype first = headings[index] + 1;
        levels << levelObjectOf(items.mid(first, headings.value(index + 1, items.size()) - first), index + 1,
                                notes);
        inOrder = inOrder && items[headings[index]].toLower() == headingLine(index + 1);
    }
    QJsonObject pack = settingsIn(items.mid(0, headings.value(0)));
    pack["format"] = packFileTag;
    pack["version"] = packFileVersion;
    pack["levels"] = levels;

    ReadResult result = readPackFile(QJsonDocument(pack).toJson(QJsonDocument::Compact));
    result.isPackFile = false;
    result.notes << notes;
    if (!inOrder)
        result.notes << Note{Text::later(
            "The project's levels are not numbered 1, 2, 3, so they were read from the top down.")};
    return result;
}

} // namespace garden::scratch
