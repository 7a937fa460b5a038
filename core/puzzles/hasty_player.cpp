#include "core/puzzles/hasty_player.h"

#include "core/puzzles/way_search.h"

#include <climits>

namespace garden {

std::optional<std::string> hastyWay(const Game& game, Budget& budget) {
    WaySearch search(game, {game.appleIndex()}, budget);
    const std::optional<std::string> shortest = search.shortestWay(INT_MAX);
    return shortest ? search.plainestWay(static_cast<int>(shortest->size())) : std::nullopt;
}

std::optional<Stranding> hastyLoss(const Level& puzzle, Budget& budget) {
    Game game(puzzle, 1);
    std::string moves;
    while (game.isPlaying()) {
        const std::optional<std::string> way = hastyWay(game, budget);
        if (!way)
            return budget.isSpent() ? std::nullopt : std::optional(Stranding{moves, game.score()});
        for (const char move : *way)
            game.play(move);
        moves += *way;
    }
    return std::nullopt;
}

} // namespace garden
