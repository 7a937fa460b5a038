#include "core/game/lawn.h"

#include "core/model/problems.h"

#include <algorithm>
#include <stdexcept>

namespace garden {

Arena::Arena(Level playable, std::vector<Cell> apples)
    : level(std::move(playable)), moves(level.grid, level.rules.edges), placedApples(std::move(apples)) {
    if (isBroken(level))
        throw std::invalid_argument("a broken level cannot be played");
}

Lawn::Lawn(std::shared_ptr<const Arena> arena, int seed)
    : m_arena(std::move(arena)), m_generator(seed), m_ground(level().grid.cellCount()) {
    const Grid& grid = level().grid;
    for (int index = 0; index < grid.cellCount(); ++index)
        m_ground[index] = grid.at(index) == Tile::Grass ? freeGrass : notGrassBit;
    for (const Player player : level().players()) {
        for (const Cell cell : startCells(grid, level().startOf(player)))
            m_ground[grid.indexOf(cell)] |= bitOf(player);
    }
    landFirstApple();
}

std::optional<Cell> Lawn::apple() const {
    if (m_apple == noApple)
        return std::nullopt;
    return level().grid.cellAt(m_apple);
}

bool Lawn::replaceApple(int score) {
    ++m_applesEaten;
    const bool goesOn = score != level().rules.goal &&
                        std::find(m_ground.begin(), m_ground.end(), freeGrass) != m_ground.end();
    m_apple = goesOn ? landApple() : noApple;
    return goesOn;
}

void Lawn::landFirstApple() {
    const Grid& grid = level().grid;
    const FirstApple& rule = level().rules.firstApple;
    if (rule.isFixed()) {
        m_apple = grid.indexOf(rule.cell);
        return;
    }
    const FirstAppleTest canLandFirst(level());
    m_apple = landApple();
    while (!canLandFirst(grid.cellAt(m_apple)))
        m_apple = rollFreeGrass();
}

int Lawn::landApple() {
    const Grid& grid = level().grid;
    const std::vector<Cell>& placed = m_arena->placedApples;
    const bool isPlaced = m_applesEaten < std::ssize(placed) && grid.contains(placed[m_applesEaten]) &&
                          m_ground[grid.indexOf(placed[m_applesEaten])] == freeGrass;
    return isPlaced ? grid.indexOf(placed[m_applesEaten]) : rollFreeGrass();
}

int Lawn::rollFreeGrass() {
    const auto cellCount = static_cast<std::uint32_t>(m_ground.size());
    while (true) {
        const std::uint32_t index = static_cast<std::uint32_t>(m_generator()) % cellCount;
        if (m_ground[index] == freeGrass)
            return static_cast<int>(index);
    }
}

} // namespace garden
