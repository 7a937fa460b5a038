#include "core/game/game.h"

#include "core/model/problems.h"

#include <algorithm>
#include <stdexcept>

namespace garden {
namespace {

std::optional<Player> playerWithMore(int first, int second) {
    if (first == second)
        return std::nullopt;
    return first > second ? Player::First : Player::Second;
}

} // namespace

Arena::Arena(Level playable, std::vector<Cell> staged)
    : level(std::move(playable)), moves(level.grid, level.rules.edges), stagedApples(std::move(staged)) {
    if (isBroken(level))
        throw std::invalid_argument("a broken level cannot be played");
}

Game::Game(std::shared_ptr<const Arena> arena, int seed)
    : m_arena(std::move(arena)), m_generator(seed), m_ground(level().grid.cellCount()),
      m_isForTwo(level().isForTwo()) {
    const Grid& grid = level().grid;
    for (int index = 0; index < grid.cellCount(); ++index)
        m_ground[index] = grid.at(index) == Tile::Grass ? freeGrass : notGrassBit;
    for (const Player player : level().players()) {
        const Snake& placed = m_snakes[player] = Snake(level(), player);
        for (int segment = 0; segment < placed.length(); ++segment)
            m_ground[placed.segmentIndex(segment)] |= bitOf(player);
    }
    m_apple = firstAppleIndex();
}

/// Each stage is done for every snake before the next begins, so the snakes' order cannot matter. The players
/// are template arguments so that a tick of one snake, which searches play by the million, has no loops.
template <Player... players>
void Game::playStages() {
    ++m_tick;

    // Aim: each snake takes one waiting turn, and finds where that leads.
    const PerPlayer<int> aims{{moves().next(snake(players).headIndex(), m_snakes[players].takeTurn())...}};

    // Crash: if any snake does, none moves.
    (crash(players, crashOf<sizeof...(players)>(players, aims)), ...);
    if (hasCrashed())
        return;

    // Move: a snake that reaches the apple eats it.
    const bool isAppleEaten = ((aims[players] == m_apple) || ...);
    (move(players, aims[players]), ...);

    // Replace the apple, or end the game.
    if (isAppleEaten)
        replaceApple();
}

template void Game::playStages<Player::First>();
template void Game::playStages<Player::First, Player::Second>();

void Game::play(char firstMove, char secondMove) {
    if (const std::optional<Heading> key = headingFromLetter(firstMove))
        turn(*key);
    if (const std::optional<Heading> key = isForTwo() ? headingFromLetter(secondMove) : std::nullopt)
        turn(*key, Player::Second);
    step();
}

template <int snakeCount>
inline std::optional<CrashCause> Game::crashOf(Player player, const PerPlayer<int>& aims) const {
    constexpr bool hasOther = snakeCount > 1;
    const Player other = otherThan(player);
    const int aim = aims[player];
    if (aim < 0)
        return aim == MoveTable::hitsEdge ? CrashCause::Edge : CrashCause::Wall;
    const bool swapsPlaces = aim == snake(other).headIndex() && aims[other] == snake(player).headIndex();
    if (hasOther && (aim == aims[other] || swapsPlaces))
        return CrashCause::HeadOn;
    if (isInTheWay(player, aim, aim))
        return CrashCause::Self;
    if (hasOther && isInTheWay(other, aims[other], aim))
        return CrashCause::Other;
    return std::nullopt;
}

inline void Game::crash(Player player, std::optional<CrashCause> cause) {
    if (!cause)
        return;
    m_snakes[player].crash(*cause);
    m_state = GameState::Crashed;
}

inline void Game::move(Player player, int aim) {
    Snake& moving = m_snakes[player];
    if (aim == m_apple)
        moving.eat();
    else
        m_ground[moving.tailIndex()] &= ~bitOf(player);
    moving.enter(aim);
    m_ground[aim] |= bitOf(player);
}

void Game::replaceApple() {
    if (score() == level().goal() ||
        (!level().isPuzzle() && std::find(m_ground.begin(), m_ground.end(), freeGrass) == m_ground.end())) {
        m_state = GameState::Won;
        m_apple = noApple;
    } else {
        m_apple = nextAppleIndex();
    }
}

int Game::firstAppleIndex() {
    const Grid& grid = level().grid;
    if (const std::optional<Cell> fixed = level().firstApple())
        return grid.indexOf(*fixed);
    const FirstAppleTest canLandFirst(level());
    int index = nextAppleIndex();
    while (!canLandFirst(grid.cellAt(index)))
        index = rollFreeGrass();
    return index;
}

int Game::nextAppleIndex() {
    const Grid& grid = level().grid;
    if (level().isPuzzle())
        return grid.indexOf(level().apples[applesEaten()]);
    if (applesEaten() < std::ssize(m_arena->stagedApples)) {
        const Cell staged = m_arena->stagedApples[applesEaten()];
        if (grid.contains(staged) && m_ground[grid.indexOf(staged)] == freeGrass)
            return grid.indexOf(staged);
    }
    return rollFreeGrass();
}

int Game::rollFreeGrass() {
    const auto cellCount = static_cast<std::uint32_t>(m_ground.size());
    while (true) {
        const std::uint32_t index = static_cast<std::uint32_t>(m_generator()) % cellCount;
        if (m_ground[index] == freeGrass)
            return static_cast<int>(index);
    }
}

std::optional<Cell> Game::apple() const {
    if (m_apple == noApple)
        return std::nullopt;
    return level().grid.cellAt(m_apple);
}

int Game::crashCount() const {
    return static_cast<int>(
        std::ranges::count_if(snakes(), [](const Snake& one) { return one.crashCause().has_value(); }));
}

std::optional<Player> Game::leader() const {
    return playerWithMore(snake(Player::First).score(), snake(Player::Second).score());
}

std::optional<Player> Game::winner() const {
    const Snake& first = snake(Player::First);
    const Snake& second = snake(Player::Second);
    if (isPlaying() || !isForTwo())
        return std::nullopt;
    if (!hasCrashed())
        return leader();
    if (crashCount() == 1)
        return first.crashCause() ? Player::Second : Player::First;
    if (level().rules.bothCrash == BothCrash::LongerWins)
        return playerWithMore(first.length(), second.length());
    return std::nullopt;
}

} // namespace garden
