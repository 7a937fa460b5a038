#include "core/game/game.h"

#include <stdexcept>

namespace garden {

Game::Game(std::shared_ptr<const Arena> arena, int seed)
    : m_lawn(std::move(arena), seed), m_snake(level(), Player::First) {
    if (level().isForTwo())
        throw std::invalid_argument("a level for two needs a Duel");
}

void Game::step() {
    if (!isPlaying())
        return;
    ++m_tick;
    const int target = m_snake.aim(moves());
    if (target < 0)
        crash(crashCauseOf(target));
    else if (m_lawn.isInTheWay(Player::First, m_snake, target, target))
        crash(CrashCause::Self);
    else if (m_lawn.move(Player::First, m_snake, target) && !m_lawn.replaceApple(score()))
        m_state = GameState::Won;
}

void Game::play(char move) {
    if (const std::optional<Heading> key = headingFromLetter(move))
        turn(*key);
    step();
}

void Game::crash(CrashCause cause) {
    m_state = GameState::Crashed;
    m_snake.crash(cause);
}

} // namespace garden
