#include "editor/formats/reading.h"

#include "core/game/start_finder.h"
#include "editor/formats/bundle/bundle.h"
#include "editor/formats/io/archive.h"
#include "editor/formats/io/size_limits.h"
#include "editor/formats/pack/pack_file.h"
#include "editor/formats/text/level_text.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

#include <QFileInfo>

namespace garden {

ReadResult readLevels(const QByteArray& bytes, const QString& fileName, const ReadOptions& options) {
    if (looksLikeZip(bytes))
        return readArchive(bytes, fileName, options);
    if (bytes.size() > limits::textBytes)
        throw FileError(Text::tr("The file is larger than the limit of 64 MiB."));
    if (looksLikePack(bytes))
        return readPackFile(bytes);

    const QString name = QFileInfo(fileName).completeBaseName().left(limits::nameLength);
    Level level{.name = name.toStdString(), .grid = readLevelText(bytes, options)};
    ReadResult result;
    giveStart(level, levelReference(level, 0), result.notes);
    result.pack.levels.emplace_back(std::move(level));
    return result;
}

ReadResult readDraft(const Draft& draft, const QString& text, const ReadOptions& options) {
    return readLevels(text.toUtf8(), draft.fileName, options);
}

ReadResult readRows(const QStringList& rows, const QString& name, const ReadOptions& options) {
    return readLevels(rows.join('\n').toUtf8(), name + ".txt", options);
}

QStringList readableFilePatterns() {
    return {"*.snakepack", "*.txt", "*.zip"};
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
