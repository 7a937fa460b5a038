#include "app/gui/menus/menus.h"

#include "app/gui/main_window.h"
#include "editor/formats/text/rows.h"
#include "editor/messages/text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>
#include <QStatusBar>

namespace garden {

void addEditMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Edit"));
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    PackDocument& document = workspace.document;
    const QUndoStack& history = document.history();

    QAction* undo = actions.add(
        menu, {"undo",
               {},
               [&] { document.undo(); },
               QKeySequence::Undo,
               "undo",
               [&] { return workspace.canEdit() && (history.canUndo() || document.isPreviewing()); }});
    QAction* redo = actions.add(menu, {"redo",
                                       {},
                                       [&] { document.redo(); },
                                       {},
                                       "redo",
                                       [&] { return workspace.canEdit() && history.canRedo(); }});
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    for (const QKeyCombination keys : {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}) {
        if (!redoKeys.contains(QKeySequence(keys)))
            redoKeys << keys;
    }
    redo->setShortcuts(redoKeys);
    QObject::connect(&actions, &Actions::refreshed, menu, [undo, redo, &history] {
        undo->setText(Text::tr("&Undo %1").arg(history.undoText()).trimmed());
        redo->setText(Text::tr("&Redo %1").arg(history.redoText()).trimmed());
    });

    menu->addSeparator();
    const auto copyText = [&] {
        QGuiApplication::clipboard()->setText(gridRows(document.level().grid).join('\n'));
        window.statusBar()->showMessage(Text::tr("The level text is copied."), 3000);
    };
    QAction* copy = actions.add(menu, {"copyLevelText", Text::tr("Copy Level &Text"), copyText,
                                       Qt::CTRL | Qt::SHIFT | Qt::Key_C, "copy"});
    copy->setIconText(Text::tr("Copy"));
}

} // namespace garden
