#include "editor/document/clipboard.h"

#include "editor/base/text.h"
#include "editor/packs/level_code.h"
#include "editor/packs/pack_file.h"
#include "editor/packs/rows.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QTextStream>

namespace garden {
namespace {

constexpr const char* packMimeType = "application/x-snakepack";
/// A line for each apple of a block: its number, column and row.
constexpr const char* applesMimeType = "application/x-snake-garden-apples";

QByteArray applesAsBytes(const TileBlock& block) {
    QString lines;
    for (const TileBlock::Apple& apple : block.apples)
        lines += QString("%1 %2 %3\n").arg(apple.number).arg(apple.cell.column).arg(apple.cell.row);
    return lines.toLatin1();
}

std::vector<TileBlock::Apple> copiedApples(const Grid& tiles) {
    std::vector<TileBlock::Apple> apples;
    QTextStream lines(QGuiApplication::clipboard()->mimeData()->data(applesMimeType));
    for (TileBlock::Apple apple{};
         (lines >> apple.number >> apple.cell.column >> apple.cell.row).status() == QTextStream::Ok;) {
        if (apple.number > 0 && tiles.contains(apple.cell))
            apples.push_back(apple);
    }
    return apples;
}

void refuseUnlessApplesFit(const TileBlock& block, const Level& level) {
    if (!block.apples.empty() && level.isForTwo())
        throw FileError(Text::later("It has a puzzle's food, and a puzzle is for one snake."));
    if (block.apples.size() + level.apples.size() > limits::placedApples)
        throw FileError(Text::later("A puzzle's numbers go up to 99."));
}

} // namespace

void copyBlock(const TileBlock& block) {
    auto* data = new QMimeData;
    data->setText(gridRows(block.tiles).join('\n'));
    if (!block.apples.empty())
        data->setData(applesMimeType, applesAsBytes(block));
    QGuiApplication::clipboard()->setMimeData(data);
}

void copyLevels(const Pack& pack) {
    const QByteArray file = packFileBytes(pack);
    QStringList grids;
    for (const SharedLevel& level : pack.levels)
        grids << gridRows(level->grid).join('\n');
    auto* data = new QMimeData;
    data->setText(grids.join("\n\n"));
    data->setData(packMimeType, file);
    // One level can also be pasted on a selection, as a block.
    if (const Level& level = *pack.levels.front(); pack.levelCount() == 1 && level.isPuzzle())
        data->setData(applesMimeType, applesAsBytes(asCopy(blockOf(level, Area::of(level.grid)))));
    QGuiApplication::clipboard()->setMimeData(data);
}

bool hasCopiedLevels() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data != nullptr && data->hasFormat(packMimeType);
}

bool hasCopiedCode() {
    // No more is searched, so the limit of levels cannot be reached.
    constexpr qsizetype startOfText = 50'000;
    return !findLevelCodes(QGuiApplication::clipboard()->text().left(startOfText)).isEmpty();
}

QByteArray copiedPackFile() {
    return hasCopiedLevels() ? QGuiApplication::clipboard()->mimeData()->data(packMimeType) : QByteArray();
}

void pasteBlock(Workspace& workspace) {
    const QStringList rows = QGuiApplication::clipboard()->text().simplified().split(' ', Qt::SkipEmptyParts);
    if (rows.isEmpty())
        throw FileError(Text::later("The clipboard holds no letters."));
    const Grid block = blockFromRows(rows, commonWidth(rows));
    const Grid& grid = workspace.document.level().grid;
    if (block.width() > grid.width() || block.height() > grid.height()) {
        throw FileError(Text::later("The letters are %1×%2, and this board is only %3×%4.")
                            .arg(block.width())
                            .arg(block.height())
                            .arg(grid.width())
                            .arg(grid.height()));
    }
    const TileBlock withApples{block, copiedApples(block)};
    refuseUnlessApplesFit(withApples, workspace.document.level());
    workspace.tools.paste(withApples);
}

} // namespace garden
