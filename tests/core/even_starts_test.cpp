#include "core/doctor/demonstration.h"
#include "core/doctor/rival.h"
#include "core/doctor/route_check.h"
#include "core/doctor/surprise.h"
#include "core/doctor/two_snakes.h"
#include "core/edit/painting.h"
#include "core/edit/reshaping.h"
#include "core/edit/starts.h"
#include "core/fixes/prescription.h"
#include "editor/base/words/level_messages.h"
#include "editor/doctor/fix_messages.h"
#include "editor/packs/shipped_packs.h"
#include "tests/core/doctor_checks.h"
#include "tests/doctor/random_gardens.h"

#include <set>

namespace garden {
namespace {

Level gardenForTwo(Start first, Start second, const std::vector<Cell>& walls = {}) {
    Level level = gardenWithWalls(walls);
    level.start = first;
    level.secondStart = second;
    return level;
}

Level mirroredGarden(const std::vector<Cell>& walls = {}) {
    return gardenForTwo({{5, 4}}, {{12, 9}, Heading::Left}, walls);
}

/// A random level that this flip leaves as it is. It may be broken.
Level symmetricLevel(Dice& dice, Mirror flip) {
    Level level = randomLevel(dice, 9, 8);
    level.rules.firstApple = {};
    Grid& grid = level.grid;
    const Area board = Area::of(grid);
    for (const Cell cell : areaCells(board)) {
        const Tile tile = isPortal(grid.at(cell)) ? Tile::Grass : grid.at(cell);
        paintCells(grid, std::array{cell, reflected(cell, board, flip)}, tile);
    }
    const std::array ends{dice.cellOf(grid), dice.cellOf(grid)};
    paintCells(grid, ends, Tile::PortalO);
    paintCells(grid, std::array{reflected(ends[0], board, flip), reflected(ends[1], board, flip)},
               Tile::PortalP);
    level.secondStart = reflected(level.start, board, flip);
    return level;
}

Game roundBetween(const Level& level, PerPlayer<Skill> skills, int seed) {
    Game duel(level, seed);
    while (duel.isPlaying() && duel.tick() < 5000) {
        for (const Player player : bothPlayers)
            duel.turn(rivalsKey(duel, player, skills[player], seed), player);
        duel.step();
    }
    return duel;
}

void verifyFairAndEven(const Level& level) {
    const Diagnosis diagnosis = diagnose(level);
    QVERIFY2(diagnosis.verdict == Verdict::Fair && codesIn(diagnosis).isEmpty(), pictureOf(level));
    QVERIFY2(diagnosis.balance->proof && diagnosis.balance->firstWins == 0.5, pictureOf(level));
    QVERIFY(provesFair(aloneIn(level, Player::First), *diagnosis.route));
    QVERIFY(provesFair(aloneIn(level, Player::Second), *diagnosis.secondRoute));
}

Level withBestFix(const Level& level) {
    const Prescription prescription = prescribe(level, diagnose(level));
    return prescription.best() != nullptr ? withFix(level, *prescription.best()) : level;
}

} // namespace

class EvenStartsTest : public QObject {
    Q_OBJECT
private slots:
    void aFlipProvesNothingUnlessItKeepsTheWholeGame() {
        const auto flipWith = [](const std::function<void(Level&)>& change) {
            Level level = mirroredGarden();
            change(level);
            return provingFlip(level).value_or(Mirror::None);
        };
        const auto withPortals = [&](std::array<Cell, 2> first, std::array<Cell, 2> second) {
            return flipWith([&](Level& level) {
                paintCells(level.grid, first, Tile::PortalO);
                paintCells(level.grid, second, Tile::PortalP);
            });
        };
        QCOMPARE(flipWith([](Level&) {}), Mirror::Both);
        QCOMPARE(flipWith([](Level& level) { level.secondStart->head = {12, 4}; }), Mirror::LeftRight);
        QCOMPARE(flipWith([](Level& level) { level.secondStart = Start{{5, 9}}; }), Mirror::TopBottom);
        QCOMPARE(flipWith([](Level& level) { level.secondStart->heading = Heading::Up; }), Mirror::None);
        QCOMPARE(flipWith([](Level& level) { level.secondStart->length = 2; }), Mirror::None);
        QCOMPARE(flipWith([](Level& level) { level.grid.set({8, 8}, Tile::Gravel); }), Mirror::None);
        QCOMPARE(flipWith([](Level& level) {
                     level.rules.firstApple = FirstApple::at({8, 6});
                 }),
                 Mirror::None);
        QCOMPARE(withPortals({{{2, 2}, {3, 7}}}, {{{15, 11}, {14, 6}}}), Mirror::Both);
        // The cells of these six portals are symmetric, but which leads to which is not.
        QCOMPARE(flipWith([](Level& level) {
                     paintCells(level.grid, std::array{Cell{2, 2}, Cell{3, 7}}, Tile::PortalO);
                     paintCells(level.grid, std::array{Cell{15, 11}, Cell{8, 2}}, Tile::PortalP);
                     paintCells(level.grid, std::array{Cell{14, 6}, Cell{9, 11}}, Tile::PortalQ);
                 }),
                 Mirror::None);
    }

    void whereAFlipProvesItMirroredKeysGiveMirroredPlay() {
        int proved = 0;
        forEachSeed(
            [&](unsigned seed) {
                Dice dice(seed);
                Level level = symmetricLevel(dice, allFlips.at(seed % 3));
                if (dice.percent(30))
                    level.grid.set(dice.cellOf(level.grid), Tile::Wall);
                const std::optional<Mirror> flip = provingFlip(level);
                if (!flip || isBroken(level))
                    return;
                ++proved;
                const Area board = Area::of(level.grid);
                Game duel(level, 1);
                duel.hideApple();
                while (duel.isPlaying() && duel.tick() < 40) {
                    const Heading key = dice.heading();
                    duel.play(letterOf(key),
                              letterOf(reflected(Start{.heading = key}, board, *flip).heading));
                    QCOMPARE(reflected(duel.snake(Player::First).head(), board, *flip),
                             duel.snake(Player::Second).head());
                }
                QVERIFY(!duel.winner());
            },
            600);
        QVERIFY(proved >= 10);
    }

    void swappingTheStartsSwapsTheEstimate() {
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                const Level level = randomLevelForTwo(dice, 10, 8);
                Budget budget(1'000'000'000);
                QCOMPARE(estimateFirstWins(level, 32, budget) +
                             estimateFirstWins(asFirst(level, Player::Second), 32, budget),
                         1.0);
            },
            30);
    }

    void startsThatAreNearlyMirroredAreEstimatedAsEven() {
        const Diagnosis diagnosis = diagnose(mirroredGarden({{8, 5}}));
        QVERIFY(!diagnosis.balance->proof && codesIn(diagnosis).isEmpty());
        VERIFY_CONTAINS(describeBalance(*diagnosis.balance), "This is an estimate.");
    }

    void aLopsidedLevelIsWarnedOfAndItsSecondStartMoved() {
        Level level = gardenForTwo({{6, 6}}, {{13, 11}, Heading::Left});
        level.rules = {.goal = 1, .firstApple = FirstApple::at({8, 5})};
        const Diagnosis diagnosis = diagnose(level);
        QCOMPARE(codesIn(diagnosis), "uneven-starts");
        QVERIFY(diagnosis.verdict == Verdict::Fair && diagnosis.balance->firstWins > 0.9);
        VERIFY_CONTAINS(describeFinding(level, diagnosis.findings.front()), "Blue wins about");
        QCOMPARE(verdictLabel(diagnosis), "Uneven");
        const Level fixed = withBestFix(level);
        QVERIFY(fixed.start == level.start && fixed.grid == level.grid);
        QCOMPARE(codesIn(diagnose(fixed)), "");
    }

    void theFixIsAProofWhereTheGardenAllowsOne() {
        Level level = gardenForTwo({{8, 6}}, {{4, 2}, Heading::Right, 3});
        level.rules.goal = 1;
        QCOMPARE(codesIn(diagnose(level)), "uneven-starts");
        verifyFairAndEven(withBestFix(level));
    }

    void oneFixCuresASecondStartThatIsSuddenAndUneven() {
        const Level level = gardenForTwo({}, {{15, 10}}, {{8, 3}});
        QCOMPARE(codesIn(diagnose(level)), "sudden-start uneven-starts");
        QCOMPARE(fixLabel(*prescribe(level, diagnose(level)).best()), "Make It Even");
        QCOMPARE(codesIn(diagnose(withBestFix(level))), "");
    }

    void snakesThatWouldMeetStartSuddenlyAndMoveTogether() {
        const Level level = gardenForTwo({{5, 6}}, {{12, 6}, Heading::Left});
        const Diagnosis diagnosis = diagnose(level);
        QCOMPARE(codesIn(diagnosis), "sudden-start");
        VERIFY_CONTAINS(describeFinding(level, diagnosis.findings.front()), "both snakes crash");
        QCOMPARE(fixLabel(*prescribe(level, diagnosis).best()), "Move Both");
        verifyFairAndEven(withBestFix(level));
    }

    void aFixForASuddenStartNamesItsSnakeAndKeepsBothLengths() {
        const Level level = gardenForTwo({{5, 6}}, {{10, 6}, Heading::Left, 5});
        const Fix fix = *prescribe(level, diagnose(level)).best();
        QCOMPARE(fixLabel(fix), "Move Blue");
        QVERIFY(fix.start->length == 3 && !fix.secondStart);
    }

    void aFixForASuddenStartKeepsTheStartsEven() {
        Level level = gardenForTwo({{5, 6}}, {{8, 5}, Heading::Down, 4});
        level.rules.goal = 4;
        QCOMPARE(codesIn(diagnose(level)), "sudden-start");
        QCOMPARE(codesIn(diagnose(withBestFix(level))), "");
        VERIFY_CONTAINS(fixCost(*prescribe(level, diagnose(level)).best()), "Blue would start at");
    }

    void theVerdictIsTheWorseOfTheTwoAlone() {
        const auto rankOf = [](Verdict verdict) {
            return verdict == Verdict::Fair ? 0 : verdict == Verdict::Unknown ? 1 : 2;
        };
        int differences = 0;
        forEachSeed(
            [&](unsigned seed) {
                Dice dice(seed);
                const Level level = randomLevelForTwo(dice, 6, 5);
                const Diagnosis diagnosis = diagnose(level);
                const int first = rankOf(diagnose(aloneIn(level, Player::First)).verdict);
                const int second = rankOf(diagnose(aloneIn(level, Player::Second)).verdict);
                differences += first != second ? 1 : 0;
                QCOMPARE(rankOf(diagnosis.verdict), std::max(first, second));
                QCOMPARE(diagnosis.secondRoute.has_value(), diagnosis.verdict == Verdict::Fair);
                if (const std::optional<Demonstration> shown = demonstrate(level, diagnosis.findings))
                    QCOMPARE(shown->player == Player::First ? first : second, 2);
                for (const Fix& cure : prescribe(level, diagnosis).cures)
                    QVERIFY2(diagnose(withFix(level, cure)).verdict == Verdict::Fair, pictureOf(level));
            },
            80);
        QVERIFY(differences > 0);
    }

    void aFixKeepsProvedStartsEven() {
        const Level level = mirroredGarden({{2, 3}, {15, 10}});
        QCOMPARE(codesIn(diagnose(level)), "dead-end dead-end");
        verifyFairAndEven(withBestFix(level));
    }

    void aSecondSnakeWithNoRoomBreaksTheLevelUntilItIsMoved() {
        const std::pair<Start, QString> cases[] = {{{{4, 4}, Heading::Down}, "starts-overlap"},
                                                   {{{16, 9}, Heading::Right}, "start-blocked"},
                                                   {{{30, 9}}, "start-off-board"}};
        for (const auto& entry : cases) {
            const Level level = gardenForTwo({{5, 4}}, entry.first);
            QCOMPARE(codesIn(diagnose(level)), entry.second);
            QCOMPARE(withBestFix(level).start, level.start);
            verifyFairAndEven(withBestFix(level));
        }
        Level level = mirroredGarden();
        level.rules.firstApple = FirstApple::at({13, 9});
        QCOMPARE(codesIn(diagnose(level)), "first-apple-not-free");
    }

    void aSnakeThatFollowsInTheMirrorKeepsItsLength() {
        const Level level = gardenForTwo({}, {{10, 9}, Heading::Left, 2});
        QCOMPARE(withStartMoved(level, Player::First, {6, 3}, Mirror::Both).secondStart,
                 (Start{{11, 10}, Heading::Left, 2}));
    }

    void reshapingKeepsBothStartsOnTheBoardAndEven() {
        const Level level = mirroredGarden();
        for (const Mirror mirror : {Mirror::LeftRight, Mirror::TopBottom})
            QCOMPARE(provingFlip(flipped(level, Area::of(level.grid), mirror)), Mirror::Both);
        QCOMPARE(provingFlip(resized(level, 8, 6, {})), Mirror::Both);
        forEachSeed([](unsigned seed) {
            Dice dice(seed);
            Level open = withSecondOpposite({.start = {{dice.between(3, 16), dice.between(1, 12)}}});
            open = resized(open, dice.between(4, 20), dice.between(4, 14),
                           {dice.between(0, 2), dice.between(0, 2)});
            QVERIFY2(!isBroken(open), pictureOf(open));
        });
    }

    void theShippedLevelsAndSurprisesAreFairAndEven() {
        const Pack pack = shippedPack("two-snakes");
        std::set<std::vector<std::string>> gardens;
        for (const SharedLevel& level : pack.levels) {
            verifyFairAndEven(*level);
            gardens.insert(level->grid.rows());
        }
        QCOMPARE(gardens.size(), 8);
        QCOMPARE(endlessLevelWarning({.levels = {pack.levels.back(), pack.levels.front()}}, 0), "");
        verifyFairAndEven(*shippedPack("presets").levels.back());
        for (int seed = 1; seed <= 20; ++seed)
            verifyFairAndEven(surpriseLevel(seed % 5 + 1, seed % 2 == 0, seed, true).value());
    }

    void theSharpComputerBeatsTheGentleOneAndEndsItsOwnRounds() {
        int sharpWins = 0;
        int gentleApples = 0;
        for (const SharedLevel& level : shippedPack("two-snakes").levels) {
            for (int seed = 1; seed <= 5; ++seed) {
                const Game duel = roundBetween(*level, {{Skill::Gentle, Skill::Sharp}}, seed);
                sharpWins += duel.winner() == Player::Second ? 1 : 0;
                gentleApples += duel.snake(Player::First).score();
                QVERIFY2(!roundBetween(*level, {{Skill::Sharp, Skill::Sharp}}, seed).isPlaying(),
                         level->name.c_str());
            }
        }
        QVERIFY2(sharpWins >= 26 && gentleApples >= 40,
                 qPrintable(QString("%1 %2").arg(sharpWins).arg(gentleApples)));
    }
};

const bool evenStartsTestKnown = registerTest<EvenStartsTest>(__FILE__);

} // namespace garden

#include "even_starts_test.moc"
