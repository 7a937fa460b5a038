#include "app/gui/menus/menus.h"

#include "app/gui/main_window.h"
#include "editor/formats/note.h"
#include "editor/messages/text.h"
#include "editor/state/block_clipboard.h"
#include "editor/widgets/common/message_boxes.h"

#include <QMenuBar>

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
    ToolController& tools = workspace.tools;
    const auto canEdit = [&] { return workspace.canEdit(); };
    const auto cut = [&] {
        copyBlock(tools.selectedBlock());
        tools.eraseSelection(Text::tr("Cut"));
    };
    const auto paste = [&] {
        try {
            pasteBlock(workspace);
        } catch (const FileError& error) {
            tell(&window, MessageBox::Tone::Trouble, Text::tr("This cannot be pasted on the board"),
                 {error.note().message,
                  Text::tr("For a whole level from an e-mail or a program, use Paste as New Level.")});
        }
    };
    actions.add(menu, {"cut", Text::tr("Cu&t"), cut, QKeySequence::Cut, nullptr,
                       [&] { return workspace.canEdit() && tools.selection(); }});
    actions.add(menu,
                {"copy", Text::tr("&Copy"), [&] { copyBlock(tools.selectedBlock()); }, QKeySequence::Copy});
    actions.add(menu, {"paste", Text::tr("&Paste"), paste, QKeySequence::Paste, nullptr, canEdit});
    menu->addAction(actions.named("pasteAsNewLevel"));
    actions.add(menu, {"selectAll", Text::tr("Select &All"), [&] { tools.selectAll(); },
                       QKeySequence::SelectAll, nullptr, canEdit});

    menu->addSeparator();
    addCopyAsMenu(window, menu);

    menu->addSeparator();
    addToolMenus(window, menu);
    actions.add(menu, {"flipLeftRight",
                       Text::tr("&Flip Left to Right"),
                       [&] { tools.flip(Mirror::LeftRight); },
                       {},
                       nullptr,
                       canEdit});
    actions.add(menu, {"flipTopBottom",
                       Text::tr("Flip Top to &Bottom"),
                       [&] { tools.flip(Mirror::TopBottom); },
                       {},
                       nullptr,
                       canEdit});
}

} // namespace garden
