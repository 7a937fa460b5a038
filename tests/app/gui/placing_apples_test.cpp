#include "core/edit/reshaping.h"
#include "editor/document/level_list.h"
#include "editor/packs/pack_file.h"
#include "tests/app/gui/teacher.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QStatusBar>

namespace garden {
namespace {

using Cells = std::vector<Cell>;

void clickApples(Teacher& teacher, const Cells& cells) {
    teacher.clickOn("tile6");
    for (const Cell cell : cells)
        teacher.click(cell);
}

QString refusalShown(Teacher& teacher) {
    return teacher.window().statusBar()->currentMessage();
}

} // namespace

class PlacingApplesTest : public QObject {
    Q_OBJECT
private slots:
    void clicksPlaceDragsMoveAndARightClickRemoves() {
        Teacher teacher;
        const QByteArray before = packFileBytes(teacher.document().pack());
        clickApples(teacher, {{9, 6}, {9, 3}, {4, 6}, {9, 3}});
        QCOMPARE(teacher.level().apples, (Cells{{9, 6}, {9, 3}, {4, 6}}));
        QVERIFY(teacher.level().turning() == Turning::OnlyWhenSteered);
        QVERIFY(teacher.board().scene().at({9, 3}).apple == (PlacedApple{2, true}));
        QVERIFY(teacher.textOf("puzzleApples") == "3" && !teacher.find("levelGoal").isVisible());
        teacher.drag({{9, 3}, {12, 2}, {12, 1}});
        teacher.drag({{9, 6}, {12, 2}});
        QCOMPARE(teacher.level().apples, (Cells{{12, 2}, {9, 6}, {4, 6}}));
        teacher.click({9, 6}, Qt::RightButton);
        QCOMPARE(teacher.level().apples, (Cells{{12, 2}, {4, 6}}));
        QCOMPARE(teacher.document().history().count(), 6);
        teacher.click({4, 6}, Qt::RightButton);
        teacher.click({12, 2}, Qt::RightButton);
        QCOMPARE(packFileBytes(teacher.document().pack()), before);
        QVERIFY(teacher.find("levelGoal").isVisible());
    }

    void aRefusedAppleSaysWhy() {
        Teacher teacher;
        clickApples(teacher, {{1, 1}});
        VERIFY_CONTAINS(refusalShown(teacher), "needs grass");
        teacher.click({4, 6});
        VERIFY_CONTAINS(refusalShown(teacher), "under the snake");
        teacher.click({9, 9});
        teacher.window().findChild<QAction*>("secondSnake")->trigger();
        VERIFY_CONTAINS(refusalShown(teacher), "for one snake");
        QVERIFY(!teacher.level().isForTwo());
        teacher.document().editLevel("", [](Level& level) { level.apples = areaCells({{2, 2}, {12, 10}}); });
        teacher.click({15, 11});
        VERIFY_CONTAINS(refusalShown(teacher), "up to 99");
        teacher.key(Qt::Key_PageDown);
        teacher.window().findChild<QAction*>("secondSnake")->trigger();
        clickApples(teacher, {{9, 2}});
        VERIFY_CONTAINS(refusalShown(teacher), "Remove the second one");
        QVERIFY(!teacher.level().isPuzzle());
    }

    void theBrushPaintsOverApplesAndShapesFlowRoundThem() {
        Teacher teacher;
        clickApples(teacher, {{9, 3}, {10, 3}, {11, 3}, {8, 9}, {9, 9}});
        teacher.key(Qt::Key_2);
        teacher.drag({{8, 3}, {9, 3}});
        teacher.key(Qt::Key_3);
        teacher.click({10, 3});
        QCOMPARE(teacher.level().apples, (Cells{{11, 3}, {8, 9}, {9, 9}}));
        teacher.key(Qt::Key_2);
        teacher.drag({{11, 3}, {12, 4}});
        teacher.key(Qt::Key_L);
        teacher.drag({{7, 9}, {10, 9}});
        QCOMPARE(teacher.level().grid.rows()[8], "#.....#..#.....#");
        teacher.key(Qt::Key_F);
        teacher.click({2, 2}, Qt::RightButton);
        QCOMPARE(teacher.level().apples, (Cells{{12, 4}, {8, 9}, {9, 9}}));
        teacher.key(Qt::Key_L);
        teacher.drag({{7, 9}, {8, 9}}, Qt::RightButton);
        QCOMPARE(teacher.level().apples, (Cells{{12, 4}, {9, 9}}));
    }

    void flipsBordersAndResizingKeepEveryApple() {
        Teacher teacher;
        teacher.choose("removeBorder");
        clickApples(teacher, {{16, 1}, {15, 2}, {2, 9}});
        teacher.choose("flipLeftRight");
        QCOMPARE(teacher.level().apples, (Cells{{1, 1}, {2, 2}, {15, 9}}));
        teacher.choose("addBorder");
        QCOMPARE(teacher.level().apples, (Cells{{3, 2}, {2, 2}, {15, 9}}));
        const Level smaller = resized(teacher.level(), 14, 12, {0, 0});
        QCOMPARE(smaller.apples, (Cells{{3, 2}, {2, 2}, {14, 9}}));
        QCOMPARE(resized(teacher.level(), 18, 12, {2, 0}).apples, (Cells{{5, 2}, {4, 2}, {17, 9}}));
    }

    void aMovedSelectionKeepsItsNumbersAndReplacesWhatItCovers() {
        Teacher teacher;
        clickApples(teacher, {{12, 9}, {8, 2}, {12, 3}, {9, 3}});
        teacher.key(Qt::Key_M);
        teacher.drag({{8, 2}, {9, 3}});
        teacher.drag({{8, 2}, {11, 9}});
        QCOMPARE(teacher.level().apples, (Cells{{11, 9}, {12, 3}, {12, 10}}));
        teacher.drag({{11, 9}, {3, 9}});
        teacher.choose("flipLeftRight");
        teacher.drag({{3, 9}, {2, 9}});
        QCOMPARE(teacher.level().apples, (Cells{{12, 9}, {3, 9}, {12, 3}, {2, 10}}));
        teacher.key(Qt::Key_Delete);
        QCOMPARE(teacher.level().apples, (Cells{{12, 9}, {12, 3}}));
    }

    void aChosenWayOfTurningComesBack() {
        Teacher teacher;
        const auto choose = [&](Turning turning) {
            teacher.document().editLevel("Turn", [&](Level& level) { level.rules.turning = turning; });
        };
        for (const Turning turning : {Turning::OnlyWhenSteered, Turning::AtOnce}) {
            choose(turning);
            clickApples(teacher, {{9, 6}});
            QVERIFY(teacher.level().turning() == Turning::OnlyWhenSteered);
            teacher.clickOn("tile1");
            teacher.click({9, 6});
            QVERIFY(!teacher.level().isPuzzle() && teacher.level().turning() == turning);
        }
        clickApples(teacher, {{9, 6}});
        choose(Turning::NextTick);
        teacher.key(Qt::Key_M);
        teacher.drag({{8, 5}, {10, 7}});
        teacher.key(Qt::Key_X, Qt::ControlModifier);
        teacher.key(Qt::Key_V, Qt::ControlModifier);
        teacher.drag({{9, 6}, {10, 6}});
        QCOMPARE(teacher.level().apples, (Cells{{10, 6}}));
        QVERIFY(teacher.level().turning() == Turning::NextTick);
    }

    void aCopyPastedInPlaceKeepsTheOrder() {
        Teacher teacher;
        const Cells apples{{8, 2}, {9, 3}, {12, 9}};
        clickApples(teacher, apples);
        teacher.key(Qt::Key_M);
        teacher.drag({{7, 2}, {10, 4}});
        teacher.key(Qt::Key_C, Qt::ControlModifier);
        teacher.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(teacher.level().apples, apples);
    }

    void aSnakeAndItsFirstAppleMoveTogether() {
        Teacher teacher;
        clickApples(teacher, {{6, 6}});
        teacher.key(Qt::Key_M);
        teacher.drag({{3, 6}, {6, 6}});
        teacher.drag({{6, 6}, {5, 6}});
        QCOMPARE(teacher.level().apples, (Cells{{5, 6}}));
        QCOMPARE(teacher.level().start.head, (Cell{4, 6}));
    }

    void cutApplesKeepTheirNumbersAndCopiedOnesComeLast() {
        Teacher teacher;
        clickApples(teacher, {{9, 9}, {8, 2}, {12, 3}});
        teacher.key(Qt::Key_M);
        teacher.drag({{8, 2}, {9, 3}});
        teacher.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "..\n..");
        teacher.drag({{3, 3}, {4, 4}});
        teacher.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(teacher.level().apples, (Cells{{9, 9}, {3, 3}, {12, 3}}));
        teacher.key(Qt::Key_C, Qt::ControlModifier);
        teacher.drag({{12, 9}, {13, 10}});
        teacher.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(teacher.level().apples, (Cells{{9, 9}, {3, 3}, {12, 3}, {12, 9}}));
        teacher.key(Qt::Key_PageDown);
        teacher.window().findChild<QAction*>("secondSnake")->trigger();
        teacher.expectMessage("ok");
        teacher.key(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(teacher.lastMessage(), "for one snake");
    }

    void copiesOfTilesAloneSayThatTheyLeaveTheApples() {
        Teacher teacher;
        clickApples(teacher, {{9, 9}});
        teacher.choose("copyAsList");
        VERIFY_CONTAINS(refusalShown(teacher), "without its numbered food");
        teacher.choose("copyAsCode");
        VERIFY_CONTAINS(refusalShown(teacher), "holds the whole level");
    }

    void theKeyboardAlonePlacesAndMovesOne() {
        Teacher teacher;
        for (const Qt::Key key : {Qt::Key_6, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return,
                                  Qt::Key_Return, Qt::Key_Right, Qt::Key_Return, Qt::Key_Down, Qt::Key_Up})
            teacher.key(key);
        QCOMPARE(teacher.level().apples, (Cells{{3, 2}}));
        VERIFY_CONTAINS(teacher.board().accessibleName(), "with number 1");
        teacher.key(Qt::Key_Delete);
        QVERIFY(!teacher.level().isPuzzle());
    }

    void rulesForAllLeaveEachKindItsClock() {
        Teacher teacher;
        teacher.document().editLevel("", [](Level& level) { level.rules.goal = 9; });
        clickApples(teacher, {{9, 9}});
        useRulesForAllLevels(teacher.document());
        QVERIFY(teacher.document().pack().levels[1]->rules == Rules());
        teacher.key(Qt::Key_PageDown);
        useRulesForAllLevels(teacher.document());
        QVERIFY(teacher.document().pack().levels[0]->turning() == Turning::OnlyWhenSteered);
    }

    void surpriseMeMakesAPuzzleOrPlacesApples() {
        Teacher teacher;
        const auto surprise = [&](int kind) {
            teacher.expectDialog([kind](QDialog& dialog) {
                dialog.findChild<QComboBox*>("kind")->setCurrentIndex(kind);
                auto* accept = dialog.findChild<QAbstractButton*>("accept");
                QTRY_VERIFY_WITH_TIMEOUT(accept->isEnabled(), 60'000);
                accept->click();
            });
            teacher.choose("surprise");
            teacher.verdict();
            QVERIFY(teacher.find("planning").isVisible());
        };
        surprise(1);
        QCOMPARE(teacher.document().pack().levelCount(), 4);
        const Level first = teacher.level();
        surprise(2);
        QVERIFY(teacher.document().pack().levelCount() == 4 && teacher.level().grid == first.grid);
    }
};

const bool placingApplesTestKnown = registerTest<PlacingApplesTest>(__FILE__);

} // namespace garden

#include "placing_apples_test.moc"
