#include "app/gui/menus/menus.h"

#include "app/gui/main_window.h"
#include "editor/messages/text.h"

#include <QDir>
#include <QMenuBar>

namespace garden {

namespace {

void fillRecentMenu(QMenu& menu, FileController& files) {
    menu.clear();
    for (const QString& path : FileController::recentFiles()) {
        QAction* action = menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"));
        QObject::connect(action, &QAction::triggered, &files, [&files, path] { files.open({path}); });
    }
    if (menu.isEmpty())
        menu.addAction(Text::tr("No files yet"))->setEnabled(false);
}

} // namespace

void addFileMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&File"));
    Actions& actions = window.commands();
    FileController& files = window.files();

    actions.add(menu, {"new", Text::tr("&New"), [&] { files.newPack(); }, QKeySequence::New, "new"});
    actions.add(menu,
                {"open", Text::tr("&Open…"), [&] { files.chooseAndOpen(); }, QKeySequence::Open, "open"});
    QMenu* recent = menu->addMenu(Text::tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    QObject::connect(recent, &QMenu::aboutToShow, &files,
                     [recent, &files] { fillRecentMenu(*recent, files); });

    menu->addSeparator();
    actions.add(menu, {"save", Text::tr("&Save"), [&] { files.save(); }, QKeySequence::Save, "save"});
    actions.add(menu,
                {"saveAs", Text::tr("Save &As…"), [&] { files.saveAs(); }, Qt::CTRL | Qt::SHIFT | Qt::Key_S});

    menu->addSeparator();
    addExportActions(window, menu);

    menu->addSeparator();
    actions.add(menu, {"quit", Text::tr("&Quit"), [&] { window.close(); }, Qt::CTRL | Qt::Key_Q})
        ->setMenuRole(QAction::QuitRole);
}

} // namespace garden
