#include "editor/ui/collecting/try_out_dialog.h"

#include "editor/ui/board/board_area.h"
#include "editor/ui/common/controls.h"

#include <QVBoxLayout>

namespace garden {

TryOutDialog::TryOutDialog(QWidget* parent, Level level, const QString& title) : WorkspaceHost(parent) {
    setWindowTitle(title);
    auto* board = new BoardArea(workspace());
    QPushButton* back = quietButton(tr("Back to the Gallery"), "back");
    back->setAutoDefault(false);
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(6, 0, 6, 0);
    footer->addWidget(plainLabel(tr("Arrows steer. P pauses. Esc goes back."), "muted"), 1);
    footer->addWidget(back);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(board, 1);
    layout->addLayout(footer);
    resizeWithinScreen(*this, {780, 660});

    // The snake must not be off before the teacher has seen the window.
    level.rules.waitForKey = true;
    workspace().document.reset({.levels = {std::move(level)}});
    workspace().document.makeReadOnly();
    workspace().play.play(PlayController::Scope::Level);
    board->setFocus();

    connect(back, &QPushButton::clicked, this, &QDialog::accept);
    connect(&workspace().play, &PlayController::changed, this, [this] {
        if (!workspace().play.isActive())
            accept();
    });
}

} // namespace garden
