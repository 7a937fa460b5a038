#include "editor/exporting/game_source.h"

#include "editor/base/disk.h"
#include "editor/base/json_text.h"
#include "editor/base/keywords.h"
#include "editor/base/note.h"
#include "editor/base/resources.h"
#include "editor/base/text.h"
#include "editor/exporting/sprite_sheet.h"
#include "editor/packs/pack_file.h"
#include "editor/packs/rule_table.h"
#include "editor/render/picture_files.h"
#include "editor/render/sounds.h"

#include <QRegularExpression>

#include <map>

namespace garden {
namespace {

QString gameStringLiteral(const std::string& text) {
    return quotedForProgram(toQString(text));
}

/// Python joins texts that follow one another, so there a story can have lines that a child can read.
QString gameStoryLiteral(const std::string& story, GameCode code) {
    static const QRegularExpression line(R"([^\n]{0,90}(\n|\z)|[^\n]{1,89} |[^\n]{90})");
    if (code != GameCode::Python || story.empty())
        return gameStringLiteral(story);
    QString literal = "(\n";
    for (const QRegularExpressionMatch& match : line.globalMatch(toQString(story))) {
        const QString words = match.captured();
        if (words.endsWith('\n'))
            literal += "    " + quotedForProgram(words.chopped(1)).chopped(1) + "\\n\"\n";
        else if (!words.isEmpty())
            literal += "    " + quotedForProgram(words) + '\n';
    }
    return literal + ')';
}

QString gameCellLiteral(Cell cell) {
    return QString("[%1, %2]").arg(cell.column).arg(cell.row);
}

QString gameStartLiteral(const Start& start) {
    return QString(R"({"head": %1, "heading": "%2", "length": %3})")
        .arg(gameCellLiteral(start.head), keywords::spell(keywords::headings, start.heading),
             QString::number(start.length));
}

QString gameValueLiteral(const QJsonValue& value, GameCode code) {
    QString literal = spacedJsonText(value);
    if (value.isBool() && code == GameCode::Python)
        literal[0] = literal[0].toUpper();
    return literal;
}

/// Every rule is written out, so that a pupil sees what there is to change.
QString gameRulesLiteral(const Level& level, GameCode code) {
    std::map<Rule::Topic, QString> lines;
    for (const Rule& rule : allRules()) {
        if (!rule.belongsTo(level))
            continue;
        const QString value = gameValueLiteral(rule.valueIn(level.rules), code);
        lines[rule.topic] += QString(" \"%1\": %2,").arg(rule.key, value);
    }
    QString literal = "{\n";
    for (const auto& line : lines)
        literal += QString(11, ' ') + line.second + '\n';
    return literal + "        }";
}

QString gameApplesLiteral(const std::vector<Cell>& apples) {
    constexpr int applesInLine = 8;
    QString literal = "[";
    for (int index = 0; index < std::ssize(apples); ++index) {
        literal += index % applesInLine == 0 ? '\n' + QString(12, ' ') : QString(" ");
        literal += gameCellLiteral(apples[index]) + ',';
    }
    return literal + "\n        ]";
}

QString gameLevelLiteral(const Level& level, const std::optional<Solution>& solution, GameCode code) {
    QString literal = "    {\n";
    const auto add = [&](const QString& key, const QString& value) {
        literal += "        \"" + key + "\": " + value + ",\n";
    };
    add("name", gameStringLiteral(level.name));
    if (!level.author.empty())
        add("author", gameStringLiteral(level.author));
    add("hint", gameStringLiteral(level.hint));
    if (level.scenery != usualScenery)
        add("scenery", gameStringLiteral(level.scenery));
    QString rows;
    for (const std::string& row : level.grid.rows())
        rows += "            \"" + toQString(row) + "\",\n";
    add("rows", "[\n" + rows + "        ]");
    add("start", gameStartLiteral(level.start));
    if (level.secondStart)
        add("second_start", gameStartLiteral(*level.secondStart));
    if (level.isPuzzle())
        add("apples", gameApplesLiteral(level.apples));
    if (solution)
        add(solution->isShortest ? "par" : "best_found", QString::number(solution->par().moves));
    add("rules", gameRulesLiteral(level, code));
    return literal + "    },\n";
}

QString gameStatement(const QString& name, const QString& value, GameCode code) {
    return code == GameCode::Python ? name + " = " + value + '\n' : "const " + name + " = " + value + ";\n";
}

QString gameFileLiteral(const QByteArray& base64) {
    constexpr int lineLength = 104;
    QString literal = "[\n";
    for (qsizetype start = 0; start < base64.size(); start += lineLength)
        literal += '"' + QString::fromLatin1(base64.mid(start, lineLength)) + "\",\n";
    return literal + ']';
}

QString gameMember(const QString& key, const QString& value) {
    return '"' + key + "\": " + value;
}

QString gameObjectLiteral(const QStringList& members) {
    return '{' + members.join(", ") + '}';
}

} // namespace

QString gameSourceFile(const QString& name, const Pack& pack) {
    static const QRegularExpression partForTwo(R"(^.*Begin for two.*\n((?s:.*?))^.*End for two.*\n)",
                                               QRegularExpression::MultilineOption);
    QString source = translatedResource(":/games/" + name);
    if (pack.hasLevelForTwo())
        return source.replace(partForTwo, "\\1");
    return source.remove(partForTwo).replace("DuelPlay", "Play");
}

QString gameComment(const QString& words, GameCode code) {
    return (code == GameCode::Python ? "# " : "// ") + quotedForProgram(words).mid(1).chopped(1) + '\n';
}

QString gameLevelsSource(const Pack& pack, const WriteOptions& options, GameCode code) {
    QString source;
    const auto comment = [&](const QString& words) { source += gameComment(words, code); };
    const auto set = [&](const QString& name, const QString& value) {
        source += gameStatement(name, value, code);
    };
    set("TITLE", gameStringLiteral(pack.title));
    set("AUTHOR", gameStringLiteral(pack.author));
    set("OPENING", gameStoryLiteral(pack.opening, code));
    set("ENDING", gameStoryLiteral(pack.ending, code));
    comment(
        Text::tr("With 0 the apples land somewhere new each time. Any other number fixes where they land."));
    set("SEED", QString::number(options.seed.value_or(0)));
    source += '\n';
    comment(Text::tr(
        "Change the letters, or copy a level to make another. Keep the rows of a level equally long."));
    comment("  " +
            Text::tr(". grass    # wall    : gravel, where no apple lands    O P Q R portals, two of each"));
    if (pack.hasPuzzle()) {
        comment(
            Text::tr("A puzzle's apples are eaten in order, and its par is the fewest moves that win it."));
        comment(Text::tr("If you change a puzzle, change that number too, or take its line away."));
    }
    const std::vector<std::optional<Solution>> solutions = solutionsOf(pack, options);
    QString levels;
    for (int index = 0; index < pack.levelCount(); ++index)
        levels += gameLevelLiteral(*pack.levels[index], solutions[index], code);
    set("LEVELS", "[\n" + levels + ']');
    return source;
}

QString gamePicturesSource(const Pack& pack, GameCode code) {
    QStringList pictures;
    for (const auto& [key, member] : pictureKeys) {
        if (!(pack.pictures.*member).empty())
            pictures << gameMember(key, gameFileLiteral(base64Of(pack.pictures.*member)));
    }
    return gameStatement("PICTURES", gameObjectLiteral(pictures), code);
}

QString gameSoundSwitch(const WriteOptions& options, GameCode code) {
    return gameStatement("SOUND_ON", gameValueLiteral(options.startsWithSound, code), code);
}

QString gameMediaSource(const Pack& pack, GameCode code) {
    QStringList sheets;
    for (const SpriteSheet& sheet : spriteSheets(pack)) {
        sheets << gameMember(
            sheet.title, gameObjectLiteral({gameMember("names", "[\"" + sheet.names.join("\", \"") + "\"]"),
                                            gameMember("picture", gameFileLiteral(sheet.png.toBase64()))}));
    }
    QStringList sounds;
    for (const Sound& sound : gameSounds())
        sounds << gameMember(sound.name, gameFileLiteral(sound.wav.toBase64()));
    const QString art = gameObjectLiteral({gameMember("size", QString::number(SpriteSheet::spriteSize)),
                                           gameMember("columns", QString::number(SpriteSheet::columns)),
                                           gameMember("sheets", gameObjectLiteral(sheets))});
    return gameStatement("ART", art, code) + gameStatement("SOUNDS", gameObjectLiteral(sounds), code);
}

QByteArray gameFileBytes(const QString& source) {
    QByteArray bytes = source.toUtf8();
    if (bytes.size() > limits::textBytes)
        throw FileError(Text::later("The game would be larger than the limit of 64 MiB. Split the pack."));
    return bytes;
}

} // namespace garden
