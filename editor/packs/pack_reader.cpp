#include "editor/packs/pack_file.h"

#include "editor/base/keywords.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/packs/json_fields.h"
#include "editor/packs/rows.h"
#include "editor/packs/rule_table.h"
#include "editor/render/picture_files.h"
#include "editor/render/scenery.h"

#include <QJsonArray>

namespace garden {
namespace {

Grid takeRows(JsonFields& fields, const LaterText& place) {
    fields.require("rows");
    const QJsonValue value = fields.take("rows");
    const LaterText wanted = Text::later("%1: \"%2\" must be a list of rows in quotes, not %3.");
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
        throw FileError(Text::later("%1, \"rows\": %2").arg(place, error.note().message));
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

void takeRule(JsonFields& fields, const Rule& rule, Rules& rules) {
    if (rule.cell != nullptr && fields.peek(rule.key).isArray()) {
        Cell cell;
        fields.readCell(rule.key, cell);
        rule.chooseCell(rules, cell);
        return;
    }
    int value = rule.member.get(rules);
    bool flag = value != 0;
    switch (rule.type) {
    case Rule::Type::Number: fields.readNumber(rule.key, rule.range, value); break;
    case Rule::Type::Choice: fields.readChoice(rule.key, rule.words(), value); break;
    case Rule::Type::Flag:
        fields.readFlag(rule.key, flag);
        value = flag ? 1 : 0;
        break;
    }
    rule.member.set(rules, value);
}

Rules takeRules(JsonFields fields, QList<Note>& notes) {
    Rules rules;
    for (const Rule& rule : allRules())
        takeRule(fields, rule, rules);
    fields.noteUnknownKeys(notes);
    return rules;
}

OwnPicture takePicture(JsonFields& fields, const char* key) {
    const QJsonValue value = fields.take(key);
    if (value.isUndefined())
        return {};
    // Qt passes over the line breaks that some programs put into base64.
    const QByteArray png = QByteArray::fromBase64(value.toVariant().toStringList().join("").toLatin1());
    if (const std::optional<OwnPicture> picture = ownPictureIn(png))
        return *picture;
    throw fields.wrongValue(
        key, value,
        Text::later("%1: \"%2\" must be a whole PNG picture of at most 128 × 128, in base64, not %3."));
}

Pack takePicturesAndStory(JsonFields& fields, QList<Note>& notes) {
    Pack pack;
    fields.readText("opening", limits::storyLength, pack.opening);
    fields.readText("ending", limits::storyLength, pack.ending);
    JsonFields pictures = fields.readObject("pictures");
    pictures.setPlace(Text::later("The pack's pictures"));
    for (const auto& [key, member] : pictureKeys)
        pack.pictures.*member = takePicture(pictures, key);
    pictures.noteUnknownKeys(notes);
    return pack;
}

void checkFormatAndVersion(JsonFields& fields) {
    fields.require("format");
    if (const QJsonValue format = fields.take("format"); format != packFileTag)
        throw fields.wrongValue("format", format, Text::later("%1: \"%2\" must be \"%4\", not %3."),
                                {verbatim(packFileTag)});
    fields.require("version");
    if (const qint64 version = fields.peek("version").toInteger(); version > packFileVersion) {
        throw FileError(Text::later("This pack is version %1, from a newer Snake Garden.")
                            .arg(version)
                            .then(Text::later("Upgrade Snake Garden to open it.")));
    }
    int version = 0;
    fields.readNumber("version", {1, packFileVersion}, version);
}

} // namespace

Pack readPicturesAndStory(const QJsonObject& keys, QList<Note>& notes) {
    JsonFields fields(keys, Text::later("The pack"));
    return takePicturesAndStory(fields, notes);
}

Level readPackLevel(const QJsonValue& value, int index, QList<Note>& notes) {
    const qsizetype firstNote = notes.size();
    Level level;
    JsonFields fields(value.toObject(), levelReference(level, index));
    if (!value.isObject())
        throw fields.wrongValue(
            "levels", value,
            Text::later("%1: \"%2\" must be a list of levels, each between { and }, not %3."));
    fields.readText("name", limits::nameLength, level.name);
    const LaterText place = levelReference(level, index);
    fields.setPlace(place);
    fields.readText("author", limits::nameLength, level.author);
    fields.readText("hint", limits::hintLength, level.hint);
    int scenery = 0;
    fields.readChoice("scenery", sceneryWords(), scenery);
    level.scenery = allSceneries()[scenery].word;
    level.grid = takeRows(fields, place);
    level.rules = takeRules(fields.readObject("rules"), notes);
    fields.readCells("apples", limits::placedApples, level.apples);
    if (fields.has("second_start")) {
        JsonFields second = fields.readObject("second_start");
        second.setPlace(Text::later("%1, \"second_start\"").arg(place));
        second.require("head");
        level.secondStart = takeStart(std::move(second), notes);
    }
    if (fields.has("start"))
        level.start = takeStart(fields.readObject("start"), notes);
    else
        giveStart(level, index, notes);
    fields.noteUnknownKeys(notes);
    for (qsizetype own = firstNote; own < notes.size(); ++own)
        notes[own].level = index;
    return level;
}

ReadResult readPackFile(const QByteArray& bytes, const Progress& progress) {
    ParsedJson parsed = parseJson(bytes);
    JsonFields fields(std::move(parsed.object), Text::later("The pack"));
    checkFormatAndVersion(fields);
    if (parsed.repeatedKey)
        throw FileError(*parsed.repeatedKey);
    ReadResult result{.isPackFile = true};
    result.pack = takePicturesAndStory(fields, result.notes);
    fields.readText("title", limits::nameLength, result.pack.title);
    fields.readText("author", limits::nameLength, result.pack.author);

    fields.require("levels");
    const QJsonValue value = fields.take("levels");
    const QJsonArray levels = value.toArray();
    if (levels.isEmpty())
        throw fields.wrongValue("levels", value,
                                Text::later("%1: \"%2\" must be a list of at least one level, not %3."));
    if (levels.size() > limits::levelsInPack)
        throw FileError(describeLevelLimit());
    fields.noteUnknownKeys(result.notes);
    for (const auto& level : levels) {
        progress.step(result.pack.levelCount(), static_cast<int>(levels.size()));
        result.pack.levels.emplace_back(readPackLevel(level, result.pack.levelCount(), result.notes));
    }
    result.statedCount = result.pack.levelCount();
    return result;
}

} // namespace garden
