#include "core/doctor/doctor.h"

#include "core/doctor/advice.h"
#include "core/doctor/blocks.h"
#include "core/doctor/cure.h"
#include "core/doctor/difficulty.h"
#include "core/doctor/fixes.h"
#include "core/doctor/route_check.h"
#include "core/doctor/traps.h"
#include "core/game/start_finder.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace garden {
namespace {

/// The examination of a level that is not broken.
class Examination {
public:
    Examination(const Level& level, const Cancelled& cancelled)
        : m_level(level), m_grid(level.grid), m_cancelled(cancelled), m_moves(m_grid, level.rules.edges),
          m_search(level, m_moves, cancelled), m_patrol(m_search.find(level)) {}

    Diagnosis diagnose() {
        if (m_patrol && m_patrol->missed.empty() && provesFair(m_level, m_patrol->route)) {
            m_result.verdict = Verdict::Fair;
            m_result.route = m_patrol->route;
        } else {
            reportDoubtfulGrass();
            if (std::ranges::any_of(m_result.findings, &Finding::isTrap))
                m_result.verdict = Verdict::Unfair;
        }
        for (Finding& finding : findAdvice(m_level, m_moves))
            m_result.findings.push_back(std::move(finding));
        prescribe();
        rateDifficulty(m_level, m_moves, m_cancelled, m_result);
        return std::move(m_result);
    }

private:
    void reportDoubtfulGrass() {
        std::vector<std::optional<Finding::Code>> codes = findTraps(m_level, m_moves);
        if (m_patrol) {
            for (const int cell : m_patrol->missed)
                codes[cell] = codes[cell].value_or(Finding::Code::Undecided);
        }
        // With no patrol, all other grass is undecided for the one reason.
        Finding rest{Finding::Code::Undecided};
        for (int cell = 0; cell < m_grid.cellCount(); ++cell) {
            if (!m_patrol && !codes[cell] && m_grid.at(cell) == Tile::Grass)
                rest.cells.push_back(m_grid.cellAt(cell));
        }
        for (int first = 0; first < m_grid.cellCount(); ++first) {
            if (!codes[first] || m_grid.at(first) != Tile::Grass)
                continue;
            const Finding::Code code = *std::exchange(codes[first], std::nullopt);
            const auto claim = [&](int cell) {
                return codes[cell] == code && std::exchange(codes[cell], std::nullopt);
            };
            m_result.findings.push_back({code, grassToName(floodFrom(m_moves, first, claim))});
        }
        if (!rest.cells.empty())
            m_result.findings.push_back(std::move(rest));
        std::ranges::stable_sort(m_result.findings, {}, &Finding::code);
    }

    /// The most hemmed-in cell comes first: the tip of a dead end.
    std::vector<Cell> grassToName(std::vector<int> group) const {
        std::erase_if(group, [&](int cell) { return m_grid.at(cell) != Tile::Grass; });
        std::ranges::sort(group, {}, [&](int cell) {
            const auto isWayOut = [&](Heading heading) { return m_moves.next(cell, heading) >= 0; };
            return std::pair(std::ranges::count_if(allHeadings, isWayOut), cell);
        });
        std::vector<Cell> cells(group.size());
        std::ranges::transform(group, cells.begin(), [&](int cell) { return m_grid.cellAt(cell); });
        return cells;
    }

    void prescribe() {
        Fix& cure = m_result.cure;
        const bool isSudden = !hasSecondAhead(m_level, m_moves, m_level.start);
        std::optional<FreshStart> fresh;
        if (!m_patrol)
            fresh = findFreshStart(m_level, m_moves, m_search, std::numeric_limits<std::size_t>::max(), true);
        else if (isSudden)
            fresh = findFreshStart(m_level, m_moves, m_search, m_patrol->missed.size(), false);

        if (fresh) {
            cure.start = fresh->start;
            cure.gravel = findGravel(withFix(m_level, cure), fresh->patrol, m_search);
        } else if (m_patrol) {
            cure.gravel = findGravel(m_level, *m_patrol, m_search);
        } else {
            prescribeWithoutPatrol(isSudden);
        }

        std::vector<bool> isGravelled(m_grid.cellCount());
        for (const Cell cell : cure.gravel)
            isGravelled[m_grid.indexOf(cell)] = true;
        for (Finding& finding : m_result.findings) {
            if (finding.code == Finding::Code::SuddenStart && cure.start &&
                hasSecondAhead(m_level, m_moves, *cure.start))
                finding.fix.start = cure.start;
            if (!finding.isTrap() && finding.code != Finding::Code::Undecided)
                continue;
            // When the start is to blame, gravel would bury grass that a better start can reach.
            if (!m_patrol && fresh) {
                finding.fix.start = cure.start;
                continue;
            }
            finding.fix.gravel = finding.cells;
            if (!m_patrol)
                std::erase_if(finding.fix.gravel,
                              [&](Cell cell) { return !isGravelled[m_grid.indexOf(cell)]; });
        }
    }

    /// Nothing is known to make the level fair, so this only takes away the proved traps.
    void prescribeWithoutPatrol(bool isSudden) {
        Fix& cure = m_result.cure;
        if (const Start start = isSudden ? chooseStart(m_level) : m_level.start;
            isSudden && hasSecondAhead(m_level, m_moves, start) &&
            !isBroken(withFix(m_level, {.start = start})))
            cure.start = start;
        for (const Finding& finding : m_result.findings) {
            if (finding.isTrap())
                cure.gravel.insert(cure.gravel.end(), finding.cells.begin(), finding.cells.end());
        }
        if (m_level.rules.firstApple.isFixed())
            std::erase(cure.gravel, m_level.rules.firstApple.cell);
        if (isBroken(withFix(m_level, cure)) || isBroken(withFix(m_level, {.gravel = cure.gravel})))
            cure.gravel.clear();
    }

    const Level& m_level;
    const Grid& m_grid;
    const Cancelled& m_cancelled;
    MoveTable m_moves;
    RouteSearch m_search;
    std::optional<Patrol> m_patrol;
    Diagnosis m_result;
};

Diagnosis examineAnyLevel(const Level& level, const Cancelled& cancelled) {
    const std::vector<Problem> problems = findProblems(level);
    if (problems.empty())
        return Examination(level, cancelled).diagnose();

    Diagnosis diagnosis{.verdict = Verdict::Broken};
    if (!startFits(level.grid, level.start)) {
        const Level moved = withFix(level, {.start = chooseStart(level)});
        if (!isBroken(moved))
            diagnosis.cure = Examination(moved, cancelled).diagnose().cure;
        if (!diagnosis.cure.start && moved.start != level.start)
            diagnosis.cure.start = moved.start;
    }
    for (const Problem& problem : problems) {
        Finding finding{.code = Finding::Code::Broken, .cells = problem.cells, .problem = problem.code};
        if (problem.code == Problem::Code::StartBlocked || problem.code == Problem::Code::StartOffBoard)
            finding.fix.start = diagnosis.cure.start;
        diagnosis.findings.push_back(std::move(finding));
    }
    return diagnosis;
}

} // namespace

Diagnosis diagnose(const Level& level) {
    return examineAnyLevel(level, {});
}

std::optional<Diagnosis> diagnose(const Level& level, const Cancelled& cancelled) {
    bool wasCancelled = false;
    const Cancelled staysCancelled = [&] {
        return wasCancelled = wasCancelled || (cancelled && cancelled());
    };
    if (staysCancelled())
        return std::nullopt;
    Diagnosis diagnosis = examineAnyLevel(level, staysCancelled);
    if (wasCancelled)
        return std::nullopt;
    return diagnosis;
}

} // namespace garden
