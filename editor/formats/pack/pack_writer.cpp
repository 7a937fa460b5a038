#include "editor/formats/pack/pack_file.h"

#include "editor/formats/io/json_text.h"
#include "editor/formats/io/size_limits.h"
#include "editor/formats/pack/keywords.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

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
QByteArray rulesJson(const Rules& rules) {
    using keywords::spell;
    const Rules usual;
    QByteArrayList members;
    const auto add = [&](bool wanted, const QByteArray& key, const QByteArray& value) {
        if (wanted)
            members << '"' + key + "\": " + value;
    };
    add(true, "goal", QByteArray::number(rules.goal));
    add(true, "edges", jsonString(spell(keywords::edges, rules.edges)));
    add(rules.gapMs != usual.gapMs, "gap_ms", QByteArray::number(rules.gapMs));
    add(rules.speedupMs != usual.speedupMs, "speedup_ms", QByteArray::number(rules.speedupMs));
    add(rules.minGapMs != usual.minGapMs, "min_gap_ms", QByteArray::number(rules.minGapMs));
    add(rules.turning != usual.turning, "turn", jsonString(spell(keywords::turning, rules.turning)));
    add(rules.waitForKey, "wait_for_key", "true");
    add(rules.firstApple != usual.firstApple, "first_apple",
        rules.firstApple.isFixed() ? jsonCell(rules.firstApple.cell)
                                   : jsonString(spell(keywords::firstApple, rules.firstApple.kind)));
    add(rules.onCrash != usual.onCrash, "on_crash", jsonString(spell(keywords::onCrash, rules.onCrash)));
    add(rules.food != usual.food, "food", jsonString(spell(keywords::food, rules.food)));
    return '{' + members.join(", ") + '}';
}

QByteArray levelJson(const Level& level) {
    QByteArrayList rows;
    for (const std::string& row : level.grid.rows())
        rows << "        \"" + QByteArray::fromStdString(row) + '"';
    return QByteArrayList{
        "    {",
        "      \"name\": " + jsonString(level.name) + ',',
        "      \"author\": " + jsonString(level.author) + ',',
        "      \"hint\": " + jsonString(level.hint) + ',',
        "      \"rows\": [",
        rows.join(",\n"),
        "      ],",
        "      \"start\": " + startJson(level.start) + ',',
        "      \"rules\": " + rulesJson(level.rules),
        "    }",
    }
        .join('\n');
}

} // namespace

QByteArray packFileBytes(const Pack& pack) {
    if (pack.levelCount() > limits::levelsInPack)
        throw FileError(describeLevelLimit());
    QByteArrayList levels;
    for (const SharedLevel& level : pack.levels)
        levels << levelJson(*level);
    QByteArray bytes =
        QByteArrayList{
            "{",
            "  \"format\": " + jsonString(packFileTag) + ',',
            "  \"version\": " + QByteArray::number(packFileVersion) + ',',
            "  \"title\": " + jsonString(pack.title) + ',',
            "  \"author\": " + jsonString(pack.author) + ',',
            "  \"levels\": [",
            levels.join(",\n"),
            "  ]",
            "}\n",
        }
            .join('\n');
    if (bytes.size() > limits::textBytes)
        throw FileError(Text::tr("The pack would be larger than the limit of 64 MiB. Split it in two."));
    return bytes;
}

} // namespace garden
