#include "tests/app/gui/teacher.h"
#include "tests/support/testing.h"

#include <QAbstractButton>
#include <QListView>

namespace garden {
namespace {

/// Leaves column 3, row 11 as a dead end.
void paintDeadEnd(Teacher& teacher) {
    teacher.click({2, 11});
    teacher.click({4, 11});
}

} // namespace

class DoctorPanelTest : public QObject {
    Q_OBJECT
private slots:
    void aTrapIsHatchedLitAndFixed() {
        Teacher teacher;
        QCOMPARE(teacher.verdict(), Verdict::Fair);
        QCOMPARE(teacher.textOf("verdict"), "Can always be won");
        paintDeadEnd(teacher);
        QCOMPARE(teacher.verdict(), Verdict::Unfair);
        VERIFY_CONTAINS(teacher.find("finding-dead-end").accessibleName(), "column 3, row 11");
        const QAbstractItemModel& levels = *teacher.find<QListView>("levelList").model();
        VERIFY_CONTAINS(levels.index(0, 0).data(Qt::AccessibleTextRole).toString(),
                        teacher.textOf("verdict"));
        QCOMPARE(teacher.board().scene().at({3, 11}).mark, Mark::Trap);
        teacher.choose("hatchTraps");
        QCOMPARE(teacher.board().scene().at({3, 11}).mark, Mark::None);

        QTest::mouseClick(&teacher.find("finding-dead-end"), Qt::LeftButton, {}, {4, 4});
        QCOMPARE(BoardOverlay::of(teacher.window().workspace(), teacher.board().scene()).litCells,
                 (std::vector<Cell>{{3, 11}}));
        teacher.clickOn("cure");
        QCOMPARE(teacher.level().grid.cellsOf(Tile::Grass).size(), 139U);
        QCOMPARE(teacher.verdict(), Verdict::Fair);
        QCOMPARE(teacher.document().history().count(), 3);
    }

    void aStaleVerdictNeverShows() {
        Teacher teacher;
        teacher.verdict();
        PackDocument& document = teacher.document();
        document.editLevel("Seal a corner", [](Level& level) {
            level.grid.set({2, 3}, Tile::Wall);
            level.grid.set({3, 2}, Tile::Wall);
        });
        QCOMPARE(teacher.textOf("verdict"), "Checking…");
        // The answer to the edit that is taken back must not arrive as the answer to this level.
        document.undo();
        QCOMPARE(teacher.verdict(), Verdict::Fair);
        teacher.press({3, 3});
        QCOMPARE(teacher.textOf("verdict"), "Checking…");
        teacher.release({3, 3});
    }

    void fixAllAndSortActOnTheWholePack() {
        Teacher teacher;
        teacher.fill("levelGoal", "20");
        paintDeadEnd(teacher);
        teacher.key(Qt::Key_D, Qt::ControlModifier);
        teacher.expectMessage("accept");
        teacher.choose("fixAll");
        teacher.verdict();
        const DoctorRunner& doctor = teacher.window().workspace().doctor;
        for (const SharedLevel& level : teacher.document().pack().levels)
            QCOMPARE(doctor.of(level)->verdict, Verdict::Fair);
        QCOMPARE(teacher.document().history().undoText(), "Fix All");

        teacher.document().editLevel("Speed up", [](Level& level) { level.rules.gapMs = 60; });
        teacher.choose("sortLevels");
        QCOMPARE(teacher.document().levelIndex(), 3);
        QVERIFY(std::ranges::is_sorted(teacher.document().pack().levels, {}, [&](const SharedLevel& level) {
            return doctor.of(level)->difficulty;
        }));
    }

    void theCrashMapCanBeShown() {
        Teacher teacher;
        teacher.verdict();
        QVERIFY(BoardOverlay::of(teacher.window().workspace(), teacher.board().scene()).crashSpots.empty());
        QVERIFY(!teacher.find("crashKey").isVisible());
        teacher.clickOn("showCrashesButton");
        QVERIFY(teacher.find("crashKey").isVisible());
        QVERIFY(!BoardOverlay::of(teacher.window().workspace(), teacher.board().scene()).crashSpots.empty());
    }

    void theAutopilotWinsUntilAKeyTakesOver() {
        Teacher teacher;
        teacher.verdict();
        teacher.clickOn("watchButton");
        teacher.wait(600'000);
        QCOMPARE(teacher.textOf("cardHeadline"), "You won!");
        teacher.key(Qt::Key_F5, Qt::ControlModifier);
        teacher.key(Qt::Key_Up);
        teacher.wait(600'000);
        QCOMPARE(teacher.game().head(), (Cell{5, 2}));
    }

    void whatIsUnfoldedScrollsIntoView() {
        Teacher teacher;
        paintDeadEnd(teacher);
        teacher.click({3, 2});
        teacher.click({2, 3});
        teacher.verdict();
        teacher.choose("showCrashes");
        const QWidget& key = teacher.find("crashKey");
        QTRY_COMPARE(key.visibleRegion(), QRegion(key.rect()));
        teacher.clickOn("lessonNotes");
        QWidget& blocks = teacher.find("rollAgainBlocks");
        QTRY_VERIFY(!blocks.visibleRegion().isEmpty());
        // The upright of "repeat until".
        QCOMPARE(blocks.grab().toImage().pixelColor(4, blocks.height() / 2), QColor(0xFFAB19));
    }

    void watchItWinFillsAGardenWithNoGoal() {
        Teacher teacher;
        teacher.document().editLevel("No goal", [](Level& level) { level.rules = {.goal = 0, .gapMs = 20}; });
        teacher.verdict();
        teacher.clickOn("watchButton");
        teacher.wait(600'000);
        QCOMPARE(teacher.textOf("cardHeadline"), "You won!");
        QCOMPARE(teacher.game().length(), 140);
    }

    void applesOffTheGrassAreNotedOnceForThePack() {
        Teacher teacher;
        const auto notedLevels = [&] {
            QList<int> noted;
            for (int index = 0; index < teacher.document().pack().levelCount(); ++index) {
                teacher.document().selectLevel(index);
                teacher.verdict();
                if (teacher.window().findChild<QWidget*>("finding-lesson-apples") != nullptr)
                    noted << index;
            }
            return noted;
        };
        QCOMPARE(notedLevels(), QList<int>{1});
        teacher.document().selectLevel(0);
        teacher.click({9, 9});
        QCOMPARE(notedLevels(), QList<int>{0});
    }

    void surpriseMeAddsAFairGarden() {
        Teacher teacher;
        teacher.expectDialog([](QDialog& dialog) {
            dialog.findChild<QAbstractButton*>("withPortals")->click();
            auto* accept = dialog.findChild<QAbstractButton*>("accept");
            QTRY_VERIFY_WITH_TIMEOUT(accept->isEnabled(), 60'000);
            QTest::mouseClick(accept, Qt::LeftButton);
        });
        teacher.choose("surprise");
        QCOMPARE(teacher.verdict(), Verdict::Fair);
        QCOMPARE(teacher.window().workspace().doctor.current()->difficulty, 2);
        QCOMPARE(teacher.level().grid.cellsOf(Tile::PortalO).size(), 2);
    }
};

const bool doctorPanelTestKnown = registerTest<DoctorPanelTest>(__FILE__);

} // namespace garden

#include "doctor_panel_test.moc"
