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

/// The cell before a portal and the one past the other, as the engine has them.
struct Passage {
    Cell entry;
    Cell exit;
    Heading way = Heading::Right;
    bool crossesEdge = false;
};

/// None from the side on which the other portal lies.
std::optional<Passage> passageThrough(const Rows& rows, Cell portal, Heading way) {
    Grid grid;
    for (int index = 0; index < cellCount; ++index) {
        const char letter = letterAt(rows, cellAt(index));
        grid.set(cellAt(index), letter == 'O'             ? Tile::PortalO
                                : isGrassOrGravel(letter) ? Tile::Grass
                                                          : Tile::Wall);
    }
    const Cell entry = wrapped(moved(portal, opposite(way)));
    if (isPortal(grid.at(entry)))
        return std::nullopt;
    const Cell exit = traceMove(grid, Edges::Wrap, entry, way).target;
    return Passage{entry, exit, way, exit != traceMove(grid, Edges::Wall, entry, way).target};
}

/// Those that start on the grass.
std::vector<Passage> passagesIn(const Rows& rows) {
    std::vector<Passage> passages;
    for (const Cell portal : hasPortalPair(rows) ? cellsWith('O', rows) : std::vector<Cell>()) {
        for (const Heading way : allHeadings) {
            if (const std::optional<Passage> passage = passageThrough(rows, portal, way);
                passage && isGrassOrGravel(letterAt(rows, passage->entry)))
                passages.push_back(*passage);
        }
    }
    return passages;
}

bool hasPassageOverEdge(const Rows& rows) {
    return std::ranges::any_of(passagesIn(rows), [&](const Passage& passage) {
        return passage.crossesEdge && isGrassOrGravel(letterAt(rows, passage.exit));
    });
}

/// A snake that gets into a wall with no grass beyond it crashes a move later in any case.
bool leadsIntoThinWall(const Passage& passage, const Rows& rows) {
    return letterAt(rows, passage.exit) == '#' &&
           std::ranges::any_of(waysOnFrom(passage.way), [&](Heading way) {
               return isGrassOrGravel(letterAt(rows, moved(passage.exit, way)));
           });
}

bool hasWallBehindPortal(const Rows& rows) {
    return std::ranges::any_of(passagesIn(rows),
                               [&](const Passage& passage) { return leadsIntoThinWall(passage, rows); });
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
std::optional<Route> routeToEntry(const Trial& start, const Passage& passage) {
    const bool isExitWall = letterAt(start.run().rows(), passage.exit) == '#';
    for (const auto& [goesStraightIn, avoidsThings] :
         {std::pair(true, true), {true, false}, {false, true}, {false, false}}) {
        const Room::Goal isThere = Room::where([&, needsRunUp = goesStraightIn](Cell head, Heading heading) {
            return head == passage.entry &&
                   (needsRunUp ? heading == passage.way : heading != opposite(passage.way));
        });
        Room room = start.room(Player::First, avoidsThings);
        if (!room.isFree(passage.exit) && !isExitWall)
            continue;
        room.block(passage.exit);
        if (std::optional<Route> route = room.routeTo(isThere, false))
            return route;
    }
    return std::nullopt;
}

/// An apple on the way may have ended the game.
bool goesOn(Trial trial) {
    const std::optional<Heading> way = trial.room(Player::First, false).safestMove(Room::Manner::Straight, 4);
    return way && trial.go(*way).isAsAsked;
}

/// A game may look for a wall only before it jumps.
std::optional<Finding> faultAtWallBehind(const Trial& start) {
    const Rows rows = start.run().rows();
    for (const Passage& passage : passagesIn(rows)) {
        const std::optional<Route> route =
            leadsIntoThinWall(passage, rows) || (passage.crossesEdge && letterAt(rows, passage.exit) == '#' &&
                                                 start.run().canHaveErrors())
                ? routeToEntry(start, passage)
                : std::nullopt;
        if (!route)
            continue;
        try {
            Trial trial = start;
            trial.follow(*route);
            const bool hasMoved = trial.go(passage.way).hasMoved;
            if (trial.run().stop() != nullptr)
                return trial.fails(Fault::Error);
            if (!hasMoved || trial.head() != passage.exit)
                continue;
            const std::optional<Heading> way =
                trial.room(Player::First, false).safestMove(Room::Manner::Straight, 4);
            if (way && !trial.endsGoing(*way))
                return trial.fails(Fault::ThroughWall, {passage.exit});
        } catch (const Doubt) {
            // The next side is tried.
        }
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
            const std::optional<Passage> passage = passageThrough(rows, portal, way);
            if (!passage || passage->exit == passage->entry || letterAt(rows, passage->exit) == '#')
                continue;
            const Cell exit = passage->exit;
            const std::optional<Route> route = routeToEntry(start, *passage);
            if (!route || (passage->crossesEdge && !comesBackAtOnce(start, way)))
                continue;
            Trial trial = start;
            trial.reserve({exit});
            trial.follow(*route);
            // In some games the tail is solid even as it leaves, and a very fast one may miss the key.
            const bool isSecondNear = includes(trial.snake(Player::Second), exit) ||
                                      (trial.isForTwo() && headingBetween(trial.head(Player::Second), exit));
            const bool isUnfair = includes(trial.snake(), exit) || isSecondNear ||
                                  (trial.heading() != way && trial.mayMissKeys());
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
            const Trial before = trial;
            const bool hasMoved = trial.go(way).hasMoved;
            if ((!hasMoved && (!isExitClear || !goesOn(before))) || trial.run().rows() != rows)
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
    Finding finding;
    try {
        Trial roomy = trial;
        roomy.clearWalls(false);
        finding = tryPortals(roomy, areDrawn);
    } catch (const Doubt) {
        finding = tryPortals(trial, areDrawn);
    }
    return finding.result == Result::Works && exam.works(Check::Walls)
               ? faultAtWallBehind(trial).value_or(finding)
               : finding;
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

/// Plays on to the first level with such portals, and tries them there. None if it cannot be reached.
std::optional<Finding> tryLaterLevel(const Examination& exam, Trial trial, bool (*isWanted)(const Rows&)) {
    constexpr int mostLevels = 12;
    const std::vector<Rows> gardens = trial.run().gardens();
    const auto wanted = std::ranges::find_if(gardens, isWanted);
    if (!exam.works(Check::NextLevel) || wanted == gardens.end() || wanted - gardens.begin() >= mostLevels)
        return std::nullopt;
    try {
        for (int level = 1; level < std::ssize(gardens); ++level) {
            trial.clearWalls(false);
            if (!playToGoal(exam, trial) || !resumeLevel(trial, true))
                break;
            if (!isWanted(trial.run().rows()))
                continue;
            if (exam.goal)
                raiseGoal(trial, *exam.goal);
            return tryPortalsWithRoom(exam, trial, true);
        }
    } catch (const Doubt) {
        // The caller has other ways.
    }
    return std::nullopt;
}

Finding reachPortals(Examination& exam, Trial trial) {
    if (hasPortalPair(trial.run().rows()))
        return tryPortalsWithRoom(exam, trial, true);
    if (const std::optional<Finding> later = tryLaterLevel(exam, trial, hasPortalPair))
        return *later;
    const bool hasPortalLevel = std::ranges::any_of(trial.run().gardens(), hasPortalPair);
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
    if (finding.result == Result::Works && !hasPortalLevel && !trial.isForTwo() &&
        exam.has(Sign::PortalLetter))
        exam.marks.tips.insert(Tip::NoPortalLevel);
    return finding;
}

} // namespace

Finding checkPortals(Examination& exam) {
    if (exam.start.run().rows().empty())
        return {};
    Finding finding =
        exam.inAnyGarden([&](Trial trial) { return reachPortals(exam, std::move(trial)); }, true);
    // A jump that does not wrap, or looks for no wall, may go wrong only in a later level.
    const std::vector<Rows> gardens = exam.start.run().gardens();
    for (const auto isTelling : {hasPassageOverEdge, hasWallBehindPortal}) {
        if (finding.result != Result::Works ||
            std::ranges::find_if(gardens, isTelling) == std::ranges::find_if(gardens, hasPortalPair))
            continue;
        const Finding later = exam.inAnyGarden(
            [&](const Trial& trial) { return tryLaterLevel(exam, trial, isTelling).value_or(finding); },
            true);
        finding = later.result == Result::Fails ? later : finding;
    }
    const bool hasBegun = exam.has(Sign::PortalLetter) || exam.has(Sign::FixedPortals);
    return finding.result == Result::Works || hasBegun ? finding : Finding();
}

} // namespace garden::marking
