#pragma once

#include "core/model/level.h"

#include <random>

namespace garden {

/// Seeded choices that are the same with every standard library.
class Dice {
public:
    explicit Dice(unsigned seed) : m_generator(seed) {}

    /// Both ends are included.
    int between(int lowest, int highest) {
        return lowest + static_cast<int>(m_generator() % (highest - lowest + 1));
    }
    bool percent(int chance) { return between(1, 100) <= chance; }
    Cell cellOf(const Grid& grid) { return grid.cellAt(between(0, grid.cellCount() - 1)); }
    Heading heading() { return allHeadings[between(0, 3)]; }

private:
    std::mt19937 m_generator;
};

/// A level that can be played, drawing on every tile and rule.
Level randomLevel(Dice& dice, int largestWidth = 20, int largestHeight = 14);

/// The same with a second snake.
Level randomLevelForTwo(Dice& dice, int largestWidth = 20, int largestHeight = 14);

/// The same with up to so many placed apples, of which any but the first may lie under the snake. It may have
/// no win. Most move only when steered.
Level randomPuzzle(Dice& dice, int largestWidth = 20, int largestHeight = 14, int mostApples = 8);

/// One that the lesson kit takes: 16×12, with gravel and any start, and with or without the portals O.
Level randomKitLevel(Dice& dice, bool hasPortals);

/// 16×12, with any tiles anywhere.
Grid randomStandardGrid(Dice& dice);

/// Keys for a game, mostly safe and towards the apple, so that games last and some are won.
std::string randomMoves(Dice& dice, const Level& level, int seed, int mostTicks);
/// The same for each of the level's players, who expects the other to go straight on.
PerPlayer<std::string> randomMovesOfEach(Dice& dice, const Level& level, int seed, int mostTicks);

} // namespace garden
