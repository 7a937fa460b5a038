#include "editor/packs/reading.h"

#include "core/game/start_finder.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"

#include <QFileInfo>

namespace garden {

std::string levelNameFrom(const QString& words) {
    QString name = words.left(limits::nameLength);
    if (!name.isEmpty() && name.back().isHighSurrogate())
        name.chop(1);
    return name.toStdString();
}

QString nameOfFile(const QString& fileName) {
    return toQString(levelNameFrom(QFileInfo(fileName).completeBaseName()));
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
