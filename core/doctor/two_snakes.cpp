#include "core/doctor/two_snakes.h"

#include "core/game/start_finder.h"

namespace garden {
namespace {

Verdict worseOf(Verdict first, Verdict second) {
    if (first == Verdict::Unfair || second == Verdict::Unfair)
        return Verdict::Unfair;
    return first == second ? first : Verdict::Unknown;
}

/// What both snakes find stands once, for neither in particular.
std::vector<Finding> joinFindings(const PerPlayer<Diagnosis>& alone) {
    std::vector<Finding> findings;
    for (const Player player : bothPlayers) {
        for (Finding finding : alone[player].findings) {
            const bool isShared = std::ranges::count(alone[otherThan(player)].findings, finding) > 0;
            if (finding.code == Finding::Code::SuddenStart || (isShared && player == Player::Second))
                continue;
            if (!isShared)
                finding.player = player;
            findings.push_back(std::move(finding));
        }
    }
    return findings;
}

std::optional<Finding> suddenStartOf(const Level& level) {
    const bool first = startsSuddenly(level, Player::First);
    const bool second = startsSuddenly(level, Player::Second);
    if (first && second)
        return Finding{Finding::Code::SuddenStart, startCells(level)};
    if (!first && !second)
        return std::nullopt;
    const Player player = first ? Player::First : Player::Second;
    return Finding{.code = Finding::Code::SuddenStart,
                   .cells = startCells(level.grid, level.startOf(player)),
                   .player = player};
}

} // namespace

Diagnosis joinDiagnoses(const Level& level, const PerPlayer<Diagnosis>& alone, const Balance& balance) {
    const Diagnosis& first = alone[Player::First];
    const Diagnosis& second = alone[Player::Second];
    Diagnosis joined = second.applesPerLife < first.applesPerLife ? second : first;
    joined.verdict = worseOf(first.verdict, second.verdict);
    joined.route = joined.verdict == Verdict::Fair ? first.route : std::nullopt;
    joined.secondRoute = joined.verdict == Verdict::Fair ? second.route : std::nullopt;
    joined.balance = balance;

    joined.findings = joinFindings(alone);
    if (std::optional<Finding> sudden = suddenStartOf(level))
        joined.findings.push_back(std::move(*sudden));
    if (balance.isLopsided()) {
        joined.findings.push_back(
            {.code = Finding::Code::UnevenStarts,
             .cells = startCells(level),
             .player = balance.firstWins > 0.5 ? Player::First : Player::Second,
             .percent = std::max(balance.firstPercent(), 100 - balance.firstPercent())});
    }
    std::ranges::stable_sort(joined.findings, {}, &Finding::code);
    return joined;
}

} // namespace garden
