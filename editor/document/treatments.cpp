#include "editor/document/treatments.h"

#include "core/doctor/autopilot.h"
#include "core/doctor/route_check.h"
#include "core/puzzles/losing_way.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/doctor/fix_messages.h"

namespace garden {

void watchItWin(Workspace& workspace) {
    if (workspace.document.level().isForTwo()) {
        workspace.play.watchRound();
        return;
    }
    const Diagnosis& diagnosis = *workspace.doctor.current();
    if (diagnosis.solution) {
        workspace.play.play(PlayController::Scope::Level, pilotOfMoves(diagnosis.solution->moves));
        return;
    }
    Level level = workspace.document.level();
    if (level.rules.goal == 0) {
        level.rules.goal = limits::goal.highest;
        if (!provesFair(level, *diagnosis.route))
            level.rules.goal = 0;
    }
    const auto autopilot = std::make_shared<Autopilot>(level, diagnosis);
    const int goal = judgedGoal(level);
    workspace.play.play(PlayController::Scope::Level, [autopilot, goal](const Game& game) {
        return game.score() < goal ? std::optional(autopilot->nextKey(game)) : std::nullopt;
    });
}

bool canShowWhy(const Workspace& workspace) {
    const Diagnosis* diagnosis = workspace.doctor.current();
    return diagnosis != nullptr &&
           (diagnosis->stranding || std::ranges::any_of(diagnosis->findings, &Finding::isTrap));
}

bool showMeWhy(Workspace& workspace, const std::vector<Finding>& traps) {
    const Level& level = workspace.document.level();
    const Diagnosis* diagnosis = workspace.doctor.current();
    const std::optional<Demonstration> demonstration = diagnosis != nullptr && diagnosis->stranding
                                                           ? demonstrateStranding(level, *diagnosis)
                                                           : demonstrate(level, traps);
    if (demonstration)
        workspace.play.show(*demonstration);
    return demonstration.has_value();
}

void fixLevel(Workspace& workspace, const Fix& fix) {
    workspace.document.editLevel(fixLabel(fix), [&](Level& level) { level = withFix(level, fix); });
}

void fixLevels(Workspace& workspace, const FixPlan& plan) {
    workspace.document.editPack(Text::tr("Fix All"),
                                [&](Pack& pack, int& /*index*/) { applyFixes(plan, pack.levels); });
}

FixPlan levelsToFix(const Workspace& workspace) {
    FixPlan plan;
    const Pack& pack = workspace.document.pack();
    for (int index = 0; index < pack.levelCount(); ++index) {
        const SharedLevel& level = pack.levels[index];
        addToPlan(plan, index, levelReference(*level, index), level, *workspace.doctor.of(level));
    }
    return plan;
}

void sortByDifficulty(Workspace& workspace) {
    workspace.document.editPack(Text::tr("Sort by Difficulty"), [&](Pack& pack, int& index) {
        const void* selected = pack.levels[index].identity();
        std::ranges::stable_sort(pack.levels, {}, [&](const SharedLevel& level) {
            const Diagnosis& diagnosis = *workspace.doctor.of(level);
            return std::tuple(diagnosis.verdict == Verdict::Broken, level->isPuzzle(), diagnosis.difficulty,
                              !diagnosis.solution, diagnosis.needsPlanning(),
                              diagnosis.par().value_or(Par()).moves);
        });
        index = static_cast<int>(std::ranges::find(pack.levels, selected, &SharedLevel::identity) -
                                 pack.levels.begin());
    });
}

} // namespace garden
