#include "editor/ui/projector/letters_view.h"

#include "editor/base/words/level_messages.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/look.h"
#include "editor/ui/play/timeline_bar.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>

namespace garden {
namespace {

/// Large words whose end matters most, so in a narrow space they shrink where others would be cut short.
class ShrinkingLabel : public ElidedLabel {
public:
    /// The room that it needs at its smallest.
    QSize sizeHint() const override { return {QLabel::sizeHint().width() / 2, QLabel::sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const double scale = std::clamp(1.0 * width() / QLabel::sizeHint().width(), 0.5, 1.0);
        QPainter painter(this);
        painter.scale(scale, scale);
        painter.drawText(QRectF(QPointF(), QSizeF(size()) / scale), Qt::AlignVCenter, text());
    }
};

} // namespace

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

FormulaRow::FormulaRow(Workspace& workspace) {
    auto* formula = new ShrinkingLabel;
    formula->setObjectName("formula");
    QPushButton* letters = quietButton({}, "moveLetters");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 0, 0, 0);
    layout->addWidget(formula, 1);
    layout->addWidget(new PlayersChoice(workspace, PlayersChoice::Place::Projector, this));
    layout->addWidget(letters);

    ViewState& view = workspace.view;
    connect(letters, &QPushButton::clicked, &view, [&view] { view.toggle(&ViewOptions::lettersOnTiles); });
    const auto refresh = [formula, letters, &workspace] {
        if (!workspace.view->projector)
            return;
        letters->setText(workspace.view->lettersOnTiles ? tr("Panel Beside") : tr("Letters on Tiles"));
        const QString blocks = tr("letter (%1) of (item (%2) of level)");
        const std::optional<Cell> cell = workspace.litLetter();
        if (!cell) {
            formula->setText(blocks.arg(tr("column"), tr("row")));
            return;
        }
        const Tile tile = workspace.document.level().grid.at(*cell);
        formula->setText(
            QString("%1  =  \"%2\"   %3")
                .arg(blocks.arg(cell->column).arg(cell->row), QString(letterOf(tile)), describeTile(tile)));
    };
    connect(&view, &ViewState::changed, this, refresh);
    connect(&workspace.document, &PackDocument::levelChanged, this, refresh);
    connect(&workspace.tools, &ToolController::pointedCellChanged, this, refresh);
    connect(&workspace.play, &PlayController::changed, this, refresh);
    refresh();
}

} // namespace garden
