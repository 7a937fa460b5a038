#pragma once

#include "core/game/snake.h"

#include <memory>
#include <random>

namespace garden {

/// A level made ready for play. All games of it share one.
struct Arena {
    /// Throws std::invalid_argument if the level is broken.
    explicit Arena(Level playable, std::vector<Cell> apples = {});

    Level level;
    MoveTable moves;
    /// Where the first apples land in a demonstration, if the rules allow them there.
    std::vector<Cell> placedApples;
};

/// The board in play: which snake covers each cell, the apple, and the generator that lands the next.
class Lawn {
public:
    /// With the level's snakes at their starts, and the first apple. `seed` must be within limits::seed.
    Lawn(std::shared_ptr<const Arena> arena, int seed);

    const Level& level() const { return m_arena->level; }
    const MoveTable& moves() const { return m_arena->moves; }
    /// None after a win on apples, and then the index is negative.
    std::optional<Cell> apple() const;
    int appleIndex() const { return m_apple; }
    bool isCoveredBy(Player player, int index) const { return (m_ground[index] & bitOf(player)) != 0; }

    // In these two, `player` is the snake's. Game passes a constant, which keeps its step quick.

    /// Whether a head that enters `target` hits the snake, whose own head aims at `itsAim`. The tail
    /// leaves in the same tick unless the snake eats, so following a tail is legal.
    bool isInTheWay(Player player, const Snake& snake, int itsAim, int target) const {
        return isCoveredBy(player, target) && (target != snake.tailIndex() || itsAim == m_apple);
    }

    /// Returns whether it ate. Once every snake has moved, replaceApple() must then follow.
    bool move(Player player, Snake& snake, int target) {
        const bool eats = target == m_apple;
        if (eats)
            snake.eat();
        else
            m_ground[snake.tailIndex()] &= ~bitOf(player);
        snake.enter(target);
        m_ground[target] |= bitOf(player);
        return eats;
    }

    /// Lands a new one. Returns false, and lands none, if this score reaches the goal or no grass is free.
    bool replaceApple(int score);
    /// For looking ahead where the seed must not matter.
    void hideApple() { m_apple = noApple; }

private:
    /// Unlike any answer of MoveTable::next().
    static constexpr int noApple = -3;
    static constexpr std::uint16_t freeGrass = 0;
    static constexpr std::uint16_t notGrassBit = 4;
    static constexpr std::uint16_t bitOf(Player player) { return player == Player::First ? 1 : 2; }

    void landFirstApple();
    int landApple();
    int rollFreeGrass();

    std::shared_ptr<const Arena> m_arena;
    std::minstd_rand m_generator;
    /// The bits above, for each cell.
    std::vector<std::uint16_t> m_ground;
    int m_apple = noApple;
    int m_applesEaten = 0;
};

} // namespace garden
