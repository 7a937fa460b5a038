#pragma once

#include "editor/marking/scratch/board_search.h"

namespace garden::marking {

/// Watches a game frame by frame, and finds its snake by what it does: two lists whose items move along
/// together, with a picture that follows them.
class SnakeSearch {
public:
    explicit SnakeSearch(const CodeIndex& code);

    /// Without a pair of lists, there is nothing to look for.
    bool hasCandidates() const { return !m_pairs.empty(); }
    void watch(const interpreter::Machine& machine);
    /// How many moves have been seen of the pair that has made most.
    int moveCount() const;

    struct Found {
        Layout layout;
        /// The last frame before the first move. None if the lists stood still.
        std::optional<int> lastStillFrame;
        /// Why its snake could not be watched, though the game seems to be of our kind.
        std::optional<Doubt> doubt;
    };
    /// None unless it seems to be a snake on 16×12 cells. `machine` has the last frame that was watched.
    std::optional<Found> result(const interpreter::Machine& machine) const;

private:
    struct Snake {
        const ListPair* pair;
        Board board;
    };

    std::optional<Snake> drawnSnake(const Layout& layout) const;
    const ListPair& likeliestPair() const;
    /// For a game that never moves, or draws its snake elsewhere. Null unless it has much of the lesson's.
    const ListPair* undrawnSnake(const interpreter::Machine& machine,
                                 const std::vector<int>& gardenLists) const;
    Found completed(Layout begun, const Snake& snake) const;

    const CodeIndex& m_code;
    std::vector<ListPair> m_pairs;
    BoardSearch m_boards;
    /// None until a garden has been read.
    std::optional<bool> m_beginsWithOurSize;
};

} // namespace garden::marking
