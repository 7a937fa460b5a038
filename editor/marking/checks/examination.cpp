#include "editor/marking/checks/examination.h"

#include "editor/marking/checks/goal.h"

namespace garden::marking {
namespace {

Finding inFirstThatServes(const Examination& exam, const Examination::Attempt& attempt,
                          const std::vector<bool>& clearings, bool keepsGoal) {
    std::optional<Doubt> first;
    for (const Trial::Second second : {Trial::Second::Steered, Trial::Second::Parked}) {
        if (second == Trial::Second::Parked ? !exam.canParkSecond
                                            : exam.start.isForTwo() && !exam.canSteerSecond)
            continue;
        for (const bool isCleared : clearings) {
            try {
                Trial trial = exam.start;
                trial.setSecond(second);
                if (isCleared)
                    trial.clearWalls(false);
                if (exam.goal && !keepsGoal)
                    raiseGoal(trial, *exam.goal);
                return attempt(std::move(trial));
            } catch (const Doubt doubt) {
                first = first.value_or(doubt);
            }
        }
    }
    return Finding::unsure(first.value_or(Doubt::Surprise));
}

} // namespace

Finding Examination::inAnyGarden(const Attempt& attempt, bool keepsGoal) const {
    return inFirstThatServes(*this, attempt, {false, true}, keepsGoal);
}

Finding Examination::inRoomyGarden(const Attempt& attempt, bool keepsGoal) const {
    return inFirstThatServes(*this, attempt, {true, false}, keepsGoal);
}

Finding Examination::inOwnGarden(const Attempt& attempt) const {
    return inFirstThatServes(*this, attempt, {false}, false);
}

} // namespace garden::marking
