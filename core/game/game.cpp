#include "core/game/game.h"

#include "core/model/problems.h"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace garden {

Arena::Arena(Level playable, std::vector<Cell> apples)
    : level(std::move(playable)), moves(level.grid, level.rules.edges), placedApples(std::move(apples)) {
    if (isBroken(level))
        throw std::invalid_argument("a broken level cannot be played");
}

Game::Game(std::shared_ptr<const Arena> arena, int seed)
    : m_arena(std::move(arena)), m_turns(level().start.heading), m_generator(seed),
      m_body(std::bit_ceil(static_cast<unsigned>(level().grid.cellCount()))),
      m_ground(level().grid.cellCount()), m_slotMask(static_cast<int>(m_body.size()) - 1),
      m_length(level().start.length) {
    const Grid& grid = level().grid;
    const Start& start = level().start;
    for (int index = 0; index < grid.cellCount(); ++index)
        m_ground[index] = grid.at(index) == Tile::Grass ? freeGrass : notGrassBit;
    for (int behind = start.length - 1; behind >= 0; --behind)
        advanceHead(grid.indexOf(moved(start.head, start.heading, -behind)), start.heading);
    landFirstApple();
}

void Game::step() {
    if (!isPlaying())
        return;
    ++m_tick;
    const Heading direction = m_turns.advance();
    const int target = moves().next(m_head, direction);
    if (target < 0) {
        crash(target == MoveTable::hitsEdge ? CrashCause::Edge : CrashCause::Wall);
        return;
    }
    if (target == m_apple) {
        advanceHead(target, direction);
        eatApple();
        return;
    }
    // The tail leaves its cell in this same tick, so following it is legal.
    const int tail = segmentIndex(m_length - 1);
    if (isSnakeAt(target) && target != tail) {
        crash(CrashCause::Self);
        return;
    }
    m_ground[tail] &= ~snakeBit;
    advanceHead(target, direction);
}

void Game::play(char move) {
    if (const std::optional<Heading> key = headingFromLetter(move))
        turn(*key);
    step();
}

void Game::advanceHead(int index, Heading heading) {
    m_head = index;
    m_headSlot = (m_headSlot + 1) & m_slotMask;
    m_body[m_headSlot] = {static_cast<std::int16_t>(index), heading};
    m_ground[index] |= snakeBit;
}

void Game::eatApple() {
    ++m_length;
    ++m_score;
    if (m_score == level().rules.goal || !hasFreeGrass()) {
        m_state = GameState::Won;
        m_apple = -1;
    } else {
        m_apple = landApple();
    }
}

void Game::crash(CrashCause cause) {
    m_state = GameState::Crashed;
    m_crashCause = cause;
}

void Game::landFirstApple() {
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

int Game::landApple() {
    const Grid& grid = level().grid;
    const std::vector<Cell>& placed = m_arena->placedApples;
    const bool isPlaced = m_score < std::ssize(placed) && grid.contains(placed[m_score]) &&
                          m_ground[grid.indexOf(placed[m_score])] == freeGrass;
    return isPlaced ? grid.indexOf(placed[m_score]) : rollFreeGrass();
}

int Game::rollFreeGrass() {
    const auto cellCount = static_cast<std::uint32_t>(m_ground.size());
    while (true) {
        const std::uint32_t index = static_cast<std::uint32_t>(m_generator()) % cellCount;
        if (m_ground[index] == freeGrass)
            return static_cast<int>(index);
    }
}

bool Game::hasFreeGrass() const {
    return std::ranges::find(m_ground, freeGrass) != m_ground.end();
}

std::vector<Cell> Game::snake() const {
    std::vector<Cell> cells(m_length);
    for (int segment = 0; segment < m_length; ++segment)
        cells[segment] = level().grid.cellAt(segmentIndex(segment));
    return cells;
}

std::optional<Cell> Game::apple() const {
    if (m_apple < 0)
        return std::nullopt;
    return level().grid.cellAt(m_apple);
}

} // namespace garden
