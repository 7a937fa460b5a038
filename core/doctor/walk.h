#pragma once

#include "core/doctor/budget.h"
#include "core/doctor/track.h"
#include "core/game/game.h"

#include <optional>
#include <vector>

namespace garden {

/// A snake's trail, on which two visits to a cell must be `span` moves apart. Moves can be taken back.
class Walk {
public:
    Walk(const MoveTable& moves);

    /// Starts again as a level's starting snake, or as a game's snake.
    void reset(const Level& level, int span);
    void reset(const Game& game, int span);

    /// For a snake that will grow by this much.
    void lengthenSpan(int cells) { m_span += cells; }

    /// The head's step number. The tail of the first body is step 0.
    int time() const { return static_cast<int>(m_steps.size()) - 1; }
    int head() const { return m_steps.back().cell; }
    Heading heading() const { return m_steps.back().heading; }
    Heading headingAt(int time) const { return m_steps[time].heading; }
    int cellAt(int time) const { return m_steps[time].cell; }
    Path movesSince(int time) const;
    bool hasVisitedSince(int cell, int time) const { return m_lastVisits[cell] >= time; }

    bool canStep(Heading heading) const;
    void step(Heading heading);
    void follow(const Path& path);
    void rewindTo(int time);

    /// Whether the head, which is on that place's cell, can follow the track from there for ever.
    bool canJoin(const Track& track, int place, Budget& budget) const;

    /// A search takes the shortest way, or wanders depth-first, which gives the tail time to move on.
    enum class Style { Shortest, Wandering };

    struct Search {
        /// A quick test of a cell.
        std::function<bool(int cell)> isGoal;
        /// If given, it is asked with the walk standing on a goal, and has the last word.
        std::function<bool()> accepts;
        /// If given, the cells that may be crossed on the way.
        std::function<bool(int cell)> mayCross;
        Style style = Style::Shortest;
    };

    /// Walks to a goal, which may be where the head is. Stays put and returns false if it finds none.
    bool seek(const Search& search, Chance& chance, Budget& budget);

    /// Makes the walk since `time` up to `extra` moves longer, by swerves over free cells that `mayUse`
    /// allows.
    ///
    ///     a-b   becomes   a b
    ///                     c-d
    void addSwerves(int time, int extra, const std::function<bool(int cell)>& mayUse);

    /// Walks on for `moves` moves by any way at all, or stays put and returns false.
    bool survive(int moves, Budget& budget);

private:
    struct Step {
        int cell;
        int earlierVisit;
        Heading heading;
    };

    struct Node {
        int cell;
        int parent;
        int time;
        Heading heading;
    };

    bool isFreeAt(int cell, int time) const { return time - m_lastVisits[cell] >= m_span; }
    void enter(int cell, Heading heading);
    bool tryGoal(const Search& search, int node, Budget& budget);

    const MoveTable* m_moves;
    int m_span = 1;
    std::vector<Step> m_steps;
    std::vector<int> m_lastVisits;
    // Kept between searches, so that a short search costs little on a large board.
    std::vector<Node> m_nodes;
    std::vector<int> m_waiting;
    std::vector<int> m_seenIn;
    Path m_path;
    int m_searchNumber = 0;
};

} // namespace garden
