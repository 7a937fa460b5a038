#include "tests/app/gui/teacher.h"
#include "tests/support/testing.h"

namespace garden {

class PaintingTest : public QObject {
    Q_OBJECT
private slots:
    void oneFastMovePaintsEveryCellBetween() {
        Teacher teacher;
        teacher.key(Qt::Key_PageDown);
        teacher.drag({{1, 1}, {16, 1}, {8, 1}});
        QCOMPARE(teacher.level().grid.rows()[0], "################");
        QCOMPARE(teacher.document().history().count(), 1);
        QCOMPARE(teacher.find<QAction>("undo").text(), "&Undo Paint Wall");
    }

    void aDragFromAWallDrawsAndAClickTakesItAway() {
        Teacher teacher;
        teacher.click({4, 3});
        teacher.drag({{1, 3}, {6, 3}});
        teacher.drag({{6, 3}, {6, 4}});
        QCOMPARE(teacher.level().grid.rows()[3], "#....#.........#");
        teacher.click({5, 3});
        QCOMPARE(teacher.level().grid.rows()[2], "####.#.........#");
    }

    void aStrokeThatBeginsWithNoChangeIsUndone() {
        Teacher teacher;
        teacher.click({3, 3}, Qt::RightButton);
        QVERIFY(!teacher.window().isWindowModified());
        teacher.drag({{3, 3}, {1, 3}}, Qt::RightButton);
        QCOMPARE(teacher.level().grid.at({1, 3}), Tile::Grass);
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(teacher.level().grid, walledGarden().grid);
        teacher.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(teacher.level().grid.at({1, 3}), Tile::Grass);
    }

    void anInterruptedStrokeIsOneStep() {
        for (const QKeyCombination keys :
             {Qt::CTRL | Qt::Key_Z, QKeyCombination(Qt::Key_4), QKeyCombination(Qt::Key_PageDown)}) {
            Teacher teacher;
            const Pack before = teacher.document().pack();
            teacher.press({3, 3});
            teacher.hover({5, 3});
            teacher.key(keys.key(), keys.keyboardModifiers());
            teacher.hover({9, 3});
            teacher.release({9, 3});
            QCOMPARE(teacher.document().history().count(), 1);
            teacher.key(Qt::Key_Y, Qt::ControlModifier);
            QCOMPARE(teacher.document().pack().levels[0]->grid.rows()[2], "#.###..........#");
            teacher.key(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(teacher.document().pack() == before);
        }
    }

    void aThirdClickMovesTheOlderPortal() {
        Teacher teacher;
        teacher.clickOn("tile3");
        QVERIFY(teacher.board().hasFocus());
        teacher.click({9, 9});
        QCOMPARE(teacher.textOf("advice"), "Now place its partner.");
        QCOMPARE(teacher.board().scene().at({9, 9}).mark, Mark::Unfinished);
        teacher.click({3, 3});
        QCOMPARE(BoardOverlay::of(teacher.window().workspace(), teacher.board().scene()).links.size(), 1);
        teacher.click({12, 4});
        QCOMPARE(teacher.level().grid.cellsOf(Tile::PortalO), (std::vector<Cell>{{3, 3}, {12, 4}}));
        teacher.click({2, 2});
        QCOMPARE(teacher.level().grid.cellsOf(Tile::PortalO), (std::vector<Cell>{{2, 2}, {12, 4}}));
        teacher.drag({{2, 2}, {4, 2}, {12, 4}});
        QCOMPARE(teacher.level().grid.cellsOf(Tile::PortalO), (std::vector<Cell>{{4, 2}, {12, 4}}));
    }

    void theStartIsDraggedAndTurned() {
        Teacher teacher;
        teacher.drag({{5, 6}, {8, 4}});
        QCOMPARE(teacher.level().start, (Start{{8, 4}, Heading::Right, 3}));
        teacher.key(Qt::Key_T);
        QCOMPARE(teacher.level().start.heading, Heading::Down);
        teacher.key(Qt::Key_5);
        teacher.click({10, 8});
        teacher.click({10, 8});
        QCOMPARE(teacher.level().start, (Start{{10, 8}, Heading::Left, 3}));
        QCOMPARE(teacher.level().grid, walledGarden().grid);
    }

    void aBrokenLevelIsMarkedAndRefused() {
        Teacher teacher;
        teacher.click({4, 6});
        QCOMPARE(teacher.textOf("pointedCell"), "Column 4, row 6: wall");
        QCOMPARE(teacher.board().scene().at({4, 6}).mark, Mark::Problem);
        teacher.expectMessage("ok");
        teacher.key(Qt::Key_Space);
        VERIFY_CONTAINS(teacher.lastMessage(), "starts on a wall at column 4, row 6");
        QVERIFY(!teacher.play().isActive());
    }
};

const bool paintingTestKnown = registerTest<PaintingTest>(__FILE__);

} // namespace garden

#include "painting_test.moc"
