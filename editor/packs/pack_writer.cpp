#include "editor/packs/pack_file.h"

#include "editor/base/disk.h"
#include "editor/base/json_text.h"
#include "editor/base/keywords.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/packs/rule_table.h"
#include "editor/render/picture_files.h"

namespace garden {
namespace {

// Qt's writer sorts keys and spreads small objects over many lines, so it only quotes the strings.
QByteArray jsonString(const std::string& text) {
    return jsonText(toQString(text));
}

QByteArray jsonCell(Cell cell) {
    return '[' + QByteArray::number(cell.column) + ", " + QByteArray::number(cell.row) + ']';
}

QByteArray startJson(const Start& start) {
    return R"({"head": )" + jsonCell(start.head) + R"(, "heading": )" +
           jsonString(keywords::spell(keywords::headings, start.heading)) + R"(, "length": )" +
           QByteArray::number(start.length) + '}';
}

/// The goal and the edges always show, as a guide for people who edit the file; the rest if changed.
QByteArray rulesJson(const Level& level) {
    QByteArrayList members;
    for (const Rule& rule : allRules()) {
        const QJsonValue value = rule.valueIn(level.rules);
        if ((rule.topic == Rule::Topic::Goal && rule.isCommon && rule.belongsTo(level)) ||
            value != rule.valueIn({}))
            members << '"' + QByteArray(rule.key) + "\": " + spacedJsonText(value);
    }
    return '{' + members.join(", ") + '}';
}

QByteArray levelJson(const Level& level) {
    QByteArrayList rows;
    for (const std::string& row : level.grid.rows())
        rows << "        \"" + QByteArray::fromStdString(row) + '"';
    QByteArray places = "      \"start\": " + startJson(level.start) + ',';
    if (level.secondStart)
        places += "\n      \"second_start\": " + startJson(*level.secondStart) + ',';
    if (level.isPuzzle()) {
        QByteArrayList apples;
        for (const Cell apple : level.apples)
            apples << jsonCell(apple);
        places += "\n      \"apples\": [" + apples.join(", ") + "],";
    }
    QByteArray hint = "      \"hint\": " + jsonString(level.hint) + ',';
    if (level.scenery != usualScenery)
        hint += "\n      \"scenery\": " + jsonString(level.scenery) + ',';
    return QByteArrayList{
        "    {",
        "      \"name\": " + jsonString(level.name) + ',',
        "      \"author\": " + jsonString(level.author) + ',',
        hint,
        "      \"rows\": [",
        rows.join(",\n"),
        "      ],",
        places,
        "      \"rules\": " + rulesJson(level),
        "    }",
    }
        .join('\n');
}

/// Each begins its own line.
QByteArray storyJson(const Pack& pack) {
    QByteArray members;
    for (const auto& [key, text] : {std::pair("opening", pack.opening), {"ending", pack.ending}}) {
        if (!text.empty())
            members += "\n  \"" + QByteArray(key) + "\": " + jsonString(text) + ',';
    }
    return members;
}

/// They come last, so that they do not stand between a reader and the levels.
QByteArray picturesJson(const OwnPictures& pictures) {
    QByteArrayList members;
    for (const auto& [key, member] : pictureKeys) {
        if (!(pictures.*member).empty())
            members << "    \"" + QByteArray(key) + "\": \"" + base64Of(pictures.*member) + '"';
    }
    return members.isEmpty() ? QByteArray() : ",\n  \"pictures\": {\n" + members.join(",\n") + "\n  }";
}

int versionFor(const Level& level) {
    if (level.isPuzzle() || level.rules.turning == Turning::OnlyWhenSteered || level.scenery != usualScenery)
        return 3;
    const auto isKeyForTwo = [&](const Rule& rule) { return rule.isForTwo && rule.belongsTo(level); };
    return std::ranges::any_of(allRules(), isKeyForTwo) ? 2 : 1;
}

} // namespace

QByteArray packFileBytes(const Pack& pack, const Progress& progress) {
    if (pack.levelCount() > limits::levelsInPack)
        throw FileError(describeLevelLimit());
    QByteArrayList levels;
    int version = pack.hasPicturesOrStory() ? 3 : 1;
    for (const SharedLevel& level : pack.levels) {
        progress.step(static_cast<int>(levels.size()), pack.levelCount());
        levels << levelJson(*level);
        version = std::max(version, versionFor(*level));
    }
    QByteArray bytes =
        QByteArrayList{
            "{",
            "  \"format\": " + jsonString(packFileTag) + ',',
            "  \"version\": " + QByteArray::number(version) + ',',
            "  \"title\": " + jsonString(pack.title) + ',',
            "  \"author\": " + jsonString(pack.author) + ',' + storyJson(pack),
            "  \"levels\": [",
            levels.join(",\n"),
            "  ]" + picturesJson(pack.pictures),
            "}\n",
        }
            .join('\n');
    if (bytes.size() > limits::textBytes)
        throw FileError(Text::later("The pack would be larger than the limit of 64 MiB. Split it in two."));
    return bytes;
}

} // namespace garden
