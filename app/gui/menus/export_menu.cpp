#include "app/gui/menus/menus.h"

#include "app/gui/files/scratch_flow.h"
#include "app/gui/main_window.h"
#include "app/gui/menus/copy_as_menu.h"
#include "editor/formats/picture/level_picture.h"
#include "editor/formats/snippets/snippets.h"
#include "editor/formats/text/rows.h"
#include "editor/messages/text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QStatusBar>

namespace garden {

void addExportActions(MainWindow& window, QMenu* menu) {
    Actions& actions = window.commands();
    ExportController& exports = window.exports();
    actions
        .add(menu, {"exportPack",
                    Text::tr("Export &Pack…"),
                    [&] { exports.exportAs(*formatNamed("zip")); },
                    {},
                    "export"})
        ->setToolTip(Text::tr("One file for your class, with every level"));
    actions.add(menu, {"export", Text::tr("&Export…"), [&] { exports.chooseAndExport(); },
                       Qt::CTRL | Qt::SHIFT | Qt::Key_E});
    QMenu* formats = menu->addMenu(Text::tr("E&xport As"));
    for (const Format& format : allFormats()) {
        const QByteArray name = "export-" + format.name.toLatin1();
        actions.add(formats,
                    {name.constData(), Text::tr("%1…").arg(format.title), [&] { exports.exportAs(format); }});
    }
    actions.add(menu,
                {"exportAgain", Text::tr("Export A&gain"), [&] { exports.repeat(); }, Qt::CTRL | Qt::Key_E});
    actions.add(menu, {"putIntoScratch", Text::tr("Put &Level into Scratch Project…"), [&] {
                           window.workspace().document.commitPreview();
                           putLevelIntoScratchProject(window, window.workspace().document);
                       }});
    addCopyAsMenu(window, menu);
    actions.add(menu, {"print", Text::tr("Prin&t…"), [&] { exports.print(); }, QKeySequence::Print});
}

void addCopyAsMenu(MainWindow& window, QMenu* menu) {
    QMenu* submenu = menu->addMenu(Text::tr("Cop&y As"));
    const auto add = [&](const char* name, const QString& text, const QString& done,
                         void (*copy)(QClipboard&, const Level&)) {
        window.commands().add(submenu, {name, text, [&window, done, copy] {
                                            copy(*QGuiApplication::clipboard(),
                                                 window.workspace().document.level());
                                            window.statusBar()->showMessage(done, 4000);
                                        }});
    };
    add("copyAsText", Text::tr("Level &Text"), Text::tr("The level text is copied."),
        [](QClipboard& clipboard, const Level& level) {
            clipboard.setText(gridRows(level.grid).join('\n'));
        });
    add("copyAsBlocks", Text::tr("Scratch &Blocks"),
        Text::tr("The blocks are copied, as text for a slide or a sheet."),
        [](QClipboard& clipboard, const Level& level) { clipboard.setText(blocksSnippet(level.grid)); });
    add("copyAsList", Text::tr("Python &List"), Text::tr("The list is copied. It works in JavaScript too."),
        [](QClipboard& clipboard, const Level& level) { clipboard.setText(listSnippet(level.grid)); });
    add("copyAsPicture", Text::tr("&Picture"), Text::tr("The picture is copied."),
        [](QClipboard& clipboard, const Level& level) { clipboard.setImage(PictureWriter().image(level)); });
}

} // namespace garden
