#pragma once

#include "core/game/duel.h"
#include "core/game/game.h"

#include <variant>

namespace garden {

/// The Game or the Duel that a level calls for, for code that times, rewinds or draws either.
class Round {
public:
    Round(const std::shared_ptr<const Arena>& arena, int seed)
        : m_engine(arena->level.isForTwo() ? Engine(Duel(arena, seed)) : Engine(Game(arena, seed))) {}

    bool isDuel() const { return std::holds_alternative<Duel>(m_engine); }
    /// Only the one that it is.
    const Game& game() const { return std::get<Game>(m_engine); }
    const Duel& duel() const { return std::get<Duel>(m_engine); }

    /// Returns whether the turn was queued. A game for one drops the second player's.
    bool turn(Player player, Heading key) {
        if (isDuel())
            return std::get<Duel>(m_engine).turn(player, key);
        return player == Player::First && std::get<Game>(m_engine).turn(key);
    }
    void step() {
        std::visit([](auto& engine) { engine.step(); }, m_engine);
    }
    /// As Duel::play().
    void play(char firstMove, char secondMove = '.') {
        if (isDuel())
            std::get<Duel>(m_engine).play(firstMove, secondMove);
        else
            std::get<Game>(m_engine).play(firstMove);
    }

    const Lawn& lawn() const { return isDuel() ? duel().lawn() : game().lawn(); }
    const Level& level() const { return lawn().level(); }
    std::span<const Snake> snakes() const { return isDuel() ? duel().snakes() : game().snakes(); }
    const Snake& snake(Player player) const { return snakes()[static_cast<std::size_t>(player)]; }
    int tick() const { return isDuel() ? duel().tick() : game().tick(); }
    int gapMs() const { return isDuel() ? duel().gapMs() : game().gapMs(); }
    bool isPlaying() const { return isDuel() ? duel().isPlaying() : game().isPlaying(); }
    bool hasCrashed() const {
        return isDuel() ? duel().crashCount() > 0 : game().state() == GameState::Crashed;
    }

private:
    using Engine = std::variant<Game, Duel>;

    Engine m_engine;
};

} // namespace garden
