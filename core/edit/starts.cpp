#include "core/edit/starts.h"

#include "core/game/start_finder.h"
#include "core/model/problems.h"

#include <algorithm>
#include <tuple>

namespace garden {
namespace {

/// In the first heading that fits, going clockwise from the wanted one; in that one if none does.
Level withStartFitted(Level level, Player player, Start wanted, Mirror mirror) {
    const auto place = [&] {
        level.startOf(player) = wanted;
        if (!level.isForTwo() || mirror == Mirror::None)
            return;
        Start& other = level.startOf(otherThan(player));
        other = reflected({wanted.head, wanted.heading, other.length}, Area::of(level.grid), mirror);
    };
    place();
    for (std::size_t turns = 0; turns < allHeadings.size() && !startHasRoom(level, player); ++turns) {
        wanted.heading = clockwise(wanted.heading);
        place();
    }
    return level;
}

bool keepsTheGarden(const Level& level, Mirror flip) {
    const Grid& grid = level.grid;
    const auto imageOf = [&](Cell cell) { return reflected(cell, Area::of(grid), flip); };
    for (const Tile tile : allTiles) {
        const std::vector<Cell> cells = grid.cellsOf(tile);
        // The letters of two pairs of portals may change places.
        const Tile image = isPortal(tile) && !cells.empty() ? grid.at(imageOf(cells.front())) : tile;
        if (isPortal(image) != isPortal(tile) ||
            std::ranges::any_of(cells, [&](Cell cell) { return grid.at(imageOf(cell)) != image; }))
            return false;
    }
    const FirstApple& apple = level.rules.firstApple;
    return !apple.isFixed() || imageOf(apple.cell) == apple.cell;
}

} // namespace

std::optional<Player> playerStartingOn(const Level& level, Cell cell) {
    std::optional<Player> found;
    for (const Player player : level.players()) {
        if (std::ranges::count(startCells(level.grid, level.startOf(player)), cell) > 0)
            found = player;
    }
    return found;
}

Level withStartMoved(Level level, Player player, Cell head, Mirror mirror) {
    Start wanted = level.startOf(player);
    wanted.head = head;
    return withStartFitted(std::move(level), player, wanted, mirror);
}

Level withStartTurned(Level level, Player player, Mirror mirror) {
    Start wanted = level.startOf(player);
    wanted.heading = clockwise(wanted.heading);
    return withStartFitted(std::move(level), player, wanted, mirror);
}

Level withSecondOpposite(Level level, Mirror mirror) {
    const auto placed = [&](Mirror flip) {
        Level two = level;
        two.secondStart = reflected(level.start, Area::of(level.grid), flip);
        // A pack file cannot hold a cell outside the largest board.
        two.secondStart->head = level.grid.clamped(two.secondStart->head);
        return two;
    };
    const auto merit = [&](Mirror flip) {
        const Level two = placed(flip);
        const bool isCalm = !isBroken(two) && !startsSuddenly(two, Player::Second);
        return std::tuple(startHasRoom(two, Player::Second), provingFlip(two).has_value(), isCalm);
    };
    Level two = placed(mirror == Mirror::None ? std::ranges::max(allFlips, {}, merit) : mirror);
    if (!startHasRoom(two, Player::Second))
        two.secondStart = chooseStart(asFirst(two, Player::Second));
    return two;
}

std::optional<Mirror> provingFlip(const Level& level) {
    for (const Mirror flip : allFlips) {
        if (level.secondStart == reflected(level.start, Area::of(level.grid), flip) &&
            keepsTheGarden(level, flip))
            return flip;
    }
    return std::nullopt;
}

} // namespace garden
