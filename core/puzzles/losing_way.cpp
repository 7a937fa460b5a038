#include "core/puzzles/losing_way.h"

#include "core/doctor/blocks.h"
#include "core/puzzles/way_search.h"

namespace garden {
namespace {

/// The game at the start, and at each tick of these moves that eats.
std::vector<Game> gamesAtEachApple(const Level& puzzle, const std::string& moves) {
    std::vector<Game> games{Game(puzzle, 1)};
    Game game = games.front();
    for (const char move : moves) {
        game.play(move);
        if (game.score() == std::ssize(games))
            games.push_back(game);
    }
    return games;
}

/// Towards the apple while that is safe, until the snake crashes or has tried for long enough.
std::string vainMoves(Game game) {
    const Distances distances = distancesFrom(game.moves(), game.appleIndex());
    const auto costOf = [&](Heading heading) {
        Game next = game;
        next.play(letterOf(heading));
        return std::pair(next.hasCrashed(), distances[next.headIndex()]);
    };
    std::string moves;
    for (const int patience = 12 + game.length(); game.isPlaying() && std::ssize(moves) < patience;) {
        moves += letterOf(std::ranges::min(waysOnFrom(game.heading()), {}, costOf));
        game.play(moves.back());
    }
    return moves;
}

} // namespace

Demonstration demonstrateStranding(const Level& puzzle, const Diagnosis& diagnosis) {
    const std::string& moves = diagnosis.stranding->moves;
    const std::vector<Game> games = gamesAtEachApple(puzzle, moves);
    int staged = std::max(0, diagnosis.stranding->eaten - 1);
    // The budget is small, since someone is waiting. The start will always do.
    Budget budget(10'000'000);
    while (diagnosis.needsPlanning() && staged > 0 &&
           (budget.isSpent() || !WaySearch(games[staged], budget).anyWay(puzzle.goal() - staged)))
        --staged;
    const int tick = games[staged].tick();
    return {.trap = Finding::Code::UneatableApple,
            .staging = {.moves = moves.substr(0, tick)},
            .moves = moves.substr(tick) + vainMoves(games.back()),
            .isMistake = diagnosis.needsPlanning()};
}

} // namespace garden
