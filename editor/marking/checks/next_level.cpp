// Step 5: at the goal, other rows are played.
#include "editor/marking/checks/examination.h"
#include "editor/marking/checks/goal.h"
#include "editor/marking/checks/picture.h"

namespace garden::marking {
namespace {

/// The moment of a burst, or none if a move was seen to keep its gap. `trial` has made the new level's first.
std::optional<Finding> burstAfter(const Examination& exam, const Trial& atGoal, Trial trial) {
    constexpr int movesWatched = 7;
    const bool isFast = exam.gapMs <= 2.5 * usualFrameMs ||
                        (trial.length() > exam.start.length() + 10 && atGoal.mayMissKeys());
    // The goal may have been noticed only with the first move of the new level.
    const bool hasWaited = atGoal.lastGapMs() > exam.gapMs + 300;
    const int length = std::min<int>(trial.length(), atGoal.snake().size());
    std::vector<double> gaps;
    if (hasWaited && !isFast)
        gaps.push_back(trial.lastGapMs());
    trial.setWatcher(nullptr);
    trial.setFrameMs(shortFrameMs);
    int keptGaps = 0;
    for (int move = 0; move < movesWatched && keptGaps < 2; ++move) {
        const Heading ahead = trial.heading();
        const Heading way = trial.hasRoomAhead(2)
                                ? ahead
                                : trial.room().safestMove(Room::Manner::Straight, 12).value_or(ahead);
        trial.expectRushes();
        const Trial::Move made = trial.go(way);
        if (!made.isAsAsked)
            break;
        if (exam.turnsAtOnce && way != ahead)
            continue;
        gaps.push_back(made.milliseconds);
        keptGaps += made.milliseconds >= 1.5 * trial.frameMs() ? 1 : 0;
    }
    const double shortest =
        std::max(1.5 * trial.frameMs(), gaps.empty() ? 0 : 0.4 * std::min(gaps.back(), exam.gapMs));
    const auto rushes = std::ranges::count_if(gaps, [&](double gap) { return gap < shortest; });
    // In a slow game, a second of waiting leaves only one move overdue.
    const bool isBurst = rushes >= (exam.gapMs > 10 * usualFrameMs ? 1 : 2);
    if (!isBurst && keptGaps > 0)
        return std::nullopt;
    // A fast snake may have been behind its clock all along.
    if (isBurst && isFast)
        giveUp(Doubt::TooFast);
    // A sound at an apple leaves moves overdue too.
    const bool hasEaten =
        std::ssize(trial.snake()) > length || (std::ssize(atGoal.snake()) > atGoal.length() && hasWaited);
    if (!isBurst || hasEaten)
        giveUp(Doubt::Surprise);
    return trial.fails(Fault::LevelBurst);
}

/// "Well done! Press Space." The game stands still at the goal, and a key or a click brings these rows.
bool asksForNextLevel(Trial& trial, const Rows& next) {
    constexpr double answerMs = 3000;
    bool mayWantMore = trial.run().has(Sign::Button);
    for (int nudge = 0; trial.run().copy()->nudge(nudge); ++nudge) {
        Trial nudged = trial;
        nudged.apply([nudge](Runner& run) { run.nudge(nudge); });
        if (nudged.run().rows() != next)
            nudged.rest(answerMs);
        if (nudged.run().rows() == next && resumeLevel(nudged, true)) {
            trial = std::move(nudged);
            return true;
        }
        mayWantMore =
            mayWantMore || (nudged.snake() == trial.snake() && nudged.run().speech() != trial.run().speech());
    }
    // There is a second page, or a button somewhere.
    if (mayWantMore && !trial.run().isOver())
        giveUp(Doubt::Surprise);
    return false;
}

/// A question between two levels may have taken the keys for good.
bool ignoresArrows(const Trial& trial) {
    const Heading turn = clockwise(trial.heading());
    return !trial.mayMissKeys() && std::ranges::all_of(std::array{turn, opposite(turn)}, [&](Heading way) {
        Trial steered = trial;
        steered.setWatcher(nullptr);
        return steered.go(way).hasMoved && steered.head() == moved(trial.head(), trial.heading());
    });
}

Finding tryNextLevel(const Examination& exam, Trial trial) {
    const std::vector<Rows> gardens = trial.run().gardens();
    const Rows own = trial.ownRows();
    const bool hasSecond = gardens.size() > 1;
    // With its walls cleared, this level could not be told from a later one.
    if (const Rows rows = trial.run().rows(); rows != own && std::ranges::count(gardens, rows) > 0)
        giveUp(Doubt::NoRoom);
    const std::vector<double> goals = exam.score ? trial.run().goalsOf(*exam.score) : std::vector<double>();
    const bool hasGoal = exam.goal || !goals.empty();
    double bestScore = 0;
    // The score may go back to 0 in the very frame in which it reaches the goal.
    if (exam.score)
        trial.setWatcher([&](const Runner& run) {
            bestScore = std::max(bestScore, run.valueOf(*exam.score) + exam.pointsPerApple);
        });
    const bool hasEnded = playToGoal(exam, trial);
    trial.setWatcher(nullptr);
    if (!hasEnded) {
        if (!hasSecond)
            return {};
        const bool hasReachedGoal = hasGoal && (goals.empty() || bestScore > std::ranges::min(goals));
        // A door may have been drawn, for the snake to go through.
        if (hasReachedGoal && trial.hasOwnThings())
            return Finding::unsure(Doubt::Surprise);
        return hasReachedGoal ? trial.fails(Fault::SameLevel) : Finding::unsure(Doubt::NoGoal);
    }
    const Trial atGoal = trial;
    bool areWallsRight = !exam.works(Check::Walls);
    trial.setWatcher([&](const Runner& run) {
        areWallsRight = areWallsRight || (run.rows() != own && !faultInWalls(run));
    });
    const bool goesOn =
        resumeLevel(trial, trial.ownRows() != own || (hasSecond && gardens[0] == gardens[1])) ||
        (hasSecond && trial.ownRows() == own && own != gardens[1] && asksForNextLevel(trial, gardens[1]));
    if (trial.ownRows() == own) {
        if (!hasSecond)
            return {};
        if (gardens[0] == gardens[1] && goesOn)
            return Finding::works();
        // It may only have crashed, or have begun at its last level.
        if (!hasGoal || (own == gardens.back() && own != gardens.front()) ||
            (!goals.empty() && bestScore < std::ranges::min(goals)))
            giveUp(Doubt::NoGoal);
        return goesOn && trial.run().milliseconds() - atGoal.run().milliseconds() < Trial::patienceMs
                   ? trial.fails(Fault::SameLevel)
                   : atGoal.fails(Fault::EndsAtGoal);
    }
    // Our own game may go on with a level of another size.
    if (const Rows rows = trial.run().rows(); rows.size() != rowCount || rows.front().size() != columns) {
        if (rows.size() > 1 && !rows.front().empty() && rows.front().size() == rows.back().size())
            return Finding::works();
        return goesOn ? trial.fails(Fault::LevelNotDrawn) : atGoal.fails(Fault::EndsAtGoal);
    }
    if (!goesOn)
        giveUp(Doubt::Surprise);
    if (std::optional<Finding> burst = burstAfter(exam, atGoal, trial))
        return *burst;
    if (ignoresArrows(trial))
        giveUp(Doubt::Surprise);
    for (const double end = trial.run().milliseconds() + 8000;
         !areWallsRight && trial.run().milliseconds() < end;)
        trial.wander();
    return areWallsRight ? Finding::works() : trial.fails(Fault::LevelNotDrawn);
}

/// A slip in a later level's rows, or in what follows the last, shows only on getting there.
Finding tryAllLevels(const Examination& exam, Trial trial) {
    constexpr std::size_t mostLevels = 12;
    try {
        for (std::size_t level = 0; level < std::min(trial.run().gardens().size(), mostLevels); ++level) {
            trial.clearWalls(false);
            if (!playToGoal(exam, trial) || !resumeLevel(trial, false))
                break;
        }
    } catch (const Doubt) {
        // The levels so far have been seen.
    }
    return trial.run().stop() != nullptr ? trial.fails(Fault::Error) : Finding::works();
}

/// The new walls or the new apple may land just in front of the snake, so it gets to the goal by other ways.
Finding tryWaysToGoal(const Examination& exam, Trial trial) {
    constexpr int mostWays = 4;
    for (int way = 1;; ++way) {
        try {
            return tryNextLevel(exam, trial);
        } catch (const Doubt doubt) {
            if ((doubt != Doubt::NoRoom && doubt != Doubt::Surprise) || way == mostWays)
                throw;
        }
        trial.apply([way](Runner& run) { run.seedDice(way + 1); });
        for (int move = 0; move < 5; ++move)
            trial.wander();
    }
}

} // namespace

Finding checkNextLevel(Examination& exam) {
    const bool hasSecond = exam.start.run().gardens().size() > 1;
    if (exam.start.run().rows().empty() || (!hasSecond && !exam.applesToGoal))
        return {};
    if (!exam.marks.sample)
        return Finding::unsure(Doubt::NoApple);
    const Finding finding =
        exam.inRoomyGarden([&](Trial trial) { return tryWaysToGoal(exam, std::move(trial)); }, true);
    if (finding.result != Result::Fails && hasSecond && exam.start.run().canHaveErrors()) {
        Finding later =
            exam.inRoomyGarden([&](Trial trial) { return tryAllLevels(exam, std::move(trial)); }, true);
        if (later.result == Result::Fails)
            return later;
    }
    // A round for two may end in any way.
    const bool isOwed = hasSecond && !exam.start.isForTwo();
    return finding.result == Result::Works || isOwed ? finding : Finding();
}

} // namespace garden::marking
