#include "editor/base/archive.h"
#include "editor/base/disk.h"
#include "tests/app/gui/teacher.h"
#include "tests/core/doctor_checks.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QMenu>

namespace garden {
namespace {

void openLevels(Teacher& teacher, const std::vector<SharedLevel>& levels) {
    teacher.document().reset({.levels = levels});
    teacher.verdict();
}

void pointAt(QWidget& widget, QPoint place) {
    QTest::mouseMove(widget.window()->windowHandle(), widget.mapTo(widget.window(), place));
}

std::vector<Cell> cellsMarkedAsChanged(Teacher& teacher) {
    std::vector<Cell> cells = areaCells(Area::of(teacher.level().grid));
    std::erase_if(cells, [&](Cell cell) { return teacher.board().scene().at(cell).mark != Mark::Changed; });
    return cells;
}

bool isInView(const QWidget& widget) {
    return widget.isVisible() && widget.visibleRegion() == QRegion(widget.rect());
}

/// The words of each row of a review.
QStringList rowsOf(QDialog& review) {
    QStringList rows;
    const auto* list = review.findChild<QListWidget*>("fixPlan");
    for (int row = 0; list != nullptr && row < list->count(); ++row)
        rows << list->item(row)->text();
    return rows;
}

void pressIn(QDialog& dialog, const QString& name) {
    QTest::mouseClick(dialog.findChild<QAbstractButton*>(name), Qt::LeftButton);
}

Level mazeWithTooHighAGoal() {
    Level level = doctorCase("maze");
    level.name = "Greedy";
    level.rules.goal = 500;
    return level;
}

} // namespace

class FixingTest : public QObject {
    Q_OBJECT
private slots:
    void pointingAtAFixPreviewsItAndChangesNothing() {
        Teacher teacher;
        const Level level = gardenWithWalls({{3, 10}, {3, 11}});
        openLevels(teacher, {level});
        QCOMPARE(teacher.textOf("cure") + ": " + teacher.textOf("cureCost"),
                 "Open a Way: Takes away 1 wall.");
        pointAt(teacher.find("cure"), {9, 9});
        QCOMPARE(cellsMarkedAsChanged(teacher), (std::vector<Cell>{{3, 11}}));
        QCOMPARE(teacher.board().scene().at({3, 11}).ground.tile, Tile::Grass);
        QVERIFY(teacher.level() == level && !teacher.document().isModified());
        pointAt(teacher.find("verdict"), {9, 9});
        QVERIFY(cellsMarkedAsChanged(teacher).empty());
        QCOMPARE(teacher.board().scene().at({3, 11}).ground.tile, Tile::Wall);
    }

    void aPreviewDoesNotOutliveItsLevel() {
        Teacher teacher;
        openLevels(teacher, {doctorCase("maze"), Level{.grid = Grid(4, 4), .start = {{3, 2}}}});
        pointAt(teacher.find("cure"), {9, 9});
        QCOMPARE(cellsMarkedAsChanged(teacher).size(), 6U);
        teacher.key(Qt::Key_PageDown);
        QVERIFY(!teacher.window().workspace().view->previewedFix);
    }

    void theOtherFixesAreBehindTheArrow() {
        Teacher teacher;
        const Level level = gardenWithWalls({{3, 10}, {3, 11}});
        openLevels(teacher, {level});
        auto& menu = teacher.find<QMenu>("cureMenu");
        menu.popup(teacher.window().pos());
        QTest::keyClick(&menu, Qt::Key_Down);
        QCOMPARE(menu.activeAction()->text(), "Fill with Wall: Adds 2 walls.");
        QCOMPARE(cellsMarkedAsChanged(teacher), (std::vector<Cell>{{2, 10}, {2, 11}}));
        QTest::keyClick(&menu, Qt::Key_Down);
        QTest::keyClick(&menu, Qt::Key_Return);
        QCOMPARE(teacher.level().grid.cellsOf(Tile::Gravel), (std::vector<Cell>{{2, 10}, {2, 11}}));
        QVERIFY(cellsMarkedAsChanged(teacher).empty());
        QCOMPARE(teacher.document().history().undoText(), "Lay Gravel");
        teacher.document().undo();
        QVERIFY(teacher.level() == level);
    }

    void theVerdictAndItsBestFixAreInView() {
        Teacher teacher;
        for (const char* name : {"maze", "maze-without-loops", "rooms", "two-rooms-goal-50"}) {
            openLevels(teacher, {doctorCase(name)});
            QTRY_VERIFY(isInView(teacher.find("verdict")) && isInView(teacher.find("cure")));
            teacher.clickOn("cure");
            QCOMPARE(teacher.verdict(), Verdict::Fair);
            QCOMPARE(teacher.document().history().count(), 1);
        }
    }

    void eachNextStepIsOneClick() {
        Teacher teacher;
        openLevels(teacher, {doctorCase("rooms")});
        QCOMPARE(teacher.find("provedGoal").accessibleName(), "Can always be won up to a score of 18.");
        teacher.clickOn("lowerGoal");
        QCOMPARE(teacher.level().rules.goal, 18);
        QCOMPARE(teacher.verdict(), Verdict::Fair);

        Level broken = walledGarden();
        broken.grid.set({2, 2}, Tile::PortalO);
        broken.start.length = 30;
        openLevels(teacher, {broken});
        teacher.clickOn("fix-start-off-board");
        QCOMPARE(teacher.verdict(), Verdict::Broken);
        teacher.clickOn("fix-lone-portal");
        QCOMPARE(teacher.verdict(), Verdict::Fair);
        QCOMPARE(teacher.level().grid.cellsOf(Tile::PortalO).size(), 2U);
    }

    void fixAllShowsEachChangeFirstAndMakesOnlyThoseTicked() {
        Teacher teacher;
        const SharedLevel maze = doctorCase("maze");
        openLevels(teacher, {maze, walledGarden(), maze, mazeWithTooHighAGoal()});
        const Pack before = teacher.document().pack();
        teacher.expectMessage("cancel");
        teacher.choose("fixAll");
        QVERIFY(teacher.document().pack() == before);

        teacher.expectDialog([&](QDialog& review) {
            const QStringList rows = rowsOf(review);
            QCOMPARE(rows.size(), 3);
            QCOMPARE(rows[1], "Level 3 \"Maze\": Open a Way: Takes away 6 walls.");
            VERIFY_CONTAINS(rows[2], "You could open a way and lower the goal to");
            QVERIFY(teacher.document().pack() == before);
            QTest::mouseClick(review.findChild<QListWidget*>()->viewport(), Qt::LeftButton, {}, {300, 40});
            QCOMPARE(review.findChild<QAbstractButton*>("accept")->text(), "Fix 1 Level");
            pressIn(review, "accept");
        });
        teacher.choose("fixAll");
        Pack after = teacher.document().pack();
        QCOMPARE(diagnose(*after.levels[2]).verdict, Verdict::Fair);
        after.levels[2] = maze;
        QVERIFY(after == before);
        QCOMPARE(teacher.document().history().count(), 1);
    }

    void anExportIsReadyOnlyIfEveryLevelIsFair() {
        Teacher teacher;
        const auto exportWith = [&](const QString& button, const QString& name) {
            teacher.expectMessage(button);
            teacher.expectFileDialog(teacher.path(name));
            teacher.expectMessage("ok");
            teacher.exportAs("html");
            return readJoined(readFile(teacher.path(name)));
        };
        openLevels(teacher, {doctorCase("maze")});
        const Level maze = *exportWith("fixAndExport", "a.html").levels.at(0);
        QCOMPARE(maze.grid.cellsOf(Tile::Grass).size(),
                 doctorCase("maze").grid.cellsOf(Tile::Grass).size() + 6);
        VERIFY_CONTAINS(teacher.lastMessage(), "is ready");

        openLevels(teacher, {doctorCase("maze"), mazeWithTooHighAGoal()});
        QVERIFY(*exportWith("fixAndExport", "b.html").levels.at(1) == mazeWithTooHighAGoal());
        QVERIFY(!teacher.lastMessage().contains("ready") && !teacher.lastMessage().contains("Maze"));
        VERIFY_CONTAINS(teacher.lastMessage(), "Not proved fair: Level 2 \"Greedy\".");

        openLevels(teacher, {doctorCase("maze")});
        QVERIFY(*exportWith("exportAnyway", "c.html").levels.at(0) == doctorCase("maze"));
        QVERIFY(!teacher.lastMessage().contains("ready"));
    }

    void aBundleAsksAboutABrokenLevelAndNeverTellsTheClassItsFault() {
        Teacher teacher;
        Level broken = walledGarden();
        broken.name = "Farid's garden";
        broken.grid.set({2, 2}, Tile::PortalO);
        openLevels(teacher, {walledGarden(), broken});
        teacher.expectMessage("cancel");
        teacher.clickOn("exportPackButton");
        VERIFY_CONTAINS(teacher.lastMessage(), "Portal O at column 2, row 2 is on its own.");
        QCOMPARE(teacher.document().levelIndex(), 1);

        for (const QString choice : {"leaveOut", "exportAnyway"}) {
            teacher.expectMessage(choice);
            teacher.expectFileDialog(teacher.path(choice + ".zip"));
            teacher.expectMessage("ok");
            teacher.clickOn("exportPackButton");
            Archive bundle(readFile(teacher.path(choice + ".zip")));
            const QByteArray guide = bundle.read(bundle.names().indexOf("Start here.txt"));
            QVERIFY(!guide.contains("on its own") && !guide.contains("cannot be played"));
            QCOMPARE(guide.contains("Farid"), choice == "exportAnyway");
            QCOMPARE(bundle.names().filter("farid").size(), choice == "exportAnyway" ? 2 : 0);
        }
        QCOMPARE(teacher.document().pack().levelCount(), 2);
    }

    void showMeWhyGoesOnAfterARewindAndWaitsAfterAnEdit() {
        Teacher teacher;
        openLevels(teacher, {gardenWithWalls({{3, 10}, {3, 11}})});
        teacher.clickOn("why-dead-end");
        teacher.wait(60'000);
        teacher.key(Qt::Key_Backspace);
        teacher.key(Qt::Key_P);
        teacher.wait(60'000);
        QCOMPARE(teacher.textOf("cardHeadline"), "Stuck!");
        QCOMPARE(teacher.game().head(), (Cell{2, 11}));
        teacher.clickOn("watchAgain");
        QCOMPARE(teacher.game().tick(), 0);
        teacher.wait(2'000);
        teacher.key(Qt::Key_P);
        const int tick = teacher.game().tick();
        QVERIFY(tick > 0);
        teacher.click({12, 3});
        teacher.key(Qt::Key_P);
        teacher.wait(60'000);
        QCOMPARE(teacher.textOf("cardHeadline"), "Ready?");
        QCOMPARE(teacher.game().tick(), tick);
    }

    void showMeWhyPlaysTheTrapAndLetsTheClassTry() {
        Teacher teacher;
        Level level = gardenWithWalls({{3, 10}, {3, 11}});
        level.rules.onCrash = OnCrash::Restart;
        level.rules.waitForKey = true;
        openLevels(teacher, {level});
        teacher.clickOn("why-dead-end");
        QCOMPARE(teacher.game().apple(), (Cell{2, 11}));
        QCOMPARE(teacher.board().scene().at({2, 10}).mark, Mark::Trap);
        VERIFY_CONTAINS(teacher.textOf("playStrip"), "dead end");
        teacher.wait(60'000);
        QCOMPARE(teacher.textOf("cardHeadline"), "Stuck!");
        QCOMPARE(teacher.game().head(), (Cell{2, 11}));

        teacher.clickOn("proceed");
        teacher.wait(5'000);
        QCOMPARE(teacher.game().tick(), 0);
        QCOMPARE(teacher.game().apple(), (Cell{2, 11}));
        teacher.key(Qt::Key_Escape);
        QVERIFY(teacher.level() == level && teacher.document().history().count() == 0);
        teacher.key(Qt::Key_F5);
        QVERIFY(!teacher.play().shownTrap());
    }

    void aSteeringKeyTakesOverFromShowMeWhy() {
        Teacher teacher;
        openLevels(teacher, {gardenWithWalls({{3, 10}, {3, 11}})});
        teacher.key(Qt::Key_F5, Qt::ControlModifier | Qt::ShiftModifier);
        teacher.key(Qt::Key_Up);
        teacher.wait(60'000);
        QCOMPARE(teacher.game().head(), (Cell{5, 2}));
        QCOMPARE(teacher.textOf("cardHeadline"), "Hit a wall!");
    }

    void aPocketIsShownWithAGrownSnakeAndASealedRoomWithAPause() {
        Teacher teacher;
        openLevels(teacher, {doctorCase("rooms")});
        teacher.clickOn("why-too-tight");
        const int length = teacher.game().length();
        QVERIFY(length > 18);
        teacher.wait(60'000);
        QCOMPARE(teacher.textOf("cardHeadline"), "Stuck!");
        teacher.key(Qt::Key_Space);
        QCOMPARE(teacher.game().length(), length);

        openLevels(teacher, {gardenWithWalls({{3, 2}, {2, 3}})});
        teacher.clickOn("why-unreachable");
        teacher.wait(60'000);
        QCOMPARE(teacher.textOf("cardHeadline"), "Out of reach!");
        QVERIFY(teacher.play().isPaused() && teacher.game().score() == 0);
        teacher.key(Qt::Key_Space);
        QCOMPARE(teacher.game().tick(), 0);
    }
};

const bool fixingTestKnown = registerTest<FixingTest>(__FILE__);

} // namespace garden

#include "fixing_test.moc"
