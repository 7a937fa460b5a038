#include "editor/state/block_clipboard.h"

#include "editor/formats/text/rows.h"
#include "editor/messages/text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace garden {

void copyBlock(const Grid& block) {
    QGuiApplication::clipboard()->setText(gridRows(block).join('\n'));
}

void pasteBlock(Workspace& workspace) {
    const QStringList rows = QGuiApplication::clipboard()->text().simplified().split(' ', Qt::SkipEmptyParts);
    if (rows.isEmpty())
        throw FileError(Text::tr("The clipboard holds no letters."));
    const int width = commonWidth(rows);
    std::vector<std::string> letters;
    for (const QString& row : rows) {
        if (const std::optional<Note> fault = rowFault(row, static_cast<int>(letters.size()) + 1, width))
            throw FileError(fault->message);
        letters.push_back(row.toStdString());
    }
    const Grid& grid = workspace.document.level().grid;
    if (width > grid.width() || rows.size() > grid.height()) {
        throw FileError(Text::tr("The letters are %1×%2, and this board is only %3×%4.")
                            .arg(width)
                            .arg(rows.size())
                            .arg(grid.width())
                            .arg(grid.height()));
    }
    workspace.tools.paste(Grid::fromRows(letters));
}

} // namespace garden
