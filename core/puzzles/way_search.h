#pragma once

#include "core/doctor/budget.h"
#include "core/game/game.h"

#include <queue>
#include <tuple>

namespace garden {

/// Finds moves by which a snake eats given apples in order, or proves that there are none.
///
/// A snake can lie in too many ways to try them all, and nearly all of its body never matters. So the search
/// begins with a snake that may cross itself. Wherever the way that it finds does so, it *watches* that cell,
/// and searches again with a body that is solid on watched cells. An easier game has every way that the real
/// one has, so a way with no crossing is as short as any, and where the easier game has none, nor has the
/// real.
///
/// Each function returns none if there is no such way, and also if the budget is spent.
class WaySearch {
public:
    /// From where the game's snake lies. `apples` are Grid indices, and the first is not under the head. The
    /// game and the budget must outlive the search.
    WaySearch(const Game& game, std::vector<int> apples, Budget& budget);
    /// To the apples that the game's puzzle has left.
    WaySearch(const Game& game, Budget& budget);

    /// A fairly short way to eat the first so many apples.
    std::optional<std::string> anyWay(int appleCount);
    /// The shortest way to eat them all, of those with at most so many moves.
    std::optional<std::string> shortestWay(int mostMoves);
    /// Of the shortest ways, which have this many moves, the one that goes straight on whenever it can, and
    /// otherwise turns right before it turns left.
    std::optional<std::string> plainestWay(int moveCount);

    /// The most apples that the last search ate in the easier game. If anyWay() found nothing within its
    /// budget, no real game eats more.
    int mostEaten() const { return m_mostEaten; }

private:
    enum class Order { FurthestFirst, ShortestFirst, PlainestFirst };
    struct Task {
        Order order;
        int appleCount;
        int mostMoves;
    };
    /// A watched cell under the body, and how many more times the tail moves before it is free.
    struct Cover {
        std::int16_t cell;
        std::int16_t movesLeft;
    };
    /// A position that the search has reached. Its covers run from its own first to the next one's.
    struct Node {
        int parent;
        /// The last node before it with the same place.
        int sibling;
        int firstCover;
        int moves;
        /// See placeOf().
        int place;
    };
    /// A move that is still to be tried. The lowest comes first.
    struct Lead {
        std::uint64_t rank;
        int parent;
        Heading heading;

        bool operator>(const Lead& other) const {
            return std::tie(rank, parent, heading) > std::tie(other.rank, other.parent, other.heading);
        }
    };

    /// The apples eaten, the head's cell and its heading, as one index.
    int placeOf(int eaten, int head, Heading heading) const {
        return (eaten * m_cellCount + head) * 4 + static_cast<int>(heading);
    }
    int eatenAt(int place) const { return place / 4 / m_cellCount; }
    int headAt(int place) const { return place / 4 % m_cellCount; }
    std::span<const Cover> coversOf(int node) const;

    void estimateMovesToWin();
    const std::vector<std::uint8_t>& tailMovesToReach(int cell);
    std::optional<std::string> run(const Task& task);
    std::optional<std::string> runEasierGame(const Task& task);
    void addStart();
    bool addNode(const Lead& lead, const Task& task);
    bool isOutdone(int node, const Task& task);
    void addLeads(int node, const Task& task);
    std::string movesTo(const Lead& last) const;
    bool watchCrossings(const std::string& way);

    const Game& m_game;
    const MoveTable& m_moves;
    std::vector<int> m_apples;
    Budget& m_budget;
    int m_cellCount;
    /// By place: the fewest moves that win for a snake with no body, which still cannot reverse.
    std::vector<int> m_movesToWin;
    /// By apples eaten, then by cell: whether a head that enters it leaves a solid body there.
    std::vector<bool> m_isWatched;
    /// By cell, once it is watched. See tailMovesToReach().
    std::vector<std::vector<std::uint8_t>> m_tailMovesToReach;

    std::vector<Node> m_nodes;
    std::vector<Cover> m_covers;
    /// By place: the last node there, or -1.
    std::vector<int> m_lastNode;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> m_leads;
    /// By cell, and zero except while a node is compared with its siblings.
    std::vector<std::int16_t> m_movesLeft;
    int m_mostEaten = 0;
};

} // namespace garden
