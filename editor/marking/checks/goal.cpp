#include "editor/marking/checks/goal.h"

#include "editor/marking/checks/feeding.h"

namespace garden::marking {
namespace {

/// Eats apples until the rows change, or the snake stops or starts afresh, and gives how many that took. None
/// if it went on after `most`.
std::optional<int> eatUntilLevelEnds(Trial& trial, int most) {
    const Rows rows = trial.run().rows();
    const int length = trial.length();
    const auto goesOn = [&](Heading way) {
        const bool mayMissKey = way != trial.heading() && trial.mayMissKeys();
        const bool isAsAsked = trial.go(way).isAsAsked;
        if (!isAsAsked && mayMissKey && trial.run().rows() == rows)
            giveUp(Doubt::TooFast);
        return isAsAsked && trial.run().rows() == rows;
    };
    for (int eaten = 1; eaten <= most; ++eaten) {
        if (!goesOn(lineUpApple(trial)))
            return eaten;
        // A game may notice only now.
        const std::optional<Heading> way = trial.room().safestMove(Room::Manner::Packing, 30);
        if (!way)
            giveUp(Doubt::NoRoom);
        if (!goesOn(*way))
            return eaten;
    }
    // The game may not have taken the apples where we put them.
    if (trial.length() < length + most / 2)
        giveUp(Doubt::NoApple);
    return std::nullopt;
}

} // namespace

std::vector<int> possibleGoals(const Trial& trial, const std::vector<double>& scores) {
    std::vector<int> found;
    const std::vector<Counter> counters = trial.run().counters();
    for (int index = 0; index < std::ssize(counters); ++index) {
        if (std::ranges::any_of(scores, [&](double score) { return counters[index].value == score; }))
            found.push_back(index);
    }
    std::ranges::stable_sort(found, {}, [&](int index) {
        return std::pair(counters[index].name != u"goal", counters[index].lastWrittenFrame);
    });
    found.resize(std::min<std::size_t>(found.size(), 6));
    return found;
}

void learnGoal(Examination& exam) {
    exam.inRoomyGarden(
        [&](const Trial& start) {
            Trial trial = start;
            exam.applesToGoal = eatUntilLevelEnds(trial, start.apple().canBePlaced ? 25 : 10);
            std::vector<double> scores =
                exam.score ? start.run().goalsOf(*exam.score) : std::vector<double>();
            if (!exam.applesToGoal && scores.empty())
                return Finding::works();
            const int apples = exam.applesToGoal.value_or(0);
            if (apples > 0)
                scores = {apples * exam.pointsPerApple, (apples - 1) * exam.pointsPerApple, 1.0 * apples,
                          1.0 * start.length() + apples};
            for (const int counter : possibleGoals(start, scores)) {
                Trial raised = start;
                raiseGoal(raised, counter);
                try {
                    if (eatUntilLevelEnds(raised, std::max(1, apples)))
                        continue;
                    // A level also goes on if the counter was the apple's column, which then cannot be eaten.
                    for (int move = 0; move < 4 && raised.length() <= start.length(); ++move)
                        raised.wander();
                    if (raised.length() > start.length()) {
                        exam.goal = counter;
                        break;
                    }
                } catch (const Doubt) {
                    // The next way is tried.
                }
            }
            return Finding::works();
        },
        true);
}

void raiseGoal(Trial& trial, int goal) {
    trial.apply([goal](Runner& run) { run.setCounter(goal, raisedGoal); });
}

bool playToGoal(const Examination& exam, Trial& trial) {
    constexpr int nearApples = 12;
    std::vector<double> goals = exam.score ? trial.run().goalsOf(*exam.score) : std::vector<double>();
    const auto score = [&] { return trial.run().valueOf(*exam.score); };
    const bool isFar = std::ranges::any_of(
        goals, [&](double goal) { return goal > score() + nearApples * exam.pointsPerApple; });
    if (eatUntilLevelEnds(
            trial, isFar && !exam.applesToGoal ? 2 : std::max(nearApples, exam.applesToGoal.value_or(0))))
        return true;
    std::ranges::sort(goals);
    for (const double goal : goals) {
        if (goal > score())
            trial.apply(
                [&exam, goal](Runner& run) { run.setCounter(*exam.score, goal - exam.pointsPerApple); });
        if (goal > score() && eatUntilLevelEnds(trial, 3))
            return true;
    }
    return false;
}

bool resumeLevel(Trial& trial, bool mayNudge) {
    const auto movesOn = [](Trial& waiting) {
        for (int change = 0; change < 6 && waiting.tick().hasMoved; ++change) {
            if (!waiting.lastSnake().empty() && headingBetween(waiting.lastSnake().front(), waiting.head()) &&
                waiting.snake().size() >= waiting.lastSnake().size())
                return true;
        }
        return false;
    };
    Trial steered = trial;
    if (movesOn(trial))
        return true;
    // A snake that carries on may be facing a wall.
    if (const std::optional<Heading> way = steered.room().safestMove(Room::Manner::Straight, 12);
        way && *way != steered.heading() && steered.go(*way).isAsAsked) {
        trial = std::move(steered);
        return true;
    }
    for (int nudge = 0; mayNudge && trial.run().copy()->nudge(nudge); ++nudge) {
        Trial nudged = trial;
        nudged.apply([nudge](Runner& run) { run.nudge(nudge); });
        if (nudged.run().rows() == trial.run().rows() && movesOn(nudged) &&
            nudged.run().rows() == trial.run().rows()) {
            trial = std::move(nudged);
            return true;
        }
    }
    return false;
}

} // namespace garden::marking
