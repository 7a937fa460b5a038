#include "editor/packs/level_text.h"

#include "editor/packs/rows.h"

namespace garden {

QByteArray levelText(const Grid& grid) {
    return gridRows(grid).join("\r\n").toLatin1();
}

QString csvSnippet(const Grid& grid) {
    QString text;
    for (const QString& row : gridRows(grid))
        text += row.split("", Qt::SkipEmptyParts).join(',') + "\r\n";
    return text;
}

QString blocksSnippet(const Grid& grid) {
    QString text = "delete all of [level v]\n";
    for (const QString& row : gridRows(grid))
        text += "add [" + row + "] to [level v]\n";
    return text;
}

QString listSnippet(const Grid& grid) {
    return "level = [\n    \"" + gridRows(grid).join("\",\n    \"") + "\"\n]\n";
}

} // namespace garden
