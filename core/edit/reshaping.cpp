#include "core/edit/reshaping.h"

#include "core/edit/apples.h"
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

template <typename Move>
void movePlacedApples(Level& level, const Area& area, Move move) {
    for (Cell& apple : level.apples) {
        if (area.contains(apple))
            apple = move(apple);
    }
}

void rehomePlacedApples(Level& level, const Level& before) {
    for (int index = 0; index < std::ssize(level.apples); ++index) {
        const int old = appleNumberAt(before, level.apples[index]) - 1;
        const bool wasMisplacedThere = old >= 0 && isAppleMisplaced(before, old);
        if (isAppleMisplaced(level, index) && !wasMisplacedThere)
            moveAppleToFreeGrass(level, index);
        level.apples[index] = level.grid.clamped(level.apples[index]);
    }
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
    rehomePlacedApples(level, before);
    FirstApple& apple = level.rules.firstApple;
    if (!apple.isFixed())
        return;
    apple.cell = level.grid.clamped(apple.cell);
    if (isFreeGrassAtStart(before, before.rules.firstApple.cell))
        apple.cell = nearestFreeGrass(level, apple.cell).value_or(apple.cell);
}

TileBlock blockOf(const Level& level, const Area& area) {
    TileBlock block{Grid(area.width(), area.height())};
    for (const Cell cell : areaCells(area))
        block.tiles.set(shifted(cell, area.topLeft, {1, 1}), level.grid.at(cell));
    for (int number = 1; const Cell apple : level.apples) {
        if (area.contains(apple))
            block.apples.push_back({number, shifted(apple, area.topLeft, {1, 1})});
        ++number;
    }
    return block;
}

TileBlock asCopy(TileBlock block) {
    for (TileBlock::Apple& apple : block.apples)
        apple.number = INT_MAX;
    return block;
}

TileBlock flipped(TileBlock block, Mirror mirror) {
    const Grid tiles = block.tiles;
    for (const Cell cell : areaCells(Area::of(tiles)))
        block.tiles.set(reflected(cell, Area::of(tiles), mirror), tiles.at(cell));
    for (TileBlock::Apple& apple : block.apples)
        apple.cell = reflected(apple.cell, Area::of(tiles), mirror);
    return block;
}

Level withoutBlock(Level level, const Area& area) {
    const std::vector<Cell> cells = areaCells(area);
    paintCells(level.grid, cells, Tile::Grass);
    removeApples(level, cells);
    return level;
}

Level withBlock(const Level& level, const TileBlock& block, const Area& area) {
    Level result = level;
    // The covered apples go only once the block's have taken their places among them, which keeps the order.
    constexpr Cell covered{0, 0};
    std::ranges::replace_if(
        result.apples, [&](Cell cell) { return area.contains(cell); }, covered);
    for (const TileBlock::Apple& apple : block.apples) {
        const Cell cell = shifted(apple.cell, {1, 1}, area.topLeft);
        if (const int beneath = appleNumberAt(level, cell); apple.number == INT_MAX && beneath > 0)
            result.apples[beneath - 1] = cell;
        else
            placeApple(result, cell, apple.number);
    }
    removeApples(result, std::array{covered});
    paintCells(result.grid, areaCells(area), Tile::Grass);
    Grid& grid = result.grid;
    Grid lettered = block.tiles;
    const auto count = [&](Tile portal) {
        return grid.cellsOf(portal).size() + lettered.cellsOf(portal).size();
    };
    for (const Tile portal : portalTiles) {
        const auto* const unused = std::ranges::find(portalTiles, 0U, count);
        if (count(portal) > 2 && !grid.cellsOf(portal).empty() && unused != portalTiles.end())
            paintCells(lettered, block.tiles.cellsOf(portal), *unused);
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
    const auto move = [&](Cell cell) { return reflected(cell, area, mirror); };
    moveMarkers(result, area, move);
    movePlacedApples(result, area, move);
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
    movePlacedApples(result, old, move);
    rehome(result, level);
    return result;
}

} // namespace garden
