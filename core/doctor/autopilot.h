#pragma once

#include "core/doctor/doctor.h"
#include "core/game/game.h"

#include <memory>

namespace garden {

/// Steers one game from its first tick. On a fair level it reaches the judged goal whatever the seed: it
/// heads for the apple only when it knows a way back on to the route. Elsewhere it does its best.
///
///     game.turn(autopilot.nextKey(game));
///     game.step();
class Autopilot {
public:
    /// The level must not be broken, nor a puzzle. Another `variation` makes other choices between equally
    /// good ways.
    Autopilot(const Level& level, const Diagnosis& diagnosis, int variation = 0);
    ~Autopilot();

    /// The heading for the game's next tick. No turn may be waiting. Asking twice gives the same answer.
    /// If the game was rewound or steered by someone else, it plans afresh, without the guarantee.
    Heading nextKey(const Game& game);
    /// The steps that its searches have taken, which are the same on every machine.
    long long stepsSearched() const;

private:
    class Planner;
    std::unique_ptr<Planner> m_planner;
};

/// Winning moves for `Game::play`, or none if the autopilot finds none. With goal 0 it eats endlessGoal
/// apples. A puzzle gets the diagnosis's solution. The level must not be broken.
std::optional<std::string> solve(const Level& level, const Diagnosis& diagnosis, int seed);

} // namespace garden
