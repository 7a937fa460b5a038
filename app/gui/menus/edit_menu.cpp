#include "app/gui/menus/menus.h"

#include "app/gui/main_window.h"
#include "editor/base/note.h"
#include "editor/base/text.h"
#include "editor/document/clipboard.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/files/unfinished_question.h"

#include <QMenuBar>
#include <QStatusBar>

namespace garden {

void copySelectedLevels(MainWindow& window) {
    const PackDocument& document = window.workspace().document;
    if (!confirmUnfinishedText(window, window.workspace(), LevelUse::Copy, document.selectedLevels()))
        return;
    const int count = document.selection().count();
    try {
        copyLevels(document.selectedLevels().from(document.pack()));
        window.statusBar()->showMessage(
            Text::tr("%n levels are copied. Paste adds them to any pack.", nullptr, count), 5000);
    } catch (const FileError& error) {
        tell(&window, MessageBox::Tone::Trouble, Text::tr("These levels could not be copied"),
             {error.message()});
    }
}

void addEditMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Edit"));
    ActionSet& actions = window.actionSet();
    SharedActions& shared = window.sharedActions();
    Workspace& workspace = window.workspace();
    PackDocument& document = workspace.document;
    const QUndoStack& history = document.history();

    shared.undo =
        actions.add(menu, {.name = "undo",
                           .run = [&] { document.undo(); },
                           .shortcut = QKeySequence::Undo,
                           .icon = "undo",
                           .edits = true,
                           .isEnabled = [&] { return history.canUndo() || document.isPreviewing(); }});
    shared.redo = actions.add(menu, {.name = "redo",
                                     .run = [&] { document.redo(); },
                                     .icon = "redo",
                                     .edits = true,
                                     .isEnabled = [&] { return history.canRedo(); }});
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    for (const QKeyCombination keys : {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}) {
        if (!redoKeys.contains(QKeySequence(keys)))
            redoKeys << keys;
    }
    shared.redo->setShortcuts(redoKeys);
    QObject::connect(&actions, &ActionSet::refreshed, menu, [&shared, &history] {
        setMenuText(*shared.undo,
                    history.canUndo() ? Text::tr("&Undo %1").arg(history.undoText()) : Text::tr("&Undo"));
        setMenuText(*shared.redo,
                    history.canRedo() ? Text::tr("&Redo %1").arg(history.redoText()) : Text::tr("&Redo"));
    });

    menu->addSeparator();
    ToolController& tools = workspace.tools;
    const auto cut = [&] {
        copyBlock(tools.selectedBlock());
        tools.eraseSelection(Text::tr("Cut"));
    };
    const auto copy = [&] {
        if (tools.selection())
            copyBlock(tools.selectedBlock());
        else
            copySelectedLevels(window);
    };
    const auto paste = [&] {
        if (hasCopiedLevels() && !tools.selection()) {
            window.files().pasteAsNewLevel();
            return;
        }
        try {
            pasteBlock(workspace);
        } catch (const FileError& error) {
            tell(&window, MessageBox::Tone::Trouble, Text::tr("This cannot be pasted on the board"),
                 {error.message(),
                  Text::tr("For a whole level from an e-mail or a program, use Paste as New Level.")});
        }
    };
    actions.add(menu, {.name = "cut",
                       .text = Text::tr("Cu&t"),
                       .run = cut,
                       .shortcut = QKeySequence::Cut,
                       .edits = true,
                       .isEnabled = [&] { return tools.selection().has_value(); }});
    actions.add(menu, {"copy", Text::tr("&Copy"), copy, QKeySequence::Copy});
    actions.add(menu, {.name = "paste",
                       .text = Text::tr("&Paste"),
                       .run = paste,
                       .shortcut = QKeySequence::Paste,
                       .edits = true});
    menu->addAction(shared.pasteAsNewLevel);
    actions.add(menu, {.name = "selectAll",
                       .text = Text::tr("Select &All"),
                       .run = [&] { tools.selectAll(); },
                       .shortcut = QKeySequence::SelectAll,
                       .edits = true});

    menu->addSeparator();
    addCopyAsMenu(window, menu);

    menu->addSeparator();
    addToolMenus(window, menu);
    actions.add(menu, {.name = "flipLeftRight",
                       .text = Text::tr("&Flip Left to Right"),
                       .run = [&] { tools.flip(Mirror::LeftRight); },
                       .edits = true});
    actions.add(menu, {.name = "flipTopBottom",
                       .text = Text::tr("Flip Top to &Bottom"),
                       .run = [&] { tools.flip(Mirror::TopBottom); },
                       .edits = true});
}

} // namespace garden
