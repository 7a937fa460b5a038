#include "core/fixes/next_steps.h"

#include "core/doctor/advice.h"
#include "core/doctor/traps.h"
#include "core/edit/reshaping.h"
#include "core/fixes/apple_moves.h"
#include "core/fixes/start_moves.h"
#include "core/game/start_finder.h"

namespace garden {
namespace {

std::vector<Fix> stepTo(const Level& moved, const Level& level, Fix::Kind kind = Fix::Kind::MoveStart) {
    if (moved == level)
        return {};
    return {fixBetween(level, moved, kind)};
}

std::vector<Fix> stepsForStartThatDoesNotFit(const Level& level, Player player, Trials& trials) {
    if (const Level moved = withStartThatFits(level, player, trials); moved != level)
        return stepTo(moved, level);
    // As long as fits where it is, or else the usual length wherever that fits.
    Level shorter = asFirst(level, player);
    shorter.start.length = std::min(shorter.start.length - 1, longestStart(level.grid));
    const int usual = std::min(Start().length, shorter.start.length);
    while (shorter.start.length > usual && !startHasRoom(shorter, Player::First))
        --shorter.start.length;
    if (usual > 0 && !startHasRoom(shorter, Player::First))
        shorter.start = chooseStart(shorter);
    if (usual == 0 || !startHasRoom(shorter, Player::First))
        return {};
    return {fixBetween(level, asFirst(shorter, player), Fix::Kind::ShortenSnake)};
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
    case Problem::Code::StartsOverlap:
    case Problem::Code::StartBlocked:
        return stepsForStartThatDoesNotFit(level, finding.player.value_or(Player::First), trials);
    case Problem::Code::FirstAppleNotFree:
        if (const std::vector<Cell> places = freeGrassByDistance(level, cells.front()); !places.empty()) {
            steps.push_back({.kind = Fix::Kind::MoveFirstApple, .rules = level.rules});
            steps.back().rules->firstApple.cell = places.front();
        }
        break;
    case Problem::Code::AppleNotOnGrass:
    case Problem::Code::ApplesShareCell:
    case Problem::Code::AppleUnderStart:
        return stepTo(withApplesOnFreeGrass(level), level, Fix::Kind::MoveApples);
    case Problem::Code::NoFreeGrass:
    case Problem::Code::PuzzleForTwo: break;
    }
    return steps;
}

} // namespace

std::vector<Fix> nextStepsFor(const Level& level, const Finding& finding, Trials& trials) {
    if (finding.code == Finding::Code::Broken)
        return stepsForProblem(level, finding, trials);
    if (finding.code == Finding::Code::SuddenStart)
        return stepTo(withRoomAhead(level, trials), level);
    if (finding.code == Finding::Code::UnevenStarts)
        return stepTo(withEvenStarts(level, trials), level, Fix::Kind::EvenStarts);
    return {};
}

} // namespace garden
