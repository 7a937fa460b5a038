// Steps 3 and 7: the beat, the speed and the pause.
#include "editor/marking/checks/examination.h"
#include "editor/marking/checks/feeding.h"

#include <cmath>
#include <utility>

namespace garden::marking {
namespace {

/// The mean time between moves. Each move comes in the first frame after its time, so the mean is only sure
/// to within `error`.
struct Pace {
    double milliseconds = 0;
    double error = 0;
};

/// A very long snake has its far end piled up on one cell, so that the garden still has room.
void foldTail(Trial& trial) {
    constexpr std::size_t longestLaidOut = 36;
    constexpr std::size_t partsLeft = 12;
    std::vector<Cell> cells = trial.snake();
    if (cells.size() <= longestLaidOut)
        return;
    std::fill(cells.begin() + partsLeft, cells.end(), cells[partsLeft - 1]);
    trial.apply([cells](Runner& run) { run.setSnake(Player::First, cells); });
    if (trial.snake() != cells)
        giveUp(Doubt::Surprise);
}

/// Gives the time that the move took.
double wanderFolded(Trial& trial) {
    foldTail(trial);
    return trial.wander().milliseconds;
}

Pace measurePace(const Examination& exam, Trial& trial, int moves) {
    double total = 0;
    int counted = 0;
    int stretches = 1;
    bool hasJustTurned = exam.turnsAtOnce;
    for (int move = 0; counted < moves && move < 4 * moves; ++move) {
        const Heading before = trial.heading();
        const double milliseconds = wanderFolded(trial);
        // Where a turn comes at once, the beat starts afresh from it.
        const bool isTurn = exam.turnsAtOnce && trial.heading() != before;
        stretches += isTurn && !hasJustTurned ? 1 : 0;
        if (!std::exchange(hasJustTurned, isTurn) && !isTurn) {
            total += milliseconds;
            ++counted;
        }
    }
    if (counted == 0)
        giveUp(Doubt::NoRoom);
    return {total / counted, (usualFrameMs + 1) * stretches / counted};
}

Finding tryBeat(const Examination& exam, Trial trial) {
    constexpr int movesMeasured = 24;
    trial.wander();
    trial.wander();
    Trial slow = trial;
    const auto partsIn = [](const Trial& one) {
        return std::ssize(one.lastSnake()) + std::ssize(one.snake(Player::Second));
    };
    const auto parts = partsIn(trial);
    const Pace usual = measurePace(exam, trial, movesMeasured);
    // The slow work must still end before the next move is due. Steering a second snake may do it once more.
    const double room =
        std::min(0.45 * usual.milliseconds, (usual.milliseconds - 40) / (trial.isForTwo() ? 2.5 : 1));
    const double extra = usualFrameMs * std::floor(room / usualFrameMs);
    if (extra <= 0)
        return exam.has(Sign::Clock) ? Finding::unsure(Doubt::TooFast) : Finding();
    slow.expectRushes();
    slow.apply([extra](Runner& run) { run.slowDown(extra); });
    slow.wander();
    const Pace slowed = measurePace(exam, slow, movesMeasured);
    const double tolerance = std::max(0.02 * usual.milliseconds, usual.error + slowed.error);
    // A game may still be making up for its first slow move.
    if (const double drift = slowed.milliseconds - usual.milliseconds;
        drift <= tolerance && drift >= -tolerance - extra / movesMeasured)
        return Finding::works();
    // An apple on the way has changed the gap.
    if (exam.has(Sign::Clock) && (partsIn(trial) != parts || partsIn(slow) != parts))
        giveUp(Doubt::Surprise);
    return exam.has(Sign::Clock) ? slow.fails(Fault::Drifts) : Finding();
}

/// Moves that are overdue also come in every frame, but only until the game has caught up. If it does, the
/// trial goes on from there.
bool staysRushed(Trial& trial) {
    Trial ahead = trial;
    constexpr int mostOverdue = 100;
    for (int move = 0; move < mostOverdue; ++move) {
        try {
            if (wanderFolded(ahead) > 1.5 * shortFrameMs) {
                trial = std::move(ahead);
                return false;
            }
        } catch (const Doubt doubt) {
            return doubt == Doubt::NoRoom && move > mostOverdue / 4;
        }
    }
    return true;
}

/// A sound at each apple leaves some moves overdue.
void catchUp(Trial& trial) {
    for (int move = 0; move < 2 || (move < 100 && trial.lastGapMs() < 1.5 * trial.frameMs()); ++move) {
        if (move == 3)
            trial.setFrameMs(shortFrameMs);
        wanderFolded(trial);
    }
}

/// As growTo(), but it gives the moment at which the snake has no gap left, if it comes to that.
std::optional<Finding> growUntilRush(const Examination& exam, Trial& trial, int length) {
    const auto lacking = [&] { return length - std::min<int>(trial.snake().size(), trial.length() + 1); };
    for (int tries = 3 * lacking() + 6; lacking() > 0; --tries) {
        if (tries == 0)
            giveUp(Doubt::NoApple);
        foldTail(trial);
        const Heading way = lineUpApple(trial, lacking());
        const bool isHurried = exam.turnsAtOnce && way != trial.heading();
        const double milliseconds = trial.step(way).milliseconds;
        if (isRushed(milliseconds) && !isHurried)
            trial.setFrameMs(shortFrameMs);
        // A sound that is shorter than the first gap shows only once the apples stop.
        if (milliseconds > exam.gapMs + 2 * usualFrameMs || tries % 4 == 0)
            catchUp(trial);
        if (trial.lastGapMs() < 1.5 * shortFrameMs && staysRushed(trial))
            return trial.fails(Fault::NoFloor);
    }
    return std::nullopt;
}

/// Whether a counter that held the first gap, in seconds, has since become clearly less.
bool hasUnusedGap(const std::vector<Counter>& before, const Runner& now, Pace first) {
    for (int counter = 0; counter < std::ssize(before); ++counter) {
        const double was = before[counter].value;
        if (std::abs(1000 * was - first.milliseconds) <= first.error && now.valueOf(counter) < 0.8 * was)
            return true;
    }
    return false;
}

Finding trySpeeds(const Examination& exam, Trial trial) {
    constexpr int movesMeasured = 10;
    std::vector<int> applesMeasured{4, 8, 14, 20, 28, 38, 50, 64, 90, 130};
    // A level that soon ends leaves only a small change, which takes longer to measure.
    const int lastApple = exam.goal ? cellCount : exam.applesToGoal.value_or(cellCount) - 1;
    if (lastApple > 0 && lastApple < applesMeasured[1])
        applesMeasured[0] = lastApple;
    const int movesAtFirst = lastApple < applesMeasured[1] ? 4 * movesMeasured : movesMeasured;
    trial.wander();
    const Pace first = measurePace(exam, trial, movesAtFirst);
    const int firstFrame = trial.run().frameCount();
    const std::vector<Counter> firstCounters = trial.run().counters();
    const int firstLength = trial.length();
    Pace last = first;
    Pace fastest = first;
    std::optional<Trial> longest;
    bool hasSettled = false;
    for (const int apples : applesMeasured) {
        try {
            if (std::optional<Finding> fault = growUntilRush(exam, trial, firstLength + apples))
                return *fault;
            catchUp(trial);
            if (trial.lastGapMs() < 1.5 * shortFrameMs && staysRushed(trial))
                return trial.fails(Fault::NoFloor);
            const Pace now = measurePace(exam, trial, longest ? movesMeasured : movesAtFirst);
            hasSettled = std::abs(now.milliseconds - last.milliseconds) <= now.error && apples >= 14;
            last = now;
            fastest = now.milliseconds < fastest.milliseconds ? now : fastest;
            longest = Trial(trial);
            if (hasSettled && (apples >= 28 || last.milliseconds < 0.7 * first.milliseconds))
                break;
        } catch (const Doubt doubt) {
            // A level that has ended needs no floor, but a snake that got stuck has not shown one.
            if (!longest || (exam.goal && doubt == Doubt::NoRoom && !hasSettled))
                throw;
            break;
        }
    }
    if (!longest)
        giveUp(Doubt::NoApple);
    if (fastest.milliseconds < first.milliseconds - first.error - fastest.error)
        return Finding::works();
    if (!exam.has(Sign::SpeedSum))
        return {};
    if (last.milliseconds > 1.1 * first.milliseconds + last.error)
        return longest->fails(Fault::SlowsDown);
    // The sum may give the same gap for any length, which is no fault.
    return longest->run().hasWorkedOutSpeedSince(firstFrame) &&
                   !hasUnusedGap(firstCounters, longest->run(), first)
               ? Finding()
               : longest->fails(Fault::NoSpeedUp);
}

/// Gives how many moves came meanwhile.
int restCounting(Trial& trial, double milliseconds) {
    int moves = 0;
    for (const double end = trial.run().milliseconds() + milliseconds;
         trial.run().milliseconds() < end && moves < 3;) {
        if (trial.run().isFrozen())
            giveUp(Doubt::Surprise);
        moves += trial.rest(end - trial.run().milliseconds()) ? 1 : 0;
    }
    return moves;
}

/// A game that looks at the key only once a move needs it held for that long.
Finding tryPause(const Examination& exam, Trial trial, double heldMs) {
    constexpr double pauseMs = 3100;
    const auto setKey = [&](bool isDown) {
        trial.apply([isDown](Runner& run) { run.setKey(Key::P, isDown); });
    };
    for (int round = 0; round < 2; ++round) {
        for (const double end = trial.run().milliseconds() + 1500; trial.run().milliseconds() < end;)
            trial.wander();
        // Nothing steers for a while.
        for (int move = 0; !trial.hasRoomAhead(5); ++move) {
            if (move == 60)
                giveUp(Doubt::NoRoom);
            trial.wander();
        }
        setKey(true);
        int moves = restCounting(trial, heldMs);
        setKey(false);
        moves += restCounting(trial, pauseMs);
        if (moves > 2)
            return trial.fails(Fault::NoPause);

        const double resumed = trial.run().milliseconds();
        const std::vector<Cell> ahead = cellsAhead(trial.head(), trial.heading(), 3);
        std::vector<double> times;
        const std::string pausedWords = trial.run().speech();
        bool hasSpoken = false;
        trial.setWatcher([&](const Runner& run) {
            hasSpoken = hasSpoken || (!run.speech().empty() && run.speech() != pausedWords);
        });
        setKey(true);
        for (bool isHeld = true; times.size() < 3;) {
            const double left = isHeld ? resumed + heldMs - trial.run().milliseconds() : Trial::patienceMs;
            if (left > 0 && trial.rest(left))
                times.push_back(trial.run().milliseconds());
            else if (std::exchange(isHeld, false))
                setKey(false);
            else
                break;
        }
        trial.setWatcher(nullptr);
        setKey(false);
        if (times.empty())
            return trial.fails(Fault::NoResume);
        if (times.size() < 3)
            giveUp(Doubt::Surprise);
        if (isRushed(times[1] - times[0]) && isRushed(times[2] - times[1]) &&
            exam.gapMs > 2.5 * usualFrameMs) {
            restCounting(trial, 3 * usualFrameMs);
            return trial.fails(Fault::PauseBurst);
        }
        // The round has begun again.
        if (!includes(ahead, trial.head()))
            giveUp(Doubt::Surprise);
        // Some games wait a moment after the key, so that one press does not count twice.
        if (times[0] - resumed > exam.gapMs + heldMs + 600) {
            // Others say "Go!" first, or pause by asking something.
            if (hasSpoken || exam.has(Sign::Question))
                giveUp(Doubt::Surprise);
            return trial.fails(Fault::PauseWait);
        }
    }
    return Finding::works();
}

} // namespace

Finding checkBeat(Examination& exam) {
    if (!exam.races)
        return exam.inAnyGarden([&](Trial trial) { return tryBeat(exam, std::move(trial)); });
    if (!exam.has(Sign::Clock))
        return {};
    Trial trial = exam.start;
    trial.setKeysLate(false);
    trial.setFrameMs(2);
    // Its own gap may be as short as a frame.
    for (int move = 0; move < 4; ++move) {
        if (trial.tick().milliseconds > 5)
            return Finding::unsure(Doubt::TooFast);
    }
    Trial shown = exam.start;
    for (int move = 0; move < columns && shown.tick({}, 500).hasMoved;)
        ++move;
    return shown.fails(Fault::Races);
}

Finding checkSpeedsUp(Examination& exam) {
    if (exam.races || !exam.marks.sample)
        return exam.has(Sign::SpeedSum) ? Finding::unsure(exam.races ? Doubt::TooFast : Doubt::NoApple)
                                        : Finding();
    return exam.inRoomyGarden([&](Trial trial) { return trySpeeds(exam, std::move(trial)); });
}

Finding checkPause(Examination& exam) {
    if (!exam.has(Sign::PauseKey))
        return {};
    const Finding finding = exam.inRoomyGarden([&](const Trial& trial) {
        Finding tapped = tryPause(exam, trial, 2.5 * usualFrameMs);
        if (tapped.result == Result::Works)
            return tapped;
        Finding held = tryPause(exam, trial, exam.gapMs + usualFrameMs / 2);
        return held.result == Result::Works || tapped.fault == Fault::NoPause ? held : tapped;
    });
    return finding.result == Result::Works || !exam.has(Sign::StartKeyP) ? finding : Finding();
}

} // namespace garden::marking
