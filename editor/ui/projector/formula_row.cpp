#include "editor/ui/projector/formula_row.h"

#include "editor/base/words/level_messages.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/play/players_choice.h"

#include <QHBoxLayout>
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
