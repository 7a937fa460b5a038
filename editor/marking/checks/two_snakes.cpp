// Step 9: a second snake on W, A, S and D, and a draw when the two meet head-on.
#include "editor/base/language.h"
#include "editor/base/text.h"
#include "editor/marking/checks/examination.h"
#include "editor/marking/checks/feeding.h"

#include <deque>

namespace garden::marking {
namespace {

bool isSameSnake(const std::vector<Cell>& before, const std::vector<Cell>& now) {
    return !before.empty() && !now.empty() && (now.size() == 1 || includes(now, before.front()));
}

/// Both make one move: the second this way, and the first wherever it is safe.
std::optional<Finding> faultInSecondTurn(Trial& trial, Heading way, const std::vector<Cell>& wanted) {
    const Heading before = trial.heading(Player::Second);
    const std::vector<Cell> second = trial.snake(Player::Second);
    const Cell target = moved(trial.head(Player::Second), way);
    Room room = trial.room();
    for (const Cell cell : wanted)
        room.block(cell);
    const std::optional<Heading> own = room.safestMove(Room::Manner::Straight, 12);
    if (!own)
        giveUp(Doubt::NoRoom);
    const bool goesStraight = *own == trial.heading();
    Trial unturned = trial;
    const Trial::Move move = trial.go(*own, way);
    // The round has ended, and without the key it goes on.
    if (!move.hasMoved && way != before && unturned.isSurelyOpen(target) &&
        unturned.room(Player::Second).isFree(target) && unturned.go(*own, before).isAsAsked)
        return trial.fails(Fault::SecondKey, {target}, way);
    // The second snake may have a script of its own, a frame behind.
    if (move.hasMoved && trial.snake(Player::Second) == second && trial.rest(1))
        giveUp(Doubt::Surprise);
    if (!move.hasMoved || (!move.isAsAsked && trial.isAsItStarted()))
        giveUp(Doubt::Surprise);
    if (!isSameSnake(second, trial.snake(Player::Second)))
        return trial.fails(Fault::SnakesMix, {trial.head(Player::Second)});
    if (!move.isAsAsked && (way == before || !goesStraight))
        giveUp(Doubt::Surprise);
    if (!move.isAsAsked)
        return trial.fails(Fault::KeysCross, {trial.head()}, way);
    if (trial.head(Player::Second) == target)
        return std::nullopt;
    if (way == before)
        return trial.fails(goesStraight ? Fault::SnakesMix : Fault::KeysCross, {target}, *own);
    return trial.fails(Fault::SecondKey, {target}, way);
}

Finding trySecondKeys(const Trial& start) {
    for (const Heading key : allHeadings) {
        Trial trial = start;
        const std::optional<Route> route =
            trial.room(Player::Second)
                .routeTo(
                    [&](Cell head, Heading heading) {
                        return heading == clockwise(key) || clockwise(heading) == key
                                   ? std::optional(cellsAhead(head, key, 3))
                                   : std::nullopt;
                    },
                    false);
        if (!route)
            giveUp(Doubt::NoRoom);
        Route moves = *route;
        moves.insert(moves.end(), 2, key);
        const std::vector<Cell> cells = cellsAlong(trial.head(Player::Second), moves);
        for (const Heading way : moves) {
            if (std::optional<Finding> fault = faultInSecondTurn(trial, way, cells))
                return *fault;
        }
    }
    return Finding::works();
}

/// A way from the first snake's head to the second's, which neither body is on.
Route routeBetweenHeads(const Trial& trial) {
    const Cell goal = trial.head(Player::Second);
    Room room = trial.room(Player::First, false);
    for (const Cell cell : trial.things())
        room.block(cell);
    room.keepTail();
    room.open(goal);
    if (const Cell ahead = moved(goal, trial.heading(Player::Second));
        trial.isSurelyOpen(ahead) && !includes(trial.things(), ahead) && !includes(trial.snake(), ahead))
        room.open(ahead);
    const std::optional<Route> route = room.routeTo(Room::at(goal), false);
    if (!route)
        giveUp(Doubt::NoRoom);
    return *route;
}

/// What the game shows once it has ended.
struct Ending {
    std::string announcement;
    std::optional<double> winner;
    std::shared_ptr<const Runner> run;
};

/// None if the snakes go on.
std::optional<Ending> endingAfter(Trial trial, Heading first, Heading second) {
    constexpr double announcingMs = 400;
    std::shared_ptr<const Runner> run;
    const double start = trial.run().milliseconds();
    const std::string before = trial.run().announcement();
    double changedAt = 0;
    trial.setWatcher([&](const Runner& now) {
        if (changedAt == 0 && now.announcement() != before)
            changedAt = now.milliseconds();
        if (!run || changedAt == 0 || now.milliseconds() <= changedAt + announcingMs)
            run = now.milliseconds() - start < 3000 || !run ? now.copy() : run;
    });
    if (trial.go(first, second, 3000).isAsAsked && trial.go(first, second, 3000).isAsAsked)
        return std::nullopt;
    Ending ending{run->announcement(), {}, run};
    for (const Counter& counter : run->counters()) {
        if (counter.name == u"winner")
            ending.winner = counter.value;
    }
    return ending;
}

/// In the words of the kit, in any of its languages.
bool namesAsWinner(const std::string& speech, Player player) {
    return std::ranges::any_of(allLanguages, [&](Language language) {
        const InLanguage ofKit(language);
        return toQString(speech).split('\n').contains(
            player == Player::First ? QCoreApplication::translate("Scripts", "Blue wins!")
                                    : QCoreApplication::translate("Scripts", "Orange wins!"));
    });
}

/// Gives the headings with which one snake runs into a wall, or the edge of a game with no rows, while the
/// other is safe.
std::optional<PerPlayer<Heading>> lineUpCrash(Trial& trial, Player player) {
    const Rows rows = trial.run().rows();
    const Player other = otherThan(player);
    const auto isDeadly = [&](Cell cell) {
        return rows.empty() ? !isOnBoard(cell) : letterAt(rows, cell) == '#';
    };
    const std::optional<Route> route =
        trial.room(player, !rows.empty())
            .routeTo(Room::where([&](Cell head, Heading way) { return isDeadly(moved(head, way)); }), false);
    if (!route)
        return std::nullopt;
    const std::vector<Cell> cells = cellsAlong(trial.head(player), *route);
    for (std::size_t move = 0;; ++move) {
        Room room = trial.room(other);
        for (const Cell cell : cells)
            room.block(cell);
        const std::optional<Heading> safe = room.safestMove(Room::Manner::Straight, 12);
        if (!safe)
            return std::nullopt;
        const Heading way = move < route->size() ? (*route)[move] : trial.heading(player);
        const PerPlayer<Heading> ways{player == Player::First ? std::array{way, *safe}
                                                              : std::array{*safe, way}};
        if (move == route->size())
            return ways;
        if (!trial.go(ways[Player::First], ways[Player::Second]).isAsAsked)
            return std::nullopt;
    }
}

std::optional<Ending> endingOfCrash(Trial trial, Player player) {
    const std::optional<PerPlayer<Heading>> ways = lineUpCrash(trial, player);
    return ways ? endingAfter(trial, (*ways)[Player::First], (*ways)[Player::Second]) : std::nullopt;
}

/// Both stand still at the second snake's crash, until it is steered away.
bool secondOnlyStalls(Trial& trial, const PerPlayer<Heading>& ways) {
    constexpr double stallMs = 1500;
    const Cell from = trial.head(Player::Second);
    const Heading way = ways[Player::Second];
    if (trial.go(ways[Player::First], way, stallMs).hasMoved || trial.run().isOver())
        return false;
    return std::ranges::any_of(std::array{clockwise(way), opposite(clockwise(way))}, [&](Heading away) {
        Trial steered = trial;
        return steered.go(ways[Player::First], away, stallMs).isAsAsked &&
               steered.head(Player::Second) == moved(from, away) &&
               includes(steered.snake(Player::Second), from);
    });
}

/// The other checks have tried only the first snake at a wall.
Finding trySecondAtWall(Trial trial) {
    const std::optional<PerPlayer<Heading>> ways = lineUpCrash(trial, Player::Second);
    if (!ways)
        return Finding::works();
    const Cell wall = moved(trial.head(Player::Second), (*ways)[Player::Second]);
    const Trial before = trial;
    if (Trial stalled = trial; secondOnlyStalls(stalled, *ways))
        return stalled.goesOnAfterCrash(before, Fault::OnlyStalls, wall);
    for (int move = 0; move < 2; ++move)
        trial.go((*ways)[Player::First], (*ways)[Player::Second], 3000);
    const std::vector<Cell>& snake = trial.snake(Player::Second);
    const bool isThrough = letterAt(trial.run().rows(), wall) == '#' && snake.size() > 1 &&
                           snake[1] == wall && snake[0] == wrapped(moved(wall, (*ways)[Player::Second]));
    return isThrough ? trial.goesOnAfterCrash(before, Fault::ThroughWall, wall) : Finding::works();
}

/// Nor has the second one eaten yet, and its lines for that may have an error.
Finding tryFeedingSecond(Trial trial) {
    const std::optional<Heading> way = trial.room(Player::Second).safestMove(Room::Manner::Straight, 8);
    const std::optional<Heading> own = trial.room().safestMove(Room::Manner::Straight, 8);
    if (!way || !own)
        giveUp(Doubt::NoRoom);
    placeApple(trial, moved(trial.head(Player::Second), *way));
    trial.go(*own, *way);
    return trial.run().stop() != nullptr ? trial.fails(Fault::Error) : Finding::works();
}

/// Each takes its end of the way between them. They then want one cell, or each other's.
Finding tryMeeting(Trial trial, const PerPlayer<std::optional<Ending>>& crashes) {
    const Route route = routeBetweenHeads(trial);
    std::deque<Heading> left(route.begin(), route.end());
    for (; left.size() > 2; left.pop_front(), left.pop_back()) {
        const Cell target = moved(trial.head(Player::Second), opposite(left.back()));
        if (!trial.go(left.front(), opposite(left.back())).isAsAsked || trial.head(Player::Second) != target)
            giveUp(Doubt::Surprise);
    }
    const std::vector<Cell> heads{trial.head(), trial.head(Player::Second)};
    const std::optional<Ending> ending = endingAfter(trial, left.front(), opposite(left.back()));
    if (!ending) {
        trial.go(left.front(), opposite(left.back()));
        trial.tick();
        return trial.fails(Fault::PassThrough, heads);
    }
    const std::optional<Ending>& blue = crashes[Player::First];
    const std::optional<Ending>& orange = crashes[Player::Second];
    if (!blue || !orange)
        giveUp(Doubt::NoRoom);
    const auto namesWinner = [&](const auto& wordsOf) {
        return wordsOf(*blue) != wordsOf(*orange) &&
               (wordsOf(*ending) == wordsOf(*blue) || wordsOf(*ending) == wordsOf(*orange));
    };
    const auto speechOf = [](const Ending& one) { return one.run->speech(); };
    const bool hasKitsWinner = std::ranges::any_of(
        bothPlayers, [&](Player player) { return namesAsWinner(speechOf(*ending), player); });
    if (!hasKitsWinner && !namesWinner(std::mem_fn(&Ending::announcement)) &&
        (speechOf(*ending).empty() || !namesWinner(speechOf)))
        return Finding::works();
    // In some games the longer snake wins.
    return trial.snake().size() == trial.snake(Player::Second).size()
               ? Finding::fails(Fault::NoDraw, *ending->run, heads)
               : Finding::unsure(Doubt::Surprise);
}

Finding tryHeadOn(const Trial& start) {
    Trial walled = start;
    // An open garden gets a wall for each snake to crash into.
    if (Rows rows = start.run().rows();
        std::ranges::none_of(rows, [](const std::string& row) { return row.find('#') < row.size(); })) {
        for (const Cell cell : {Cell{3, 2}, Cell{14, 11}}) {
            if (letterAt(rows, cell) == '.')
                rows[cell.row - 1][cell.column - 1] = '#';
        }
        walled.apply([rows](Runner& run) { run.setRows(rows); });
    }
    const PerPlayer<std::optional<Ending>> crashes{
        {endingOfCrash(walled, Player::First), endingOfCrash(walled, Player::Second)}};
    Finding finding = tryMeeting(start, crashes);
    if (finding.result != Result::Works)
        return finding;
    // Steering never changes whether the heads are an even number of cells apart, so one is moved on by a
    // cell.
    try {
        Trial shifted = start;
        std::vector<Cell> cells = start.snake(Player::Second);
        cells.insert(cells.begin(), moved(cells.front(), start.heading(Player::Second)));
        cells.pop_back();
        shifted.apply([cells](Runner& run) { run.setSnake(Player::Second, cells); });
        if (start.room(Player::Second).isFree(cells.front()))
            finding = tryMeeting(shifted, crashes);
    } catch (const Doubt) {
        // The next way is tried.
    }
    if (finding.result == Result::Fails)
        return finding;
    const Ending& blue = *crashes[Player::First];
    const Ending& orange = *crashes[Player::Second];
    const bool areSwapped =
        (blue.winner == 1 && orange.winner == 2) || (namesAsWinner(blue.run->speech(), Player::First) &&
                                                     namesAsWinner(orange.run->speech(), Player::Second));
    return areSwapped ? Finding::fails(Fault::WrongWinner, *blue.run,
                                       {blue.run->snake(Player::First).empty()
                                            ? Cell()
                                            : blue.run->snake(Player::First).front()})
                      : Finding::works();
}

Finding trySeeingSecond(Trial trial) {
    bool isSeen = trial.second() != Trial::Second::Steered;
    trial.setWatcher([&](const Runner& run) {
        const std::vector<Figure> figures = run.figures();
        const auto isDrawn = [&](Cell part) {
            return isOnBoard(part) && (run.canvas().prints[indexOf(part)].frame == run.frameCount() ||
                                       std::ranges::count(figures, part, &Figure::cell) > 0);
        };
        const std::vector<Cell>& snake = run.snake(Player::Second);
        // The tail's cell may only have been painted with grass.
        isSeen = isSeen || run.canvas().lines > 0 ||
                 std::any_of(snake.begin(), snake.begin() + std::min<std::ptrdiff_t>(2, std::ssize(snake)),
                             isDrawn);
    });
    for (int move = 0; move < 3 && !isSeen; ++move)
        trial.wander();
    return isSeen ? Finding::works() : trial.fails(Fault::DrawnWrong, {trial.head(Player::Second)});
}

/// A game that keeps the snakes' cells elsewhere too has the second one crash, and may then start again.
bool survivesParking(Trial trial) {
    trial.setSecond(Trial::Second::Parked);
    trial.clearWalls(true);
    for (int move = 0; move < 3; ++move) {
        if (!trial.tick().hasMoved || (trial.snake().size() > 1 && !trial.lastSnake().empty() &&
                                       trial.snake()[1] != trial.lastSnake().front()))
            return false;
    }
    return true;
}

Finding inEitherGarden(const Examination& exam, Finding (*attempt)(const Trial&)) {
    Doubt last = Doubt::NoRoom;
    for (const bool isCleared : {true, false}) {
        try {
            Trial trial = exam.start;
            if (isCleared)
                trial.clearWalls(false);
            return attempt(trial);
        } catch (const Doubt doubt) {
            last = doubt;
        }
    }
    return Finding::unsure(last);
}

} // namespace

Finding checkSecondKeys(Examination& exam) {
    exam.canParkSecond = exam.start.isForTwo() && survivesParking(exam.start);
    if (!exam.start.isForTwo() || !exam.has(Sign::SecondKeys))
        return {};
    Finding finding = inEitherGarden(exam, trySecondKeys);
    exam.canSteerSecond = finding.result == Result::Works;
    return finding;
}

Finding checkHeadOn(Examination& exam) {
    if (Finding seen = exam.inRoomyGarden(trySeeingSecond); seen.result == Result::Fails)
        return seen;
    if (exam.start.apple().canBePlaced && exam.start.run().canHaveErrors()) {
        if (Finding fed = exam.inRoomyGarden(tryFeedingSecond); fed.result == Result::Fails)
            return fed;
    }
    const Finding finding = inEitherGarden(exam, tryHeadOn);
    const Finding atWall = finding.result != Result::Fails && exam.works(Check::Walls)
                               ? exam.inOwnGarden(trySecondAtWall)
                               : finding;
    return atWall.result == Result::Fails ? atWall : finding;
}

} // namespace garden::marking
