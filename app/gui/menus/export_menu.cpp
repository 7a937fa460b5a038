#include "app/gui/menus/menus.h"

#include "app/gui/files/scratch_flow.h"
#include "app/gui/main_window.h"
#include "editor/messages/text.h"

#include <QMenu>

namespace garden {

void addExportActions(MainWindow& window, QMenu* menu) {
    Actions& actions = window.commands();
    ExportController& exports = window.exports();
    actions
        .add(menu, {.name = "exportPack",
                    .text = Text::tr("Export &Pack…"),
                    .run = [&] { exports.exportAs(bundleFormat()); },
                    .icon = "export"})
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
    actions.add(menu, {"putIntoScratch", Text::tr("Put Level &into Scratch Project…"), [&] {
                           putLevelIntoScratchProject(window, window.workspace(), window.files().file());
                       }});
    actions.add(menu, {"print", Text::tr("Prin&t…"), [&] { exports.print(); }, QKeySequence::Print});
}

} // namespace garden
