#include "core/edit/reshaping.h"

#include "core/edit/painting.h"
#include "core/edit/starts.h"
#include "core/game/start_finder.h"

namespace garden {
namespace {

bool isFreeGrassAtStart(const Level& level, Cell cell) {
    return level.grid.contains(cell) && level.grid.at(cell) == Tile::Grass &&
           std::ranges::count(startCells(level), cell) == 0;
}

std::optional<Cell> nearestFreeGrass(const Level& level, Cell from) {
    const std::vector<Cell> cells = freeGrassByDistance(level, from);
    return cells.empty() ? std::nullopt : std::optional(cells.front());
}

template <typename Move>
void moveMarkers(Level& level, const Area& area, Move move) {
    for (const Player player : level.players()) {
        if (Cell& head = level.startOf(player).head; area.contains(head))
            head = move(head);
    }
    if (FirstApple& apple = level.rules.firstApple; apple.isFixed() && area.contains(apple.cell))
        apple.cell = move(apple.cell);
}

void rehomeStarts(Level& level, const Level& before) {
    // A pack file cannot hold a cell outside the largest board, so none is left off this one.
    for (const Player player : level.players())
        level.startOf(player).head = level.grid.clamped(level.startOf(player).head);
    for (const Player player : level.players()) {
        if (!startHasRoom(before, player) || startHasRoom(level, player))
            continue;
        level.startOf(player) = chooseStart(asFirst(level, player));
        // Even starts stay even, if the garden still allows it.
        const std::optional<Mirror> flip = provingFlip(before);
        const Level even =
            withStartMoved(level, player, level.startOf(player).head, flip.value_or(Mirror::None));
        if (flip && provingFlip(even) && startHasRoom(even, player))
            level = even;
    }
}

} // namespace

std::vector<Cell> freeGrassByDistance(const Level& level, Cell from) {
    std::vector<Cell> cells = level.grid.cellsOf(Tile::Grass);
    for (const Cell cell : startCells(level))
        std::erase(cells, cell);
    for (const Cell cell : level.apples)
        std::erase(cells, cell);
    std::ranges::stable_sort(cells, {}, [from](Cell cell) { return stepsBetween(cell, from); });
    return cells;
}

void rehome(Level& level, const Level& before) {
    rehomeStarts(level, before);
    FirstApple& apple = level.rules.firstApple;
    if (!apple.isFixed())
        return;
    apple.cell = level.grid.clamped(apple.cell);
    if (isFreeGrassAtStart(before, before.rules.firstApple.cell))
        apple.cell = nearestFreeGrass(level, apple.cell).value_or(apple.cell);
}

Grid blockOf(const Grid& grid, const Area& area) {
    Grid block(area.width(), area.height());
    for (const Cell cell : areaCells(area))
        block.set(shifted(cell, area.topLeft, {1, 1}), grid.at(cell));
    return block;
}

Level withBlock(const Level& level, const Grid& block, const Area& area) {
    Level result = level;
    Grid& grid = result.grid;
    paintCells(grid, areaCells(area), Tile::Grass);
    Grid lettered = block;
    const auto count = [&](Tile portal) {
        return grid.cellsOf(portal).size() + lettered.cellsOf(portal).size();
    };
    for (const Tile portal : portalTiles) {
        const auto* const unused = std::ranges::find(portalTiles, 0U, count);
        if (count(portal) > 2 && !grid.cellsOf(portal).empty() && unused != portalTiles.end())
            paintCells(lettered, block.cellsOf(portal), *unused);
    }
    for (const Cell cell : areaCells(area))
        grid.set(cell, lettered.at(shifted(cell, area.topLeft, {1, 1})));
    rehome(result, level);
    return result;
}

Level withStartCarried(Level level, const Area& from, const Area& to) {
    moveMarkers(level, from, [&](Cell cell) { return shifted(cell, from.topLeft, to.topLeft); });
    return level;
}

Level flipped(const Level& level, const Area& area, Mirror mirror) {
    Level result = level;
    for (const Cell cell : areaCells(area))
        result.grid.set(reflected(cell, area, mirror), level.grid.at(cell));
    for (const Player player : level.players()) {
        if (const Start& start = level.startOf(player); area.contains(start.head))
            result.startOf(player).heading = reflected(start, area, mirror).heading;
    }
    moveMarkers(result, area, [&](Cell cell) { return reflected(cell, area, mirror); });
    rehome(result, level);
    return result;
}

bool hasBorder(const Grid& grid) {
    return std::ranges::all_of(outlineCells(Area::of(grid)),
                               [&](Cell cell) { return grid.at(cell) == Tile::Wall; });
}

Level withBorder(const Level& level) {
    const std::vector<Cell> edge = outlineCells(Area::of(level.grid));
    Level result = level;
    paintCells(result.grid, edge, Tile::Wall);
    for (const Cell cell : edge) {
        if (!isPortal(level.grid.at(cell)))
            continue;
        if (const std::optional<Cell> inside = nearestFreeGrass(result, cell))
            result.grid.set(*inside, level.grid.at(cell));
    }
    rehome(result, level);
    return result;
}

Level withoutBorder(Level level) {
    for (const Cell cell : outlineCells(Area::of(level.grid))) {
        if (level.grid.at(cell) == Tile::Wall)
            level.grid.set(cell, Tile::Grass);
    }
    return level;
}

Level resized(const Level& level, int width, int height, Anchor anchor) {
    const Area old = Area::of(level.grid);
    const Cell corner{1 + (width - old.width()) * anchor.across / 2,
                      1 + (height - old.height()) * anchor.down / 2};
    const auto move = [corner](Cell cell) { return shifted(cell, {1, 1}, corner); };
    Level result = level;
    result.grid = Grid(width, height);
    for (const Cell cell : areaCells(old)) {
        if (result.grid.contains(move(cell)))
            result.grid.set(move(cell), level.grid.at(cell));
    }
    moveMarkers(result, old, move);
    rehome(result, level);
    return result;
}

} // namespace garden
