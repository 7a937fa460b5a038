#include "core/game/play_session.h"
#include "editor/base/keywords.h"
#include "editor/base/words/game_messages.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <set>

namespace garden {
namespace {

using Picture = std::vector<std::string>;

/// A and B are the heads, with a and b in a line behind them, and @ is the apple. Those of one cell face each
/// other.
Level duelLevelOf(Picture rows, Rules rules = {}) {
    std::map<char, std::vector<Cell>> pieces;
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < std::ssize(rows[row]); ++column) {
            if (char& letter = rows[row][column];
                std::string_view("AaBb@").find(letter) != std::string_view::npos) {
                pieces[letter].push_back({column + 1, row + 1});
                letter = '.';
            }
        }
    }
    const auto startOf = [&](char head, char body, Heading alone) {
        Start start{pieces[head].front(), alone, static_cast<int>(pieces[body].size()) + 1};
        for (const Heading heading : allHeadings) {
            if (std::ranges::count(pieces[body], moved(start.head, heading, -1)) > 0)
                start.heading = heading;
        }
        return start;
    };
    rules.firstApple = FirstApple::at(pieces['@'].front());
    return {.grid = Grid::fromRows(rows),
            .start = startOf('A', 'a', Heading::Right),
            .secondStart = startOf('B', 'b', Heading::Left),
            .rules = rules};
}

Game playedDuel(const Level& level, const PerPlayer<std::string>& moves, int seed = 1) {
    Game duel(level, seed);
    for (std::size_t tick = 0; tick < moves[Player::First].size(); ++tick)
        duel.play(moves[Player::First][tick], moves[Player::Second][tick]);
    return duel;
}

/// Each snake's crash or a dash, then the winner's number, 0 for a draw, or "on".
QString endingOf(const Game& duel) {
    QStringList words;
    for (const Snake& snake : duel.snakes())
        words << (snake.crashCause() ? keywords::spell(keywords::crashCauses, *snake.crashCause()) : "-");
    return words.join(' ') + ' ' + (duel.isPlaying() ? "on" : QString::number(numberOf(duel.winner())));
}

QString endingOf(const Picture& rows, const std::string& first = ".", const std::string& second = ".",
                 Rules rules = {}) {
    return endingOf(playedDuel(duelLevelOf(rows, rules), {{first, second}}));
}

Time atMs(int milliseconds) {
    return std::chrono::milliseconds(milliseconds);
}

/// Head-on in the second tick, unless someone steers.
Level collisionCourse(Rules rules = {}) {
    return duelLevelOf({"#######", "aA...Bb", ".......", "@......"}, rules);
}

PlaySession startedDuels(std::vector<SharedLevel> levels) {
    PlaySession session({.levels = std::move(levels)}, [] { return 1; });
    session.proceed({});
    return session;
}

} // namespace

class DuelTest : public QObject {
    Q_OBJECT
private slots:
    // clang-format off
    void headsThatMeetBothCrash() {
        QCOMPARE(endingOf({"aA.Bb",
                           "@...."}), "head-on head-on 0");
        QCOMPARE(endingOf({"aA@Bb"}), "head-on head-on 0");
        QCOMPARE(endingOf({"aABb@"}), "head-on head-on 0");
        QCOMPARE(endingOf({".AB.@"}), "head-on head-on 0");
        QCOMPARE(endingOf({"AO#OB",
                           "@...."}), "head-on head-on 0");
    }

    void aBodyIsACrashButALeavingTailIsNot() {
        QCOMPARE(endingOf({"..b.@",
                           "aAb..",
                           "..B..",
                           "....."}), "other - 2");
        QCOMPARE(endingOf({"..b.@",
                           "aAB..",
                           "....."}), "other - 2");
        QCOMPARE(endingOf({"aAb.@",
                           "..B..",
                           "....."}), "- - on");
    }

    void aTailStaysOnlyIfItsSnakeEats() {
        QCOMPARE(endingOf({"aAb..",
                           "..B..",
                           "..@.."}), "other - 2");
        QCOMPARE(endingOf({"aAb.@",
                           "..B..",
                           "..#.."}), "- wall 1");
    }

    void eachCrashHasItsOwnCause() {
        QCOMPARE(endingOf({"aA#.@",
                           "Bb..."}, ".", ".", {.edges = Edges::Wall}), "wall edge 0");
        QCOMPARE(endingOf({"aaaaA.",
                           "......",
                           "@...Bb"}, "DLU", "..."), "self - 2");
    }

    void whenBothCrashTheRuleDecides() {
        const Rules longer{.bothCrash = BothCrash::LongerWins};
        QCOMPARE(endingOf({"aA.Bbb@"}), "head-on head-on 0");
        QCOMPARE(endingOf({"aA.Bbb@"}, ".", ".", longer), "head-on head-on 2");
        QCOMPARE(endingOf({"aA.Bb.@"}, ".", ".", longer), "head-on head-on 0");
        QCOMPARE(endingOf({"aaA#B.@"}, ".", ".", longer), "wall wall 1");
    }

    void applesEndARoundUnlessSomeoneCrashes() {
        QCOMPARE(endingOf({"aA@..Bb"}, ".", ".", {.goal = 1}), "- - 1");
        QCOMPARE(endingOf({"aA@::::",
                           "::::::B"}, ".", ".", {.goal = 0}), "- - on");
        const Game duel = playedDuel(duelLevelOf({"aA@.#Bb"}, {.goal = 1}), {{".", "."}});
        QCOMPARE(endingOf(duel), "- wall 1");
        QVERIFY(duel.snake(Player::First).score() == 0 && duel.snake(Player::First).head() == (Cell{2, 1}));
    }
    // clang-format on

    void swappingThePlayersSwapsTheResult() {
        std::set<QString> endings;
        forEachSeed(
            [&](unsigned seed) {
                Dice dice(seed);
                const Level level = randomLevelForTwo(dice, 7, 6);
                const int apples = dice.between(1, limits::seed.highest);
                const PerPlayer<std::string> moves = randomMovesOfEach(dice, level, apples, 60);
                Game duel(level, apples);
                Game swapped(asFirst(level, Player::Second), apples);
                for (std::size_t tick = 0; duel.isPlaying() && tick < moves[Player::First].size(); ++tick) {
                    duel.play(moves[Player::First][tick], moves[Player::Second][tick]);
                    swapped.play(moves[Player::Second][tick], moves[Player::First][tick]);
                    std::set<int> covered;
                    for (const Snake& snake : duel.snakes()) {
                        const Snake& twin = swapped.snake(otherThan(snake.player()));
                        QVERIFY(snake.cells() == twin.cells() && snake.crashCause() == twin.crashCause());
                        QCOMPARE(duel.winner() == snake.player(), swapped.winner() == twin.player());
                        for (const Cell cell : snake.cells())
                            QVERIFY(covered.insert(level.grid.indexOf(cell)).second);
                    }
                    QVERIFY(duel.apple() == swapped.apple() && duel.gapMs() == swapped.gapMs());
                    QVERIFY(!covered.contains(duel.appleIndex()));
                }
                endings.insert(endingOf(duel));
            },
            600);
        QVERIFY(endings.size() >= 8);
    }

    void theFirstAppleKeepsOffTheLinesOfBothHeads() {
        Level level = duelLevelOf({"A...", ".B..", "..@.", "...."});
        level.rules.firstApple = {FirstApple::Kind::OffLine};
        for (int seed = 1; seed <= 40; ++seed) {
            const Cell apple = *Game(level, seed).apple();
            QVERIFY(apple.column > 2 && apple.row > 2);
        }
    }

    void oneSentenceSaysWhoCrashedAndWhy() {
        const auto said = [](const Picture& rows, Rules rules = {}) {
            return explainResult(playedDuel(duelLevelOf(rows, rules), {{".", "."}}));
        };
        QCOMPARE(said({"aA.Bb@"}), "Both heads aimed at (3, 1): a draw");
        QCOMPARE(said({"aABbb@"}, {.bothCrash = BothCrash::LongerWins}),
                 "They crashed nose to nose at (2, 1) and (3, 1): Orange is longer, and wins");
        QCOMPARE(said({"aAb..", "..B..", "..@.."}), "Blue crashed into Orange at (3, 1): Orange wins");
        QCOMPARE(said({"aA@..Bb"}, {.goal = 1}), "The goal is reached, 1 to 0: Blue wins");
        VERIFY_CONTAINS(said({"aA#Bb@"}), "(3, 1); Orange crashed into a wall at (3, 1), in the same tick");
    }

    void aRoundWaitsForAKeyFromEachPersonAndNoKeyHurriesIt() {
        PlaySession session =
            startedDuels({collisionCourse({.turning = Turning::AtOnce, .waitForKey = true})});
        session.steer(Heading::Right, atMs(10));
        session.steer(Heading::Right, atMs(20), Player::Second);
        QVERIFY(!session.wakeTime() && session.awaited() == std::vector{Player::Second});
        session.steer(Heading::Down, atMs(30), Player::Second);
        QVERIFY(session.game().tick() == 0 && session.wakeTime() == atMs(280));
    }

    void onlyTheLatestKeyOfAWaitingPlayerCounts() {
        PlaySession session = startedDuels({collisionCourse({.waitForKey = true})});
        for (const Heading key : {Heading::Up, Heading::Left, Heading::Down})
            session.steer(key, {});
        session.steer(Heading::Down, {}, Player::Second);
        session.wake(atMs(250));
        session.wake(atMs(500));
        QCOMPARE(session.game().head(), (Cell{2, 4}));
    }

    void onePersonHasBothSetsOfKeysAndIsTheOnlyOneAwaited() {
        PlaySession session = startedDuels({collisionCourse({.waitForKey = true})});
        session.setRivals({{nullptr, [](const Game&, Player, int) { return Heading::Down; }}}, {});
        session.resume({});
        session.steer(Heading::Down, {}, Player::Second);
        session.wake(atMs(250));
        QCOMPARE(session.game().head(), (Cell{2, 3}));
        QCOMPARE(session.game().snake(Player::Second).head(), (Cell{6, 3}));
    }

    void roundsAreCountedOnceAndOverTheWholePack() {
        PlaySession session =
            startedDuels({collisionCourse(), collisionCourse({.onCrash = OnCrash::Restart})});
        const auto loses = [&](Player player) {
            session.steer(Heading::Up, *session.wakeTime(), player);
            session.wake(*session.wakeTime());
        };
        loses(Player::First);
        QVERIFY(session.phase() == PlaySession::Phase::RoundOver &&
                session.roundsWon() == (PerPlayer<int>{{0, 1}}));
        session.seek(0, atMs(300));
        QVERIFY(session.roundsWon() == PerPlayer<int>() && !session.canMoveOn());
        session.stepForward(atMs(300));
        session.proceed(atMs(300));
        loses(Player::First);
        session.moveOn(atMs(600));
        QVERIFY(session.phase() == PlaySession::Phase::Banner && session.levelIndex() == 1);
        session.wake(*session.wakeTime());
        loses(Player::Second);
        QVERIFY(session.phase() == PlaySession::Phase::Frozen && !session.canMoveOn());
        session.wake(*session.wakeTime());
        QVERIFY(session.game().tick() == 0 && session.roundsWon() == (PerPlayer<int>{{1, 2}}));
    }

    void aRoundThatIsLeftAfterARewindStillCounts() {
        PlaySession session = startedDuels({collisionCourse()});
        session.steer(Heading::Up, {});
        session.wake(atMs(250));
        session.seek(0, atMs(300));
        session.startOver(atMs(300));
        QVERIFY(session.roundsWon() == (PerPlayer<int>{{0, 1}}));
    }

    void anEditCanBringTheSecondSnakeInAndTakeItOut() {
        const Level two = collisionCourse();
        Timeline timeline(two, 1);
        timeline.turn(Heading::Down, Player::Second);
        timeline.step();
        timeline.changeLevel(aloneIn(two, Player::First));
        timeline.step();
        QCOMPARE(timeline.game().head(), (Cell{4, 2}));
        timeline.changeLevel(two);
        QCOMPARE(timeline.game().snake(Player::Second).head(), (Cell{6, 4}));
    }
};

const bool duelTestKnown = registerTest<DuelTest>(__FILE__);

} // namespace garden

#include "duel_test.moc"
