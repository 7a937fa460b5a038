#include "editor/widgets/board/board_view.h"

#include "editor/widgets/look/look.h"

#include <QPaintEvent>
#include <QPainter>

namespace garden {

BoardView::BoardView(QWidget* parent) : QWidget(parent), m_painter(1, currentTheme()) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void BoardView::setScene(Scene scene) {
    // Past this many cells, a region costs more than it saves.
    constexpr std::size_t mostSingleCells = 96;
    const Scene old = std::exchange(m_scene, std::move(scene));
    const bool sameSize = old.width() == m_scene.width() && old.height() == m_scene.height();
    const std::vector<Cell> changed = sameSize ? m_scene.differences(old) : std::vector<Cell>();
    if (!sameSize || changed.size() > mostSingleCells) {
        update();
        return;
    }
    for (const Cell cell : changed)
        updateCell(cell);
}

BoardGeometry BoardView::boardGeometry() const {
    const QFontMetrics metrics(numberFont());
    const int side = metrics.horizontalAdvance("00") + 8;
    return {rect().marginsRemoved({side, metrics.height() + 1, side, 3}),
            {m_scene.width(), m_scene.height()},
            devicePixelRatio()};
}

void BoardView::updateCell(Cell cell) {
    update(boardGeometry().cellRect(cell).toAlignedRect());
}

QFont BoardView::numberFont() const {
    QFont numbers = font();
    numbers.setPixelSize(std::clamp(height() / 46, 11, 24));
    return numbers;
}

void BoardView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const QRect inside = boardGeometry().boardRect().toRect().adjusted(1, 1, -1, -1);
    const QRegion surround = event->region() - inside;
    for (const QRect& part : surround) {
        painter.fillRect(part, currentTheme().window);
        painter.fillRect(part & inside.adjusted(-2, -2, 2, 2), currentTheme().line);
    }
    paintCells(painter, event->region());
    if (!surround.isEmpty())
        paintNumbers(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintOverlay(painter);
}

void BoardView::paintCells(QPainter& painter, const QRegion& region) {
    const BoardGeometry geometry = boardGeometry();
    if (m_painter.cellSize() != geometry.deviceCellSize() || &m_painter.theme() != &currentTheme())
        m_painter = BoardPainter(geometry.deviceCellSize(), currentTheme());
    QTransform toWidget = QTransform::fromScale(1 / geometry.pixelRatio(), 1 / geometry.pixelRatio());
    toWidget.translate(geometry.deviceOrigin().x(), geometry.deviceOrigin().y());
    painter.save();
    painter.setTransform(toWidget);
    for (const QRect& part : region)
        m_painter.draw(painter, m_scene, toWidget.inverted().mapRect(QRectF(part)).toAlignedRect());
    painter.restore();
}

void BoardView::paintNumbers(QPainter& painter) const {
    const BoardGeometry geometry = boardGeometry();
    painter.setFont(numberFont());
    painter.setPen(currentTheme().mutedText);
    const double room = painter.fontMetrics().horizontalAdvance("00") + 3;
    const int every = geometry.cellSize() >= room ? 1 : 5;
    const auto draw = [&](int number, const QRectF& place, Qt::Alignment alignment) {
        if (number == 1 || number % every == 0)
            painter.drawText(place, static_cast<int>(alignment) | Qt::TextDontClip, QString::number(number));
    };
    for (int column = 1; column <= m_scene.width(); ++column)
        draw(column, geometry.cellRect({column, 0}).translated(0, -1), Qt::AlignHCenter | Qt::AlignBottom);
    for (int row = 1; row <= m_scene.height(); ++row)
        draw(row, geometry.cellRect({0, row}).translated(-5, 0), Qt::AlignRight | Qt::AlignVCenter);
}

} // namespace garden
