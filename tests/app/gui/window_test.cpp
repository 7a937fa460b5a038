#include "editor/ui/collecting/level_dialogs.h"
#include "editor/ui/common/look.h"
#include "tests/app/gui/teacher.h"
#include "tests/support/testing.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QListView>

namespace garden {
namespace {

QStringList levelNames(Teacher& teacher) {
    QStringList names;
    for (const SharedLevel& level : teacher.document().pack().levels)
        names << QString::fromStdString(level->name);
    return names;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT
private slots:
    void opensTheStarterPack() {
        Teacher teacher;
        QCOMPARE(levelNames(teacher), (QStringList{"Walled garden", "Pillars", "Portals"}));
        const Pack& pack = teacher.document().pack();
        QCOMPARE(pack.levels[1]->grid.rows()[2], "...##......##...");
        QCOMPARE(pack.levels[2]->grid.cellsOf(Tile::PortalO), (std::vector<Cell>{{2, 2}, {15, 11}}));
        VERIFY_CONTAINS(teacher.window().windowTitle(), "Untitled");
        QVERIFY(!teacher.window().isWindowModified() && teacher.board().hasFocus());
    }

    void theBoardIsLargeAndStaysPut() {
        Teacher teacher;
        const auto middle = [&] {
            return teacher.board()
                .mapTo(&teacher.window(), teacher.board().boardGeometry().boardRect().center())
                .x();
        };
        const double before = middle();
        QCOMPARE(teacher.window().size(), QSize(1366, 690));
        QVERIFY(teacher.board().boardGeometry().cellSize() >= 44);
        teacher.key(Qt::Key_Space);
        QVERIFY(teacher.board().boardGeometry().cellSize() >= 40);
        QCOMPARE(middle(), before);
    }

    void levelsAreAddedCopiedRenamedAndDeleted() {
        Teacher teacher;
        const Pack before = teacher.document().pack();
        teacher.clickOn("addLevelButton");
        QCOMPARE(teacher.level().grid, walledGarden().grid);
        teacher.key(Qt::Key_F2);
        teacher.type("<b>Maze");
        teacher.key(Qt::Key_Return);
        teacher.key(Qt::Key_D, Qt::ControlModifier);
        teacher.key(Qt::Key_PageDown);
        teacher.key(Qt::Key_PageDown);
        teacher.choose("deleteLevel");
        QCOMPARE(levelNames(teacher), (QStringList{"Walled garden", "<b>Maze", "<b>Maze 2", "Pillars"}));
        for (const char* step : {"Delete Level", "Duplicate Level", "Rename Level", "Add Level"}) {
            QCOMPARE(teacher.document().history().undoText(), step);
            teacher.key(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(teacher.document().pack() == before);
    }

    void levelsAreDraggedAndRenamedInTheList() {
        Teacher teacher;
        auto& list = teacher.find<QListView>("levelList");
        const auto row = [&](int index) { return list.visualRect(list.model()->index(index, 0)); };
        QTest::mousePress(list.viewport(), Qt::LeftButton, {}, row(0).center());
        QTest::mouseMove(list.viewport(), row(2).bottomLeft());
        QTest::mouseRelease(list.viewport(), Qt::LeftButton, {}, row(2).bottomLeft());
        QCOMPARE(levelNames(teacher), (QStringList{"Pillars", "Portals", "Walled garden"}));
        QCOMPARE(teacher.document().levelIndex(), 2);
        QVERIFY(teacher.board().hasFocus());

        QTest::mouseDClick(teacher.window().windowHandle(), Qt::LeftButton, {},
                           list.viewport()->mapTo(&teacher.window(), row(1).center()));
        teacher.type("Gates");
        teacher.key(Qt::Key_Return);
        QCOMPARE(teacher.textOf("levelName"), "Gates");
        QVERIFY(teacher.board().hasFocus());
    }

    void fieldsAboveTheBoardShareTheUndoStack() {
        Teacher teacher;
        teacher.fill("levelGoal", "12");
        teacher.fill("levelHint", "Go left");
        QCOMPARE(teacher.level().rules.goal, 12);
        QCOMPARE(teacher.level().hint, "Go left");
        teacher.clickOn("levelHint");
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(teacher.textOf("levelGoal"), "5");
        QVERIFY(!teacher.window().isWindowModified());
    }

    void theLayoutIsRememberedAndReset() {
        {
            Teacher teacher;
            teacher.window().addDockWidget(Qt::RightDockWidgetArea, &teacher.find<QDockWidget>("tilesDock"));
            teacher.find("textDock").close();
            teacher.window().close();
        }
        Teacher teacher(Teacher::Settings::Kept);
        const auto tilesSide = [&] {
            return teacher.window().dockWidgetArea(&teacher.find<QDockWidget>("tilesDock"));
        };
        QCOMPARE(tilesSide(), Qt::RightDockWidgetArea);
        QVERIFY(!teacher.find("textDock").isVisible());
        teacher.choose("resetLayout");
        QCOMPARE(tilesSide(), Qt::LeftDockWidgetArea);
        QVERIFY(teacher.find("textDock").isVisible());
    }

    void everyWindowWithABoardPausesWhenItIsLeft() {
        const auto verifyPauses = [](auto&& window) {
            PlayController& play = window.workspace().play;
            for (const QEvent::Type type : {QEvent::WindowDeactivate, QEvent::WindowBlocked}) {
                play.play(PlayController::Scope::Level);
                QVERIFY(play.isActive() && !play.isPaused());
                QEvent leaving(type);
                QCoreApplication::sendEvent(&window, &leaving);
                QVERIFY(play.isPaused());
                play.stop();
            }
        };
        verifyPauses(MainWindow());
        verifyPauses(FixLevelDialog(nullptr, walledGarden(), "Fix"));
        verifyPauses(TryOutDialog(nullptr, walledGarden(), "Try"));
    }

    void everyLookIsLegible() {
        Teacher teacher;
        for (const char* look : {"lookDark", "lookHighContrast", "lookLight"}) {
            teacher.choose(look);
            const Theme& theme = currentTheme();
            QTRY_VERIFY(teacher.find("levelText").fontMetrics().height() * 12 <
                        teacher.find("levelText").height());
            QCOMPARE(teacher.board().grab().toImage().pixelColor(1, 1), theme.window);
            for (const QColor& ground :
                 {theme.window, theme.panel, theme.accentWash, theme.cautionWash, theme.dangerWash}) {
                QVERIFY2(contrastOf(theme.text, ground) >= 7, look);
                QVERIFY2(contrastOf(theme.mutedText, ground) >= 4.2, look);
            }
            QVERIFY2(contrastOf(theme.onAccent, theme.accent) >= 4.5, look);
            const QImage icon = teacher.find<QAction>("stop").icon().pixmap(24).toImage();
            QCOMPARE(icon.pixelColor(12, 12), theme.text);
        }
    }
};

const bool windowTestKnown = registerTest<WindowTest>(__FILE__);

} // namespace garden

#include "window_test.moc"
