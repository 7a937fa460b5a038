#include "core/doctor/route_check.h"

#include "core/game/move_table.h"

namespace garden {

bool provesFair(const Level& level, const Route& route) {
    const Grid& grid = level.grid;
    const MoveTable moves(grid, level.rules.edges);
    std::vector<int> lastVisits(grid.cellCount(), -1);
    const int longest = longestSnake(level);
    int time = 0;
    int head = 0;
    Heading facing = level.start.heading;

    const auto visit = [&](int cell) {
        if (cell < 0 || (lastVisits[cell] >= 0 && time - lastVisits[cell] < longest))
            return false;
        lastVisits[cell] = time++;
        head = cell;
        return true;
    };
    const auto walk = [&](const std::string& letters) {
        for (const char letter : letters) {
            const std::optional<Heading> heading = headingFromLetter(letter);
            if (!heading || *heading == opposite(facing) || !visit(moves.next(head, *heading)))
                return false;
            facing = *heading;
        }
        return true;
    };

    for (int behind = level.start.length - 1; behind >= 0; --behind)
        visit(grid.indexOf(moved(level.start.head, facing, -behind)));
    if (route.loop.empty() || !walk(route.lead))
        return false;
    const int loopCell = head;
    const int loopTime = time;
    // Two rounds hold every gap between visits that later rounds have.
    if (!walk(route.loop) || head != loopCell || !walk(route.loop))
        return false;
    return std::ranges::all_of(grid.cellsOf(Tile::Grass),
                               [&](Cell cell) { return lastVisits[grid.indexOf(cell)] >= loopTime; });
}

} // namespace garden
