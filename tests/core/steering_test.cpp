#include "core/doctor/doctor.h"
#include "core/game/play_session.h"
#include "tests/support/steered_games.h"
#include "tests/support/testing.h"

namespace garden {
namespace {

Level steeredGarden(std::vector<Cell> apples = {}) {
    Level level = walledGarden();
    level.rules.turning = Turning::OnlyWhenSteered;
    level.apples = std::move(apples);
    return level;
}

PlaySession sessionUnderWay(std::vector<SharedLevel> levels, PlayOptions options = {}) {
    PlaySession session(
        {.levels = std::move(levels)}, [] { return 1; }, options);
    session.proceed({});
    return session;
}

void steerEach(PlaySession& session, const std::string& keys) {
    for (const char key : keys)
        session.steer(*headingFromLetter(key), {});
}

} // namespace

class SteeringTest : public QObject {
    Q_OBJECT
    using Phase = PlaySession::Phase;
private slots:
    void theRuleAndTheOptionAreOneMechanism() {
        Level waiting = walledGarden();
        waiting.rules.waitForKey = true;
        for (PlaySession session :
             {sessionUnderWay({steeredGarden()}), sessionUnderWay({waiting}, {.onlyWhenSteered = true})}) {
            QVERIFY(session.movesOnlyWhenSteered() && session.phase() == Phase::Running &&
                    !session.wakeTime());
            steerEach(session, "RLU");
            QCOMPARE(session.game().head(), (Cell{6, 5}));
            QVERIFY(session.game().tick() == 2 && !session.wakeTime());
            session.takeBack({});
            QCOMPARE(session.game().head(), (Cell{6, 6}));
            QVERIFY(!session.isPaused() && !session.wakeTime() && session.timeline().lastTick() == 1);
        }
    }

    void theRuleIsIgnoredByTwoSnakes() {
        Level forTwo = steeredGarden();
        forTwo.secondStart = Start{{12, 7}, Heading::Left};
        QVERIFY(sessionUnderWay({forTwo}).wakeTime());
        Level withClock = forTwo;
        withClock.rules.turning = Turning::NextTick;
        QVERIFY(diagnose(forTwo) == diagnose(withClock));
    }

    void whatStandsIsTheGameOfTheMovesNotTakenBack() {
        forEachSeed([](unsigned seed) {
            Dice dice(seed);
            const SteeredGame played = randomSteeredGame(dice, seed % 2 == 0);
            std::vector<Game> standing{Game(played.level, played.seed)};
            for (std::size_t index = 0; index < played.keys.size(); ++index) {
                Game next = standing.back();
                const std::optional<Heading> key = headingFromLetter(played.keys[index]);
                if (!key && standing.size() > 1) {
                    standing.pop_back();
                } else if (key && next.isPlaying() && (*key == next.heading() || next.turn(*key))) {
                    next.step();
                    standing.push_back(next);
                }
                QCOMPARE(played.games[index].snake().cells(), standing.back().snake().cells());
                QVERIFY(played.games[index].apple() == standing.back().apple());
                QCOMPARE(played.games[index].state(), standing.back().state());
                QCOMPARE(played.games[index].tick(), standing.back().tick());
            }
        });
    }

    void aCrashThatRestartsCanBeTakenBackFirst() {
        Level level = steeredGarden();
        level.rules.onCrash = OnCrash::Restart;
        PlaySession session = sessionUnderWay({level});
        steerEach(session, "UUUUU");
        QCOMPARE(session.phase(), Phase::Frozen);
        session.takeBack({});
        QVERIFY(session.phase() == Phase::Running && !session.wakeTime() && session.game().tick() == 4);
    }

    void aKeyThatTakesOverFromAPilotStopsTheClock() {
        PlaySession session({.levels = {steeredGarden()}}, [] { return 1; });
        session.setPilot([](const Game&) { return Heading::Right; });
        session.proceed({});
        QVERIFY(session.wakeTime());
        steerEach(session, "L");
        QVERIFY(!session.wakeTime() && session.game().tick() == 0);
    }

    void aSolvedPuzzleWaitsOnItsCard() {
        PlaySession session = sessionUnderWay({steeredGarden({{6, 6}}), steeredGarden({{5, 5}})});
        steerEach(session, "R");
        QVERIFY(session.phase() == Phase::Solved && !session.wakeTime() && !session.canTakeBack());
        session.proceed({});
        QVERIFY(session.levelIndex() == 0 && session.game().tick() == 0);
        steerEach(session, "R");
        session.moveOn({});
        session.wake(session.wakeTime().value());
        steerEach(session, "U");
        QVERIFY(session.levelIndex() == 1 && session.phase() == Phase::Solved);
        session.moveOn({});
        QVERIFY(session.phase() == Phase::Finished && session.totalApples() == 2);
    }

    void fullGrassDoesNotWinAPuzzle() {
        Level puzzle = levelOf({"::::", ":..:", "::::", "::::"}, {{2, 2}, Heading::Right, 2});
        puzzle.apples = {{3, 2}, {2, 2}};
        Game game(puzzle, 1);
        game.playAll("R");
        QVERIFY(game.isPlaying() && game.apple() == (Cell{2, 2}));
    }

    void starsFollowThePar() {
        const std::pair<int, int> cases[] = {{19, 3}, {20, 3}, {21, 2}, {25, 2}, {26, 1}};
        for (const auto& entry : cases)
            QCOMPARE(starsFor(entry.first, Par{20}), entry.second);
        QCOMPARE(starsFor(4, Par{3}), 1);
        QCOMPARE(starsFor(1, std::nullopt), 1);
    }

    void withNoClockNobodyIsTooSlow() {
        Level level = walledGarden();
        level.start.head = {15, 6};
        level.rules.gapMs = 80;
        const Diagnosis hurried = diagnose(level);
        level.rules.turning = Turning::OnlyWhenSteered;
        const Diagnosis calm = diagnose(level);
        QVERIFY(hurried.has(Finding::Code::SuddenStart) && !calm.has(Finding::Code::SuddenStart));
        QVERIFY(hurried.difficulty == 5 && calm.difficulty == 1);
    }
};

const bool steeringTestKnown = registerTest<SteeringTest>(__FILE__);

} // namespace garden

#include "steering_test.moc"
