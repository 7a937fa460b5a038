#include "editor/formats/pack/pack_file.h"

#include "editor/formats/pack/json_fields.h"
#include "editor/formats/pack/json_guard.h"
#include "editor/formats/pack/keywords.h"
#include "editor/formats/text/rows.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

#include <QJsonArray>

namespace garden {
namespace {

Grid takeRows(JsonFields& fields, const QString& place) {
    fields.require("rows");
    const QJsonValue value = fields.take("rows");
    const QString wanted = Text::tr("a list of rows in quotes");
    if (!value.isArray())
        throw fields.wrongValue("rows", value, wanted);
    QStringList rows;
    for (const auto& row : value.toArray()) {
        if (!row.isString())
            throw fields.wrongValue("rows", row, wanted);
        rows << row.toString();
    }
    try {
        return gridFromRows(rows, commonWidth(rows));
    } catch (const FileError& error) {
        throw FileError(Text::tr("%1, \"rows\": %2").arg(place, error.note().message));
    }
}

Start takeStart(JsonFields fields, QList<Note>& notes) {
    Start start;
    fields.readCell("head", start.head);
    fields.readChoice("heading", keywords::headings, start.heading);
    fields.readNumber("length", limits::startLength, start.length);
    fields.noteUnknownKeys(notes);
    return start;
}

Rules takeRules(JsonFields fields, QList<Note>& notes) {
    Rules rules;
    fields.readNumber("goal", limits::goal, rules.goal);
    fields.readChoice("edges", keywords::edges, rules.edges);
    fields.readNumber("gap_ms", limits::gapMs, rules.gapMs);
    fields.readNumber("speedup_ms", limits::speedupMs, rules.speedupMs);
    fields.readNumber("min_gap_ms", limits::gapMs, rules.minGapMs);
    fields.readChoice("turn", keywords::turning, rules.turning);
    fields.readFlag("wait_for_key", rules.waitForKey);
    if (fields.peek("first_apple").isArray()) {
        rules.firstApple.kind = FirstApple::Kind::Fixed;
        fields.readCell("first_apple", rules.firstApple.cell);
    } else {
        fields.readChoice("first_apple", keywords::firstApple, rules.firstApple.kind);
    }
    fields.readChoice("on_crash", keywords::onCrash, rules.onCrash);
    fields.readChoice("food", keywords::food, rules.food);
    fields.noteUnknownKeys(notes);
    return rules;
}

void checkFormatAndVersion(JsonFields& fields) {
    fields.require("format");
    if (const QJsonValue format = fields.take("format"); format != packFileTag)
        throw fields.wrongValue("format", format, '"' + QString(packFileTag) + '"');
    fields.require("version");
    if (const qint64 version = fields.peek("version").toInteger(); version > packFileVersion) {
        throw FileError(
            Text::tr("This pack is version %1, from a newer Snake Garden. Upgrade Snake Garden to open it.")
                .arg(version));
    }
    int version = 0;
    fields.readNumber("version", {1, packFileVersion}, version);
}

} // namespace

Level readPackLevel(const QJsonValue& value, int index, QList<Note>& notes) {
    Level level;
    JsonFields fields(value.toObject(), levelReference(level, index));
    if (!value.isObject())
        throw fields.wrongValue("levels", value, Text::tr("a list of levels, each between { and }"));
    fields.readText("name", limits::nameLength, level.name);
    const QString place = levelReference(level, index);
    fields.setPlace(place);
    fields.readText("author", limits::nameLength, level.author);
    fields.readText("hint", limits::hintLength, level.hint);
    level.grid = takeRows(fields, place);
    level.rules = takeRules(fields.readObject("rules"), notes);
    if (fields.has("start"))
        level.start = takeStart(fields.readObject("start"), notes);
    else
        giveStart(level, place, notes);
    fields.noteUnknownKeys(notes);
    return level;
}

ReadResult readPackFile(const QByteArray& bytes) {
    JsonFields fields(parseJsonObject(bytes), Text::tr("The pack"));
    checkFormatAndVersion(fields);
    refuseRepeatedKeys(bytes);
    ReadResult result{.isPackFile = true};
    fields.readText("title", limits::nameLength, result.pack.title);
    fields.readText("author", limits::nameLength, result.pack.author);

    fields.require("levels");
    const QJsonValue value = fields.take("levels");
    const QJsonArray levels = value.toArray();
    if (levels.isEmpty())
        throw fields.wrongValue("levels", value, Text::tr("a list of at least one level"));
    if (levels.size() > limits::levelsInPack)
        throw FileError(describeLevelLimit());
    fields.noteUnknownKeys(result.notes);
    for (const auto& level : levels)
        result.pack.levels.emplace_back(readPackLevel(level, result.pack.levelCount(), result.notes));
    return result;
}

} // namespace garden
