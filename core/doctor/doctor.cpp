#include "core/doctor/doctor.h"

#include "core/doctor/advice.h"

namespace garden {

Diagnosis diagnose(const Level& level) {
    Diagnosis diagnosis;
    for (const Problem& problem : findProblems(level)) {
        diagnosis.verdict = Verdict::Broken;
        diagnosis.findings.push_back(
            {.code = Finding::Code::Broken, .cells = problem.cells, .problem = problem.code});
    }
    if (diagnosis.findings.empty())
        diagnosis.findings = findAdvice(level, MoveTable(level.grid, level.rules.edges));
    return diagnosis;
}

std::optional<Diagnosis> diagnose(const Level& level, const Cancelled& cancelled) {
    return cancelled && cancelled() ? std::nullopt : std::optional(diagnose(level));
}

} // namespace garden
