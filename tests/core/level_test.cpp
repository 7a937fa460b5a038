#include "core/edit/painting.h"
#include "core/edit/starts.h"
#include "core/game/start_finder.h"
#include "core/model/problems.h"
#include "tests/support/testing.h"

namespace garden {

class LevelTest : public QObject {
    Q_OBJECT
private slots:
    void findsEachWayToBeBroken() {
        using Code = Problem::Code;
        const auto only = [](const Level& level, Code code, const std::vector<Cell>& cells) {
            return findProblems(level) == std::vector{Problem{code, cells}};
        };
        const Start start{{2, 1}, Heading::Right, 2};
        QVERIFY(!isBroken(levelOf({"::..", "O..O", "P..P", "...."}, start)));
        QVERIFY(only(levelOf({"....", "..Q.", "....", "...."}, start), Code::LonePortal, {{3, 2}}));
        QVERIFY(only(levelOf({"....", "OOO.", "....", "...."}, start), Code::TooManyPortals,
                     {{1, 2}, {2, 2}, {3, 2}}));
        QVERIFY(only(levelOf({"#...", "....", "....", "...."}, start), Code::StartBlocked, {{1, 1}}));
        QVERIFY(only(levelOf({".O.O", "....", "....", "...."}, start), Code::StartBlocked, {{2, 1}}));
        QVERIFY(only({.start = {{2, 1}, Heading::Right, 3}}, Code::StartOffBoard, {{2, 1}, {1, 1}}));
        QVERIFY(only({.start = {{20, 1}}}, Code::StartOffBoard, {{20, 1}}));
        QVERIFY(only(levelOf({"..::", "####", "####", "####"}, start), Code::NoFreeGrass, {{2, 1}}));
        for (const Cell cell : {Cell{4, 6}, Cell{17, 1}})
            QVERIFY(only({.rules = {.firstApple = FirstApple::at(cell)}}, Code::FirstAppleNotFree, {cell}));
    }

    void keepsTheUsualStartIfItHasASecond() {
        Level level = walledGarden();
        level.grid.set({10, 6}, Tile::Wall);
        QCOMPARE(chooseStart(level), Start{});
        level.grid.set({9, 6}, Tile::Wall);
        QCOMPARE(chooseStart(level), (Start{{5, 6}, Heading::Down, 3}));
    }

    void choosesTheNearestStartInReadingOrder() {
        Level level = walledGarden();
        level.grid.set({5, 6}, Tile::Wall);
        QCOMPARE(chooseStart(level), (Start{{5, 5}, Heading::Right, 3}));
    }

    void aCrampedBoardGetsTheLongestRun() {
        const Level level = levelOf({"######", "#....#", "######", "######"});
        QCOMPARE(chooseStart(level), (Start{{4, 2}, Heading::Right, 3}));
        QCOMPARE(chooseStart({.grid = Grid(16, 12, Tile::Wall)}), Start{});
    }

    void linesHaveNoGaps() {
        for (int index = 0; index < Grid().cellCount(); ++index) {
            const Cell to = Grid().cellAt(index);
            const std::vector<Cell> cells = lineCells({7, 5}, to);
            QCOMPARE(cells.back(), to);
            for (std::size_t step = 1; step < cells.size(); ++step) {
                QCOMPARE(std::max(std::abs(cells[step].column - cells[step - 1].column),
                                  std::abs(cells[step].row - cells[step - 1].row)),
                         1);
            }
        }
    }

    void theStartTurnsPastWalls() {
        Level level = walledGarden();
        level.start.head = {5, 2};
        QCOMPARE(withStartTurned(level, Player::First).start.heading, Heading::Left);
        QCOMPARE(withStartMoved(level, Player::First, {2, 6}).start, (Start{{2, 6}, Heading::Down, 3}));
    }
};

const bool levelTestKnown = registerTest<LevelTest>(__FILE__);

} // namespace garden

#include "level_test.moc"
