#include "core/model/problems.h"

#include <algorithm>

namespace garden {

std::vector<Problem> findProblems(const Level& level) {
    using Code = Problem::Code;
    const Grid& grid = level.grid;
    std::vector<Problem> problems;

    for (const Tile portal : portalTiles) {
        const std::vector<Cell> cells = grid.cellsOf(portal);
        if (!cells.empty() && cells.size() != 2)
            problems.push_back({cells.size() == 1 ? Code::LonePortal : Code::TooManyPortals, cells});
    }

    const std::vector<Cell> snake = startCells(grid, level.start);
    std::vector<Cell> blocked = snake;
    std::erase_if(blocked, [&](Cell cell) { return isOpen(grid.at(cell)); });
    if (std::ssize(snake) < level.start.length)
        problems.push_back({Code::StartOffBoard, snake.empty() ? std::vector{level.start.head} : snake});
    else if (!blocked.empty())
        problems.push_back({Code::StartBlocked, blocked});

    const auto isFreeGrass = [&](Cell cell) {
        return grid.contains(cell) && grid.at(cell) == Tile::Grass && std::ranges::count(snake, cell) == 0;
    };
    bool hasFreeGrass = false;
    for (int index = 0; index < grid.cellCount() && !hasFreeGrass; ++index)
        hasFreeGrass = isFreeGrass(grid.cellAt(index));
    if (!hasFreeGrass)
        problems.push_back({Code::NoFreeGrass, {level.start.head}});

    const FirstApple& firstApple = level.rules.firstApple;
    if (firstApple.isFixed() && !isFreeGrass(firstApple.cell))
        problems.push_back({Code::FirstAppleNotFree, {firstApple.cell}});
    return problems;
}

} // namespace garden
