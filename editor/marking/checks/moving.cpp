// Step 0: the snake moves, steers, and crashes into itself.
#include "editor/marking/checks/examination.h"
#include "editor/marking/checks/feeding.h"

#include <cctype>

namespace garden::marking {
namespace {

/// Of the move that has just been made.
std::optional<Finding> faultInMove(const Trial& trial) {
    const std::vector<Cell>& before = trial.lastSnake();
    const std::vector<Cell>& now = trial.snake();
    const bool isAtPortal = std::ranges::any_of(allHeadings, [&](Heading way) {
        return !before.empty() &&
               std::isalpha(letterAt(trial.run().rows(), wrapped(moved(before.front(), way)))) != 0;
    });
    if (!before.empty() && !headingBetween(before.front(), trial.head()) && !isAtPortal)
        return trial.fails(Fault::Jumps, {trial.head()});
    if (now.size() < before.size() || (now.size() > 1 && !before.empty() && now[1] != before.front()))
        return trial.fails(Fault::FallsApart, {trial.head()});
    return std::nullopt;
}

/// Whether an arrow turns that snake at the very next move.
bool turnsAtKey(const Trial& trial, Player player) {
    const Heading ahead = trial.heading(player);
    return std::ranges::any_of(std::array{clockwise(ahead), opposite(clockwise(ahead))}, [&](Heading way) {
        Trial turned = trial;
        turned.clearWalls(true);
        try {
            return turned.tick({keyFor(way)}).hasMoved && turned.heading(player) != ahead;
        } catch (const Doubt) {
            return false;
        }
    });
}

/// Finds out which snake has the arrows, and when it heeds them.
void learnKeys(Examination& exam) {
    Trial late = exam.start;
    late.setKeysLate(true);
    // Before the first move there was no time for a key.
    if (late.hasRoomAhead(1))
        late.tick();
    for (const Player player : bothPlayers) {
        const bool isPrompt = turnsAtKey(exam.start, player);
        if (!isPrompt && !turnsAtKey(late, player))
            continue;
        if (!isPrompt)
            exam.start = std::move(late);
        if (player == Player::Second)
            exam.start.swapPlayers();
        return;
    }
}

/// A snake that starts near a wall has shown nothing of its gap yet.
Finding learnPace(Examination& exam, Trial trial) {
    constexpr std::size_t movesWanted = 5;
    std::vector<double> straight;
    std::vector<double> turning;
    for (int move = 0; move < 40 && (straight.size() < movesWanted || turning.empty()); ++move) {
        const Heading before = trial.heading();
        const double milliseconds = trial.wander().milliseconds;
        (trial.heading() == before ? straight : turning).push_back(milliseconds);
    }
    if (straight.empty() || exam.races)
        return Finding::works();
    std::ranges::sort(straight);
    exam.gapMs = straight[straight.size() / 2];
    exam.turnsAtOnce = !turning.empty() && std::ranges::all_of(turning, isRushed) &&
                       (exam.gapMs > 2 * usualFrameMs || !isRushed(straight.front()));
    return Finding::works();
}

/// One key of a check of the arrows. It gives a fault, or throws if a crash might have another cause.
std::optional<Finding> faultInTurn(Trial& trial, Heading key) {
    const Heading ahead = trial.heading();
    const Heading wanted = key == opposite(ahead) ? ahead : key;
    const Cell target = moved(trial.head(), wanted);
    const Trial before = trial;
    const bool isRight =
        (key == ahead ? trial.go(ahead) : trial.go(wanted, {}, Trial::patienceMs, {keyFor(key)})).isAsAsked;
    if (isRight)
        return std::nullopt;
    if (key == ahead)
        giveUp(Doubt::Surprise);
    if (trial.head() == before.head() || !includes(trial.snake(), before.head())) {
        // It ended. That is the key's doing only if the same cell is safe without it, or has no wall at all.
        Trial control = before;
        control.clearWalls(true);
        const bool isKeysDoing = wanted == ahead
                                     ? Trial(before).go(ahead).isAsAsked
                                     : before.isSurelyOpen(target) && !control.go(wanted).isAsAsked;
        if (!isKeysDoing || (wanted == key && before.hasOwnThings()))
            giveUp(Doubt::Surprise);
        if (wanted == key && before.room(Player::First, false).isFree(moved(before.head(), ahead)))
            return trial.fails(Fault::CrashesInTurn, {target}, key);
    }
    return trial.fails(wanted == key ? Fault::WrongTurn : Fault::Reverses, {target}, key);
}

bool diesOfQuickKeys(Trial trial) {
    const Heading ahead = trial.heading();
    const Heading side = clockwise(ahead);
    if (!trial.room().isFree(moved(trial.head(), side)) || trial.length() < 3)
        return false;
    const Cell neck = moved(trial.head(), opposite(ahead));
    trial.apply([side](Runner& run) { run.setKey(keyFor(side), true); });
    if (trial.rest(1))
        return false;
    trial.apply([side](Runner& run) { run.setKey(keyFor(side), false); });
    return !trial.tick({keyFor(opposite(ahead))}, 3000).hasMoved || trial.head() == neck;
}

Finding tryArrows(Examination& exam, const Trial& start) {
    for (const Heading ahead : allHeadings) {
        for (const Heading key : {clockwise(ahead), opposite(clockwise(ahead)), opposite(ahead)}) {
            const Heading wanted = key == opposite(ahead) ? ahead : key;
            Trial trial = start;
            const Route route = trial.routeTo(
                [&](Cell head, Heading heading) {
                    return heading == ahead ? std::optional(cellsAhead(head, wanted, 2)) : std::nullopt;
                },
                false);
            Route keys = route;
            keys.push_back(key);
            Route moves = route;
            moves.insert(moves.end(), 2, wanted);
            trial.reserve(cellsAlong(trial.head(), moves));
            // A snake of one cell has nothing to turn back into.
            if (key == opposite(ahead) && trial.length() < 2)
                continue;
            for (const Heading pressed : keys) {
                if (std::optional<Finding> fault = faultInTurn(trial, pressed))
                    return *fault;
            }
            const Trial turned = trial;
            if (!trial.go(wanted).isAsAsked) {
                if (trial.head() == turned.head() || !includes(trial.snake(), turned.head()))
                    giveUp(Doubt::Surprise);
                return trial.fails(wanted == key ? Fault::WrongTurn : Fault::Reverses, {trial.head()}, key);
            }
        }
    }
    if (!start.isForTwo() && diesOfQuickKeys(start))
        exam.marks.tips.insert(Tip::QuickKeys);
    return Finding::works();
}

/// Goes round a square of four cells.
Finding tryCrossing(Trial trial) {
    const Rows rows = trial.run().rows();
    for (const bool isClockwise : {true, false}) {
        const auto turned = [isClockwise](Heading way) {
            return isClockwise ? clockwise(way) : opposite(clockwise(way));
        };
        const auto ringFrom = [&](Heading way) { return Route{way, turned(way), turned(turned(way))}; };
        const std::optional<Route> route = trial.room().routeTo(
            [&](Cell head, Heading way) {
                // A snake that goes through itself must not crash into something else at once.
                const bool hasWayOn = letterAt(rows, moved(head, opposite(turned(way)))) != '#';
                return hasWayOn ? std::optional(cellsAlong(head, ringFrom(way))) : std::nullopt;
            },
            false);
        if (!route)
            continue;
        trial.follow(*route);
        const Cell bitten = trial.head();
        trial.follow(ringFrom(trial.heading()));
        if (trial.length() < 5)
            giveUp(Doubt::Surprise);
        if (trial.onlyStallsGoing(turned(trial.heading())))
            return trial.fails(Fault::OnlyStalls, {bitten});
        Trial crash = trial;
        return crash.endsGoing(turned(trial.heading()))
                   ? Finding::works()
                   : crash.goesOnAfterCrash(trial, Fault::CrossesItself, bitten);
    }
    giveUp(Doubt::NoRoom);
}

} // namespace

Finding checkMoves(Examination& exam) {
    constexpr int movesWatched = 5;
    if (std::optional<Finding> fault = faultInMove(exam.start))
        return *fault;
    std::optional<Finding> stop;
    // Walls that kill in the wrong place are not this check's fault, so the second try has none.
    for (const bool isCleared : {false, true}) {
        Trial trial = exam.start;
        trial.setKeysLate(false);
        if (isCleared)
            trial.clearWalls(true);
        std::vector<double> gaps;
        while (gaps.size() < movesWatched && trial.hasRoomAhead(1)) {
            const Cell next = moved(trial.head(), trial.heading());
            const Cell secondsNext = moved(trial.head(Player::Second), trial.heading(Player::Second));
            const bool isPlain = trial.isSurelyOpen(next) && !includes(trial.things(), next) &&
                                 !includes(trial.things(), secondsNext);
            const Trial::Move move = trial.tick();
            const std::optional<Finding> fault =
                move.hasMoved
                    ? faultInMove(trial)
                    : trial.fails(trial.run().isFrozen() ? Fault::Freezes : Fault::StopsSoon, {next});
            // No apple or other sprite excuses a head that lands between two cells.
            const bool isAstray = move.hasMoved && trial.isSurelyOpen(next) && !isOnBoard(trial.head());
            if (fault && (isPlain || isAstray) && gaps.size() < 2 && !stop)
                stop = fault;
            if (fault)
                break;
            gaps.push_back(move.milliseconds);
            if (!isPlain)
                break;
        }
        if (gaps.size() < (stop ? 2 : 1))
            continue;
        std::ranges::sort(gaps);
        exam.gapMs = gaps[gaps.size() / 2];
        exam.races = gaps.size() >= 3 && isRushed(gaps.back());
        if (gaps.size() < 3 && !isCleared)
            continue;
        learnKeys(exam);
        const bool neverWaits = exam.races && !exam.has(Sign::Clock) && !exam.has(Sign::Wait);
        return neverWaits ? trial.fails(Fault::Races) : Finding::works();
    }
    if (stop && exam.gapMs == 0)
        return *stop;
    learnKeys(exam);
    return Finding::works();
}

Finding checkSteers(Examination& exam) {
    if (!exam.has(Sign::Arrows) && (!exam.has(Sign::SecondKeys) || exam.start.isForTwo()))
        return {};
    exam.inRoomyGarden([&](Trial trial) { return learnPace(exam, std::move(trial)); });
    return exam.inRoomyGarden([&](const Trial& trial) { return tryArrows(exam, trial); });
}

Finding checkOwnTail(Examination& exam) {
    // The shortest snake that can bite itself. One more leaves no doubt about where its tail is.
    constexpr int shortest = 5;
    return exam.inRoomyGarden([&](Trial trial) {
        const int canEat = exam.goal ? cellCount : exam.applesToGoal.value_or(cellCount) - 1;
        const int longest = trial.length() + canEat;
        growTo(trial, std::clamp(longest, shortest, shortest + 1));
        // A sound at each apple leaves some moves overdue.
        for (int move = 0; move < 2 || (move < 40 && isRushed(trial.lastGapMs()) && !exam.races); ++move)
            trial.wander();
        return tryCrossing(trial);
    });
}

} // namespace garden::marking
