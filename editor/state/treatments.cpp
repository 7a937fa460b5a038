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
    int changed = 0;
    workspace.document.editPack(Text::tr("Fix All"), [&](Pack& pack, int& /*index*/) {
        for (SharedLevel& level : pack.levels) {
            if (const Diagnosis& diagnosis = *workspace.doctor.of(level);
                chosen.contains(level.identity()) && !diagnosis.cure.isEmpty()) {
                level = withAllFixes(*level, diagnosis);
                ++changed;
            }
        }
    });
    return changed;
}

void sortByDifficulty(Workspace& workspace) {
    workspace.document.editPack(Text::tr("Sort by Difficulty"), [&](Pack& pack, int& index) {
        const void* selected = pack.levels[index].identity();
        std::ranges::stable_sort(pack.levels, {}, [&](const SharedLevel& level) {
            const Diagnosis& diagnosis = *workspace.doctor.of(level);
            return std::pair(diagnosis.verdict == Verdict::Broken, diagnosis.difficulty);
        });
        index = static_cast<int>(std::ranges::find(pack.levels, selected, &SharedLevel::identity) -
                                 pack.levels.begin());
    });
}

} // namespace garden
