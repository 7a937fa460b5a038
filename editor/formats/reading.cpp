#include "editor/formats/reading.h"

#include "core/game/start_finder.h"
#include "editor/formats/bundle/bundle_reader.h"
#include "editor/formats/games/game_reader.h"
#include "editor/formats/io/archive.h"
#include "editor/formats/io/size_limits.h"
#include "editor/formats/pack/json_fields.h"
#include "editor/formats/pack/pack_file.h"
#include "editor/formats/scratch/scratch_reader.h"
#include "editor/formats/text/decoding.h"
#include "editor/formats/text/text_reader.h"
#include "editor/formats/tiled/tiled_reader.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

#include <QFileInfo>

namespace garden {
namespace {

/// A pack as Notepad saved it, or as it was pasted into an e-mail.
ReadResult readPackInText(const QString& text, const QByteArray& bytes) {
    const qsizetype start = text.indexOf('{');
    const bool isBare = QStringView(text).left(start).trimmed().isEmpty();
    const QByteArray json = isBare ? text.toUtf8() : text.left(text.lastIndexOf('}') + 1).mid(start).toUtf8();
    ReadResult result = readPackFile(json);
    result.isPackFile = isBare;
    if (!isBare)
        result.notes << Note{Text::tr("The text around the pack was left out.")};
    else if (!bytes.endsWith(json))
        result.notes
            << Note{Text::tr("The pack is not in UTF-8. Check the accents in its names and hints.")}.asLoss();
    return result;
}

ReadResult readPlainFile(const QByteArray& bytes, const QString& name, const ReadOptions& options) {
    const QString text = decodeText(bytes);
    const QStringView start = QStringView(text).trimmed().left(1000);
    const auto hasKey = [&](const char* key) { return text.contains('"' + QString(key) + '"'); };
    if (start.startsWith('{')) {
        if (hasKey("tilewidth") && hasKey("layers") && !hasKey(packFileTag))
            return readTiledMap(parseTmj(parseJsonObject(text.toUtf8())), name, options);
        if (hasKey("targets") && hasKey("isStage") && !hasKey(packFileTag))
            return readScratchProject(text.toUtf8(), name + ".sb3", options);
        if (hasKey("format") || hasKey("version") || (hasKey("levels") && hasKey("rows")))
            return readPackInText(text, bytes);
    }
    if (start.startsWith('<') && start.contains(u"<map "))
        return readTiledMap(parseTmx(bytes), name, options);
    if (std::optional<ReadResult> game = readExportedGame(text))
        return std::move(*game);
    // Read as bare text, a pack would lose its rules.
    if (hasKey(packFileTag) && text.contains('{'))
        return readPackInText(text, bytes);
    return readText(text, name, options);
}

} // namespace

ReadResult readLevels(const QByteArray& bytes, const QString& fileName, const ReadOptions& options) {
    if (looksLikeZip(bytes))
        return readArchive(bytes, fileName, options);
    if (bytes.size() > limits::textBytes)
        throw FileError(Text::tr("The file is larger than the limit of 64 MiB."));
    return readPlainFile(bytes, nameOfFile(fileName), options);
}

ReadResult readDraft(const Draft& draft, const QString& text, const ReadOptions& options) {
    return draft.settings ? readMapDraft(draft, text, options) : readText(text, draft.fileName, options);
}

ReadResult readRows(const QStringList& rows, const QString& name, const ReadOptions& options) {
    return readSpelledText(rows.join('\n'), name, options);
}

QString nameOfFile(const QString& fileName) {
    return toQString(levelNameFrom(QFileInfo(fileName).completeBaseName()));
}

QStringList readableFilePatterns() {
    return {"*.snakepack", "*.txt", "*.zip", "*.sb3",  "*.csv",  "*.tsv", "*.docx", "*.odt", "*.xlsx",
            "*.ods",       "*.py",  "*.js",  "*.json", "*.html", "*.md",  "*.tmx",  "*.tmj"};
}

void giveStart(Level& level, const QString& reference, QList<Note>& notes) {
    level.start = chooseStart(level);
    if (level.start != Start{}) {
        notes << Note{
            Text::tr("%1: the usual start has no room, so the snake starts at %2, heading %3.")
                .arg(reference, describeCell(level.start.head), describeHeading(level.start.heading))};
    }
}

} // namespace garden
