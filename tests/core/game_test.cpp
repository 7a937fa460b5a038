#include "core/game/game.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <set>

namespace garden {
namespace {

std::string headingsAfter(Game game, const std::string& keys, int ticks) {
    for (const char key : keys)
        game.turn(*headingFromLetter(key));
    std::string headings;
    for (int tick = 0; tick < ticks; ++tick) {
        game.step();
        headings += game.isPlaying() ? letterOf(game.heading()) : 'x';
    }
    return headings;
}

void checkSnake(const Game& game) {
    const Level& level = game.level();
    const std::vector<Cell> snake = game.snake().cells();
    std::set<int> covered;
    for (const Cell cell : snake) {
        QVERIFY(isOpen(level.grid.at(cell)));
        covered.insert(level.grid.indexOf(cell));
    }
    QVERIFY(static_cast<int>(covered.size()) == level.start.length + game.score());
    for (int segment = 1; segment < game.length(); ++segment) {
        const Heading heading = game.snake().segmentHeading(segment - 1);
        QVERIFY(traceMove(level.grid, level.rules.edges, snake[segment], heading).target ==
                snake[segment - 1]);
    }
    QVERIFY(game.apple().has_value() == (game.state() != GameState::Won));
    if (game.apple())
        QVERIFY(level.grid.at(*game.apple()) == Tile::Grass && !covered.contains(game.appleIndex()));
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT
private slots:
    void twoQuickKeysMakeAUTurn() { QCOMPARE(headingsAfter(Game(walledGarden(), 1), "UL", 3), "ULL"); }

    void atMostTwoTurnsWait() { QCOMPARE(headingsAfter(Game(walledGarden(), 1), "ULDRULDRUL", 3), "ULL"); }

    void repeatsAndReversalsTakeNoPlace() {
        QCOMPARE(headingsAfter(Game(walledGarden(), 1), "RRLUUUDL", 3), "ULL");
    }

    void aLoneHeadMayReverseOnlyAtFirst() {
        Game game({.start = {{5, 6}, Heading::Right, 1}}, 1);
        QCOMPARE(headingsAfter(game, "LR", 2), "LL");
        QCOMPARE(headingsAfter(game, "UD", 2), "UU");
        game.step();
        QCOMPARE(headingsAfter(game, "L", 1), "R");
    }

    void theLastFreeCellWins() {
        Game game(levelOf({"....", "####", "####", "####"}, {{3, 1}, Heading::Right, 3}), 1);
        game.step();
        QCOMPARE(game.state(), GameState::Won);
        game.step();
        QCOMPARE(game.tick(), 1);
    }

    void offLineGivesWayWhenNoCellIsLeft() {
        const Level level = levelOf({"....", "####", "####", "####"}, {{3, 1}, Heading::Right, 3},
                                    {.firstApple = {FirstApple::Kind::OffLine}});
        QCOMPARE(*Game(level, 1).apple(), (Cell{4, 1}));
    }

    void theGapHasAFloor() {
        QCOMPARE(Rules{}.gapMsAt(16), 90);
        QCOMPARE(Rules{}.gapMsAt(500), 80);
        QCOMPARE((Rules{.gapMs = 50, .minGapMs = 300}.gapMsAt(3)), 50);
    }

    void aBrokenLevelIsRefused() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Game({.grid = Grid(16, 12, Tile::Wall)}, 1));
    }

    void oneSnakeHasNoSecondPlayerAndNoWinner() {
        Game game({.rules = {.goal = 1, .firstApple = FirstApple::at({6, 6})}}, 1);
        QVERIFY(!game.turn(Heading::Up, Player::Second));
        game.play('.', 'U');
        QCOMPARE(game.state(), GameState::Won);
        QCOMPARE(std::ssize(game.snakes()), 1);
        QVERIFY(!game.winner());
    }

    void everyMoveIsReversible() {
        forEachSeed([](unsigned seed) {
            Dice dice(seed);
            const Grid grid = dice.percent(50) ? randomLevel(dice).grid : randomStandardGrid(dice);
            const MoveTable moves(grid, dice.percent(50) ? Edges::Wrap : Edges::Wall);
            for (int cell = 0; cell < moves.cellCount(); ++cell) {
                for (const Heading heading : allHeadings) {
                    if (const int next = moves.next(cell, heading); next >= 0)
                        QCOMPARE(moves.next(next, opposite(heading)), cell);
                }
            }
        });
    }

    void theSnakeIsAlwaysWhole() {
        forEachSeed([](unsigned seed) {
            Dice dice(seed);
            const Level level = randomLevel(dice, 9, 8);
            Game game(level, 7);
            for (const char move : randomMoves(dice, level, 7, 120)) {
                const Game before = game;
                game.play(move);
                checkSnake(game);
                QVERIFY(game.state() != GameState::Crashed || game.snake().cells() == before.snake().cells());
            }
        });
    }
};

const bool gameTestKnown = registerTest<GameTest>(__FILE__);

} // namespace garden

#include "game_test.moc"
