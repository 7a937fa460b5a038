#include "core/game/timeline.h"

#include <utility>

namespace garden {

Timeline::Timeline(const Level& level, int seed, std::vector<Cell> placedApples)
    : m_arena(std::make_shared<const Arena>(level, std::move(placedApples))), m_seed(seed),
      m_round(m_arena, seed) {}

bool Timeline::turn(Heading key, Player player) {
    if (!m_round.turn(player, key))
        return false;
    m_waiting[player] += letterOf(key);
    return true;
}

void Timeline::dropTurns(Player player) {
    m_waiting[player].clear();
    m_round = roundAt(m_round.tick());
    queueAgain();
}

void Timeline::step() {
    if (!m_round.isPlaying())
        return;
    for (const Player player : bothPlayers) {
        std::string& waiting = m_waiting[player];
        m_moves[player].resize(m_round.tick());
        m_moves[player] += waiting.empty() ? '.' : waiting.front();
        waiting.erase(0, 1);
    }
    m_round.step();
    m_position = m_lastTick = m_round.tick();
}

void Timeline::seek(int tick) {
    m_position = std::clamp(tick, 0, m_lastTick);
    if (m_position < m_round.tick() || m_waiting != PerPlayer<std::string>())
        m_round = Round(m_arena, m_seed);
    m_waiting = {};
    replay(m_round, m_position);
}

void Timeline::changeLevel(const Level& level) {
    m_arena = std::make_shared<const Arena>(level, m_arena->placedApples);
    m_round = roundAt(m_position);
    Round last = m_round;
    replay(last, static_cast<int>(m_moves[Player::First].size()));
    m_lastTick = last.tick();
    queueAgain();
}

void Timeline::queueAgain() {
    const PerPlayer<std::string> waiting = std::exchange(m_waiting, {});
    for (const Player player : bothPlayers) {
        for (const char key : waiting[player])
            turn(*headingFromLetter(key), player);
    }
}

Round Timeline::roundAt(int tick) const {
    Round round(m_arena, m_seed);
    replay(round, tick);
    return round;
}

void Timeline::replay(Round& round, int tick) const {
    for (int now = round.tick(); now < tick && round.isPlaying(); ++now)
        round.play(m_moves[Player::First][now], m_moves[Player::Second][now]);
}

} // namespace garden
