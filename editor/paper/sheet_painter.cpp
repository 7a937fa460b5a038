#include "editor/paper/sheet_painter.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/packs/rows.h"
#include "editor/render/board_painter.h"
#include "editor/render/theme.h"

#include <QPainter>

#include <mutex>

namespace garden {
namespace {

constexpr double sheetNumberRoom = 44;
constexpr double largestSheetSquare = 110;

const Theme& paperTheme() {
    static const Theme theme = [] {
        Theme paper = Theme::of(Look::Light);
        paper.leavesGroundBlank = true;
        paper.skins[Player::First].body = 0x8DB4F5;
        paper.skins[Player::First].marking = Qt::white;
        paper.skins[Player::Second].body = 0xFFD29A;
        return paper;
    }();
    return theme;
}

/// Sharp enough for a square of this size. The pictures outlast one booklet, since a class's slips are
/// hundreds of small ones.
QImage paperCell(const CellPicture& cell, const Artwork& artwork, double squareSize) {
    static std::mutex drawing;
    static BoardPainter large(80, paperTheme());
    static BoardPainter little(40, paperTheme());
    const std::lock_guard lock(drawing);
    return (squareSize > little.cellSize() ? large : little).cellImage(cell, artwork);
}

} // namespace

QRectF SheetPainter::Squares::square(Cell cell) const {
    return {origin + QPointF(cell.column - 1, cell.row - 1) * size, QSizeF(size, size)};
}

SheetPainter::SheetPainter(QPainter& painter) : m_painter(painter) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform |
                           QPainter::LosslessImageRendering);
}

void SheetPainter::text(const QRectF& box, const QString& words, int size, SheetStyle style,
                        Qt::Alignment alignment) {
    constexpr int smallest = 10;
    const SheetText paragraph(words, size, style, box.width(), alignment);
    if (paragraph.height() > box.height() && size > smallest) {
        text(box, words, size - 2, style, alignment);
        return;
    }
    const double spare = alignment.testFlag(Qt::AlignVCenter) ? box.height() - paragraph.height() : 0;
    paragraph.draw(m_painter, box.topLeft() + QPointF(0, spare / 2));
    for (const QString& letter : paragraph.missingLetters()) {
        if (m_knownMissing.insert(letter).second)
            m_missingLetters << letter;
    }
}

void SheetPainter::panel(const QRectF& box, QRgb tint) {
    m_painter.setPen(QPen(QColor(tint).darker(140), 2));
    m_painter.setBrush(QColor(tint));
    m_painter.drawRoundedRect(box, 20, 20);
    m_painter.setBrush(Qt::NoBrush);
}

void SheetPainter::line(QPointF from, QPointF to, Qt::PenStyle style) {
    m_painter.setPen(QPen(Qt::gray, 2, style));
    m_painter.drawLine(from, to);
}

void SheetPainter::headingWithName(const QRectF& box, const QString& heading) {
    text(box.adjusted(0, 0, -680, 0), heading, 48, SheetStyle::Bold);
    text({box.right() - 660, box.top() + 20, 130, 44}, Text::tr("Name"), 30, SheetStyle::Faint,
         Qt::AlignRight);
    line({box.right() - 515, box.top() + 56}, {box.right(), box.top() + 56});
}

QSizeF SheetPainter::sizeOfGrid(QSizeF room, const Grid& grid) {
    const Squares squares = fitSquares({{}, room}, grid.width(), grid.height());
    const QPointF end = squares.square({grid.width(), grid.height()}).bottomRight();
    return {end.x(), end.y()};
}

SheetPainter::Squares SheetPainter::fitSquares(const QRectF& box, int width, int height) {
    const double size = std::min({(box.width() - sheetNumberRoom) / width,
                                  (box.height() - sheetNumberRoom) / height, largestSheetSquare});
    return {box.topLeft() + QPointF(sheetNumberRoom, sheetNumberRoom), std::floor(size), width, height};
}

double SheetPainter::rule(const Squares& squares) {
    const QRectF board = squares.square({1, 1}) | squares.square({squares.width, squares.height});
    QList<QLineF> lines;
    for (int column = 2; column <= squares.width; ++column) {
        const double x = squares.square({column, 1}).left();
        lines << QLineF(x, board.top(), x, board.bottom());
    }
    for (int row = 2; row <= squares.height; ++row) {
        const double y = squares.square({1, row}).top();
        lines << QLineF(board.left(), y, board.right(), y);
    }
    m_painter.setPen(QPen(QColor(0x9A9A9A), 1.3));
    m_painter.drawLines(lines);
    m_painter.setPen(QPen(Qt::black, 3));
    m_painter.drawRect(board);

    const int every = squares.size >= 26 ? 1 : 5;
    const int size = std::clamp(static_cast<int>(squares.size * 0.5), every == 1 ? 16 : 22, 26);
    m_painter.setFont(printFont(size, false));
    m_painter.setPen(faintSheetInk);
    const double digit = QFontMetricsF(m_painter.font(), m_painter.device()).horizontalAdvance('0');
    for (int number = every; number <= std::max(squares.width, squares.height); number += every) {
        const QString digits = QString::number(number);
        const double width = digit * static_cast<double>(digits.size());
        const QPointF middle = squares.square({number, number}).center();
        if (number <= squares.width)
            m_painter.drawText(QPointF(middle.x() - width / 2, board.top() - 10), digits);
        if (number <= squares.height)
            m_painter.drawText(QPointF(board.left() - 10 - width, middle.y() + size * 0.36), digits);
    }
    return board.bottom();
}

void SheetPainter::drawWay(const Squares& squares, const std::vector<WayStep>& way) {
    QList<QLineF> lines;
    for (const WayStep& step : way) {
        const Cell unit = moved({}, step.heading);
        const QPointF ahead = QPointF(unit.column, unit.row) * squares.size;
        const QPointF aside(-ahead.y(), ahead.x());
        // Each half has the arrow at the border, so a jump shows where it leaves and where it arrives.
        const auto addHalf = [&](Cell cell, double share) {
            const QPointF middle = squares.square(cell).center();
            const QPointF border = middle + ahead * share;
            const QPointF tip = border + ahead * 0.1;
            lines << QLineF(middle, share > 0 ? tip : border) << QLineF(tip, tip - ahead * 0.2 + aside * 0.16)
                  << QLineF(tip, tip - ahead * 0.2 - aside * 0.16);
        };
        addHalf(step.from, 0.5);
        addHalf(step.to, -0.5);
    }
    // The white keeps it clear of the snake in greyscale.
    const double thickness = std::max(2.5, squares.size * 0.07);
    for (const auto& [colour, width] :
         {std::pair(Qt::white, 2 * thickness), std::pair(Qt::black, thickness)}) {
        m_painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLines(lines);
    }
}

double SheetPainter::picture(const QRectF& box, const Scene& scene, const std::vector<WayStep>& way) {
    const Squares squares = fitSquares(box, scene.width(), scene.height());
    std::vector<Cell> apples;
    for (int row = 1; row <= scene.height(); ++row) {
        for (int column = 1; column <= scene.width(); ++column) {
            CellPicture cell = scene.at({column, row});
            // With no checkerboard on paper, one shade will do, and the file holds half the pictures.
            cell.ground.light = true;
            // A copier would lose the faint apples, so only the numbers tell which come later.
            if (const PlacedApple apple = std::exchange(cell.apple, {}); apple.number > 0) {
                apples.push_back({column, row});
                if (cell.piece.kind == Piece::Kind::None)
                    cell.piece = foodPiece({.food = apple.food});
            }
            if (cell != CellPicture{})
                m_painter.drawImage(squares.square({column, row}),
                                    paperCell(cell, scene.artwork(), squares.size));
        }
    }
    const double bottom = rule(squares);
    if (!way.empty())
        drawWay(squares, way);
    // On small squares the number takes more of its apple's room, so that it can still be read.
    const double side = std::clamp(80.0, squares.size, 1.6 * squares.size);
    for (const Cell apple : apples) {
        const QPointF corner = squares.square(apple).bottomRight() - QPointF(side, side);
        paintAppleNumber(m_painter, {corner, QSizeF(side, side)}, scene.at(apple).apple);
    }
    return bottom;
}

double SheetPainter::letters(const QRectF& box, const Grid& grid) {
    const Squares squares = fitSquares(box, grid.width(), grid.height());
    const int size = std::max(4, static_cast<int>(squares.size * 0.8));
    QFont font = printFixedFont(size, true);
    const double advance = QFontMetricsF(font, m_painter.device()).horizontalAdvance('#');
    const double gap = squares.size - advance;
    // Qt would scale an absolute spacing by the device's resolution.
    font.setLetterSpacing(QFont::PercentageSpacing, 100 * squares.size / advance);
    m_painter.setFont(font);
    m_painter.setPen(Qt::black);
    int row = 0;
    for (const QString& rowText : gridRows(grid)) {
        const QRectF first = squares.square({1, ++row});
        m_painter.drawText(QPointF(first.left() + gap / 2, first.center().y() + size * 0.34), rowText);
    }
    return rule(squares);
}

double SheetPainter::blankGrid(const QRectF& box, const Grid& grid) {
    return rule(fitSquares(box, grid.width(), grid.height()));
}

void SheetPainter::legend(const QRectF& box, const std::vector<Tile>& tiles, const Artwork& artwork) {
    const double step = std::min(330.0, box.width() / static_cast<double>(tiles.size()));
    QRectF square(box.topLeft(), QSizeF(box.height(), box.height()));
    for (const Tile tile : tiles) {
        m_painter.drawImage(square, paperCell({{tile}}, artwork, square.width()));
        m_painter.setPen(QPen(Qt::gray, 1.3));
        m_painter.drawRect(square);
        const QString name =
            (isPortal(tile) ? Text::tr("portal") : describeTile(tile)) + " = " + letterOf(tile);
        text({square.right() + 12, box.top(), step - box.height() - 16, box.height()}, name, 30,
             SheetStyle::Plain, Qt::AlignVCenter);
        square.translate(step, 0);
    }
}

} // namespace garden
