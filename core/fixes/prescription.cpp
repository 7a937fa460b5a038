#include "core/fixes/prescription.h"

#include "core/edit/reshaping.h"
#include "core/edit/starts.h"
#include "core/fixes/apple_moves.h"
#include "core/fixes/covering.h"
#include "core/fixes/doors.h"
#include "core/fixes/next_steps.h"
#include "core/fixes/start_moves.h"
#include "core/fixes/trials.h"

#include <numeric>

namespace garden {
namespace {

int grassIn(const Level& level) {
    return static_cast<int>(level.grid.cellsOf(Tile::Grass).size());
}

int freeGrassIn(const Level& level) {
    return static_cast<int>(freeGrassByDistance(level, level.start.head).size());
}

/// Looks for the cures of one level. Each kind has a budget of its own, so that it finds the same fix whether
/// or not the others are tried.
class CureFinder {
public:
    /// `playable` is the level, with its start moved if that did not fit.
    CureFinder(const Level& level, Level playable, const Cancelled& cancelled, Prescription& result)
        : m_level(level), m_playable(std::move(playable)), m_cancelled(cancelled), m_symmetry(level.grid),
          m_result(result) {}

    void tryKind(Fix::Kind kind) {
        Trials trials(m_level, m_cancelled);
        const std::optional<Level> changed = change(kind, trials);
        Dismissal dismissal{kind};
        std::optional<Fix> fix = changed ? asCure(*changed, trials, dismissal) : std::nullopt;
        if (!fix) {
            m_result.dismissals.push_back(dismissal);
            return;
        }
        std::optional<Fix> mirrored = mirroredCure(*fix);
        if (mirrored && mirrored->cells.size() <= fix->cells.size()) {
            fix = mirrored;
        } else if (mirrored) {
            mirrored->isMirrored = true;
            m_result.cures.push_back(*mirrored);
        }
        if (std::ranges::count(m_result.cures, *fix) == 0)
            m_result.cures.push_back(*fix);
    }

private:
    std::optional<Level> change(Fix::Kind kind, Trials& trials) {
        if (kind == Fix::Kind::Doors) {
            const int mostGrass =
                freeGrassIn(m_playable) + static_cast<int>(m_level.grid.cellsOf(Tile::Wall).size());
            return mostGrass < judgedGoal(m_level) ? std::nullopt : withDoors(m_playable, {}, trials);
        }
        if (!m_withWayOut)
            m_withWayOut = withWayOut(m_playable, trials);
        return kind == Fix::Kind::Walls ? withTrapsFilled(*m_withWayOut, trials)
                                        : withGravel(*m_withWayOut, trials);
    }

    /// None if it would not make the level fair, or would spoil it. `dismissal` has the kind, and gets the
    /// reason.
    std::optional<Fix> asCure(const Level& changed, Trials& trials, Dismissal& dismissal) const {
        if (!trials.isFair(changed))
            return std::nullopt;
        Trials forStart(m_level, m_cancelled);
        const Level cured = withRoomAhead(changed, forStart);
        Fix fix = fixBetween(m_level, cured, dismissal.kind);
        dismissal.cells = static_cast<int>(fix.cells.size());
        dismissal.freeGrass = freeGrassIn(cured);
        if (fix.cells.empty())
            fix.kind = Fix::Kind::MoveStart;
        else if (5 * grassIn(cured) < 2 * grassIn(m_level))
            dismissal.reason = Dismissal::Reason::CoversTooMuch;
        else if (dismissal.freeGrass < judgedGoal(m_level))
            dismissal.reason = Dismissal::Reason::LessGrassThanGoal;
        return dismissal.reason == Dismissal::Reason::NotProved ? std::optional(fix) : std::nullopt;
    }

    /// None unless the fix would leave a symmetric garden lopsided.
    std::optional<Fix> mirroredCure(const Fix& fix) const {
        Level changed = withFix(m_level, fix);
        if (!m_symmetry.exists() || m_symmetry.holdsFor(changed.grid))
            return std::nullopt;
        Trials trials(m_level, m_cancelled);
        Dismissal unused{fix.kind};
        if (fix.kind == Fix::Kind::Doors) {
            if (const std::optional<Level> opened = withDoors(m_playable, m_symmetry, trials))
                return asCure(*opened, trials, unused);
        }
        for (const Cell cell : fix.cells) {
            for (const Cell image : m_symmetry.imagesOf(cell)) {
                if (m_level.grid.at(image) != m_level.grid.at(cell))
                    return std::nullopt;
                changed.grid.set(image, fix.tile);
            }
        }
        return asCure(changed, trials, unused);
    }

    const Level& m_level;
    Level m_playable;
    const Cancelled& m_cancelled;
    Symmetry m_symmetry;
    Prescription& m_result;
    std::optional<Level> m_withWayOut;
};

/// `opened` is the level, with any doors.
std::optional<Fix> goalFix(const Level& level, Level opened, const Cancelled& cancelled) {
    const std::optional<ProvedGoal> proved = findProvedGoal(opened, cancelled);
    if (!proved)
        return std::nullopt;
    opened.rules.goal = proved->goal;
    return fixBetween(level, opened, Fix::Kind::LowerGoal);
}

std::optional<Fix> doorsAndGoalFix(const Level& level, const Cancelled& cancelled) {
    for (const int modestGoal : {10, 1}) {
        Level modest = level;
        modest.rules.goal = modestGoal;
        Trials trials(level, cancelled);
        std::optional<Level> opened =
            modestGoal < judgedGoal(level) ? withDoors(modest, {}, trials) : std::nullopt;
        if (!opened)
            continue;
        opened->rules = level.rules;
        return goalFix(level, *opened, cancelled);
    }
    return std::nullopt;
}

/// The next step that moves a start, if there is one. Evening the starts also cures a sudden second one.
std::optional<Fix> startMoveIn(const Prescription& prescription) {
    std::optional<Fix> move;
    for (const auto& [finding, steps] : prescription.nextSteps) {
        const Fix& step = steps.front();
        if ((step.kind == Fix::Kind::MoveStart && !move) ||
            (step.kind == Fix::Kind::EvenStarts && !(move && move->start)))
            move = step;
    }
    return move;
}

/// A puzzle's garden is its design, so only its apples move. `playable` is as for CureFinder.
std::optional<Fix> cureOfPuzzle(const Level& level, const Level& playable, const Cancelled& cancelled) {
    Trials trials(level, cancelled);
    const std::optional<Level> cured = withApplesInReach(playable, trials);
    if (!cured || *cured == level)
        return std::nullopt;
    return fixBetween(level, *cured,
                      cured->apples == level.apples ? Fix::Kind::MoveStart : Fix::Kind::MoveApples);
}

} // namespace

bool needsCare(const Diagnosis& diagnosis) {
    return diagnosis.verdict != Verdict::Fair || diagnosis.has(Finding::Code::SuddenStart) ||
           diagnosis.has(Finding::Code::UnevenStarts);
}

Prescription prescribe(const Level& level, const Diagnosis& diagnosis, std::optional<Fix::Kind> only,
                       const Cancelled& cancelled) {
    Prescription result;
    Trials trials(level, cancelled);
    for (std::size_t index = 0; index < diagnosis.findings.size(); ++index) {
        if (std::vector<Fix> steps = nextStepsFor(level, diagnosis.findings[index], trials); !steps.empty())
            result.nextSteps[index] = std::move(steps);
    }
    const std::optional<Fix> startMove = startMoveIn(result);
    if (diagnosis.verdict == Verdict::Fair) {
        if (startMove)
            result.cures.push_back(*startMove);
        return result;
    }
    const Level playable =
        diagnosis.verdict == Verdict::Broken && startMove ? withFix(level, *startMove) : level;
    if (isBroken(playable))
        return result;

    if (level.isPuzzle()) {
        if (const std::optional<Fix> cure = only ? std::nullopt : cureOfPuzzle(level, playable, cancelled))
            result.cures.push_back(*cure);
        return result;
    }
    CureFinder finder(level, playable, cancelled, result);
    for (const Fix::Kind kind : {Fix::Kind::Doors, Fix::Kind::Walls, Fix::Kind::Gravel}) {
        if (only.value_or(kind) == kind)
            finder.tryKind(kind);
    }
    const bool isProvedEven = provingFlip(level).has_value();
    std::ranges::stable_sort(result.cures, {}, [&](const Fix& fix) {
        const bool losesProof = isProvedEven && !provingFlip(withFix(level, fix));
        return std::pair(losesProof, fix.cells.size());
    });
    if (only || diagnosis.verdict == Verdict::Broken)
        return result;
    result.lowerGoal = goalFix(level, level, cancelled);
    if (!result.lowerGoal && result.cures.empty())
        result.lowerGoal = doorsAndGoalFix(level, cancelled);
    return result;
}

std::optional<ProvedGoal> findProvedGoal(const Level& level, const Cancelled& cancelled) {
    constexpr int secondLooks = 6;
    Trials trials(level, cancelled);
    std::optional<ProvedGoal> best;
    const auto proves = [&](int goal) {
        Level lower = level;
        lower.rules.goal = goal;
        const std::optional<Route> route = trials.proofOf(lower);
        if (route)
            best = {goal, *route};
        return route.has_value();
    };
    if (!proves(1))
        return std::nullopt;
    // Higher goals make the snake no longer, so they fare as the level's own did.
    const int tooHigh = longestSnake(level) + 1 - level.start.length;
    for (int failed = tooHigh; best->goal + 1 < failed && !trials.budget().isSpent();) {
        if (const int middle = std::midpoint(best->goal, failed); !proves(middle))
            failed = middle;
    }
    // The search can miss one goal and find the next.
    for (int goal = best->goal + 2;
         goal < std::min(tooHigh, best->goal + secondLooks) && !trials.budget().isSpent(); ++goal)
        proves(goal);
    return best;
}

} // namespace garden
