#include "core/game/timeline.h"

namespace garden {

Timeline::Timeline(const Level& level, int seed, std::vector<Cell> placedApples)
    : m_arena(std::make_shared<const Arena>(level, std::move(placedApples))), m_seed(seed),
      m_game(m_arena, seed) {}

bool Timeline::turn(Heading key) {
    if (!m_game.turn(key))
        return false;
    m_waiting += letterOf(key);
    return true;
}

void Timeline::step() {
    if (!m_game.isPlaying())
        return;
    m_moves.resize(m_game.tick());
    m_moves += m_waiting.empty() ? '.' : m_waiting.front();
    m_waiting.erase(0, 1);
    m_game.step();
    m_position = m_lastTick = m_game.tick();
}

void Timeline::seek(int tick) {
    m_position = std::clamp(tick, 0, m_lastTick);
    if (m_position < m_game.tick() || !m_waiting.empty())
        m_game = Game(m_arena, m_seed);
    m_waiting.clear();
    replay(m_game, m_position);
}

void Timeline::changeLevel(const Level& level) {
    m_arena = std::make_shared<const Arena>(level, m_arena->placedApples);
    m_game = gameAt(m_position);
    Game last = m_game;
    replay(last, static_cast<int>(m_moves.size()));
    m_lastTick = last.tick();
    std::string stillWaiting;
    for (const char key : m_waiting) {
        if (m_game.turn(*headingFromLetter(key)))
            stillWaiting += key;
    }
    m_waiting = stillWaiting;
}

Game Timeline::gameAt(int tick) const {
    Game game(m_arena, m_seed);
    replay(game, tick);
    return game;
}

void Timeline::replay(Game& game, int tick) const {
    while (game.isPlaying() && game.tick() < tick)
        game.play(m_moves[game.tick()]);
}

} // namespace garden
