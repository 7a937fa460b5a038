#include "editor/state/treatments.h"

#include "core/doctor/autopilot.h"
#include "core/doctor/fixes.h"
#include "editor/messages/text.h"

#include <QSet>

namespace garden {

void watchItWin(Workspace& workspace) {
    const Level& level = workspace.document.level();
    const auto autopilot = std::make_shared<Autopilot>(level, *workspace.doctor.current());
    const int goal = judgedGoal(level);
    workspace.play.play(PlayController::Scope::Level, [autopilot, goal](const Game& game) {
        return game.score() < goal ? std::optional(autopilot->nextKey(game)) : std::nullopt;
    });
}

int fixLevels(Workspace& workspace, const std::vector<SharedLevel>& levels) {
    QSet<const void*> chosen;
    for (const SharedLevel& level : levels)
        chosen << level.identity();
    Pack pack = workspace.document.pack();
    int changed = 0;
    for (SharedLevel& level : pack.levels) {
        if (const Diagnosis& diagnosis = *workspace.doctor.of(level);
            chosen.contains(level.identity()) && !diagnosis.cure.isEmpty()) {
            level = withAllFixes(*level, diagnosis);
            ++changed;
        }
    }
    workspace.document.edit(Text::tr("Fix All"), std::move(pack), workspace.document.levelIndex());
    return changed;
}

void sortByDifficulty(Workspace& workspace) {
    Pack pack = workspace.document.pack();
    const void* selected = pack.levels[workspace.document.levelIndex()].identity();
    std::ranges::stable_sort(pack.levels, {}, [&](const SharedLevel& level) {
        const Diagnosis& diagnosis = *workspace.doctor.of(level);
        return std::pair(diagnosis.verdict == Verdict::Broken, diagnosis.difficulty);
    });
    const auto index = std::ranges::find(pack.levels, selected, &SharedLevel::identity) - pack.levels.begin();
    workspace.document.edit(Text::tr("Sort by Difficulty"), std::move(pack), static_cast<int>(index));
}

} // namespace garden
