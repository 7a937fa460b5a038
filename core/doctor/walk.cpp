#include "core/doctor/walk.h"

#include <algorithm>
#include <utility>

namespace garden {
namespace {

constexpr int neverVisited = -1'000'000'000;

} // namespace

Walk::Walk(const MoveTable& moves)
    : m_moves(&moves), m_lastVisits(moves.cellCount(), neverVisited), m_seenIn(moves.cellCount()) {}

void Walk::reset(const Level& level, int span) {
    rewindTo(-1);
    m_span = span;
    const Start& start = level.start;
    for (int behind = start.length - 1; behind >= 0; --behind)
        enter(level.grid.indexOf(moved(start.head, start.heading, -behind)), start.heading);
}

void Walk::reset(const Game& game, int span) {
    rewindTo(-1);
    m_span = span;
    for (int segment = game.length() - 1; segment >= 0; --segment)
        enter(game.snake().segmentIndex(segment), game.heading());
}

Path Walk::movesSince(int time) const {
    Path path;
    while (++time <= this->time())
        path.push_back(headingAt(time));
    return path;
}

void Walk::enter(int cell, Heading heading) {
    m_steps.push_back({cell, m_lastVisits[cell], heading});
    m_lastVisits[cell] = time();
}

bool Walk::canStep(Heading heading) const {
    const int cell = m_moves->next(head(), heading);
    return cell >= 0 && heading != opposite(this->heading()) && isFreeAt(cell, time() + 1);
}

void Walk::step(Heading heading) {
    enter(m_moves->next(head(), heading), heading);
}

void Walk::follow(const Path& path) {
    for (const Heading heading : path)
        step(heading);
}

void Walk::rewindTo(int time) {
    while (this->time() > time) {
        m_lastVisits[head()] = m_steps.back().earlierVisit;
        m_steps.pop_back();
    }
}

bool Walk::canJoin(const Track& track, int place, Budget& budget) const {
    if (track.headingAt(place) == opposite(heading()))
        return false;
    // A span from now the trail has gone, and the track alone is known to be safe.
    int ahead = 1;
    for (; ahead < m_span; ++ahead) {
        place = track.after(place);
        if (!isFreeAt(track.cellAt(place), time() + ahead))
            break;
    }
    budget.spend(1 + ahead / 4);
    return ahead >= m_span;
}

bool Walk::tryGoal(const Search& search, int node, Budget& budget) {
    m_path.clear();
    for (; node > 0; node = m_nodes[node].parent)
        m_path.push_back(m_nodes[node].heading);
    std::reverse(m_path.begin(), m_path.end());
    budget.spend(std::ssize(m_path) / 2);
    const int before = time();
    follow(m_path);
    if (!search.accepts || search.accepts())
        return true;
    rewindTo(before);
    return false;
}

bool Walk::seek(const Search& search, Chance& chance, Budget& budget) {
    ++m_searchNumber;
    m_nodes.assign(1, {head(), -1, time(), heading()});
    m_waiting.assign(1, 0);
    const bool wanders = search.style == Style::Wandering;
    for (std::size_t oldest = 0; oldest < m_waiting.size() && !budget.isSpent();) {
        const int index = wanders ? m_waiting.back() : m_waiting[oldest++];
        if (wanders)
            m_waiting.pop_back();
        const Node node = m_nodes[index];
        // No cell is crossed twice in one search, so a path never meets itself.
        if (index > 0 && std::exchange(m_seenIn[node.cell], m_searchNumber) == m_searchNumber)
            continue;
        budget.spend(2);
        if (search.isGoal(node.cell) && tryGoal(search, index, budget))
            return true;
        if (index > 0 && search.mayCross && !search.mayCross(node.cell))
            continue;
        // The shortest way prefers going straight on, which looks purposeful.
        const int first = wanders ? chance.below(4) : static_cast<int>(node.heading);
        for (int turn = 0; turn < 4; ++turn) {
            const Heading heading = allHeadings[(first + turn) % 4];
            const int cell = m_moves->next(node.cell, heading);
            if (cell < 0 || heading == opposite(node.heading) || m_seenIn[cell] == m_searchNumber ||
                !isFreeAt(cell, node.time + 1))
                continue;
            m_waiting.push_back(static_cast<int>(m_nodes.size()));
            m_nodes.push_back({cell, index, node.time + 1, heading});
        }
    }
    return false;
}

void Walk::addSwerves(int time, int extra, const std::function<bool(int cell)>& mayUse) {
    std::vector<bool> isTaken(m_lastVisits.size());
    for (int step = std::max(0, time - m_span); step <= this->time(); ++step)
        isTaken[cellAt(step)] = true;
    Path ahead = movesSince(time);
    std::ranges::reverse(ahead);
    rewindTo(time);
    const auto swervesTo = [&](Heading side, Heading along) {
        const int first = m_moves->next(head(), side);
        const int second = first < 0 ? first : m_moves->next(first, along);
        if (second < 0 || second == first || isTaken[first] || isTaken[second] || !mayUse(first) ||
            !mayUse(second) || m_moves->next(second, opposite(side)) != m_moves->next(head(), along))
            return false;
        isTaken[first] = isTaken[second] = true;
        ahead.insert(ahead.end(), {opposite(side), along, side});
        return true;
    };
    while (!ahead.empty()) {
        const Heading along = ahead.back();
        ahead.pop_back();
        if (extra > 0 && (swervesTo(clockwise(along), along) || swervesTo(opposite(clockwise(along)), along)))
            extra -= 2;
        else
            step(along);
    }
}

bool Walk::survive(int moves, Budget& budget) {
    const int start = time();
    // For each move made, how many headings have been tried after it.
    std::vector<int> tried{0};
    while (!tried.empty() && !budget.isSpent()) {
        if (time() - start >= moves)
            return true;
        budget.spend(1);
        if (tried.back() == 4) {
            tried.pop_back();
            rewindTo(std::max(start, time() - 1));
            continue;
        }
        const Heading heading = allHeadings[tried.back()++];
        if (canStep(heading)) {
            step(heading);
            tried.push_back(0);
        }
    }
    rewindTo(start);
    return false;
}

} // namespace garden
