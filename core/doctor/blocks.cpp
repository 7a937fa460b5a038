#include "core/doctor/blocks.h"

#include <algorithm>

namespace garden {

// Hopcroft and Tarjan's method, with its own stack: a worker thread's is too small for 96×72.
BlockTree findBlocks(const MoveTable& moves, int root) {
    struct Visit {
        int cell;
        int headingsTried = 0;
    };
    BlockTree tree;
    std::vector<int> order(moves.cellCount(), -1);
    std::vector<int> earliestReached(moves.cellCount());
    std::vector<int> unassigned;
    std::vector<Visit> path;
    const auto enter = [&](int cell) {
        order[cell] = earliestReached[cell] = static_cast<int>(tree.cells.size());
        tree.cells.push_back(cell);
        unassigned.push_back(cell);
        path.push_back({cell});
    };

    enter(root);
    while (true) {
        const int cell = path.back().cell;
        if (path.back().headingsTried < 4) {
            const int next = moves.next(cell, allHeadings[path.back().headingsTried++]);
            if (next >= 0 && order[next] < 0)
                enter(next);
            else if (next >= 0)
                earliestReached[cell] = std::min(earliestReached[cell], order[next]);
            continue;
        }
        path.pop_back();
        if (path.empty())
            return tree;
        const int parent = path.back().cell;
        earliestReached[parent] = std::min(earliestReached[parent], earliestReached[cell]);
        if (earliestReached[cell] >= order[parent]) {
            const auto first = std::find(unassigned.rbegin(), unassigned.rend(), cell).base() - 1;
            tree.blocks.push_back(
                {parent, {first, unassigned.end()}, order[cell], static_cast<int>(tree.cells.size())});
            unassigned.erase(first, unassigned.end());
        }
    }
}

Distances distancesFrom(const MoveTable& moves, int first) {
    Distances distances(moves.cellCount(), noWay);
    std::vector<int> queue(moves.cellCount(), first);
    distances[first] = 0;
    for (int done = 0, queued = 1; done < queued; ++done) {
        for (const Heading heading : allHeadings) {
            const int next = moves.next(queue[done], heading);
            if (next >= 0 && distances[next] == noWay) {
                distances[next] = static_cast<std::uint16_t>(distances[queue[done]] + 1);
                queue[queued++] = next;
            }
        }
    }
    return distances;
}

} // namespace garden
