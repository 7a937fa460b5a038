#include "core/doctor/doctor.h"

#include "core/doctor/advice.h"
#include "core/doctor/blocks.h"
#include "core/doctor/difficulty.h"
#include "core/doctor/route_search.h"
#include "core/doctor/traps.h"
#include "core/doctor/two_snakes.h"
#include "core/puzzles/hasty_player.h"
#include "core/puzzles/solver.h"

#include <algorithm>
#include <utility>

namespace garden {
namespace {

/// The examination of a level that is not broken.
class Examination {
public:
    Examination(const Level& level, const Cancelled& cancelled)
        : m_level(level), m_grid(level.grid), m_cancelled(cancelled), m_moves(m_grid, level.rules.edges),
          m_patrol(RouteSearch(level, m_moves, cancelled).find(level)) {}

    Diagnosis diagnose() {
        if (isProof(m_patrol, m_level)) {
            m_result.verdict = Verdict::Fair;
            m_result.route = m_patrol->route;
        } else {
            reportDoubtfulGrass();
            if (std::ranges::any_of(m_result.findings, &Finding::isTrap))
                m_result.verdict = Verdict::Unfair;
        }
        for (Finding& finding : findAdvice(m_level, m_moves))
            m_result.findings.push_back(std::move(finding));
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
        Finding rest{.code = Finding::Code::Undecided, .lack = Finding::Lack::SafeLoop};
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
        if (!m_patrol && !m_result.findings.empty() && !reachesLoop())
            m_result.findings.front().lack = Finding::Lack::AnyLoop;
    }

    /// Cells that are joined without a loop are a tree, which has one join fewer than it has cells.
    bool reachesLoop() const {
        const BlockTree tree = findBlocks(m_moves, m_grid.indexOf(m_level.start.head));
        std::size_t waysOut = 0;
        for (const int cell : tree.cells)
            waysOut += m_moves.waysOutOf(cell);
        return waysOut > 2 * (tree.cells.size() - 1);
    }

    /// The most hemmed-in cell comes first: the tip of a dead end.
    std::vector<Cell> grassToName(std::vector<int> group) const {
        std::erase_if(group, [&](int cell) { return m_grid.at(cell) != Tile::Grass; });
        std::ranges::sort(group, {}, [&](int cell) { return std::pair(m_moves.waysOutOf(cell), cell); });
        std::vector<Cell> cells(group.size());
        std::ranges::transform(group, cells.begin(), [&](int cell) { return m_grid.cellAt(cell); });
        return cells;
    }

    const Level& m_level;
    const Grid& m_grid;
    const Cancelled& m_cancelled;
    MoveTable m_moves;
    std::optional<Patrol> m_patrol;
    Diagnosis m_result;
};

Diagnosis examinePuzzle(const Level& level, const Cancelled& cancelled) {
    const PuzzleResult result = solvePuzzle(level, cancelled);
    Diagnosis diagnosis{.solution = result.solution, .stranding = result.furthest};
    if (result.solution) {
        Budget budget(stepsForPuzzle(level) / 2, cancelled);
        diagnosis.verdict = Verdict::Fair;
        diagnosis.stranding = playHastily(level, budget);
        if (diagnosis.stranding && diagnosis.stranding->eaten == level.goal())
            diagnosis.hastyWin = std::ssize(std::exchange(diagnosis.stranding, std::nullopt)->moves);
    } else if (result.uneatable) {
        diagnosis.verdict = Verdict::Unfair;
        diagnosis.findings.push_back({Finding::Code::UneatableApple, {level.apples[*result.uneatable]}});
    } else {
        diagnosis.findings.push_back({Finding::Code::Undecided, {level.apples[result.hardest]}});
    }
    std::ranges::move(findAdvice(level, MoveTable(level.grid, level.rules.edges)),
                      std::back_inserter(diagnosis.findings));
    return diagnosis;
}

Diagnosis examineAnyLevel(const Level& level, const Cancelled& cancelled) {
    const std::vector<Problem> problems = findProblems(level);
    if (problems.empty() && level.isPuzzle())
        return examinePuzzle(level, cancelled);
    if (problems.empty() && !level.isForTwo())
        return Examination(level, cancelled).diagnose();
    if (problems.empty()) {
        PerPlayer<Diagnosis> alone;
        for (const Player player : bothPlayers)
            alone[player] = Examination(aloneIn(level, player), cancelled).diagnose();
        return joinDiagnoses(level, alone, weighStarts(level, cancelled));
    }

    Diagnosis diagnosis{.verdict = Verdict::Broken};
    for (const Problem& problem : problems) {
        diagnosis.findings.push_back(
            {.code = Finding::Code::Broken, .cells = problem.cells, .problem = problem.code});
        if (level.isForTwo())
            diagnosis.findings.back().player = problem.player;
    }
    return diagnosis;
}

} // namespace

int longestSnake(const Level& level) {
    long long openCells = 0;
    for (int index = 0; index < level.grid.cellCount(); ++index)
        openCells += isOpen(level.grid.at(index)) ? 1 : 0;
    return static_cast<int>(std::min(openCells, 0LL + level.start.length + judgedGoal(level)) - 1);
}

Diagnosis diagnose(const Level& level) {
    return examineAnyLevel(level, {});
}

std::optional<Diagnosis> diagnose(const Level& level, const Cancelled& cancelled) {
    return unlessCancelled(cancelled, [&](const Cancelled& asked) { return examineAnyLevel(level, asked); });
}

} // namespace garden
