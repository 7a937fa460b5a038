#include "core/game/timeline.h"

#include <utility>

namespace garden {

Timeline::Timeline(const Level& level, int seed, std::vector<Cell> stagedApples)
    : m_arena(std::make_shared<const Arena>(level, std::move(stagedApples))), m_seed(seed),
      m_game(m_arena, seed) {}

void Timeline::step() {
    if (!m_game.isPlaying())
        return;
    for (const Player player : bothPlayers) {
        const std::span<const Heading> waiting = m_game.snake(player).waitingTurns();
        m_moves[player].resize(m_game.tick());
        m_moves[player] += waiting.empty() ? '.' : letterOf(waiting.front());
    }
    m_game.step();
    m_position = m_lastTick = m_game.tick();
}

void Timeline::seek(int tick) {
    m_position = std::clamp(tick, 0, m_lastTick);
    if (m_position < m_game.tick())
        m_game = Game(m_arena, m_seed);
    for (const Player player : bothPlayers)
        dropTurns(player);
    replay(m_game, m_position);
}

void Timeline::takeBack() {
    seek(m_game.tick() - 1);
    m_lastTick = m_position;
    for (std::string& moves : m_moves.values)
        moves.resize(m_position);
}

void Timeline::changeLevel(const Level& level) {
    m_arena = std::make_shared<const Arena>(level, m_arena->stagedApples);
    const Game before = std::exchange(m_game, gameAt(m_position));
    Game last = m_game;
    replay(last, static_cast<int>(m_moves[Player::First].size()));
    m_lastTick = last.tick();
    for (const Snake& snake : before.snakes()) {
        for (const Heading key : snake.waitingTurns())
            turn(key, snake.player());
    }
}

Game Timeline::gameAt(int tick) const {
    Game game(m_arena, m_seed);
    replay(game, tick);
    return game;
}

void Timeline::replay(Game& game, int tick) const {
    for (int now = game.tick(); now < tick && game.isPlaying(); ++now)
        game.play(m_moves[Player::First][now], m_moves[Player::Second][now]);
}

} // namespace garden
