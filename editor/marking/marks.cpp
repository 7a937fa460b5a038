#include "editor/marking/marks.h"

namespace garden::marking {

Results::Results(const Marks& marks, const Overrules& overrules) {
    for (const Check check : allChecks) {
        m_results[static_cast<std::size_t>(check)] =
            overrules.contains(check) ? overrules.at(check) : marks[check].result;
    }
}

bool Results::isAsked(Check check) const {
    return check != Check::NextLevel || of(Check::TwoSnakes) != Result::Works;
}

Result Results::ofStep(int step) const {
    std::set<Result> found;
    for (const Check check : allChecks) {
        if (stepOf(check) == step)
            found.insert(of(check));
    }
    for (const Result result : {Result::Fails, Result::Unsure, Result::NotYet}) {
        if (found.contains(result))
            return result;
    }
    return Result::Works;
}

std::optional<int> Results::step() const {
    int reached = stepCount - 1;
    for (const Check check : allChecks) {
        if (isAsked(check) && of(check) != Result::Works)
            reached = std::min(reached, stepOf(check) - 1);
    }
    return reached < 0 ? std::nullopt : std::optional(reached);
}

std::optional<Check> Results::first(Result result) const {
    for (const Check check : allChecks) {
        if (isAsked(check) && of(check) == result)
            return check;
    }
    return std::nullopt;
}

std::optional<Check> Results::toPraise() const {
    const std::optional<Check> fault = first(Result::Fails);
    std::optional<Check> praised;
    for (const Check check : allChecks) {
        if (of(check) == Result::Works && (!praised || !fault || check < *fault))
            praised = check;
    }
    return praised;
}

} // namespace garden::marking
