#include "editor/ui/board/board_view.h"

#include "editor/ui/board/board_geometry.h"
#include "editor/ui/common/look.h"

#include <QPaintEvent>
#include <QPainter>
#include <QWheelEvent>

namespace garden {

BoardView::BoardView() : m_painter(1, currentTheme()) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void BoardView::setScene(Scene scene) {
    // Past this many cells, a region costs more than it saves.
    constexpr std::size_t mostSingleCells = 96;
    const Scene old = std::exchange(m_scene, std::move(scene));
    const bool sameSize = old.width() == m_scene.width() && old.height() == m_scene.height();
    const bool isAlike = sameSize && old.artwork() == m_scene.artwork();
    const std::vector<Cell> changed = isAlike ? m_scene.differences(old) : std::vector<Cell>();
    if (!sameSize)
        m_viewpoint = {};
    if (!isAlike || changed.size() > mostSingleCells) {
        update();
        return;
    }
    for (const Cell cell : changed)
        updateCell(cell);
}

void BoardView::setMotion(Motion motion) {
    if (motion.isStill() && m_motion.isStill())
        return;
    const BoardGeometry geometry = boardGeometry();
    for (const Motion* each : {&m_motion, &motion}) {
        for (const Area& area : each->reach()) {
            const QRectF place = geometry.cellRect(area.topLeft) | geometry.cellRect(area.bottomRight);
            update((place & geometry.visibleRect()).toAlignedRect());
        }
    }
    m_motion = std::move(motion);
}

void BoardView::setLargeNumbers(bool large) {
    if (large != m_hasLargeNumbers)
        update();
    m_hasLargeNumbers = large;
}

void BoardView::setRoomBelow(int height) {
    if (std::exchange(m_roomBelow, height) != height)
        update();
}

BoardGeometry BoardView::boardGeometry() const {
    const QFontMetrics metrics(numberFont());
    const int side = metrics.horizontalAdvance("00") + 8;
    return {rect().marginsRemoved({side, metrics.height() + 1, side, 3 + m_roomBelow}),
            {m_scene.width(), m_scene.height()},
            devicePixelRatio(),
            m_viewpoint};
}

void BoardView::zoomBy(double factor, std::optional<QPointF> fixedPoint) {
    constexpr double largestCell = 160;
    const BoardGeometry before = boardGeometry();
    const QPointF point = fixedPoint.value_or(before.visibleRect().center());
    m_viewpoint.zoom = std::max(1.0, m_viewpoint.zoom * std::min(factor, largestCell / before.cellSize()));
    const QRectF board = boardGeometry().boardRect();
    const QPointF share = before.shareAt(point);
    panBy(point - board.topLeft() - QPointF(share.x() * board.width(), share.y() * board.height()));
}

void BoardView::zoomToFit() {
    m_viewpoint = {};
    update();
}

void BoardView::panBy(QPointF distance) {
    const BoardGeometry geometry = boardGeometry();
    m_viewpoint.centre = geometry.shareAt(geometry.visibleRect().center() - distance);
    update();
}

void BoardView::reveal(Cell cell) {
    const BoardGeometry geometry = boardGeometry();
    const double margin = 2 * geometry.cellSize();
    const QRectF wanted =
        geometry.cellRect(cell).adjusted(-margin, -margin, margin, margin) & geometry.boardRect();
    const QRectF view = geometry.visibleRect();
    const QPointF distance(
        std::max(0.0, view.left() - wanted.left()) + std::min(0.0, view.right() - wanted.right()),
        std::max(0.0, view.top() - wanted.top()) + std::min(0.0, view.bottom() - wanted.bottom()));
    if (!wanted.isEmpty() && distance.manhattanLength() >= 1)
        panBy(distance);
}

void BoardView::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(1.25, turn.y() / 120.0), event->position());
    else
        panBy(QPointF(event->modifiers().testFlag(Qt::ShiftModifier) ? turn.transposed() : turn) / 2);
}

void BoardView::updateCell(Cell cell) {
    update(boardGeometry().cellRect(cell).toAlignedRect());
}

QFont BoardView::numberFont() const {
    QFont numbers = font();
    const int room = std::min(height(), width() * 3 / 4);
    numbers.setPixelSize(m_hasLargeNumbers ? std::max(12, room / 26) : std::clamp((room - 300) / 24, 12, 28));
    numbers.setBold(m_hasLargeNumbers);
    return numbers;
}

void BoardView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const QRect inside = boardGeometry().visibleRect().toRect().adjusted(1, 1, -1, -1);
    const QRegion surround = event->region() - inside;
    for (const QRect& part : surround) {
        painter.fillRect(part, currentTheme().window);
        painter.fillRect(part & inside.adjusted(-2, -2, 2, 2), currentTheme().line);
    }
    if (!surround.isEmpty()) {
        painter.setFont(numberFont());
        painter.setPen(m_hasLargeNumbers ? currentTheme().text : currentTheme().mutedText);
        paintCellNumbers(painter, boardGeometry(), {m_scene.width(), m_scene.height()});
    }
    if (m_viewpoint.zoom > 1)
        painter.setClipRect(boardGeometry().visibleRect());
    paintCells(painter, event->region());
    painter.setRenderHint(QPainter::Antialiasing);
    paintOverlay(painter, event->region());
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
    m_motion.paint(painter, m_painter, m_scene);
    painter.restore();
}

} // namespace garden
