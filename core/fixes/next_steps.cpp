#include "core/fixes/next_steps.h"

#include "core/doctor/advice.h"
#include "core/doctor/traps.h"
#include "core/edit/reshaping.h"
#include "core/game/start_finder.h"

namespace garden {
namespace {

/// Of the nearest starts with a second ahead, the first that `accepts` the level with.
template <typename Accepts>
std::optional<Start> calmStart(Level level, Trials& trials, Accepts accepts) {
    constexpr int mostTries = 24;
    const MoveTable moves(level.grid, level.rules.edges);
    int tries = 0;
    for (const Start& start : startsByDistance(level)) {
        level.start = start;
        if (!hasSecondAhead(level, moves, start))
            continue;
        if (accepts(level))
            return start;
        if (++tries == mostTries || trials.budget().isSpent())
            break;
    }
    return std::nullopt;
}

std::optional<Start> calmFairStart(const Level& level, Trials& trials) {
    return calmStart(level, trials, [&](const Level& moved) { return trials.isFair(moved); });
}

std::vector<Fix> stepsForSuddenStart(const Level& level, Trials& trials) {
    const std::size_t traps = trappedGrass(level).size();
    const auto isNoWorse = [&](const Level& moved) {
        return !isBroken(moved) && trappedGrass(moved).size() <= traps + moved.start.length;
    };
    const std::optional<Start> start =
        trials.isFair(level) ? calmFairStart(level, trials) : calmStart(level, trials, isNoWorse);
    if (!start)
        return {};
    return {{.kind = Fix::Kind::MoveStart, .start = start}};
}

std::vector<Fix> stepsForStartThatDoesNotFit(const Level& level, Trials& trials) {
    if (const Start start = calmFairStart(level, trials).value_or(chooseStart(level)); start != level.start)
        return {{.kind = Fix::Kind::MoveStart, .start = start}};
    // As long as fits where it is, or else the usual length wherever that fits.
    Level shorter = level;
    shorter.start.length = std::min(level.start.length - 1, longestStart(level.grid));
    const int usual = std::min(Start().length, shorter.start.length);
    while (shorter.start.length > usual && !startFits(shorter.grid, shorter.start))
        --shorter.start.length;
    if (usual > 0 && !startFits(shorter.grid, shorter.start))
        shorter.start = chooseStart(shorter);
    if (usual == 0 || !startFits(shorter.grid, shorter.start))
        return {};
    return {{.kind = Fix::Kind::ShortenSnake, .start = shorter.start}};
}

/// Opposite the lone portal, as in the lesson, or as near to there as makes no new trouble.
std::optional<Fix> partnerFor(const Level& level, Cell portal, Trials& trials) {
    constexpr std::size_t mostTries = 32;
    std::vector<Cell> places =
        freeGrassByDistance(level, reflected(portal, Area::of(level.grid), Mirror::Both));
    std::erase(places, level.rules.firstApple.cell);
    places.resize(std::min(places.size(), mostTries));
    if (places.empty())
        return std::nullopt;
    const auto partnerAt = [&](Cell place) {
        return Fix{.kind = Fix::Kind::PlacePartner, .cells = {place}, .tile = level.grid.at(portal)};
    };
    const auto troubleAt = [&](Cell place) {
        const Level paired = withFix(level, partnerAt(place));
        if (trials.budget().isSpent() || isBroken(paired))
            return std::pair<std::size_t, std::ptrdiff_t>(SIZE_MAX, 0);
        const std::vector<Finding> advice = findAdvice(paired, MoveTable(paired.grid, paired.rules.edges));
        return std::pair(trappedGrass(paired).size(),
                         std::ranges::count(advice, Finding::Code::PortalIntoWall, &Finding::code));
    };
    return partnerAt(*std::ranges::min_element(places, {}, troubleAt));
}

std::vector<Fix> stepsForProblem(const Level& level, const Finding& finding, Trials& trials) {
    const std::vector<Cell>& cells = finding.cells;
    std::vector<Fix> steps;
    switch (finding.problem) {
    case Problem::Code::LonePortal:
        if (const std::optional<Fix> partner = partnerFor(level, cells.front(), trials))
            steps.push_back(*partner);
        steps.push_back({.kind = Fix::Kind::RemovePortals, .cells = cells});
        break;
    case Problem::Code::TooManyPortals:
        steps.push_back({.kind = Fix::Kind::RemovePortals, .cells = {cells.begin() + 1, cells.end() - 1}});
        break;
    case Problem::Code::StartOffBoard:
    case Problem::Code::StartBlocked: return stepsForStartThatDoesNotFit(level, trials);
    case Problem::Code::FirstAppleNotFree:
        if (const std::vector<Cell> places = freeGrassByDistance(level, cells.front()); !places.empty()) {
            steps.push_back({.kind = Fix::Kind::MoveFirstApple, .rules = level.rules});
            steps.back().rules->firstApple.cell = places.front();
        }
        break;
    case Problem::Code::NoFreeGrass: break;
    }
    return steps;
}

} // namespace

std::vector<Fix> nextStepsFor(const Level& level, const Finding& finding, Trials& trials) {
    if (finding.code == Finding::Code::Broken)
        return stepsForProblem(level, finding, trials);
    if (finding.code == Finding::Code::SuddenStart)
        return stepsForSuddenStart(level, trials);
    return {};
}

Level withRoomAhead(const Level& level, Trials& trials) {
    Level moved = level;
    if (!hasSecondAhead(level, MoveTable(level.grid, level.rules.edges), level.start))
        moved.start = calmFairStart(level, trials).value_or(level.start);
    return moved;
}

} // namespace garden
