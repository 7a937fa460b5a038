#include "core/game/play_session.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

namespace garden {
namespace {

using namespace std::chrono_literals;

/// A snake that runs for ever, on a time that moves only when it is told to.
struct ClockDemonstration {
    explicit ClockDemonstration(Clock clock, int gapMs = 250)
        : session({.levels = {Level{.rules = {.gapMs = gapMs, .firstApple = FirstApple::at({1, 1})}}}},
                  [] { return 1; }, {.clock = clock}) {
        session.proceed(now);
    }

    void run(Time length) {
        const Time until = now + length;
        while (session.wakeTime().value_or(Time::max()) <= until) {
            now = *session.wakeTime();
            session.wake(now);
        }
        now = until;
    }

    void pauseFor(Time length) {
        session.pause(now);
        run(length);
        session.resume(now);
    }

    int ticks() const { return session.game().tick(); }
    const BeatRecord::Outcome& outcome() const { return session.beatRecord().outcome(); }

    Time now{};
    PlaySession session;
};

} // namespace

class ThreeClocksTest : public QObject {
    Q_OBJECT
private slots:
    void aLoopDriftsByItsWork() {
        ClockDemonstration loop({Clock::Kind::WaitInLoop, 100ms});
        loop.run(250ms + 10 * 350ms);
        QCOMPARE(loop.ticks(), 11);
        QCOMPARE(loop.outcome().behind, 1000ms);
        QCOMPARE(loop.session.beatRecord().beats().size(), 15U);

        loop.session.setOptions({.clock = {Clock::Kind::WaitInLoop, 0ms}}, loop.now);
        loop.run(350ms + 4 * 250ms);
        QCOMPARE(loop.ticks(), 16);
        QCOMPARE(loop.outcome().behind, 1100ms);
    }

    void anUncorrectedPauseIsFollowedByARace() {
        ClockDemonstration timer({Clock::Kind::PauseNotCorrected});
        timer.run(1100ms);
        timer.pauseFor(2s);
        QCOMPARE(timer.ticks(), 4);
        timer.run(7 * 33ms);
        QCOMPARE(timer.ticks(), 12);
        timer.run(3s);
        QCOMPARE(timer.outcome().raced, 8);
        QCOMPARE(timer.outcome().pause, 2s);
    }

    void oursIsTheDefaultAndNeitherDriftsNorRaces() {
        QVERIFY(!PlayOptions().clock.isFaulty());
        ClockDemonstration timer({.work = 200ms});
        timer.run(1100ms);
        timer.pauseFor(2s);
        timer.run(149ms);
        QCOMPARE(timer.ticks(), 4);
        timer.run(1ms + 10s);
        QCOMPARE(timer.ticks(), 45);
        QVERIFY(timer.outcome().raced == 0 && timer.outcome().behind == 0ms && timer.outcome().pause == 2s);
    }

    void choosingOursEndsARaceAtOnce() {
        ClockDemonstration timer({Clock::Kind::PauseNotCorrected});
        timer.pauseFor(60s);
        timer.run(100ms);
        const int raced = timer.ticks();
        timer.session.setOptions({}, timer.now);
        timer.run(1s);
        QCOMPARE(timer.ticks(), raced + 4);
        QCOMPARE(timer.outcome().raced, 0);
    }

    void aRewindInThePauseDoesNotCureTheRace() {
        ClockDemonstration timer({Clock::Kind::PauseNotCorrected});
        timer.run(1100ms);
        timer.session.seek(2, timer.now);
        timer.pauseFor(5s);
        timer.run(1s);
        QCOMPARE(timer.ticks(), 2 + 20 + 4);
        QCOMPARE(timer.outcome().raced, 20);
    }

    void theTimersTicksCountTheTimeThatEachCounts() {
        forEachSeed([](unsigned seed) {
            Dice dice(seed);
            const int gapMs = dice.between(80, 600);
            const Time gap = gapMs * 1ms;
            ClockDemonstration faulty({Clock::Kind::PauseNotCorrected}, gapMs);
            ClockDemonstration ours({}, gapMs);
            Time paused{};
            for (int round = 0; round < 5; ++round) {
                const Time pause = dice.between(1, 4000) * 1ms;
                const Time play = 4s + dice.between(0, 999) * 1ms;
                const int missed = static_cast<int>((faulty.now + pause) / gap - faulty.now / gap);
                for (ClockDemonstration* each : {&faulty, &ours}) {
                    each->pauseFor(pause);
                    each->run(play);
                }
                paused += pause;
                QCOMPARE(faulty.ticks(), faulty.now / gap);
                QCOMPARE(faulty.outcome().raced, missed);
                QCOMPARE(ours.ticks(), (ours.now - paused) / gap);
                QVERIFY(ours.outcome().raced == 0 && ours.outcome().behind == 0ms);
            }
        });
    }
};

const bool threeClocksTestKnown = registerTest<ThreeClocksTest>(__FILE__);

} // namespace garden

#include "three_clocks_test.moc"
