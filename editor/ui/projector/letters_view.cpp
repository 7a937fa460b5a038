#include "editor/ui/projector/letters_view.h"

#include "editor/ui/board/board_numbers.h"
#include "editor/ui/common/look.h"

#include <QMouseEvent>
#include <QPainter>

namespace garden {

LettersView::LettersView(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("projectorLetters");
    setAccessibleName(tr("Level text"));
    setMouseTracking(true);
    const auto repaint = qOverload<>(&QWidget::update);
    connect(&workspace.document, &PackDocument::levelChanged, this, repaint);
    connect(&workspace.tools, &ToolController::pointedCellChanged, this, repaint);
    connect(&workspace.play, &PlayController::changed, this, repaint);
}

BoardGeometry LettersView::letterGeometry() const {
    const Grid& grid = m_workspace.document.level().grid;
    const QFontMetrics numbers(numberFont());
    return {rect().marginsRemoved({numbers.horizontalAdvance("00") + 8, numbers.height() + 2, 4, 4}),
            {grid.width(), grid.height()},
            devicePixelRatio()};
}

QFont LettersView::numberFont() const {
    QFont numbers = font();
    numbers.setPixelSize(std::max(10, width() / 29));
    numbers.setBold(true);
    return numbers;
}

void LettersView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    const Grid& grid = m_workspace.document.level().grid;
    const BoardGeometry geometry = letterGeometry();
    const std::optional<Cell> lit = m_workspace.litLetter();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.line);
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(geometry.boardRect().adjusted(-1.5, -0.5, 1.5, 1.5), 6, 6);
    painter.setFont(numberFont());
    painter.setPen(theme.accent);
    paintCellNumbers(painter, geometry, {grid.width(), grid.height()});
    if (lit) {
        painter.fillRect(geometry.cellRect({1, lit->row}) | geometry.cellRect({grid.width(), lit->row}),
                         theme.accentWash);
        painter.fillRect(geometry.cellRect(*lit), theme.accent);
    }
    painter.setFont(letterFont(qRound(geometry.cellSize() * 0.95), QFont::Bold));
    for (const Cell cell : areaCells(Area::of(grid))) {
        painter.setPen(cell == lit ? theme.onAccent : theme.text);
        painter.drawText(geometry.cellRect(cell), Qt::AlignCenter | Qt::TextDontClip,
                         QString(letterOf(grid.at(cell))));
    }
}

void LettersView::mouseMoveEvent(QMouseEvent* event) {
    const Cell cell = letterGeometry().cellAt(event->position());
    m_workspace.tools.pointAt(m_workspace.document.level().grid.contains(cell) ? std::optional(cell)
                                                                               : std::nullopt);
}

void LettersView::leaveEvent(QEvent* /*event*/) {
    m_workspace.tools.pointAt(std::nullopt);
}

} // namespace garden
