#include "editor/ui/board/board_numbers.h"

#include <QPainter>

namespace garden {

void paintCellNumbers(QPainter& painter, const BoardGeometry& geometry, QSize cells) {
    constexpr int smallest = 12;
    QFont font = painter.font();
    const double room = painter.fontMetrics().horizontalAdvance("00") * 1.25;
    const int fitting = static_cast<int>(font.pixelSize() * geometry.cellSize() / room);
    const int every = fitting >= std::min(smallest, font.pixelSize()) ? 1 : 5;
    if (every == 1 && fitting < font.pixelSize()) {
        font.setPixelSize(fitting);
        painter.setFont(font);
    }
    const QRectF view = geometry.visibleRect();
    const auto draw = [&](int number, const QRectF& place, Qt::Alignment alignment) {
        if (number == 1 || number % every == 0)
            painter.drawText(place, static_cast<int>(alignment) | Qt::TextDontClip, QString::number(number));
    };
    for (int column = 1; column <= cells.width(); ++column) {
        if (const double x = geometry.cellRect({column, 1}).center().x(); x > view.left() && x < view.right())
            draw(column, {x - 20, view.top() - 41, 40, 40}, Qt::AlignHCenter | Qt::AlignBottom);
    }
    for (int row = 1; row <= cells.height(); ++row) {
        if (const double y = geometry.cellRect({1, row}).center().y(); y > view.top() && y < view.bottom())
            draw(row, {view.left() - 45, y - 20, 40, 40}, Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace garden
