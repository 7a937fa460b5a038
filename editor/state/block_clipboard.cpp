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
    const Grid block = blockFromRows(rows, commonWidth(rows));
    const Grid& grid = workspace.document.level().grid;
    if (block.width() > grid.width() || block.height() > grid.height()) {
        throw FileError(Text::tr("The letters are %1×%2, and this board is only %3×%4.")
                            .arg(block.width())
                            .arg(block.height())
                            .arg(grid.width())
                            .arg(grid.height()));
    }
    workspace.tools.paste(block);
}

} // namespace garden
