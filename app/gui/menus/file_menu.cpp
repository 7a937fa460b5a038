#include "app/gui/menus/menus.h"

#include "app/gui/main_window.h"
#include "editor/base/text.h"
#include "editor/packs/shipped_packs.h"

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

void addExampleMenu(MainWindow& window, QMenu& parent) {
    QMenu* menu = parent.addMenu(Text::tr("New from &Example"));
    for (const ExamplePack& example : examplePacks()) {
        const QByteArray name = "example-" + example.name.toLatin1();
        window.actionSet().add(menu, {name.constData(), example.menuText, [&window, example] {
                                          window.files().openUntitled(shippedPack(example.name));
                                      }});
    }
}

void addImportActions(MainWindow& window, QMenu& menu) {
    ActionSet& actions = window.actionSet();
    SharedActions& shared = window.sharedActions();
    FileController& files = window.files();
    QAction* recover =
        actions.add(&menu, {"recover", Text::tr("Reco&ver Unsaved Work…"), [&] { files.offerRecovery(); }});
    QObject::connect(&menu, &QMenu::aboutToShow, recover,
                     [recover, &files] { recover->setVisible(files.canRecover()); });

    menu.addSeparator();
    shared.addLevels = actions.add(&menu, {.name = "addLevels",
                                           .text = Text::tr("A&dd Levels from File or Example…"),
                                           .run = [&] { files.addLevelsFromElsewhere(); },
                                           .edits = true});
    shared.pasteAsNewLevel = actions.add(&menu, {.name = "pasteAsNewLevel",
                                                 .text = Text::tr("Paste as New &Level"),
                                                 .run = [&] { files.pasteAsNewLevel(); },
                                                 .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_V,
                                                 .edits = true});
}

void addExportActions(MainWindow& window, QMenu& menu) {
    ActionSet& actions = window.actionSet();
    SharedActions& shared = window.sharedActions();
    ExportController& exports = window.exports();
    shared.exportPack = actions.add(&menu, {.name = "exportPack",
                                            .text = Text::tr("Export &Pack…"),
                                            .run = [&] { exports.exportBundle(); },
                                            .icon = "export"});
    shared.exportPack->setToolTip(Text::tr("One file for your class, with every level"));
    shared.otherExports =
        actions.add(&menu, {"export", Text::tr("E&xport…"), [&] { exports.chooseAndExport(); },
                            Qt::CTRL | Qt::SHIFT | Qt::Key_E});
    shared.otherExports->setToolTip(
        Text::tr("Other exports: one kind of game, the lesson kit, or one level"));
    actions.add(&menu,
                {"exportAgain", Text::tr("Export A&gain"), [&] { exports.repeat(); }, Qt::CTRL | Qt::Key_E});
    actions.add(&menu, {"print", Text::tr("Prin&t…"), [&] { exports.print(); }, QKeySequence::Print});
}

} // namespace

void addFileMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&File"));
    ActionSet& actions = window.actionSet();
    SharedActions& shared = window.sharedActions();
    FileController& files = window.files();

    shared.newPack =
        actions.add(menu, {"new", Text::tr("&New"), [&] { files.newPack(); }, QKeySequence::New, "new"});
    addExampleMenu(window, *menu);
    shared.open = actions.add(
        menu, {"open", Text::tr("&Open…"), [&] { files.chooseAndOpen(); }, QKeySequence::Open, "open"});
    QMenu* recent = menu->addMenu(Text::tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    QObject::connect(recent, &QMenu::aboutToShow, &files,
                     [recent, &files] { fillRecentMenu(*recent, files); });
    addImportActions(window, *menu);

    menu->addSeparator();
    shared.save =
        actions.add(menu, {"save", Text::tr("&Save"), [&] { files.save(); }, QKeySequence::Save, "save"});
    actions.add(menu,
                {"saveAs", Text::tr("Save &As…"), [&] { files.saveAs(); }, Qt::CTRL | Qt::SHIFT | Qt::Key_S});

    menu->addSeparator();
    addExportActions(window, *menu);

    menu->addSeparator();
    actions.add(menu, {"quit", Text::tr("&Quit"), [&] { window.close(); }, Qt::CTRL | Qt::Key_Q})
        ->setMenuRole(QAction::QuitRole);
}

} // namespace garden
