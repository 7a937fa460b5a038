// Step 1: where the next apple lands.
#include "editor/marking/checks/examination.h"
#include "editor/marking/checks/feeding.h"

namespace garden::marking {
namespace {

/// A sound may come first, and the snake may move on meanwhile.
void waitForNewApple(Trial& trial) {
    const Cell eaten = trial.head();
    const auto hasLanded = [&] { return !trial.apples().empty() && !includes(trial.apples(), eaten); };
    for (int frame = 0; frame < 3 && !hasLanded(); ++frame) {
        if (trial.rest(1))
            break;
    }
    for (const double end = trial.run().milliseconds() + 2000;
         !hasLanded() && trial.run().milliseconds() < end;)
        trial.wander();
}

/// Where the new apple has landed, if that is no place for one. The trial has just eaten the last.
std::optional<Finding> faultInLanding(Trial& trial) {
    // The tail may have left just before the apple was placed.
    const auto bodyOf = [](const std::vector<Cell>& snake) {
        return snake.size() > 2 ? std::vector(snake.begin() + 1, snake.end() - 1) : std::vector<Cell>();
    };
    const std::vector<Cell> body = bodyOf(trial.snake());
    waitForNewApple(trial);
    const Rows rows = trial.run().rows();
    std::optional<Finding> fault;
    for (const Cell cell : trial.apples()) {
        if (letterAt(rows, cell) == '#')
            fault = trial.fails(Fault::AppleOnWall, {cell});
        else if (includes(body, cell) && includes(bodyOf(trial.snake()), cell))
            fault = trial.fails(Fault::AppleOnSnake, {cell});
    }
    if (!fault)
        return std::nullopt;
    // A game may show each cell that it tries.
    Trial later = trial;
    const double end = later.run().milliseconds() + 300;
    while (later.run().milliseconds() < end)
        later.wander();
    return includes(later.apples(), fault->cells.front()) ? fault : std::nullopt;
}

Finding tryLandings(const Examination& exam, Trial trial) {
    const int most = trial.apple().canBePlaced ? 20 : 8;
    const int meals = exam.goal ? most : std::min(most, exam.applesToGoal.value_or(most + 2) - 2);
    for (int meal = 0; meal < meals; ++meal) {
        try {
            Trial fed = trial;
            fed.step(lineUpApple(fed, meals - meal));
            if (std::optional<Finding> fault = faultInLanding(fed))
                return *fault;
            Trial next = fed;
            lineUpApple(next);
            trial = std::move(fed);
        } catch (const Doubt doubt) {
            // A small garden has no room for a longer snake.
            if (doubt != Doubt::NoRoom || meal == 0)
                throw;
            break;
        }
    }
    const Heading way = lineUpApple(trial);
    std::set<int> landings;
    for (int index = 0; index < cellCount && (index < 8 || landings.size() > 1); ++index) {
        Trial rolled = trial;
        // The loaded dice try each cell once. Stepping by 37 spreads the first few over the board.
        rolled.apply(
            [index, cell = cellAt(index * 37 % cellCount), place = trial.apple().place](Runner& run) {
                run.seedDice(index + 2);
                if (place) {
                    run.loadDice(place->first, (cell.column - 0.5) / columns);
                    run.loadDice(place->second, (cell.row - 0.5) / rowCount);
                }
            });
        rolled.step(way);
        if (std::optional<Finding> fault = faultInLanding(rolled))
            return *fault;
        for (const Cell cell : rolled.apples())
            landings.insert(indexOf(cell));
    }
    return Finding::works();
}

} // namespace

Finding checkApples(Examination& exam) {
    if (exam.marks[Check::Walls].result == Result::NotYet)
        return {};
    if (!exam.marks.sample)
        return Finding::unsure(Doubt::NoApple);
    return exam.inOwnGarden([&](Trial trial) { return tryLandings(exam, std::move(trial)); });
}

} // namespace garden::marking
