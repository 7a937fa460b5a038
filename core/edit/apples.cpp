#include "core/edit/apples.h"

#include "core/edit/reshaping.h"

namespace garden {
namespace {

bool isUnderFirstSnake(const Level& level, Cell cell) {
    return std::ranges::count(startCells(level.grid, level.start), cell) > 0;
}

} // namespace

std::optional<AppleRefusal> refusalOfApple(const Level& level, Cell cell) {
    if (level.isForTwo())
        return AppleRefusal::ForTwo;
    if (std::ssize(level.apples) == limits::placedApples)
        return AppleRefusal::TooMany;
    if (level.grid.at(cell) != Tile::Grass)
        return AppleRefusal::NotGrass;
    if (!level.isPuzzle() && isUnderFirstSnake(level, cell))
        return AppleRefusal::UnderStart;
    return std::nullopt;
}

void placeApple(Level& level, Cell cell, int number) {
    if (!level.isPuzzle())
        level.rules.turning = Turning::OnlyWhenSteered;
    level.apples.insert(level.apples.begin() + std::min<std::ptrdiff_t>(number - 1, std::ssize(level.apples)),
                        cell);
}

void removeApples(Level& level, std::span<const Cell> cells) {
    const auto removed =
        std::erase_if(level.apples, [&](Cell apple) { return std::ranges::count(cells, apple) > 0; });
    if (removed > 0 && !level.isPuzzle() && level.rules.turning == Turning::OnlyWhenSteered)
        level.rules.turning = Rules().turning;
}

std::optional<Level> withAppleMoved(Level level, Cell from, Cell to) {
    const int moving = appleNumberAt(level, from) - 1;
    const int other = appleNumberAt(level, to) - 1;
    level.apples[moving] = to;
    if (other >= 0)
        level.apples[other] = from;
    if (isAppleMisplaced(level, moving) || (other >= 0 && isAppleMisplaced(level, other)))
        return std::nullopt;
    return level;
}

bool isAppleMisplaced(const Level& level, int index) {
    const Cell cell = level.apples[index];
    return !level.grid.contains(cell) || level.grid.at(cell) != Tile::Grass ||
           appleNumberAt(level, cell) != index + 1 || (index == 0 && isUnderFirstSnake(level, cell));
}

void moveAppleToFreeGrass(Level& level, int index) {
    if (const std::vector<Cell> places = freeGrassByDistance(level, level.apples[index]); !places.empty())
        level.apples[index] = places.front();
}

} // namespace garden
