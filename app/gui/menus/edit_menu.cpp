#include "app/gui/main_window.h"
#include "app/gui/menus/menus.h"
#include "editor/base/note.h"
#include "editor/base/text.h"
#include "editor/document/clipboard.h"
#include "editor/packs/level_code.h"
#include "editor/packs/level_text.h"
#include "editor/render/board_painter.h"
#include "editor/scratch/block_picture.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/files/unfinished_question.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMenuBar>
#include <QStatusBar>

namespace garden {

void addCopyAsMenu(MainWindow& window, QMenu* menu) {
    QMenu* submenu = menu->addMenu(Text::tr("Cop&y As"));
    const auto add = [&](const char* name, const QString& text, const QString& done,
                         const std::function<void(QClipboard&, const Level&)>& copy,
                         bool keepsApples = false) {
        const auto run = [&window, done, copy, keepsApples] {
            const PackDocument& document = window.workspace().document;
            if (!confirmUnfinishedText(window, window.workspace(), LevelUse::Copy,
                                       LevelChoice(document.levelIndex())))
                return;
            copy(*QGuiApplication::clipboard(), document.level());
            window.statusBar()->showMessage(
                document.level().isPuzzle() && !keepsApples
                    ? Text::tr("It is copied without its numbered food. A level code keeps that.")
                    : done,
                4000);
        };
        return window.actionSet().add(submenu, {name, text, run});
    };
    window.sharedActions().copyAsText =
        add("copyAsText", Text::tr("Level &Text"), Text::tr("The level text is copied."),
            [](QClipboard&, const Level& level) { copyLevels({.levels = {level}}); });
    add(
        "copyAsCode", Text::tr("Level &Code"),
        Text::tr("The level code is copied. It holds the whole level."),
        [](QClipboard& clipboard, const Level& level) { clipboard.setText(levelCode(level)); }, true);
    add("copyAsBlocks", Text::tr("Scratch &Blocks as Text"), Text::tr("The blocks are copied, as text."),
        [](QClipboard& clipboard, const Level& level) { clipboard.setText(blocksSnippet(level.grid)); });
    add("copyAsBlocksPicture", Text::tr("&Scratch Blocks as a Picture"),
        Text::tr("The blocks are copied, as a picture for a slide or a sheet."),
        [](QClipboard& clipboard, const Level& level) {
            clipboard.setImage(scratch::BlockPicture(blocksSnippet(level.grid)).image(1.5));
        });
    add("copyAsList", Text::tr("Python &List"), Text::tr("The list is copied. It works in JavaScript too."),
        [](QClipboard& clipboard, const Level& level) { clipboard.setText(listSnippet(level.grid)); });
    add("copyAsPicture", Text::tr("&Picture"), Text::tr("The picture is copied."),
        [&window](QClipboard& clipboard, const Level& level) {
            clipboard.setImage(levelPicture(level, window.workspace().document.pack().pictures));
        });
}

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
    shared.redo->setShortcuts(redoKeys());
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
            copyBlock(asCopy(tools.selectedBlock()));
        else
            copySelectedLevels(window);
    };
    const auto paste = [&] {
        if ((hasCopiedLevels() && !tools.selection()) || hasCopiedCode()) {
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
