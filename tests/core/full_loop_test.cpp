#include "core/doctor/route_check.h"
#include "tests/core/doctor_checks.h"
#include "tests/doctor/exact_solver.h"
#include "tests/doctor/random_gardens.h"

namespace garden {
namespace {

/// With an even number of cells, and any start that does not reach from one edge to the other.
Level evenOpenBoard(Dice& dice) {
    while (true) {
        const int width = dice.between(4, 14);
        Level level{.grid = Grid(width, dice.between(4, 11))};
        level.start = {dice.cellOf(level.grid), dice.heading(), dice.between(1, 3)};
        level.rules.edges = dice.percent(50) ? Edges::Wall : Edges::Wrap;
        level.rules.goal = dice.percent(50) ? limits::goal.highest : dice.between(1, level.grid.cellCount());
        if (level.grid.cellCount() % 2 == 0 && !isBroken(level))
            return level;
    }
}

} // namespace

class FullLoopTest : public QObject {
    Q_OBJECT
private slots:
    void theWalledGardenIsProvedForAnyGoalAndFilled() {
        Level level = walledGarden();
        for (const int goal : {136, 137, 138, 1000, limits::goal.highest}) {
            level.rules.goal = goal;
            const Diagnosis diagnosis = diagnose(level);
            QCOMPARE(diagnosis.verdict, Verdict::Fair);
            Game game(level, goal % 1000 + 1);
            const std::string moves = solve(level, diagnosis, goal % 1000 + 1).value();
            for (const char move : moves)
                game.play(move);
            QCOMPARE(game.state(), GameState::Won);
            QCOMPARE(game.length(), std::min(goal, 137) + 3);
        }
    }

    void evenOpenBoardsAreProvedAndWonFromAnyStart() {
        forEachSeed([](unsigned seed) {
            Dice dice(seed);
            const Level level = evenOpenBoard(dice);
            const Diagnosis diagnosis = diagnose(level);
            QVERIFY2(diagnosis.route && provesFair(level, *diagnosis.route), pictureOf(level));
            QVERIFY2(ticksToWin(level, diagnosis, static_cast<int>(seed)) > 0, pictureOf(level));
        });
    }

    void theLargestBoardIsProvedForAnyGoal() {
        const Level level{.grid = Grid(96, 72),
                          .rules = {.goal = limits::goal.highest, .edges = Edges::Wall}};
        QCOMPARE(diagnose(level).route.value().loop.size(), 96U * 72U);
    }

    void verdictsOnFillingAgreeWithTheExactSolver() {
        Dice dice(firstSeed());
        int proved = 0;
        for (int count = caseCount(1200); count > 0;) {
            Level level = tinyLevel(dice);
            level.rules.goal = 30;
            if (longestSnake(level) > 10)
                continue;
            --count;
            const Diagnosis diagnosis = diagnose(level);
            if (diagnosis.verdict != Verdict::Unknown)
                QVERIFY2(isExactlyFair(level) == (diagnosis.verdict == Verdict::Fair), pictureOf(level));
            if (diagnosis.route)
                QVERIFY2(ticksToWin(level, diagnosis, ++proved) > 0, pictureOf(level));
        }
        QVERIFY(proved > 0);
    }

    /// Steps are counted, not timed.
    void aLongSnakeCostsNoMoreForEachMove() {
        for (const bool hasPillar : {false, true}) {
            Level level{.grid = Grid(40, 40), .rules = {.goal = 800, .edges = Edges::Wall}};
            if (hasPillar)
                level.grid.set({20, 20}, Tile::Wall);
            Autopilot autopilot(level, diagnose(level));
            Game game(level, 1);
            while (game.isPlaying() && autopilot.stepsSearched() < 2'000'000 + 100LL * game.tick())
                game.play(letterOf(autopilot.nextKey(game)));
            QCOMPARE(game.state(), GameState::Won);
        }
    }
};

const bool fullLoopTestKnown = registerTest<FullLoopTest>(__FILE__);

} // namespace garden

#include "full_loop_test.moc"
