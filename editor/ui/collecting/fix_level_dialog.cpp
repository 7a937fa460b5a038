#include "editor/ui/collecting/fix_level_dialog.h"

#include "editor/document/treatments.h"
#include "editor/ui/board/board_area.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/doctor/doctor_panel.h"
#include "editor/ui/levels/tile_palette.h"

#include <QAction>
#include <QEvent>
#include <QGridLayout>

namespace garden {

FixLevelDialog::FixLevelDialog(QWidget* parent, const SharedLevel& level, const QString& title)
    : QDialog(parent), m_content(new QWidget) {
    setObjectName("fixLevel");
    setWindowTitle(title);
    m_workspace.document.reset({.levels = {level}});
    QAction* watch = makeAction("watch", tr("Watch It Win"), [this] { watchItWin(m_workspace); });
    QAction* crashes = makeAction("showCrashes", tr("Crash Map"),
                                  [this] { m_workspace.view.toggle(&ViewOptions::showCrashes); });
    crashes->setCheckable(true);

    auto* board = new BoardArea(m_workspace);
    auto* grid = new QGridLayout(m_content);
    grid->setContentsMargins({});
    grid->addWidget(board, 0, 0, 2, 1);
    grid->addWidget(new TilePalette(m_workspace), 0, 1);
    grid->addWidget(new DoctorPanel(m_workspace, {.watch = watch, .showCrashes = crashes}), 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(1, 290);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_content, 1);
    layout->addLayout(makeFooter());
    resizeWithinScreen(*this, {1060, 660});
    board->setFocus();
    connect(&m_workspace.play, &PlayController::refused, this, [this](const QString& reason) {
        tell(this, MessageBox::Tone::Trouble, tr("Fix this level first"), {reason});
    });
}

// The widgets use the workspace, which as a member would otherwise go first.
FixLevelDialog::~FixLevelDialog() {
    delete m_content;
}

QAction* FixLevelDialog::makeAction(const char* name, const QString& text, const std::function<void()>& run) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, run);
    addAction(action);
    return action;
}

QLayout* FixLevelDialog::makeFooter() {
    PackDocument& document = m_workspace.document;
    PlayController& play = m_workspace.play;
    QAction* undo = makeAction("undo", tr("Undo"), [&document] { document.undo(); });
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = makeAction("redo", tr("Redo"), [&document] { document.redo(); });
    redo->setShortcuts(QKeySequence::Redo);
    QPushButton* toggle = quietButton({}, "playFix");
    QPushButton* keep = quietButton(tr("Keep This Fix"), "accept", "primary");
    QPushButton* cancel = quietButton(tr("Cancel"), "cancel");
    const auto refresh = [=, &document, &play] {
        undo->setEnabled(document.history().canUndo() && !document.isLocked());
        redo->setEnabled(document.history().canRedo() && !document.isLocked());
        toggle->setText(play.isActive() ? tr("Stop") : tr("Play"));
    };
    refresh();
    connect(&document.history(), &QUndoStack::indexChanged, m_content, refresh);
    connect(&play, &PlayController::changed, m_content, refresh);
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
    m_workspace.play.stop();
    m_workspace.document.commitPending();
    QDialog::accept();
}

void FixLevelDialog::reject() {
    m_workspace.document.commitPending();
    if (!m_workspace.document.isModified() ||
        confirmDiscarding(this, tr("Discard your fix?"),
                          tr("What you have changed here is not kept anywhere else.")))
        QDialog::reject();
}

bool FixLevelDialog::event(QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate)
        m_workspace.play.pause();
    return QDialog::event(event);
}

} // namespace garden
