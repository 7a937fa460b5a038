#pragma once

#include "editor/marking/scratch/list_pair.h"

#include <map>
#include <tuple>

namespace garden::marking {

/// How the items of a ListPair stand for cells.
struct Counting {
    Axis across;
    Axis down;
    /// The first list has the rows.
    bool isSwapped = false;

    Place inOrder(Place items) const { return isSwapped ? Place(items.second, items.first) : items; }
    Cell cellOf(Place items) const;
    bool isFromOne() const { return across.zero == 0 && down.zero == 0; }
};

/// From 1, from 0, with the rows counted upwards, or as places on the stage.
inline constexpr std::array<Counting, 5> waysOfCounting{{{{0, 1}, {0, 1}},
                                                         {{-1, 1}, {-1, 1}},
                                                         {{0, 1}, {13, -1}},
                                                         {{-1, 1}, {12, -1}},
                                                         {{-255, 30}, {195, -30}}}};

struct Board {
    Counting counting;
    Geometry geometry;
};

/// Watches what a game draws, and finds the board on which that follows a pair of lists.
class BoardSearch {
public:
    explicit BoardSearch(const CodeIndex& code) : m_code(code) {}

    void watch(const interpreter::Machine& machine);
    /// In the last frame that was watched.
    const Surroundings& surroundings() const { return m_now; }

    /// How many of the pair's heads something new was drawn on, from the first move on, or if `isStrict`,
    /// between their own move and the next.
    int drawnCount(const ListPair& pair, const Board& board, double tolerance, bool isStrict = false) const;
    /// The foremost thing that the first move draws anew is the head, and it is one cell from where it was.
    std::optional<Geometry> geometryOf(const ListPair& pair, const Counting& counting) const;
    /// A board of smaller cells fits the stage in several ways of counting. The walls and the apple tell
    /// which.
    std::optional<Board> smallerBoard(const ListPair& pair, bool isSwapped,
                                      const std::vector<ListPair>& all) const;
    /// Our own game stamps every cell of its rows, and has variables for the size of one, the left and the
    /// top.
    std::optional<std::array<int, 3>> variablesOfGeometry(const interpreter::Machine& machine,
                                                          int rows) const;
    /// Whether a sprite, away from the heads, reads variables that hold the column and the row of its cell.
    bool hasSpriteAtNumbers(const Board& board, const std::vector<ListPair>& all) const;

private:
    struct Mark {
        Place place;
        int sprite;
        int costume;

        bool operator<(const Mark& other) const {
            return std::tie(place, sprite, costume) < std::tie(other.place, other.sprite, other.costume);
        }
    };

    const CodeIndex& m_code;
    /// Each stamp and each place of a sprite, with the frame in which it was first seen.
    std::map<Mark, int> m_marks;
    std::map<int, Place> m_actors;
    Surroundings m_now;
};

} // namespace garden::marking
