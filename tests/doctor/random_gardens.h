#pragma once

#include "core/doctor/blocks.h"
#include "core/game/start_finder.h"
#include "core/model/problems.h"
#include "tests/support/random_levels.h"

namespace garden {

inline void scatterTiles(Dice& dice, Grid& grid, Tile tile, int count) {
    while (count > 0) {
        const Cell cell = dice.cellOf(grid);
        if (grid.at(cell) == Tile::Grass) {
            grid.set(cell, tile);
            --count;
        }
    }
}

/// Small enough for the exact solver, with every tile and every rule that bears on fairness.
inline Level tinyLevel(Dice& dice) {
    while (true) {
        const int width = dice.between(4, 5);
        Level level{.grid = Grid(width, dice.between(4, 5))};
        scatterTiles(dice, level.grid, Tile::Wall, dice.between(2, level.grid.cellCount() * 2 / 5));
        scatterTiles(dice, level.grid, Tile::Gravel, dice.percent(40) ? dice.between(1, 4) : 0);
        scatterTiles(dice, level.grid, Tile::PortalO, dice.percent(40) ? 2 : 0);
        scatterTiles(dice, level.grid, Tile::PortalP, dice.percent(10) ? 2 : 0);
        level.start = {dice.cellOf(level.grid), dice.heading(), dice.between(1, 3)};
        level.rules.goal = dice.between(1, 5);
        level.rules.edges = dice.percent(50) ? Edges::Wall : Edges::Wrap;
        if (dice.percent(20))
            level.rules.firstApple = FirstApple::at(dice.cellOf(level.grid));
        else if (dice.percent(20))
            level.rules.firstApple.kind = FirstApple::Kind::OffLine;
        if (!isBroken(level))
            return level;
    }
}

/// 16×12, with 10 to 30% walls, portals in half, a goal of 5, 15 or 30, and at least 60 cells joined to
/// the start. Half have a wall all round, which is not counted in the share.
inline Level classroomLevel(Dice& dice) {
    while (true) {
        Level level = dice.percent(50) ? walledGarden() : Level{};
        const int room = static_cast<int>(level.grid.cellsOf(Tile::Grass).size());
        scatterTiles(dice, level.grid, Tile::Wall, room * dice.between(10, 30) / 100);
        scatterTiles(dice, level.grid, Tile::PortalO, dice.percent(50) ? 2 : 0);
        level.rules.goal = std::array{5, 15, 30}[dice.between(0, 2)];
        level.rules.edges = dice.percent(50) ? Edges::Wall : Edges::Wrap;
        level.start = chooseStart(level);
        const MoveTable moves(level.grid, level.rules.edges);
        if (findBlocks(moves, level.grid.indexOf(level.start.head)).cells.size() >= 60)
            return level;
    }
}

/// The largest board, with this share of walls.
inline Level hugeLevel(Dice& dice, int wallPercent, int goal) {
    Level level{.grid = Grid(limits::width.highest, limits::height.highest), .rules = {.goal = goal}};
    scatterTiles(dice, level.grid, Tile::Wall, level.grid.cellCount() * wallPercent / 100);
    level.start = chooseStart(level);
    return level;
}

} // namespace garden
