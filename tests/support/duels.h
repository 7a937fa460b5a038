#pragma once

#include "editor/base/keywords.h"
#include "editor/base/words/game_messages.h"

/// What every exported game must make of a round, for the tests that compare them with the engine.
namespace garden {

/// "wall", or nothing.
inline QString crashWord(const Snake& snake) {
    const std::optional<CrashCause> cause = snake.crashCause();
    return cause ? keywords::spell(keywords::crashCauses, *cause) : "";
}

/// The card's sentences on why a round ended.
inline QStringList reasonsOnCard(const Game& game) {
    const std::optional<Player> winner = game.winner();
    if (game.crashCount() == 2 && winner)
        return describeCrashes(game) << "The longer snake wins.";
    if (game.crashCount() > 0)
        return describeCrashes(game);
    if (winner && game.snake(*winner).score() == game.level().rules.goal)
        return {snakeName(*winner) + " reached the goal first."};
    return {"The garden is full."};
}

} // namespace garden
