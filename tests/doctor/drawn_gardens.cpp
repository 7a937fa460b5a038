#include "tests/doctor/drawn_gardens.h"

#include "core/edit/apples.h"
#include "core/edit/painting.h"
#include "core/game/start_finder.h"
#include "core/model/problems.h"

namespace garden {
namespace {

/// Strokes of 3 to 8 cells, which may cross each other and touch the border.
void drawHedges(Dice& dice, Grid& grid, int count, Mirror mirror) {
    for (; count > 0; --count) {
        const Cell from{dice.between(2, 15), dice.between(2, 11)};
        const Heading heading = dice.heading();
        const Cell to = grid.clamped(moved(from, heading, dice.between(2, 7)));
        paintCells(grid, withReflections(lineCells(from, to), grid, mirror), Tile::Wall);
    }
}

/// Splits the area by a wall with a door, or sometimes with two or with none, and then each side again.
void drawRooms(Dice& dice, Grid& grid, const Area& area, int depth) {
    const bool isUpright = area.width() > area.height();
    if (depth == 0 || std::max(area.width(), area.height()) < 5)
        return;
    Area first = area;
    Area second = area;
    int Cell::*axis = isUpright ? &Cell::column : &Cell::row;
    const int place = dice.between(area.topLeft.*axis + 2, area.bottomRight.*axis - 2);
    first.bottomRight.*axis = second.topLeft.*axis = place;
    const std::vector<Cell> wall = lineCells(second.topLeft, first.bottomRight);
    paintCells(grid, wall, Tile::Wall);
    const int doors = dice.percent(10) ? 0 : dice.between(1, 2);
    for (int door = 0; door < doors; ++door)
        grid.set(wall[dice.between(0, static_cast<int>(wall.size()) - 1)], Tile::Grass);
    --(first.bottomRight.*axis);
    ++(second.topLeft.*axis);
    drawRooms(dice, grid, first, depth - 1);
    drawRooms(dice, grid, second, depth - 1);
}

/// Paths one cell wide, dug depth-first from `cell`.
void digMaze(Dice& dice, Grid& grid, Cell cell) {
    grid.set(cell, Tile::Grass);
    std::vector<Heading> untried(allHeadings.begin(), allHeadings.end());
    while (!untried.empty()) {
        const Heading heading = untried[dice.between(0, static_cast<int>(untried.size()) - 1)];
        std::erase(untried, heading);
        const Cell next = moved(cell, heading, 2);
        if (Area{{2, 2}, {14, 10}}.contains(next) && grid.at(next) == Tile::Wall) {
            grid.set(moved(cell, heading), Tile::Grass);
            digMaze(dice, grid, next);
        }
    }
}

void drawMaze(Dice& dice, Grid& grid) {
    paintCells(grid, areaCells(Area::of(grid)), Tile::Wall);
    digMaze(dice, grid, {2, 2});
    for (int gaps = dice.between(0, 3); gaps > 0;) {
        const Cell cell{dice.between(2, 14), dice.between(2, 10)};
        if ((cell.column + cell.row) % 2 == 1 && grid.at(cell) == Tile::Wall) {
            grid.set(cell, Tile::Grass);
            --gaps;
        }
    }
}

} // namespace

Level drawnLevel(Dice& dice, Drawing drawing) {
    while (true) {
        Level level = walledGarden();
        switch (drawing) {
        case Drawing::StraightHedges: drawHedges(dice, level.grid, dice.between(3, 8), Mirror::None); break;
        case Drawing::MirroredHedges:
            if (dice.percent(50))
                drawHedges(dice, level.grid, dice.between(2, 4), Mirror::LeftRight);
            else
                drawHedges(dice, level.grid, dice.between(1, 3), Mirror::Both);
            break;
        case Drawing::Rooms: drawRooms(dice, level.grid, {{2, 2}, {15, 11}}, dice.between(2, 3)); break;
        case Drawing::Maze: drawMaze(dice, level.grid); break;
        }
        level.rules.goal = dice.between(5, 20);
        level.start = chooseStart(level);
        if (!isBroken(level))
            return level;
    }
}

Level drawnPuzzle(Dice& dice, Drawing drawing, int apples) {
    return withRandomApples(dice, drawnLevel(dice, drawing), apples);
}

Level withRandomApples(Dice& dice, Level garden, int apples) {
    while (std::ssize(garden.apples) < apples) {
        const Cell cell = dice.cellOf(garden.grid);
        if (!refusalOfApple(garden, cell) && appleNumberAt(garden, cell) == 0)
            placeApple(garden, cell);
    }
    return garden;
}

} // namespace garden
