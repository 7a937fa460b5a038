// Step 6: portals, which are often in a later level.
#include "core/game/move_table.h"
#include "editor/marking/checks/examination.h"
#include "editor/marking/checks/goal.h"
#include "editor/marking/checks/picture.h"

namespace garden::marking {
namespace {

bool hasPortalPair(const Rows& rows) {
    return cellsWith('O', rows).size() == 2;
}

/// The engine says where a move leads.
Cell exitOf(const Rows& rows, Cell from, Heading way) {
    Grid grid;
    for (int index = 0; index < cellCount; ++index) {
        const char letter = letterAt(rows, cellAt(index));
        grid.set(cellAt(index), letter == 'O'             ? Tile::PortalO
                                : isGrassOrGravel(letter) ? Tile::Grass
                                                          : Tile::Wall);
    }
    return traceMove(grid, Edges::Wall, from, way).target;
}

/// Both are drawn, and neither looks like the grass.
std::vector<Cell> hiddenPortals(const Runner& run) {
    const std::array<Look, cellCount> looks = looksOf(run);
    std::vector<Cell> hidden = cellsWith('O', run.rows());
    const std::vector<Cell> grass = cellsWith('.', run.rows());
    const std::vector<Figure> figures = run.figures();
    std::erase_if(hidden, [&](Cell cell) {
        const auto isAlike = [&](Cell other) { return looks[indexOf(other)] == looks[indexOf(cell)]; };
        return std::ranges::count(figures, cell, &Figure::cell) > 0 ||
               (!looks[indexOf(cell)].isNothing() && std::ranges::count_if(grass, isAlike) < 4);
    });
    return hidden;
}

/// A sprite that happens to stand in the way must not leave a side of the portal untried. A run-up needs no
/// key at the last moment.
std::optional<Route> routeToEntry(const Trial& start, Cell entry, Heading way, Cell exit) {
    for (const auto& [goesStraightIn, avoidsThings] :
         {std::pair(true, true), {true, false}, {false, true}, {false, false}}) {
        const Room::Goal isThere = [&, needsRunUp = goesStraightIn](Cell head, Heading heading) {
            const bool isFacing = needsRunUp ? heading == way : heading != opposite(way);
            return head == entry && isFacing ? std::optional(std::vector<Cell>()) : std::nullopt;
        };
        Room room = start.room(Player::First, avoidsThings);
        if (!room.isFree(exit))
            continue;
        room.block(exit);
        if (std::optional<Route> route = room.routeTo(isThere, false))
            return route;
    }
    return std::nullopt;
}

Finding tryPortals(const Trial& start, bool areDrawn) {
    const Rows rows = start.run().rows();
    std::set<Heading> passed;
    std::set<Heading> missed;
    for (const Cell portal : cellsWith('O', rows)) {
        int tried = 0;
        for (const Heading way : allHeadings) {
            const Cell entry = moved(portal, opposite(way));
            if (!isOnBoard(entry) || letterAt(rows, entry) == 'O')
                continue;
            const Cell exit = exitOf(rows, entry, way);
            const std::optional<Route> route =
                exit == entry ? std::nullopt : routeToEntry(start, entry, way, exit);
            if (!route)
                continue;
            Trial trial = start;
            trial.reserve({exit});
            trial.follow(*route);
            // In some games the tail is solid even as it leaves, and a very fast one may miss the key.
            const bool isUnfair =
                includes(trial.snake(), exit) || (trial.heading() != way && trial.mayMissKeys());
            if (const std::vector<Cell> hidden =
                    areDrawn && tried == 0 ? hiddenPortals(trial.run()) : std::vector<Cell>();
                !hidden.empty()) {
                // A game that draws everything at each move may not have come to them yet.
                bool areShown = false;
                Trial later = start;
                later.setWatcher(
                    [&](const Runner& run) { areShown = areShown || hiddenPortals(run).empty(); });
                for (int move = 0; move < 30 && !areShown; ++move)
                    later.wander();
                if (!areShown)
                    return trial.fails(Fault::PortalsHidden, hidden);
            }
            const bool isExitClear = start.isSurelyOpen(exit) && !includes(trial.things(), exit);
            const bool hasMoved = trial.go(way).hasMoved;
            if ((!hasMoved && !isExitClear) || trial.run().rows() != rows)
                giveUp(Doubt::Surprise);
            if (trial.head() != exit && isUnfair) {
                missed.insert(way);
                continue;
            }
            if (trial.head() != exit) {
                const bool hasJumped = hasMoved && trial.head() != portal;
                return trial.fails(hasJumped ? Fault::WrongExit : Fault::NoJump, {hasJumped ? exit : portal});
            }
            ++tried;
            passed.insert(way);
        }
        if (tried == 0)
            giveUp(Doubt::NoRoom);
    }
    if (std::ranges::any_of(
            missed, [&](Heading way) { return !passed.contains(way) && !passed.contains(opposite(way)); }))
        giveUp(Doubt::Surprise);
    return Finding::works();
}

Finding tryPortalsWithRoom(const Examination& exam, const Trial& trial, bool areDrawn) {
    areDrawn = areDrawn && exam.works(Check::Walls) && trial.run().canvas().lines == 0;
    try {
        Trial roomy = trial;
        roomy.clearWalls(false);
        return tryPortals(roomy, areDrawn);
    } catch (const Doubt) {
        // The next way is tried.
    }
    return tryPortals(trial, areDrawn);
}

/// The first garden with no inner walls, and two portals where the pupil's levels have them.
Rows gardenWithPortals(const Trial& start) {
    const std::vector<Rows> gardens = start.run().gardens();
    const auto model = std::ranges::find_if(gardens, hasPortalPair);
    Trial cleared = start;
    cleared.clearWalls(false);
    Rows rows = cleared.run().rows();
    for (std::string& row : rows)
        std::ranges::replace(row, 'O', '.');
    for (const Cell cell :
         model == gardens.end() ? std::vector<Cell>{{2, 2}, {15, 11}} : cellsWith('O', *model)) {
        if (letterAt(rows, cell) == '?' || includes(start.snake(), cell) ||
            includes(start.snake(Player::Second), cell) || includes(start.lastSnake(), cell))
            giveUp(Doubt::NoRoom);
        rows[cell.row - 1][cell.column - 1] = 'O';
    }
    return rows;
}

Finding reachPortals(Examination& exam, Trial trial) {
    constexpr int mostLevels = 12;
    if (hasPortalPair(trial.run().rows()))
        return tryPortalsWithRoom(exam, trial, true);
    const std::vector<Rows> gardens = trial.run().gardens();
    const auto firstWithPortals = std::ranges::find_if(gardens, hasPortalPair);
    try {
        Trial played = trial;
        for (int level = 1; exam.works(Check::NextLevel) && firstWithPortals - gardens.begin() < mostLevels &&
                            firstWithPortals != gardens.end() && level < std::ssize(gardens);
             ++level) {
            played.clearWalls(false);
            if (!playToGoal(exam, played) || !resumeLevel(played, true))
                break;
            if (exam.goal && hasPortalPair(played.run().rows()))
                raiseGoal(played, *exam.goal);
            if (hasPortalPair(played.run().rows()))
                return tryPortalsWithRoom(exam, played, true);
        }
    } catch (const Doubt) {
        // The next way is tried.
    }
    const Rows rows = gardenWithPortals(trial);
    Finding finding;
    if (const std::unique_ptr<Runner> again = trial.run().withFirstGarden(rows)) {
        finding = tryPortalsWithRoom(exam, trial.startedAgain(*again), true);
    } else {
        // A game may look for its portals only as a level starts, so these prove no fault.
        trial.apply([rows](Runner& run) { run.setRows(rows); });
        finding = tryPortalsWithRoom(exam, trial, false);
        if (finding.result == Result::Fails)
            finding = Finding::unsure(Doubt::NoRoom);
    }
    if (finding.result == Result::Works && firstWithPortals == gardens.end() && !trial.isForTwo() &&
        exam.has(Sign::PortalLetter))
        exam.marks.tips.insert(Tip::NoPortalLevel);
    return finding;
}

} // namespace

Finding checkPortals(Examination& exam) {
    if (exam.start.run().rows().empty())
        return {};
    const Finding finding =
        exam.inAnyGarden([&](Trial trial) { return reachPortals(exam, std::move(trial)); }, true);
    const bool hasBegun = exam.has(Sign::PortalLetter) || exam.has(Sign::FixedPortals);
    return finding.result == Result::Works || hasBegun ? finding : Finding();
}

} // namespace garden::marking
