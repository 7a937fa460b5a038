#include "core/model/problems.h"

#include <algorithm>

namespace garden {
namespace {

void findProblemsOfApples(const Level& level, std::vector<Problem>& problems) {
    Problem offGrass{Problem::Code::AppleNotOnGrass};
    Problem shared{Problem::Code::ApplesShareCell};
    for (auto apple = level.apples.begin(); apple != level.apples.end(); ++apple) {
        if (std::find(level.apples.begin(), apple, *apple) != apple)
            shared.cells.push_back(*apple);
        else if (!level.grid.contains(*apple) || level.grid.at(*apple) != Tile::Grass)
            offGrass.cells.push_back(*apple);
    }
    for (const Problem& problem : {offGrass, shared}) {
        if (!problem.cells.empty())
            problems.push_back(problem);
    }
    if (std::ranges::count(startCells(level.grid, level.start), level.apples.front()) > 0)
        problems.push_back({Problem::Code::AppleUnderStart, {level.apples.front()}});
    if (level.isForTwo())
        problems.push_back({Problem::Code::PuzzleForTwo, {level.secondStart->head}, Player::Second});
}

} // namespace

std::vector<Problem> findProblems(const Level& level) {
    using Code = Problem::Code;
    const Grid& grid = level.grid;
    std::vector<Problem> problems;

    for (const Tile portal : portalTiles) {
        const std::vector<Cell> cells = grid.cellsOf(portal);
        if (!cells.empty() && cells.size() != 2)
            problems.push_back({cells.size() == 1 ? Code::LonePortal : Code::TooManyPortals, cells});
    }

    for (const Player player : level.players()) {
        const Start& start = level.startOf(player);
        const std::vector<Cell> snake = startCells(grid, start);
        std::vector<Cell> blocked = snake;
        std::erase_if(blocked, [&](Cell cell) { return isOpen(grid.at(cell)); });
        if (std::ssize(snake) < start.length)
            problems.push_back(
                {Code::StartOffBoard, snake.empty() ? std::vector{start.head} : snake, player});
        else if (!blocked.empty())
            problems.push_back({Code::StartBlocked, blocked, player});
    }

    const std::vector<Cell> snakes = startCells(level);
    if (level.isForTwo()) {
        std::vector<Cell> shared = startCells(grid, *level.secondStart);
        std::erase_if(shared, [&](Cell cell) { return std::ranges::count(snakes, cell) == 1; });
        if (!shared.empty())
            problems.push_back({Code::StartsOverlap, shared, Player::Second});
    }

    if (level.isPuzzle()) {
        findProblemsOfApples(level, problems);
        return problems;
    }

    const auto isFreeGrass = [&](Cell cell) {
        return grid.contains(cell) && grid.at(cell) == Tile::Grass && std::ranges::count(snakes, cell) == 0;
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
