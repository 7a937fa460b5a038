// Step 4: the snake comes back in at each edge.
#include "editor/marking/checks/examination.h"
#include "editor/marking/checks/picture.h"

namespace garden::marking {
namespace {

enum class AtEdge { ComesBack, ComesBackLate, Ends, IsLost, ComesBackElsewhere };

/// It goes along the edge for a move first, which shows that the cleared wall does no harm.
AtEdge crossEdge(Trial& trial, Heading way) {
    const auto isAtEdge = [way](Cell cell) { return isOnBoard(cell) && !isOnBoard(moved(cell, way)); };
    const int across = way == Heading::Left || way == Heading::Right ? columns : rowCount;
    const Room room = trial.room(Player::First, false);
    const std::vector<Cell> things = trial.things();
    const auto isClear = [&](Cell cell) { return room.isFree(cell, 1) && !includes(things, cell); };
    const Route route = trial.routeTo(Room::where([&](Cell head, Heading heading) {
                                          return isAtEdge(head) && heading != way &&
                                                 heading != opposite(way) &&
                                                 isClear(moved(head, way, 1 - across)) &&
                                                 isClear(moved(head, way, 2 - across));
                                      }),
                                      false);
    trial.reserve(cellsAlong(trial.head(), route));
    for (const Heading on : route) {
        const Cell before = trial.head();
        if (trial.go(on).isAsAsked)
            continue;
        // It may have come round a cell too soon.
        if (trial.snake().size() < 2 || trial.snake()[1] != before ||
            stepsBetween(before, trial.head()) < rowCount / 2)
            giveUp(Doubt::Surprise);
        return AtEdge::ComesBackElsewhere;
    }
    const Cell from = trial.head();
    const Cell back = moved(from, way, 1 - across);
    if (includes(trial.snake(Player::Second), back) ||
        includes(trial.snake(Player::Second), moved(back, way)))
        giveUp(Doubt::NoRoom);
    trial.reserve({back, moved(back, way)});
    if (!trial.go(way).hasMoved || (trial.snake().size() > 1 && !includes(trial.snake(), from)))
        return AtEdge::Ends;
    const bool isLate = trial.head() == moved(from, way);
    if (isLate &&
        (!trial.go(way).hasMoved || (isOnBoard(trial.head()) && stepsBetween(trial.head(), back) > 1)))
        return AtEdge::Ends;
    if (!isOnBoard(trial.head()))
        return trial.go(way).isAsAsked ? AtEdge::IsLost : AtEdge::Ends;
    if (trial.head() != back)
        return trial.snake().size() > 1 ? AtEdge::ComesBackElsewhere : AtEdge::Ends;
    return Trial(trial).go(way).isAsAsked ? (isLate ? AtEdge::ComesBackLate : AtEdge::ComesBack)
                                          : AtEdge::Ends;
}

Finding tryEdges(Examination& exam, Trial start) {
    const bool isWalledIn = std::ranges::count(cellsWith('#', start.ownRows()), 1, &Cell::row) == columns;
    start.clearWalls(true);
    std::optional<Finding> fault;
    bool hasComeBack = false;
    int lateCount = 0;
    for (const Heading way : allHeadings) {
        Trial trial = start;
        const AtEdge outcome = crossEdge(trial, way);
        hasComeBack = hasComeBack || outcome == AtEdge::ComesBack;
        lateCount += outcome == AtEdge::ComesBackLate ? 1 : 0;
        if (outcome == AtEdge::IsLost && !isWalledIn)
            exam.marks.tips.insert(Tip::LeavesGarden);
        if (outcome != AtEdge::ComesBack && !fault)
            fault = trial.fails(outcome == AtEdge::Ends ? Fault::StopsAtEdge : Fault::LostAtEdge,
                                {trial.head()}, way);
    }
    // Some games let the head be off the board for one move, at every edge.
    if (!fault || lateCount == std::ssize(allHeadings))
        return Finding::works();
    return hasComeBack || exam.has(Sign::Wrap) ? *fault : Finding();
}

} // namespace

bool comesBackAtOnce(Trial trial, Heading way) {
    trial.clearWalls(true);
    try {
        return crossEdge(trial, way) == AtEdge::ComesBack;
    } catch (const Doubt) {
        return false;
    }
}

Finding checkWraps(Examination& exam) {
    const Finding finding = exam.inRoomyGarden([&](Trial trial) { return tryEdges(exam, std::move(trial)); });
    // The snake crashed at the rim, where the game has walls of its own.
    const bool isWalledIn =
        finding.result == Result::Unsure && finding.doubt == Doubt::Surprise && !exam.has(Sign::Wrap);
    return isWalledIn ? Finding() : finding;
}

} // namespace garden::marking
