#include "editor/widgets/projector/projector_bar.h"

#include "editor/widgets/common/controls.h"

#include <QHBoxLayout>
#include <QPainter>

namespace garden {
namespace {

/// Large words whose end matters most, so in a narrow space they shrink where others would be cut short.
class ShrinkingLabel : public ElidedLabel {
public:
    ShrinkingLabel() : ElidedLabel("projected") {}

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

ProjectorBar::ProjectorBar(Workspace& workspace) {
    auto* formula = new ShrinkingLabel;
    formula->setObjectName("formula");
    QPushButton* letters = quietButton({}, "moveLetters");
    QPushButton* leave = quietButton(tr("Leave (F11)"), "leaveProjector");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 0, 8, 6);
    layout->addWidget(formula, 1);
    layout->addWidget(letters);
    layout->addWidget(leave);

    ViewState& view = workspace.view;
    connect(letters, &QPushButton::clicked, &view, [&view] { view.toggle(&ViewOptions::lettersOnTiles); });
    connect(leave, &QPushButton::clicked, &view, [&view] { view.set(&ViewOptions::projector, false); });
    const auto refresh = [formula, letters, &workspace] {
        if (!workspace.view->projector)
            return;
        letters->setText(workspace.view->lettersOnTiles ? tr("Letters Beside") : tr("Letters on Tiles"));
        const QString blocks = tr("letter (%1) of (item (%2) of level)");
        const std::optional<Cell> cell = workspace.litLetter();
        formula->setText(cell ? blocks.arg(cell->column).arg(cell->row) + "  =  " +
                                    letterOf(workspace.document.level().grid.at(*cell))
                              : blocks.arg('c').arg('r'));
    };
    connect(&view, &ViewState::changed, this, refresh);
    connect(&workspace.document, &PackDocument::levelChanged, this, refresh);
    connect(&workspace.tools, &ToolController::pointedCellChanged, this, refresh);
    connect(&workspace.play, &PlayController::changed, this, refresh);
}

} // namespace garden
