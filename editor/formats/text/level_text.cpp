#include "editor/formats/text/level_text.h"

#include "editor/formats/text/rows.h"
#include "editor/messages/text.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace garden {

QByteArray levelText(const Grid& grid) {
    return gridRows(grid).join("\r\n").toLatin1();
}

Grid readLevelText(const QByteArray& bytes, const ReadOptions& options) {
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QStringList rows = QString(decode(bytes)).split(lineEnd);
    while (!rows.isEmpty() && rows.last().trimmed().isEmpty())
        rows.removeLast();
    if (rows.isEmpty())
        throw FileError(Text::tr("The file is empty."));

    Grid grid = gridFromRows(rows, commonWidth(rows));
    if (!options.anySize &&
        (grid.width() != limits::standardWidth || grid.height() != limits::standardHeight)) {
        throw FileError(Text::tr("A level has 12 rows of 16 letters, but this one has %1 rows of %2.")
                            .arg(grid.height())
                            .arg(grid.width()));
    }
    return grid;
}

} // namespace garden
