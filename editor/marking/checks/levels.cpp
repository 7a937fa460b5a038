// Steps 5 and 6: the next level, and portals, which are often in a later one.
#include "core/game/move_table.h"
#include "editor/marking/checks/examination.h"
#include "editor/marking/checks/feeding.h"
#include "editor/marking/checks/picture.h"

namespace garden::marking {
namespace {

/// Plays to the goal, and says whether the level ended. A far goal is brought near by raising the score.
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

/// Waits for a move of the snake in the new level, which may want a key first.
bool resumeLevel(Trial& trial, bool mayNudge) {
    const auto movesOn = [](Trial& waiting) {
        for (int change = 0; change < 6 && waiting.tick().hasMoved; ++change) {
            if (!waiting.lastSnake().empty() && headingBetween(waiting.lastSnake().front(), waiting.head()) &&
                waiting.snake().size() >= waiting.lastSnake().size())
                return true;
        }
        return false;
    };
    if (movesOn(trial))
        return true;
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

Finding tryNextLevel(const Examination& exam, Trial trial) {
    const std::vector<Rows> gardens = trial.run().gardens();
    const Rows own = trial.ownRows();
    const bool hasSecond = gardens.size() > 1;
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
        return hasReachedGoal ? trial.fails(Fault::SameLevel) : Finding::unsure(Doubt::NoGoal);
    }
    const Trial atGoal = trial;
    bool areWallsRight = !exam.works(Check::Walls);
    trial.setWatcher([&](const Runner& run) {
        areWallsRight = areWallsRight || (run.rows() != own && !faultInWalls(run));
    });
    const bool goesOn = resumeLevel(trial, trial.ownRows() != own || (hasSecond && gardens[0] == gardens[1]));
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
    if (const Rows rows = trial.run().rows(); rows.size() != rowCount || rows.front().size() != columns)
        return rows.size() > 1 && rows.front().size() == rows.back().size()
                   ? Finding::works()
                   : trial.fails(Fault::LevelNotDrawn);
    // The new walls may have landed just in front of a snake that carries on.
    if (!goesOn && trial.room(Player::First, false).isFree(moved(trial.head(), trial.heading())))
        giveUp(Doubt::Surprise);
    Trial straight = trial;
    // The goal may have been noticed only with the first move of the new level.
    const bool hasWaited = atGoal.lastGapMs() > exam.gapMs + 300;
    int rushes = hasWaited && isRushed(trial.lastGapMs()) ? 1 : 0;
    for (int move = 0; move < 6 && goesOn; ++move) {
        const Trial::Move made = straight.tick({}, 1500);
        if (!made.hasMoved || !isRushed(made.milliseconds))
            break;
        ++rushes;
    }
    // A long snake that carries on may just be that fast.
    const bool mayBeFast =
        straight.length() > exam.start.length() + 10 && atGoal.lastGapMs() < 2.5 * usualFrameMs;
    // A sound at an apple leaves moves overdue too.
    const bool hasEaten =
        std::ssize(straight.snake()) > std::min<int>(trial.length(), atGoal.snake().size()) ||
        (std::ssize(atGoal.snake()) > atGoal.length() && hasWaited);
    // In a slow game, a second of waiting leaves only one move overdue.
    const int fewestRushes = exam.gapMs > 10 * usualFrameMs ? 1 : 2;
    if (rushes >= fewestRushes && exam.gapMs > 2.5 * usualFrameMs && !mayBeFast && !hasEaten)
        return straight.fails(Fault::LevelBurst);
    for (const double end = trial.run().milliseconds() + 8000;
         goesOn && !areWallsRight && trial.run().milliseconds() < end;)
        trial.wander();
    return areWallsRight || !goesOn ? Finding::works() : trial.fails(Fault::LevelNotDrawn);
}

bool hasPortalPair(const Rows& rows) {
    return cellsWith('O', rows).size() == 2;
}

/// The engine says where a move leads.
Cell exitOf(const Rows& rows, Cell from, Heading way) {
    Grid grid;
    for (int index = 0; index < cellCount; ++index) {
        const char letter = letterAt(rows, cellAt(index));
        grid.set(cellAt(index), letter == 'O'                    ? Tile::PortalO
                                : letter == '.' || letter == ':' ? Tile::Grass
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

Finding tryPortals(const Trial& start, bool areDrawn) {
    const Rows rows = start.run().rows();
    for (const Cell portal : cellsWith('O', rows)) {
        int tried = 0;
        for (const Heading way : allHeadings) {
            const Cell entry = moved(portal, opposite(way));
            if (!isOnBoard(entry) || letterAt(rows, entry) == 'O')
                continue;
            const Cell exit = exitOf(rows, entry, way);
            Room room = start.room();
            if (!room.isFree(exit) || exit == entry)
                continue;
            room.block(exit);
            const std::optional<Route> route = room.routeTo(
                [&](Cell head, Heading heading) {
                    return head == entry && heading != opposite(way) ? std::optional(std::vector<Cell>())
                                                                     : std::nullopt;
                },
                false);
            if (!route)
                continue;
            Trial trial = start;
            trial.reserve({exit});
            trial.follow(*route);
            // In some games the tail is solid even as it leaves, and a very fast one may miss the key.
            const bool isUnfair = includes(trial.snake(), exit) ||
                                  (trial.heading() != way && trial.lastGapMs() < 2.5 * trial.frameMs());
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
            const bool hasMoved = trial.go(way).hasMoved;
            if ((!hasMoved && !start.isSurelyOpen(exit)) || trial.run().rows() != rows)
                giveUp(Doubt::Surprise);
            if (trial.head() != exit && isUnfair)
                continue;
            if (trial.head() != exit) {
                const bool hasJumped = hasMoved && trial.head() != portal;
                return trial.fails(hasJumped ? Fault::WrongExit : Fault::NoJump, {hasJumped ? exit : portal});
            }
            ++tried;
        }
        if (tried == 0)
            giveUp(Doubt::NoRoom);
    }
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

Finding checkNextLevel(Examination& exam) {
    const bool hasSecond = exam.start.run().gardens().size() > 1;
    if (exam.start.run().rows().empty() || (!hasSecond && !exam.applesToGoal))
        return {};
    if (!exam.marks.sample)
        return Finding::unsure(Doubt::NoApple);
    const Finding finding =
        exam.inRoomyGarden([&](Trial trial) { return tryNextLevel(exam, std::move(trial)); }, true);
    // A round for two may end in any way.
    const bool isOwed = hasSecond && !exam.start.isForTwo();
    return finding.result == Result::Works || isOwed ? finding : Finding();
}

Finding checkPortals(Examination& exam) {
    if (exam.start.run().rows().empty())
        return {};
    const Finding finding =
        exam.inAnyGarden([&](Trial trial) { return reachPortals(exam, std::move(trial)); }, true);
    const bool hasBegun = exam.has(Sign::PortalLetter) || exam.has(Sign::FixedPortals);
    return finding.result == Result::Works || hasBegun ? finding : Finding();
}

} // namespace garden::marking
