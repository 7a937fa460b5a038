#pragma once

#include "editor/marking/scratch/code_index.h"
#include "editor/marking/scratch/layout.h"

#include <map>
#include <tuple>

namespace garden::marking {

/// Watches a game frame by frame, and finds its snake by what it does: two lists whose items move along
/// together, with a picture that follows them.
class SnakeSearch {
public:
    explicit SnakeSearch(const CodeIndex& code);

    /// Pairs of lists that the code writes one after the other, or that have the kit's names. Without one,
    /// there is nothing to look for.
    bool hasCandidates() const { return !m_pairs.empty(); }
    void watch(const interpreter::Machine& machine);
    /// How many moves have been seen of the pair that has made most.
    int moveCount() const;

    struct Found {
        Layout layout;
        /// The last frame before the first move. None if the lists stood still.
        std::optional<int> lastStillFrame;
        /// The lists changed as a snake does.
        bool isSure = false;
    };
    /// None unless it seems to be a snake on 16×12 cells. `machine` has the last frame that was watched.
    std::optional<Found> result(const interpreter::Machine& machine) const;

private:
    using Place = std::pair<double, double>;

    struct Mark {
        Place place;
        int sprite;
        int costume;

        bool operator<(const Mark& other) const {
            return std::tie(place, sprite, costume) < std::tie(other.place, other.sprite, other.costume);
        }
    };

    struct Move {
        int lastStillFrame;
        Place from;
        Place to;
        bool isHeadLast;
        /// Where the sprites stood just before it, and the numbers in the variables.
        std::vector<Place> sprites;
        std::vector<double> numbers;
    };

    struct State {
        std::vector<Place> parts;
        int lastFrame = 0;
    };

    struct Pair {
        SnakeLists lists;
        /// How often the code writes the two together.
        int closeness = 0;
        std::vector<State> states;
        std::vector<Move> moves;
        /// The last frame before a chain of cells first became something else than a longer chain.
        std::optional<int> firstChange;
        bool wasChain = false;

        /// Watching stops at the fourth move, before it is drawn.
        int drawnMoves() const { return std::min(static_cast<int>(moves.size()), 3); }
    };

    void watchPair(Pair& pair, const interpreter::Machine& machine);
    int drawnCount(const Pair& pair, bool isSwapped, Axis across, Axis down, const Geometry& geometry,
                   double tolerance, bool isStrict = false) const;
    std::optional<std::array<int, 3>> variablesOfGeometry(const interpreter::Machine& machine) const;
    bool hasSpriteAtNumbers(Axis across, Axis down, const Geometry& geometry = {}) const;
    std::optional<Geometry> geometryOf(const Pair& pair, bool isSwapped, Axis across, Axis down) const;
    bool findSmallerBoard(const Pair& pair, bool isSwapped, Layout& layout) const;
    bool hasOurNumbers() const;
    void finish(Found& found, const Pair& pair) const;

    const CodeIndex& m_code;
    std::vector<Pair> m_pairs;
    /// Each stamp and each place of a sprite, with the frame in which it was first seen.
    std::map<Mark, int> m_marks;
    std::map<int, Place> m_actors;
    std::vector<Place> m_sprites;
    std::vector<double> m_numbers;
};

} // namespace garden::marking
