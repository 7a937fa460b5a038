#include "editor/ui/collecting/try_out_dialog.h"

#include "editor/ui/board/board_area.h"
#include "editor/ui/common/controls.h"

#include <QEvent>
#include <QVBoxLayout>

namespace garden {

TryOutDialog::TryOutDialog(QWidget* parent, Level level, const QString& title)
    : QDialog(parent), m_board(new BoardArea(m_workspace)) {
    setWindowTitle(title);
    QPushButton* back = quietButton(tr("Back to the Gallery"), "back");
    back->setAutoDefault(false);
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(6, 0, 6, 0);
    footer->addWidget(plainLabel(tr("Arrows steer. P pauses. Esc goes back."), "muted"), 1);
    footer->addWidget(back);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_board, 1);
    layout->addLayout(footer);
    resizeWithinScreen(*this, {780, 660});

    // The snake must not be off before the teacher has seen the window.
    level.rules.waitForKey = true;
    m_workspace.document.reset({.levels = {std::move(level)}});
    m_workspace.document.makeReadOnly();
    m_workspace.play.play(PlayController::Scope::Level);
    m_board->setFocus();

    connect(back, &QPushButton::clicked, this, &QDialog::accept);
    connect(&m_workspace.play, &PlayController::changed, this, [this] {
        if (!m_workspace.play.isActive())
            accept();
    });
}

// The board uses the workspace, which as a member would otherwise go first.
TryOutDialog::~TryOutDialog() {
    delete m_board;
}

bool TryOutDialog::event(QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate)
        m_workspace.play.pause();
    return QDialog::event(event);
}

} // namespace garden
