#include "core/doctor/patrol.h"

#include "core/doctor/blocks.h"
#include "core/doctor/walk.h"

#include <algorithm>

namespace garden {
namespace {

/// Between its steps the walk always stands on a ring that it can follow for ever.
class PatrolPlanner {
public:
    PatrolPlanner(const Level& level, const MoveTable& moves, const Layout& layout, Budget& budget)
        : m_level(level), m_moves(moves), m_layout(layout), m_budget(budget), m_longest(longestSnake(level)),
          m_walk(moves) {}

    std::optional<Patrol> plan() {
        if (!leadIn())
            return std::nullopt;
        m_homeTrack = m_at.track;
        // After a snake's length on the ring, the trail depends only on the place.
        advance(m_longest);
        const Position loopStart = m_at;
        m_loopTime = m_at.time;
        advance(track().length());
        const int lapTime = m_at.time;

        Position lastAtHome = m_at;
        for (int cell = 0; cell < m_level.grid.cellCount() && !m_budget.isSpent(); ++cell) {
            if (isMissing(cell) && m_layout.isCore[cell])
                visit(cell);
            if (m_at.track == m_homeTrack)
                lastAtHome = m_at;
        }
        if (!travelTo(m_homeTrack / 2))
            goBackTo(lastAtHome);
        if (m_at.time > lapTime)
            advance(m_longest);
        advanceTo(track().cellAt(loopStart.place));
        return result();
    }

private:
    struct Position {
        int track = 0;
        int place = 0;
        int time = 0;
    };

    static constexpr int anyRing = -1;

    const Track& track() const { return m_layout.tracks[m_at.track]; }

    bool isMissing(int cell) const {
        return m_level.grid.at(cell) == Tile::Grass && !m_walk.hasVisitedSince(cell, m_loopTime);
    }

    void advance(int steps) {
        m_budget.spend(steps / 2);
        for (; steps > 0; --steps) {
            m_walk.step(track().headingAt(m_at.place));
            m_at.place = track().after(m_at.place);
        }
        m_at.time = m_walk.time();
    }

    void advanceTo(int cell) {
        advance((track().firstPlaceOn(cell) - m_at.place + track().length()) % track().length());
    }

    void goBackTo(const Position& position) {
        m_walk.rewindTo(position.time);
        m_at = position;
    }

    bool join(int ring, Walk::Style style) {
        const auto isOnRing = [&](int cell) {
            return ring == anyRing ? m_layout.rings[cell] >= 0
                                   : m_layout.tracks[2 * ring].firstPlaceOn(cell) >= 0;
        };
        const auto canStay = [&] {
            const int first = 2 * (ring == anyRing ? m_layout.rings[m_walk.head()] : ring);
            for (int index = first; index < first + 2; ++index) {
                const int place = m_layout.tracks[index].firstPlaceOn(m_walk.head());
                // The loop must close, so the home ring keeps its direction.
                if ((index ^ 1) != m_homeTrack && m_walk.canJoin(m_layout.tracks[index], place, m_budget)) {
                    m_at = {index, place, m_walk.time()};
                    return true;
                }
            }
            return false;
        };
        return m_walk.seek({.isGoal = isOnRing, .accepts = canStay, .style = style}, m_chance, m_budget);
    }

    bool leadIn() {
        constexpr int attempts = 12;
        m_walk.reset(m_level, m_longest);
        for (int attempt = 0; attempt < attempts && !m_layout.tracks.empty(); ++attempt) {
            if (join(anyRing, attempt == 0 ? Walk::Style::Shortest : Walk::Style::Wandering))
                return true;
        }
        return false;
    }

    bool travelTo(int ring) {
        constexpr int attempts = 12;
        for (int attempt = 0; attempt < attempts && m_at.track / 2 != ring; ++attempt) {
            if (!join(ring, attempt % 3 == 2 ? Walk::Style::Wandering : Walk::Style::Shortest))
                advance(1 + m_chance.below(track().length()));
        }
        return m_at.track / 2 == ring;
    }

    /// The nearest ring cells from which `cell` can be reached without crossing a ring.
    std::vector<int> doorsTo(int cell) {
        constexpr std::size_t enough = 8;
        std::vector<int> doors;
        std::vector<bool> seen(m_layout.rings.size());
        const std::vector<int> region = floodFrom(m_moves, cell, [&](int next) {
            if (seen[next] || doors.size() == enough)
                return false;
            seen[next] = true;
            if (m_layout.rings[next] >= 0)
                doors.push_back(next);
            return m_layout.rings[next] < 0;
        });
        m_budget.spend(2 * std::ssize(region));
        return doors;
    }

    void visit(int cell) {
        constexpr int attempts = 24;
        const Position before = m_at;
        if (const int ring = m_layout.rings[cell]; ring >= 0) {
            if (travelTo(ring))
                advance(track().length());
            return;
        }
        if (tripTo(cell, false, Walk::Style::Shortest))
            return;
        const std::vector<int> doors = doorsTo(cell);
        for (int attempt = 0; attempt < attempts && !m_budget.isSpent(); ++attempt) {
            goBackTo(before);
            const int door = m_chance.pick(doors);
            if (!travelTo(m_layout.rings[door]))
                continue;
            if (attempt > 0)
                advance(m_longest);
            advanceTo(door);
            const bool wanders = attempt >= 4 && m_chance.below(2) == 0;
            if (tripTo(cell, attempt < 4 || m_chance.below(2) == 0,
                       wanders ? Walk::Style::Wandering : Walk::Style::Shortest))
                return;
        }
        goBackTo(before);
    }

    /// After a failure the walk may stand off the rings.
    bool tripTo(int target, bool keepsOffRings, Walk::Style style) {
        const auto isTarget = [&](int cell) { return cell == target; };
        const auto mayCross = [&](int cell) { return !keepsOffRings || m_layout.rings[cell] < 0; };
        return m_walk.seek({.isGoal = isTarget, .mayCross = mayCross, .style = style}, m_chance, m_budget) &&
               (join(anyRing, Walk::Style::Shortest) ||
                (style == Walk::Style::Wandering && join(anyRing, style)));
    }

    Patrol result() const {
        Patrol patrol{.isComplete = true};
        for (int cell = 0; cell < m_level.grid.cellCount(); ++cell) {
            if (isMissing(cell)) {
                patrol.missed.push_back(cell);
                patrol.isComplete = patrol.isComplete && !m_layout.isCore[cell];
            }
        }
        // Where the lead ends as the loop does, the loop can begin that much earlier.
        const int loopLength = m_walk.time() - m_loopTime;
        int leadEnd = m_loopTime;
        while (leadEnd >= m_level.start.length &&
               m_walk.headingAt(leadEnd) == m_walk.headingAt(leadEnd + loopLength))
            --leadEnd;
        for (int time = m_level.start.length; time <= leadEnd + loopLength; ++time)
            (time <= leadEnd ? patrol.route.lead : patrol.route.loop) += letterOf(m_walk.headingAt(time));
        return patrol;
    }

    const Level& m_level;
    const MoveTable& m_moves;
    const Layout& m_layout;
    Budget& m_budget;
    int m_longest;
    Walk m_walk;
    Chance m_chance{1};
    Position m_at;
    int m_homeTrack = -1;
    int m_loopTime = 0;
};

} // namespace

std::optional<Patrol> planPatrol(const Level& level, const MoveTable& moves, const Layout& layout,
                                 Budget& budget) {
    return PatrolPlanner(level, moves, layout, budget).plan();
}

} // namespace garden
