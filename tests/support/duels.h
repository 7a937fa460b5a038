#pragma once

#include "editor/base/keywords.h"
#include "editor/base/words/duel_messages.h"

/// What every exported game must make of a round, for the tests that compare them with the engine.
namespace garden {

/// "wall", or nothing.
inline QString crashWord(const Snake& snake) {
    const std::optional<CrashCause> cause = snake.crashCause();
    return cause ? keywords::spell(keywords::crashCauses, *cause) : "";
}

/// The card's sentences on why a round ended.
inline QStringList reasonsOnCard(const Duel& duel) {
    const std::optional<Player> winner = duel.winner();
    if (duel.crashCount() == 2 && winner)
        return describeCrashes(duel) << "The longer snake wins.";
    if (duel.crashCount() > 0)
        return describeCrashes(duel);
    if (winner && duel.snake(*winner).score() == duel.level().rules.goal)
        return {snakeName(*winner) + " reached the goal first."};
    return {"The garden is full."};
}

} // namespace garden
