#include "core/game/play_session.h"
#include "tests/support/testing.h"

namespace garden {
namespace {

using namespace std::chrono_literals;
using Phase = PlaySession::Phase;

/// An open field whose apple is out of the snake's way.
Level quietField(Rules rules = {}) {
    rules.firstApple = FirstApple::at({1, 1});
    return {.rules = rules};
}

/// The apple is one move ahead.
Level appleAhead(Rules rules) {
    rules.firstApple = FirstApple::at({6, 6});
    return {.rules = rules};
}

PlaySession startedSession(std::vector<SharedLevel> levels) {
    PlaySession session({.levels = std::move(levels)}, [] { return 1; });
    session.proceed(0ms);
    return session;
}

long long wakeMs(const PlaySession& session) {
    return session.wakeTime().value_or(-1ms) / 1ms;
}

} // namespace

class ClockTest : public QObject {
    Q_OBJECT
private slots:
    void lateWakesDoNotAddUp() {
        PlaySession session = startedSession({quietField()});
        session.wake(249ms);
        QCOMPARE(session.game().tick(), 0);
        for (int tick = 1; tick <= 200; ++tick) {
            QCOMPARE(wakeMs(session), tick * 250);
            session.wake(tick * 250ms + 17ms);
            QCOMPARE(session.game().tick(), tick);
        }
    }

    void aPauseMovesTheDeadlineByItsLength() {
        PlaySession session = startedSession({quietField()});
        session.pause(150ms);
        session.wake(4000ms);
        QCOMPARE(wakeMs(session), -1);
        session.resume(5000ms);
        QCOMPARE(wakeMs(session), 5100);
        QCOMPARE(session.game().tick(), 0);
    }

    void severalPausesAddUp() {
        PlaySession session = startedSession({quietField()});
        session.pause(50ms);
        session.pause(500ms);
        session.resume(1050ms);
        session.resume(1060ms);
        session.pause(1100ms);
        session.proceed(1130ms);
        QCOMPARE(wakeMs(session), 250 + 1000 + 30);
    }

    void aPauseKeepsQueuedTurnsAndTakesNoNewOnes() {
        PlaySession session = startedSession({quietField()});
        session.steer(Heading::Down, 10ms);
        session.pause(20ms);
        session.steer(Heading::Left, 30ms);
        session.resume(40ms);
        session.wake(270ms);
        session.wake(520ms);
        QCOMPARE(session.game().head(), (Cell{5, 8}));
    }

    void aPauseHoldsTheBanner() {
        PlaySession session = startedSession({appleAhead({.goal = 1}), quietField()});
        session.wake(250ms);
        QCOMPARE(session.phase(), Phase::Banner);
        session.steer(Heading::Up, 260ms);
        session.pause(650ms);
        session.resume(9000ms);
        QCOMPARE(wakeMs(session), 9600);
        session.wake(9600ms);
        QCOMPARE(wakeMs(session), 9850);
        session.wake(9850ms);
        QCOMPARE(session.levelIndex(), 1);
        QCOMPARE(session.game().head(), (Cell{6, 6}));
    }

    void aStallPausesWithoutATick() {
        PlaySession session = startedSession({quietField()});
        session.wake(1251ms);
        QVERIFY(session.isPaused());
        QCOMPARE(session.game().tick(), 0);
        session.resume(3000ms);
        QCOMPARE(wakeMs(session), 3250);
    }

    void aLateTickRestartsTheBeat() {
        PlaySession session = startedSession({quietField()});
        session.wake(1250ms);
        session.wake(1250ms);
        QCOMPARE(session.game().tick(), 1);
        QCOMPARE(wakeMs(session), 1500);
    }

    void anAppleShortensTheVeryNextGap() {
        PlaySession session = startedSession({appleAhead({})});
        session.wake(255ms);
        QCOMPARE(wakeMs(session), 490);
    }

    void aSuddenSpeedUpMakesNoBurst() {
        PlaySession session = startedSession({appleAhead({.speedupMs = 1000})});
        session.wake(400ms);
        QCOMPARE(wakeMs(session), 480);
    }

    void turningAtOnceTicksNow() {
        PlaySession session = startedSession({quietField({.turning = Turning::AtOnce})});
        session.steer(Heading::Right, 50ms);
        session.steer(Heading::Left, 60ms);
        QCOMPARE(session.game().tick(), 0);
        session.steer(Heading::Up, 100ms);
        QCOMPARE(session.game().head(), (Cell{5, 5}));
        QCOMPARE(wakeMs(session), 350);
    }

    void waitsForAKeyThatItMayTake() {
        PlaySession session = startedSession({quietField({.waitForKey = true})});
        session.steer(Heading::Left, 100ms);
        QCOMPARE(wakeMs(session), -1);
        session.steer(Heading::Right, 5000ms);
        QCOMPARE(wakeMs(session), 5250);
    }

    void restartsASecondAfterACrash() {
        Level level = quietField({.onCrash = OnCrash::Restart});
        level.grid.set({6, 6}, Tile::Wall);
        PlaySession session = startedSession({level});
        session.wake(250ms);
        QCOMPARE(session.phase(), Phase::Frozen);
        QCOMPARE(wakeMs(session), 1250);
        session.wake(1250ms);
        QCOMPARE(session.game().tick(), 0);
        QCOMPARE(wakeMs(session), 1500);
    }

    void theTotalLeavesOutFailedAttempts() {
        Level second = appleAhead({});
        second.grid.set({7, 6}, Tile::Wall);
        PlaySession session = startedSession({appleAhead({.goal = 1}), second});
        for (const int total : {1, 1, 2, 1}) {
            session.wake(*session.wakeTime());
            QCOMPARE(session.totalApples(), total);
        }
        QCOMPARE(session.phase(), Phase::Crashed);
        session.proceed(9000ms);
        QCOMPARE(session.levelIndex(), 1);
        QCOMPARE(session.game().length(), 3);
    }
};

const bool clockTestKnown = registerTest<ClockTest>(__FILE__);

} // namespace garden

#include "clock_test.moc"
