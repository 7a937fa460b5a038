#include "core/doctor/surprise.h"
#include "core/fixes/prescription.h"
#include "core/puzzles/hasty_player.h"
#include "core/puzzles/losing_way.h"
#include "core/puzzles/solver.h"
#include "editor/packs/shipped_packs.h"
#include "tests/doctor/drawn_gardens.h"
#include "tests/doctor/plain_search.h"
#include "tests/support/testing.h"

#include <climits>
#include <set>

namespace garden {
namespace {

Game gameAfter(const Level& puzzle, const std::string& moves) {
    Game game(puzzle, 1);
    game.playAll(moves);
    return game;
}

/// Crowded enough for the body to matter, and small enough to search in full.
Level tinyPuzzle(unsigned seed) {
    Dice dice(seed);
    while (true) {
        Level puzzle = randomPuzzle(dice, 6, 5, 10);
        // With wrapping edges, an open board has too many positions.
        if (puzzle.grid.cellsOf(Tile::Wall).size() < 3)
            puzzle.rules.edges = Edges::Wall;
        if (puzzle.goal() > 1)
            return puzzle;
    }
}

/// What the hasty player eats, by the plain search.
Attempt plainHaste(const Level& puzzle) {
    Game game(puzzle, 1);
    Attempt attempt;
    while (game.isPlaying()) {
        const std::optional<std::string> way = searchPlainly(game, game.score() + 1).way;
        if (!way)
            break;
        game.playAll(*way);
        attempt = {attempt.moves + *way, game.score()};
    }
    return attempt;
}

void verifyPlannedPuzzle(const std::optional<Level>& puzzle) {
    QVERIFY(puzzle.has_value());
    const Diagnosis diagnosis = diagnose(*puzzle);
    QVERIFY(diagnosis.needsPlanning() && diagnosis.par()->isProved);
    QVERIFY(puzzle->turning() == Turning::OnlyWhenSteered);
}

} // namespace

class PuzzleSolverTest : public QObject {
    Q_OBJECT
private slots:
    void aLongTrailOfApplesIsWon() {
        for (const int count : {33, 50, 99}) {
            Level trail{.start = {{3, 1}, Heading::Right, 3}};
            for (int index = 0; index < count; ++index)
                trail.apples.push_back(
                    {index / 16 % 2 == 0 ? 1 + index % 16 : 16 - index % 16, 2 + index / 16});
            const Diagnosis diagnosis = diagnose(trail);
            QCOMPARE(diagnosis.verdict, Verdict::Fair);
            QVERIFY(diagnosis.par()->moves <= count + 4);
        }
    }

    void verdictsAndParsAreThoseOfAnExhaustiveSearch() {
        std::set<std::pair<Verdict, bool>> kinds;
        forEachSeed(
            [&](unsigned seed) {
                const Level puzzle = tinyPuzzle(seed);
                const PlainResult plain = searchPlainly(Game(puzzle, 1), puzzle.goal());
                const Diagnosis diagnosis = diagnose(puzzle);
                kinds.insert({diagnosis.verdict, diagnosis.needsPlanning()});
                QCOMPARE(diagnosis.verdict, plain.way ? Verdict::Fair : Verdict::Unfair);
                if (plain.way) {
                    QVERIFY(diagnosis.par() == (Par{static_cast<int>(plain.way->size()), true}));
                    QCOMPARE(gameAfter(puzzle, diagnosis.solution->moves).state(), GameState::Won);
                    return;
                }
                QCOMPARE(diagnosis.findings.front().cells, std::vector{puzzle.apples[plain.mostEaten]});
                const Game furthest = gameAfter(puzzle, diagnosis.stranding.value().moves);
                QVERIFY(furthest.isPlaying() && furthest.score() == plain.mostEaten);
            },
            1500);
        QCOMPARE(kinds.size(), 3U);
    }

    void theHastyPlayerTakesThePlainestShortestWay() {
        forEachSeed(
            [](unsigned seed) {
                const Level puzzle = tinyPuzzle(seed);
                const Attempt plain = plainHaste(puzzle);
                Budget budget(stepsForPuzzle(puzzle));
                QCOMPARE(playHastily(puzzle, budget).value().moves, plain.moves);
                const Diagnosis diagnosis = diagnose(puzzle);
                QCOMPARE(diagnosis.needsPlanning(), diagnosis.solution && plain.eaten < puzzle.goal());
                QCOMPARE(diagnosis.hastyWin.has_value(), plain.eaten == puzzle.goal());
            },
            600);
    }

    void aSpentBudgetProvesNothing() {
        forEachSeed(
            [](unsigned seed) {
                const Level puzzle = tinyPuzzle(seed);
                const PuzzleResult whole = solvePuzzle(puzzle);
                for (long long steps = 1; steps < 100'000; steps *= 2) {
                    Budget budget(steps);
                    const PuzzleResult cut = tryPuzzle(puzzle, budget);
                    QVERIFY(!cut.solution || (whole.solution && !cut.solution->isShortest));
                    QVERIFY(!cut.uneatable || cut.uneatable >= whole.uneatable.value_or(INT_MAX));
                    QVERIFY(!cut.furthest || cut.uneatable == whole.uneatable);
                }
            },
            200);
    }

    void theLargestPuzzleIsWonAndCanBeCancelled() {
        Dice dice(1);
        const Level puzzle = withRandomApples(dice, {.grid = Grid(96, 72)}, limits::placedApples);
        int asked = 0;
        QVERIFY(!diagnose(puzzle, [&] { return ++asked > 5; }));
        Budget budget(stepsForPuzzle(puzzle));
        QCOMPARE(gameAfter(puzzle, tryPuzzle(puzzle, budget).solution.value().moves).score(), 99);
    }

    void theFixIsTheNearestCellThatGivesAWin() {
        Level puzzle = levelOf({"........", "....####", "........", "........"}, {{3, 3}, Heading::Right, 3},
                               {.edges = Edges::Wall});
        puzzle.apples = {{6, 1}, {1, 4}};
        const Diagnosis diagnosis = diagnose(puzzle);
        QCOMPARE(diagnosis.findings.front().cells, (std::vector<Cell>{{1, 4}}));
        const Prescription prescription = prescribe(puzzle, diagnosis);
        QVERIFY(prescription.cures.size() == 1 && !prescription.lowerGoal);
        QVERIFY(prescription.best()->apples == (std::map<int, Cell>{{0, {4, 1}}}));
        QVERIFY(prescribe(puzzle, diagnosis, Fix::Kind::Doors).cures.empty());
    }

    void everyFixGivesAWinAndMovesOnlyApples() {
        int cured = 0;
        forEachSeed(
            [&](unsigned seed) {
                Dice dice(seed);
                const Level puzzle = drawnPuzzle(dice, allDrawings[seed % 3], 5);
                const Prescription prescription = prescribe(puzzle, diagnose(puzzle));
                for (const Fix& cure : prescription.cures) {
                    const Level fixed = withFix(puzzle, cure);
                    QCOMPARE(diagnose(fixed).verdict, Verdict::Fair);
                    QVERIFY(fixed.grid == puzzle.grid && fixed.start == puzzle.start && fixed.goal() == 5);
                    ++cured;
                }
            },
            60);
        QVERIFY(cured > 0);
    }

    void aBrokenPuzzleIsNamedAndMended() {
        using Code = Problem::Code;
        const std::pair<std::vector<Cell>, Code> cases[] = {{{{9, 9}, {1, 1}}, Code::AppleNotOnGrass},
                                                            {{{9, 9}, {40, 9}}, Code::AppleNotOnGrass},
                                                            {{{9, 9}, {3, 3}, {9, 9}}, Code::ApplesShareCell},
                                                            {{{4, 6}, {9, 9}}, Code::AppleUnderStart}};
        Level puzzle = walledGarden();
        for (const auto& entry : cases) {
            puzzle.apples = entry.first;
            const Diagnosis diagnosis = diagnose(puzzle);
            QVERIFY(diagnosis.findings.size() == 1 && diagnosis.findings[0].problem == entry.second);
            const Fix step = prescribe(puzzle, diagnosis).nextSteps.at(0).front();
            QVERIFY(step.apples.size() == 1 && !isBroken(withFix(puzzle, step)));
        }
        puzzle.apples = {{9, 9}, {4, 6}};
        puzzle.rules.firstApple = FirstApple::at({1, 1});
        QVERIFY(!isBroken(puzzle));
        puzzle.secondStart = Start{{12, 3}};
        QVERIFY(findProblems(puzzle).at(0).code == Code::PuzzleForTwo);
    }

    void theTemptingWayIsShownFromWhereItCouldStillBeWon() {
        int shown = 0;
        forEachSeed(
            [&](unsigned seed) {
                const Level puzzle = tinyPuzzle(seed);
                const Diagnosis diagnosis = diagnose(puzzle);
                if (!diagnosis.stranding)
                    return;
                const Demonstration demonstration = demonstrateStranding(puzzle, diagnosis);
                const Game staged = gameAfter(puzzle, demonstration.staging.moves);
                QCOMPARE(searchPlainly(staged, puzzle.goal()).way.has_value(), demonstration.isMistake);
                QCOMPARE(gameAfter(puzzle, demonstration.staging.moves + demonstration.moves).score(),
                         diagnosis.stranding->eaten);
                shown += demonstration.isMistake ? 1 : 0;
            },
            300);
        QVERIFY(shown > 0);
    }

    void surprisePuzzlesNeedPlanning() {
        forEachSeed(
            [](unsigned seed) {
                const bool withPortals = seed % 2 == 0;
                const std::optional<Level> puzzle = surprisePuzzle(seed % 5 + 1, withPortals, seed);
                verifyPlannedPuzzle(puzzle);
                QCOMPARE(puzzle.value().grid.cellsOf(Tile::PortalO).size(), withPortals ? 2U : 0U);
            },
            20);
        QVERIFY(surprisePuzzle(1, false, 1) == surprisePuzzle(1, false, 1));
        QVERIFY(surprisePuzzle(1, false, 1).value().goal() < surprisePuzzle(5, false, 1).value().goal());
    }

    void surpriseApplesLeaveTheGardenAsItIs() {
        for (const SharedLevel& garden : shippedPack("starter").levels) {
            std::optional<Level> puzzle = surpriseApples(*garden, 2, 1);
            verifyPlannedPuzzle(puzzle);
            puzzle.value().apples.clear();
            puzzle->rules.turning = garden->rules.turning;
            QVERIFY(*puzzle == *garden);
        }
        QVERIFY(!surpriseApples(
            levelOf({"####", "....", "####", "####"}, {{2, 2}, Heading::Right, 2}, {.edges = Edges::Wall}), 1,
            1));
    }

    void theShippedPuzzlesRiseFromALessonToAChallenge() {
        const Pack pack = shippedPack("puzzles");
        QCOMPARE(pack.levelCount(), 12);
        std::string planning;
        int withPortals = 0;
        for (const SharedLevel& puzzle : pack.levels) {
            const Diagnosis diagnosis = diagnose(*puzzle);
            QVERIFY2(diagnosis.solution && diagnosis.solution->isShortest, puzzle->name.c_str());
            QVERIFY2(std::ranges::all_of(diagnosis.findings, &Finding::isLessonNote), puzzle->name.c_str());
            QVERIFY(puzzle->turning() == Turning::OnlyWhenSteered && !puzzle->hint.empty());
            planning += diagnosis.needsPlanning() ? 'P' : '-';
            withPortals += puzzle->grid.cellsOf(Tile::PortalO).empty() ? 0 : 1;
        }
        QCOMPARE(planning, "---PPPPPPPPP");
        QCOMPARE(withPortals, 4);
    }
};

const bool puzzleSolverTestKnown = registerTest<PuzzleSolverTest>(__FILE__);

} // namespace garden

#include "puzzle_solver_test.moc"
