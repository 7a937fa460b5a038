#pragma once

#include "editor/marking/scratch/code_index.h"
#include "editor/marking/scratch/layout.h"

namespace garden::marking {

/// An item of each of two lists, or a place on the stage.
using Place = std::pair<double, double>;

double distance(Place one, Place other);
bool isNearBoard(Place part);

/// What a game holds beside its lists.
struct Surroundings {
    std::vector<Place> sprites;
    /// Those in the variables.
    std::vector<double> numbers;
};

/// Two lists that may be a snake, and the moves that they have been seen to make together.
struct ListPair {
    struct Move {
        int lastStillFrame;
        Place from;
        Place to;
        bool isHeadLast;
        Surroundings before;
    };

    struct State {
        std::vector<Place> parts;
        int lastFrame = 0;
    };

    static constexpr int closenessOfKit = 200;

    SnakeLists lists;
    /// How often the code writes the two together.
    int closeness = 0;
    std::vector<State> states;
    std::vector<Move> moves;
    /// The last frame before a chain of cells first became something else than a longer chain.
    std::optional<int> firstChange;
    /// Its items when they first were cells side by side.
    std::vector<Place> firstChain;

    /// `before` is of the frame before.
    void watch(const CodeIndex& code, const interpreter::Machine& machine, const Surroundings& before);
    /// Watching stops at the fourth move, before it is drawn.
    int drawnMoves() const { return std::min(static_cast<int>(moves.size()), 3); }
    bool wasChain() const { return !firstChain.empty(); }
    bool movesNearBoard() const { return !moves.empty() && isNearBoard(moves.front().from); }
};

/// Those that the code writes one after the other, or that have the kit's names. The likeliest is first.
std::vector<ListPair> listPairsIn(const CodeIndex& code);
bool isCalled(const interpreter::Datum& list, std::u16string_view name);

} // namespace garden::marking
