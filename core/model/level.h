#pragma once

#include "core/model/grid.h"
#include "core/model/player.h"
#include "core/model/rules.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace garden {

/// The body lies in a straight line behind the head.
struct Start {
    Cell head{5, 6};
    Heading heading = Heading::Right;
    int length = 3;

    bool operator==(const Start&) const = default;
};

inline constexpr const char* usualScenery = "garden";

/// Texts are UTF-8. A level may be broken: see problems.h.
struct Level {
    std::string name;
    std::string author;
    std::string hint;
    Grid grid;
    Start start;
    std::optional<Start> secondStart;
    Rules rules;
    /// Placed apples, which are eaten in this order. With any, the level is a puzzle: its seed, and the rules
    /// for the goal and the first apple, play no part.
    std::vector<Cell> apples;
    /// The word for the pictures and colours that it is drawn in. No rule looks at it.
    std::string scenery = usualScenery;

    bool isPuzzle() const { return !apples.empty(); }
    /// The apples that win, or 0 to play on until no grass is free.
    int goal() const { return isPuzzle() ? static_cast<int>(apples.size()) : rules.goal; }
    /// Where the first apple lies, unless that is left to chance.
    std::optional<Cell> firstApple() const;
    /// With two snakes the rule is ignored, since one player's key would hurry the other.
    Turning turning() const { return isForTwo() ? Turning::NextTick : rules.turning; }

    bool isForTwo() const { return secondStart.has_value(); }
    std::span<const Player> players() const { return {bothPlayers.data(), isForTwo() ? 2U : 1U}; }
    /// For one of players().
    Start& startOf(Player player) { return player == Player::First ? start : *secondStart; }
    const Start& startOf(Player player) const { return player == Player::First ? start : *secondStart; }

    bool operator==(const Level&) const = default;
};

/// Whether they differ only in their name, author, hint and scenery.
bool playsTheSame(const Level& first, const Level& second);

/// The number, from 1, of the placed apple on this cell. 0 if there is none.
int appleNumberAt(const Level& level, Cell cell);

/// The level for one that this player's snake would have without the other.
Level aloneIn(Level level, Player player);

/// The level with this player's start in the first place, so that code for the first snake serves either.
/// Doing it again changes back.
Level asFirst(Level level, Player player);

/// Lets `change`, which takes and returns a level, deal with each snake in turn as the first.
template <typename Change>
Level withEachAsFirst(Level level, Change change) {
    for (const Player player : level.players())
        level = asFirst(change(asFirst(level, player)), player);
    return level;
}

/// The starting snake from its head, as far as it lies on the board.
std::vector<Cell> startCells(const Grid& grid, const Start& start);

/// The same for all of the level's snakes.
std::vector<Cell> startCells(const Level& level);

/// Whether all of the starting snake lies on open cells.
bool startFits(const Grid& grid, const Start& start);

/// The same for one of the level's snakes, which must also keep clear of the other.
bool startHasRoom(const Level& level, Player player);

/// The longest snake that could start anywhere on the board.
int longestStart(const Grid& grid);

/// Whether the rule for the first apple lets it land on a cell of free grass.
class FirstAppleTest {
public:
    explicit FirstAppleTest(const Level& level);
    bool operator()(Cell cell) const;

private:
    FirstApple m_rule;
    /// Both are the same on a level for one.
    std::array<Cell, 2> m_heads;
};

/// Grass inside a wall, at the standard size, with the default start and rules.
Level walledGarden();

} // namespace garden
