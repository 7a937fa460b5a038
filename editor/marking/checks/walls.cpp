// Step 1: walls are drawn and end the game, and grass never does.
#include "editor/marking/checks/examination.h"
#include "editor/marking/checks/picture.h"

#include <utility>

namespace garden::marking {
namespace {

/// Some games take seconds over their walls, and some wipe them for a frame at each move.
std::optional<Finding> faultInWallsOverTime(Trial trial) {
    std::optional<Finding> fault = faultInWalls(trial.run());
    bool wereRight = !fault;
    trial.setWatcher([&](const Runner& run) { wereRight = wereRight || !faultInWalls(run); });
    for (const double end = trial.run().milliseconds() + 8000;
         !wereRight && trial.run().milliseconds() < end;) {
        fault = faultInWalls(trial.run());
        try {
            trial.wander();
        } catch (const Doubt doubt) {
            if (doubt != Doubt::Surprise)
                throw;
            break;
        }
    }
    return wereRight ? std::nullopt : fault;
}

/// The game has ended on the way to this cell. A second visit, by the shortest way, tells whether the cell is
/// why, and not a clock or another sprite.
bool endsOnGrass(Trial trial, Cell cell) {
    const Route route = trial.routeTo(Room::at(cell), false);
    trial.reserve(cellsAlong(trial.head(), route));
    for (const Heading way : route) {
        const bool hasThing = includes(trial.things(), moved(trial.head(), way));
        const Cell straightOn = moved(trial.head(), trial.heading());
        if (!trial.go(way).isAsAsked)
            return !hasThing && trial.head() != straightOn;
    }
    // Some games end only once the head is in the cell.
    const std::optional<Heading> way = trial.room().safestMove(Room::Manner::Straight, 4);
    return way && !trial.go(*way).hasMoved;
}

/// Visits all the grass that it safely can, and tries the walls on the way.
Finding tourGarden(const Trial& start) {
    constexpr int mostMoves = 260;
    constexpr int wallsBetweenTries = 5;
    Trial trial = start;
    const Rows rows = trial.run().rows();
    std::array<bool, cellCount> isSeen{};
    int wallsPassed = 0;
    int wallsTried = 0;
    const Room::Goal isNew =
        Room::where([&](Cell head, Heading) { return isOnBoard(head) && !isSeen[indexOf(head)]; });
    Route route;
    for (int move = 0; move < mostMoves && trial.run().rows() == rows && isOnBoard(trial.head()); ++move) {
        isSeen[indexOf(trial.head())] = true;
        for (const Heading way : waysOnFrom(trial.heading())) {
            const Cell wall = moved(trial.head(), way);
            if (letterAt(rows, wall) != '#' || std::exchange(isSeen[indexOf(wall)], true))
                continue;
            if (wallsPassed++ % (isOnBorder(wall) ? wallsBetweenTries : 2) != 0)
                continue;
            if (wallsTried < 2 && trial.onlyStallsGoing(way))
                return trial.fails(Fault::OnlyStalls, {wall});
            if (Trial crash = trial; !crash.endsGoing(way, wallsTried++ == 0 ? Trial::patienceMs : 1500))
                return crash.goesOnAfterCrash(trial, Fault::ThroughWall, wall);
        }
        if (route.empty() || !trial.room().isFree(moved(trial.head(), route.front())))
            route = trial.room().routeTo(isNew, true).value_or(Route());
        if (route.empty())
            break;
        trial.reserve(cellsAlong(trial.head(), route));
        const Cell from = trial.head();
        const Cell next = moved(from, route.front());
        if (!trial.go(route.front()).isAsAsked) {
            // A parked snake may be the one that crashed.
            if (start.second() != Trial::Second::Parked && endsOnGrass(start, next))
                return start.hasOwnThings() || trial.hasOwnThings() ? Finding::unsure(Doubt::Surprise)
                                                                    : trial.fails(Fault::EndsOnGrass, {next});
            if (move < 20)
                giveUp(Doubt::Surprise);
            break;
        }
        route.erase(route.begin());
    }
    if (wallsTried == 0)
        giveUp(Doubt::NoRoom);
    return Finding::works();
}

/// An open garden gets two walls, well away from the snake.
Rows withSomeWalls(Rows rows, const Trial& trial) {
    for (const Cell cell : {Cell{4, 3}, Cell{13, 9}, Cell{11, 2}}) {
        const auto isClear = [&](Player player) {
            return cell.row != trial.head(player).row && cell.column != trial.head(player).column;
        };
        if (letterAt(rows, cell) == '.' && isClear(Player::First) && isClear(Player::Second))
            rows[cell.row - 1][cell.column - 1] = '#';
    }
    return rows;
}

bool hasNoWallDrawn(const Runner& run) {
    return std::ranges::all_of(cellsWith('#', run.rows()), [&](Cell wall) {
        return run.canvas().prints[indexOf(wall)].look.isNothing();
    });
}

Finding tryWalls(const Examination& exam, Trial trial) {
    if (cellsWith('#', trial.run().rows()).empty()) {
        const Rows rows = withSomeWalls(trial.run().rows(), trial);
        if (const std::unique_ptr<Runner> again = trial.run().withFirstGarden(rows)) {
            trial = trial.startedAgain(*again);
        } else {
            trial.apply([rows](Runner& run) { run.setRows(rows); });
            const Finding finding = tourGarden(trial);
            return finding.result == Result::Fails ? Finding::unsure(Doubt::NoRoom) : finding;
        }
    }
    const std::optional<Finding> drawn = faultInWallsOverTime(trial);
    const bool mayBePainted = drawn && (trial.run().canvas().lines > 0 ||
                                        (!exam.has(Sign::WallBuilder) &&
                                         drawn->fault == Fault::WallsMissing && hasNoWallDrawn(*drawn->run)));
    if (drawn && !mayBePainted)
        return *drawn;
    const Finding played = tourGarden(trial);
    return played.result == Result::Works && drawn ? Finding::unsure(Doubt::NeedsPixels) : played;
}

} // namespace

Finding checkWalls(Examination& exam) {
    const Rows rows = exam.start.run().rows();
    if (rows.empty() || (!exam.has(Sign::WallLetter) && cellsWith('#', rows).empty()))
        return {};
    return exam.inOwnGarden([&](Trial trial) { return tryWalls(exam, std::move(trial)); });
}

} // namespace garden::marking
