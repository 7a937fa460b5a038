#include "editor/ui/collecting/level_dialogs.h"

#include "editor/document/treatments.h"
#include "editor/ui/board/board_area.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/doctor/doctor_panel.h"
#include "editor/ui/levels/tile_palette.h"

#include <QGridLayout>
#include <QVBoxLayout>

namespace garden {

TryOutDialog::TryOutDialog(QWidget* parent, Level level, const QString& title) : WorkspaceHost(parent) {
    setWindowTitle(title);
    auto* board = new BoardArea(workspace());
    QPushButton* back = quietButton(tr("Back to the Gallery"), "back");
    back->setAutoDefault(false);
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(6, 0, 6, 0);
    const QString keys = level.turning() == Turning::OnlyWhenSteered
                             ? tr("Arrows steer. Backspace takes a move back. Esc closes this window.")
                             : tr("Arrows steer. P pauses. Esc goes back.");
    footer->addWidget(plainLabel(keys, "muted"), 1);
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

FixLevelDialog::FixLevelDialog(QWidget* parent, const SharedLevel& level, const QString& title)
    : WorkspaceHost(parent) {
    setObjectName("fixLevel");
    setWindowTitle(title);
    workspace().document.reset({.levels = {level}});
    QAction* watch =
        actionSet().add(nullptr, {"watch", tr("Watch It Win"), [this] { watchItWin(workspace()); }});
    QAction* crashes =
        actionSet().addSwitch(nullptr, "showCrashes", tr("Crash Map"), &ViewOptions::showCrashes);

    auto* board = new BoardArea(workspace());
    auto* grid = new QGridLayout;
    grid->addWidget(board, 0, 0, 2, 1);
    grid->addWidget(new TilePalette(workspace()), 0, 1);
    grid->addWidget(new DoctorPanel(workspace(), {.watch = watch, .showCrashes = crashes}), 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(1, 290);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(grid, 1);
    layout->addLayout(makeFooter());
    resizeWithinScreen(*this, {1060, 660});
    board->setFocus();
    actionSet().followWorkspace();
}

QLayout* FixLevelDialog::makeFooter() {
    PackDocument& document = workspace().document;
    PlayController& play = workspace().play;
    QAction* undo = actionSet().add(nullptr, {.name = "undo",
                                              .text = tr("Undo"),
                                              .run = [&] { document.undo(); },
                                              .edits = true,
                                              .isEnabled = [&] { return document.history().canUndo(); }});
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = actionSet().add(nullptr, {.name = "redo",
                                              .text = tr("Redo"),
                                              .run = [&] { document.redo(); },
                                              .edits = true,
                                              .isEnabled = [&] { return document.history().canRedo(); }});
    redo->setShortcuts(redoKeys());
    QPushButton* toggle = quietButton({}, "playFix");
    QPushButton* keep = quietButton(tr("Keep This Fix"), "accept", "primary");
    QPushButton* cancel = quietButton(tr("Cancel"), "cancel");
    connect(&actionSet(), &ActionSet::refreshed, toggle,
            [toggle, &play] { toggle->setText(play.isActive() ? tr("Stop") : tr("Play")); });
    connect(toggle, &QPushButton::clicked, this, [&play] {
        if (play.isActive())
            play.stop();
        else
            play.play(PlayController::Scope::Level);
    });
    connect(keep, &QPushButton::clicked, this, &FixLevelDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &FixLevelDialog::reject);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 0, 0);
    for (QPushButton* button : {actionPushButton(undo), actionPushButton(redo), toggle})
        row->addWidget(button);
    row->addWidget(plainLabel(tr("The pupil's file stays as it is."), "muted"), 1, Qt::AlignCenter);
    row->addWidget(keep);
    row->addWidget(cancel);
    return row;
}

void FixLevelDialog::accept() {
    workspace().play.stop();
    workspace().document.commitPending();
    QDialog::accept();
}

void FixLevelDialog::reject() {
    workspace().document.commitPending();
    if (!workspace().document.isModified() ||
        confirmDiscarding(this, tr("Discard your fix?"),
                          tr("What you have changed here is not kept anywhere else.")))
        QDialog::reject();
}

} // namespace garden
