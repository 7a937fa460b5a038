#include "core/game/play_session.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

namespace garden {
namespace {

bool isSameGame(const Game& first, const Game& second) {
    return first.snake().cells() == second.snake().cells() && first.apple() == second.apple() &&
           first.tick() == second.tick() && first.state() == second.state() &&
           first.heading() == second.heading();
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT
private slots:
    void rewindingEqualsPlaying() {
        forEachSeed([](unsigned seed) {
            Dice dice(seed);
            const Level level = randomLevel(dice);
            Timeline timeline(level, 9);
            std::vector<Game> played{timeline.game()};
            for (const char move : randomMoves(dice, level, 9, 150)) {
                if (const std::optional<Heading> key = headingFromLetter(move))
                    timeline.turn(*key);
                if (dice.percent(4))
                    timeline.turn(dice.heading());
                timeline.step();
                played.push_back(timeline.game());
            }
            for (int jump = 0; jump < 30; ++jump) {
                const int tick = dice.between(0, timeline.lastTick());
                timeline.seek(tick);
                QVERIFY(isSameGame(timeline.game(), played[tick]));
            }
        });
    }

    void anEditReplaysUpToTheFirstCrashAndCanBeTakenBack() {
        Timeline timeline(walledGarden(), 1);
        for (int tick = 0; tick < 8; ++tick)
            timeline.step();
        timeline.turn(Heading::Up);
        const Game before = timeline.game();
        Level blocked = walledGarden();
        blocked.grid.set({8, 6}, Tile::Wall);
        timeline.changeLevel(blocked);
        QCOMPARE(timeline.game().state(), GameState::Crashed);
        QCOMPARE(timeline.lastTick(), 3);
        timeline.changeLevel(walledGarden());
        QVERIFY(isSameGame(timeline.game(), before));
        timeline.step();
        QCOMPARE(timeline.game().heading(), Heading::Up);
    }

    void resumingAtAWinGoesOn() {
        const Level quick{.rules = {.goal = 1, .firstApple = FirstApple::at({6, 6})}};
        PlaySession session({.levels = {quick, quick}}, [] { return 1; });
        session.proceed({});
        session.stepForward({});
        QCOMPARE(session.phase(), PlaySession::Phase::Won);
        session.proceed({});
        QCOMPARE(session.phase(), PlaySession::Phase::Banner);
        QCOMPARE(session.totalApples(), 1);
    }
};

const bool timelineTestKnown = registerTest<TimelineTest>(__FILE__);

} // namespace garden

#include "timeline_test.moc"
