#include "tests/support/steered_games.h"

#include "core/game/play_session.h"
#include "core/puzzles/hasty_player.h"

namespace garden {
namespace {

char steeredKey(Dice& dice, const Game& game) {
    if (dice.percent(game.hasCrashed() ? 70 : 8))
        return takeBackKey;
    Budget budget(1'000'000);
    const std::optional<std::string> way =
        game.isPlaying() && dice.percent(85) ? hastyWay(game, budget) : std::nullopt;
    return way ? way->front() : letterOf(dice.heading());
}

} // namespace

SteeredGame randomSteeredGame(Dice& dice, bool isPuzzle, int largestWidth, int largestHeight, int mostKeys) {
    SteeredGame played{isPuzzle ? randomPuzzle(dice, largestWidth, largestHeight)
                                : randomLevel(dice, largestWidth, largestHeight),
                       dice.between(1, 1'000'000)};
    played.level.rules.turning = Turning::OnlyWhenSteered;
    played.level.rules.onCrash = OnCrash::GameOver;
    PlaySession session({.levels = {played.level}}, [&] { return played.seed; });
    session.proceed({});
    while (std::ssize(played.keys) < mostKeys && session.game().state() != GameState::Won) {
        const char key = steeredKey(dice, session.game());
        if (key == takeBackKey)
            session.takeBack({});
        else
            session.steer(*headingFromLetter(key), {});
        played.keys += key;
        played.games.push_back(session.game());
    }
    return played;
}

} // namespace garden
