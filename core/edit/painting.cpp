#include "core/edit/painting.h"

#include <algorithm>
#include <cmath>

namespace garden {

std::vector<Cell> lineCells(Cell from, Cell to) {
    const int across = to.column - from.column;
    const int down = to.row - from.row;
    const int steps = std::max(std::abs(across), std::abs(down));
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto part = [&](int whole) {
            return static_cast<int>(std::lround(1.0 * whole * step / steps));
        };
        cells.push_back({from.column + part(across), from.row + part(down)});
    }
    return cells;
}

std::vector<Cell> areaCells(const Area& area) {
    std::vector<Cell> cells;
    for (int row = area.topLeft.row; row <= area.bottomRight.row; ++row) {
        for (int column = area.topLeft.column; column <= area.bottomRight.column; ++column)
            cells.push_back({column, row});
    }
    return cells;
}

std::vector<Cell> outlineCells(const Area& area) {
    const Area inside{{area.topLeft.column + 1, area.topLeft.row + 1},
                      {area.bottomRight.column - 1, area.bottomRight.row - 1}};
    std::vector<Cell> cells = areaCells(area);
    std::erase_if(cells, [&](Cell cell) { return inside.contains(cell); });
    return cells;
}

std::vector<Cell> floodCells(const Grid& grid, Cell seed) {
    std::vector<bool> seen(grid.cellCount());
    std::vector<Cell> cells{seed};
    seen[grid.indexOf(seed)] = true;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const Heading heading : allHeadings) {
            const Cell cell = moved(cells[next], heading);
            if (grid.contains(cell) && grid.at(cell) == grid.at(seed) && !seen[grid.indexOf(cell)]) {
                seen[grid.indexOf(cell)] = true;
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

Cell reflected(Cell cell, const Area& area, Mirror mirror) {
    if (mirror == Mirror::LeftRight || mirror == Mirror::Both)
        cell.column = area.topLeft.column + area.bottomRight.column - cell.column;
    if (mirror == Mirror::TopBottom || mirror == Mirror::Both)
        cell.row = area.topLeft.row + area.bottomRight.row - cell.row;
    return cell;
}

Start reflected(const Start& start, const Area& area, Mirror mirror) {
    const Cell head = reflected(start.head, area, mirror);
    const bool keepsHeading =
        reflected(moved(start.head, start.heading), area, mirror) == moved(head, start.heading);
    return {head, keepsHeading ? start.heading : opposite(start.heading), start.length};
}

std::vector<Cell> withReflections(std::vector<Cell> cells, const Grid& grid, Mirror mirror) {
    for (const Mirror axis : {Mirror::LeftRight, Mirror::TopBottom}) {
        if (mirror != axis && mirror != Mirror::Both)
            continue;
        const std::size_t count = cells.size();
        for (std::size_t index = 0; index < count; ++index)
            cells.push_back(reflected(cells[index], Area::of(grid), axis));
    }
    return cells;
}

void paintCells(Grid& grid, std::span<const Cell> cells, Tile tile) {
    for (const Cell cell : cells) {
        if (grid.contains(cell))
            grid.set(cell, tile);
    }
}

void placePortal(Grid& grid, Cell cell, Tile portal, std::span<const Cell> history) {
    if (!grid.contains(cell) || grid.at(cell) == portal)
        return;
    const std::vector<Cell> placed = grid.cellsOf(portal);
    if (placed.size() >= 2) {
        const auto age = [&](Cell old) {
            return std::find(history.rbegin(), history.rend(), old) - history.rbegin();
        };
        grid.set(*std::ranges::max_element(placed, {}, age), Tile::Grass);
    }
    grid.set(cell, portal);
}

} // namespace garden
