// Step 0: which thing is the apple, and what eating it does.
#include "editor/base/text.h"
#include "editor/marking/checks/examination.h"
#include "editor/marking/checks/feeding.h"
#include "editor/marking/checks/goal.h"

#include <QRegularExpression>

#include <cmath>

namespace garden::marking {
namespace {

/// Some games grow a move or two after the apple, or by several cells.
constexpr int movesOfDigesting = 4;

using Counters = std::vector<Counter>;

bool isCalledScore(const Counter& counter) {
    return counter.name == u"score";
}

/// What might be the apple: the sprites on the grass, and then stamps of which there are few.
std::vector<std::pair<Apple, Cell>> possibleApples(const Trial& trial) {
    std::vector<std::pair<Apple, Cell>> found;
    const Rows rows = trial.run().rows();
    const auto isInGarden = [&](Cell cell) {
        return letterAt(rows, cell) != '#' && letterAt(rows, cell) != 'O';
    };
    const std::vector<Cell> things = trial.things();
    for (const Figure& figure : trial.run().figures()) {
        if (includes(things, figure.cell) && isInGarden(figure.cell))
            found.push_back({{.sprite = figure.look.sprite}, figure.cell});
    }
    const auto& prints = trial.run().canvas().prints;
    for (int index = 0; index < cellCount; ++index) {
        const Cell cell = cellAt(index);
        const Look look = prints[index].look;
        const auto isNear = [&](Player player) {
            return std::ranges::any_of(trial.snake(player),
                                       [&](Cell part) { return stepsBetween(part, cell) < 2; });
        };
        const bool isSnakes =
            (isNear(Player::First) || isNear(Player::Second)) && cell != moved(trial.head(), trial.heading());
        if (!look.isNothing() && !isSnakes && isInGarden(cell) && letterAt(rows, cell) != ':' &&
            std::ranges::count(prints, look, &Print::look) <= 3)
            found.push_back({{.stamp = look}, cell});
    }
    return found;
}

/// One apple, from just before it is eaten until the snake has grown.
struct Meal {
    Cell cell;
    Counters before;
    Counters after;
    int growth = 0;
    /// The moment after it.
    std::shared_ptr<const Trial> eaten;

    double riseOf(std::size_t counter) const { return after[counter].value - before[counter].value; }
};

/// Walks to things and eats them, and watches all the while for growth with no apple.
class Diner {
public:
    explicit Diner(Trial trial) : m_trial(std::move(trial)) {
        // Some snakes come out of one cell at the start.
        for (int move = 0, length = -1; move < 8 && (move < 2 || length != m_trial.length()); ++move) {
            length = m_trial.length();
            wanderClearOfStamps();
        }
    }

    Trial& trial() { return m_trial; }
    const std::optional<Finding>& fault() const { return m_fault; }

    /// None if the snake grew on the way.
    std::optional<Meal> eatAt(Cell cell) {
        const Route route = routeOnto(m_trial, cell);
        m_trial.reserve(cellsAlong(m_trial.head(), route));
        for (std::size_t move = 0; move + 1 < route.size() && !m_fault; ++move) {
            const int length = m_trial.length();
            watchForThings(moved(m_trial.head(), route[move]));
            m_trial.step(route[move]);
            if (m_trial.length() > length && m_movesSinceThing > movesOfDigesting + 1)
                m_fault = m_trial.fails(Fault::GrowsAlone, {m_trial.lastSnake().front()});
        }
        if (m_fault)
            return std::nullopt;
        Meal meal{cell, m_trial.run().counters()};
        const Rows rows = m_trial.run().rows();
        const int length = m_trial.length();
        m_trial.step(route.back());
        meal.eaten = std::make_shared<const Trial>(m_trial);
        Diner turning = *this;
        digest(Room::Manner::Straight);
        // Growth that comes on only one of two ways on is not this apple's doing.
        try {
            turning.digest(Room::Manner::Circling);
            if (turning.m_trial.length() <= length && m_trial.length() > length)
                *this = std::move(turning);
        } catch (const Doubt) {
            // The first way stands.
        }
        meal.after = m_trial.run().counters();
        meal.growth = m_trial.length() - length;
        // The apple was the goal, and this is the next level's snake.
        if (meal.growth <= 0 && m_trial.run().rows() != rows)
            giveUp(Doubt::Surprise);
        return meal;
    }

private:
    void digest(Room::Manner manner) {
        for (int move = 0, last = -1; move < movesOfDigesting || (last != m_trial.length() && move < 12);
             ++move) {
            last = m_trial.length();
            wanderClearOfStamps(manner);
        }
    }

    void watchForThings(Cell next) {
        const bool isThing = includes(m_trial.things(), next) || includes(oddCells(), next);
        m_movesSinceThing = isThing ? 0 : m_movesSinceThing + 1;
    }

    std::vector<Cell> oddCells() const {
        std::vector<Cell> cells;
        for (const auto& [apple, cell] : possibleApples(m_trial))
            cells.push_back(cell);
        return cells;
    }

    void wanderClearOfStamps(Room::Manner manner = Room::Manner::Straight) {
        Room room = m_trial.room();
        for (const Cell cell : oddCells())
            room.block(cell);
        if (const std::optional<Heading> way = room.safestMove(manner, 24)) {
            m_trial.step(*way);
        } else {
            m_trial.wander();
            m_movesSinceThing = 0;
        }
    }

    Trial m_trial;
    std::optional<Finding> m_fault;
    int m_movesSinceThing = cellCount;
};

/// Pairs of counters that held the apple's column and row before each meal, and are not set at every move.
std::vector<std::pair<int, int>> possiblePlaces(const std::vector<Meal>& meals, const Runner& run) {
    constexpr std::size_t mostPairs = 6;
    const auto holding = [&](const auto& wanted) {
        std::vector<int> found;
        for (int counter = 0; counter < std::ssize(meals.front().before); ++counter) {
            const auto held = [&](const Meal& meal) {
                return meal.before[counter].value == wanted(meal.cell);
            };
            if (std::ranges::all_of(meals, held) &&
                meals.back().after[counter].lastWrittenFrame < run.frameCount())
                found.push_back(counter);
        }
        return found;
    };
    std::vector<std::pair<int, int>> pairs;
    for (const int column : holding([&](Cell cell) { return run.valueOfColumn(cell.column); })) {
        for (const int row : holding([&](Cell cell) { return run.valueOfRow(cell.row); })) {
            if (column != row && pairs.size() < mostPairs)
                pairs.emplace_back(column, row);
        }
    }
    return pairs;
}

bool eatsPlacedApples(Trial trial, Apple apple) {
    apple.canBePlaced = true;
    trial.setApple(apple);
    try {
        // On the diagonal, the column and the row could be the wrong way round.
        for (int meal = 0, offDiagonal = 0; meal < 3 && offDiagonal == 0; ++meal) {
            const int length = trial.length();
            trial.step(lineUpApple(trial));
            offDiagonal = trial.head().column - trial.head().row;
            for (int move = 0; move < movesOfDigesting; ++move)
                trial.wander();
            if (trial.length() <= length)
                return false;
        }
        return true;
    } catch (const Doubt) {
        return false;
    }
}

/// The score has risen, but the words on the screen may still be "Score: 0", or "Score: {score}".
Finding judgeShownScore(const Counter& score, const std::vector<Meal>& meals, const Trial& later) {
    if (meals.size() < 2)
        return Finding::works();
    static const QRegularExpression zero(R"(\pL[^\pL\d\n]{1,3}0+\b)");
    const QString name = QString::fromStdU16String(score.name);
    const QRegularExpression otherNumber(QRegularExpression::escape(name) + R"([^\pL\d\n]{1,3}\d)",
                                         QRegularExpression::CaseInsensitiveOption);
    const Trial& first = *meals.front().eaten;
    // A score that is printed rightly does not mend the one in the window.
    for (const auto wordsOf : {&Runner::announcementInWindow, &Runner::announcement}) {
        const QString words = toQString((later.run().*wordsOf)());
        // Other words may change beside it, such as a time.
        if (words != toQString((first.run().*wordsOf)()) && words.contains(QString::number(score.value)))
            break;
        if (words.contains('{' + name + '}', Qt::CaseInsensitive))
            return first.fails(Fault::NoScore, {meals.front().cell});
        // It may be a best score, beside one that is shown only at the end.
        if (words.contains(zero) || words.contains('(' + name + ')') || words.contains(otherNumber))
            return Finding::unsure(Doubt::NoScore);
    }
    return Finding::works();
}

/// The apples that were watched may have been worth nothing, by bad luck.
bool risesAtLaterApple(Trial trial, const Apple& apple, const std::vector<int>& counters) {
    constexpr int apples = 12;
    trial.setApple(apple);
    try {
        for (int meal = 0; meal < apples; ++meal) {
            const Heading way = lineUpApple(trial);
            const Counters before = trial.run().counters();
            trial.step(way);
            if (std::ranges::any_of(counters, [&](int counter) {
                    return trial.run().valueOf(counter) > before[counter].value;
                }))
                return true;
        }
    } catch (const Doubt) {
        // The apples so far are all that can be seen.
    }
    return false;
}

/// A score rises at every apple, and stands still in between.
Finding judgeScore(Examination& exam, const std::vector<Meal>& meals, const Trial& trial) {
    Trial later = trial;
    later.wander();
    later.wander();
    const Counters now = later.run().counters();
    std::vector<int> stillCounters;
    bool hasOwnRule = false;
    bool showsStuckScore = false;
    int bestRank = 0;
    for (std::size_t index = 0; index < now.size(); ++index) {
        const Counter& counter = now[index];
        const bool isStill = counter.value == meals.back().after[index].value;
        const bool rises =
            std::ranges::all_of(meals, [&](const Meal& meal) { return meal.riseOf(index) > 0; });
        const bool isEven = std::ranges::all_of(
            meals, [&](const Meal& meal) { return meal.riseOf(index) == meals.front().riseOf(index); });
        const bool isLeftAlone = counter.lastWrittenFrame <= trial.run().frameCount();
        if (isCalledScore(counter) && counter.value > meals.back().after[index].value &&
            later.length() == trial.length())
            return later.fails(Fault::ScoresAlone);
        // A best score rises too, but no goal hangs on it.
        const int rank =
            (isCalledScore(counter) ? 8 : 0) + (counter.isShown ? 4 : 0) + (isLeftAlone && isEven ? 2 : 0) +
            (rises && counter.isShown && !later.run().goalsOf(static_cast<int>(index)).empty() ? 1 : 0);
        // A heading may rise at each apple by chance, but then it falls in between.
        const bool falls = std::ranges::adjacent_find(meals, [&](const Meal& meal, const Meal& next) {
                               return next.before[index].value < meal.after[index].value;
                           }) != meals.end();
        if (rises && !falls && isStill && rank > bestRank) {
            bestRank = rank;
            exam.score = static_cast<int>(index);
            exam.pointsPerApple = meals.front().riseOf(index);
        }
        if (!rises && isStill && (counter.isShown || isCalledScore(counter))) {
            stillCounters.push_back(static_cast<int>(index));
            const bool countsDown = isEven && meals.front().riseOf(index) < 0 && counter.value >= 0;
            // Some apples may be worth nothing, or be rotten. A score that is only set to 1 changes but once.
            const bool varies = isCalledScore(counter) && !isEven &&
                                std::any_of(meals.begin() + 1, meals.end(),
                                            [&](const Meal& meal) { return meal.riseOf(index) != 0; });
            hasOwnRule = hasOwnRule || countsDown || varies;
        }
        showsStuckScore = showsStuckScore || (isCalledScore(counter) && counter.isShown && !rises);
    }
    // What rises beside a score that does not may be the game's real score, or only its speed.
    if (exam.score)
        return showsStuckScore && !isCalledScore(now[*exam.score])
                   ? Finding::unsure(Doubt::NoScore)
                   : judgeShownScore(now[*exam.score], meals, later);
    if (stillCounters.empty() || hasOwnRule || risesAtLaterApple(trial, exam.start.apple(), stillCounters))
        return Finding::unsure(Doubt::NoScore);
    return meals.front().eaten->fails(Fault::NoScore, {meals.front().cell});
}

Finding judgeMeals(Examination& exam, Diner& diner, Apple apple, const Meal& first) {
    constexpr std::size_t mealsWatched = 3;
    std::vector<Meal> meals{first};
    const Trial afterFirst = diner.trial();
    diner.trial().setApple(apple);
    int stays = 0;
    // On the diagonal, the column and the row could be the wrong way round.
    const auto areEnough = [&] {
        return meals.size() >= mealsWatched &&
               (stays + 1 == std::ssize(meals) || std::ranges::any_of(meals, [](const Meal& meal) {
                    return meal.cell.column != meal.cell.row;
                }));
    };
    for (int waited = 0; !areEnough() && waited < 12; ++waited) {
        const std::vector<Cell> apples = diner.trial().apples();
        Diner next = diner;
        std::optional<Meal> meal;
        try {
            if (!apples.empty())
                meal = next.eatAt(apples.back());
            else
                diner.trial().wander();
        } catch (const Doubt) {
            break;
        }
        if (next.fault())
            return *next.fault();
        if (!meal)
            continue;
        stays += meal->cell == meals.back().cell ? 1 : 0;
        if (meal->growth <= 0 && apples.size() == 1 && includes(next.trial().apples(), meal->cell))
            return meal->eaten->fails(Fault::NotEaten, {meal->cell});
        if (meal->growth <= 0)
            break;
        meals.push_back(*meal);
        diner = std::move(next);
    }
    exam.hasWatchedMeals = areEnough();
    if (areEnough() && stays + 1 == std::ssize(meals))
        return diner.trial().fails(Fault::AppleStays, {first.cell});
    for (const std::pair<int, int>& place : possiblePlaces(meals, diner.trial().run())) {
        const Apple placed{apple.sprite, apple.stamp, place, true};
        if (!apple.canBePlaced && eatsPlacedApples(afterFirst, placed))
            apple = placed;
    }
    if (!apple.canBePlaced && apple.sprite >= 0)
        apple.canBePlaced = eatsPlacedApples(afterFirst, apple);
    exam.start.setApple(apple);
    exam.marks.appleSprite = apple.sprite;
    exam.marks.sample = diner.trial().run().copy();
    return judgeScore(exam, meals, diner.trial());
}

Finding tryApples(Examination& exam, const Trial& start) {
    constexpr std::size_t mostTried = 8;
    const Diner ready(start);
    const std::vector<std::pair<Apple, Cell>> possible = possibleApples(Diner(ready).trial());
    if (possible.empty() && exam.has(Sign::LostRoll) && start.run().canvas().lines == 0)
        return start.fails(Fault::AppleMissing);
    if (possible.empty())
        return exam.has(Sign::Dice) ? Finding::unsure(Doubt::NoApple) : Finding();
    std::optional<Finding> fault;
    std::optional<Doubt> doubt;
    for (std::size_t index = 0; index < std::min(possible.size(), mostTried); ++index) {
        const auto& [apple, cell] = possible[index];
        Diner diner = ready;
        std::optional<Meal> meal;
        try {
            meal = diner.eatAt(cell);
        } catch (const Doubt thrown) {
            doubt = thrown;
            continue;
        }
        if (!meal)
            return *diner.fault();
        if (meal->growth > 0)
            return judgeMeals(exam, diner, apple, *meal);
        diner.trial().setApple(apple);
        const bool isGone = !includes(diner.trial().apples(), cell);
        if (!fault)
            fault =
                meal->eaten->fails(isGone && apple.sprite >= 0 ? Fault::NoGrowth : Fault::NotEaten, {cell});
    }
    if (doubt || !fault)
        giveUp(doubt.value_or(Doubt::NoApple));
    if (possible.size() > mostTried || start.run().canvas().lines > 0)
        return Finding::unsure(Doubt::NoApple);
    return exam.has(Sign::Dice) ? *fault : Finding();
}

/// The apples that were watched may have been lucky ones.
bool stopsGrowing(const Examination& exam) {
    constexpr int apples = 4;
    if (!exam.goal && exam.applesToGoal.value_or(cellCount) <= apples + 1)
        return false;
    const Finding fed = exam.inRoomyGarden([](Trial trial) {
        growTo(trial, trial.length() + apples);
        return Finding::works();
    });
    return fed.result == Result::Unsure && fed.doubt == Doubt::NoApple;
}

} // namespace

Finding checkGrows(Examination& exam) {
    const auto attempt = [&] {
        return exam.inAnyGarden([&](const Trial& trial) { return tryApples(exam, trial); });
    };
    Finding finding = attempt();
    // With a goal of one apple, the level ends before the snake can be seen to grow.
    const bool mayHaveEnded = finding.result == Result::Unsure && finding.doubt == Doubt::Surprise;
    for (const int counter : mayHaveEnded ? possibleGoals(exam.start, {1}) : std::vector<int>()) {
        exam.goal = counter;
        if (attempt().result == Result::Works) {
            exam.applesToGoal = 1;
            return Finding::works();
        }
        exam.goal.reset();
    }
    if (exam.marks.sample)
        learnGoal(exam);
    // A low goal has cut the meals short.
    if (finding.result == Result::Works && exam.goal &&
        (!exam.hasWatchedMeals || !exam.start.apple().canBePlaced)) {
        if (Finding longer = attempt(); longer.result != Result::Unsure)
            finding = std::move(longer);
    }
    return finding.result == Result::Works && stopsGrowing(exam) ? Finding::unsure(Doubt::NoApple) : finding;
}

} // namespace garden::marking
