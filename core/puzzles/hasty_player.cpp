#include "core/puzzles/hasty_player.h"

#include "core/puzzles/way_search.h"

#include <climits>

namespace garden {

std::optional<std::string> hastyWay(const Game& game, Budget& budget) {
    WaySearch search(game, {game.appleIndex()}, budget);
    const std::optional<std::string> shortest = search.shortestWay(INT_MAX);
    return shortest ? search.plainestWay(static_cast<int>(shortest->size())) : std::nullopt;
}

std::optional<Attempt> playHastily(const Level& puzzle, Budget& budget) {
    Game game(puzzle, 1);
    std::string moves;
    while (const std::optional<std::string> way = game.isPlaying() ? hastyWay(game, budget) : std::nullopt) {
        game.playAll(*way);
        moves += *way;
    }
    return budget.isSpent() ? std::nullopt : std::optional(Attempt{moves, game.score()});
}

} // namespace garden
