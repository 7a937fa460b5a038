#pragma once

#include "core/model/pack.h"
#include "editor/base/note.h"

namespace garden::kit {

/// In the order in which the class builds them.
enum Step { Start, Walls, DrawChanges, Timer, Wrap, Levels, Portals, Pause, DrawYourOwn, TwoSnakes };
inline constexpr std::array allSteps{Start,  Walls,   DrawChanges, Timer,       Wrap,
                                     Levels, Portals, Pause,       DrawYourOwn, TwoSnakes};

/// For a sentence: the first few by number and name, and how many more.
LaterText listOfLevels(const std::vector<SharedLevel>& levels, const QList<int>& indices);

/// The levels of a pack that the steps can play, with built-in ones where it has none for a step. The
/// kit's apples are random, so a puzzle comes as a plain level, with its number of apples as the goal.
class KitLevels {
public:
    explicit KitLevels(const Pack& pack);

    /// What that step's file plays: one level before Levels, and none with portals before Portals.
    /// Start takes only the snake from it. TwoSnakes has one level, and no other step has a level for two.
    const std::vector<SharedLevel>& at(Step step) const;
    const Level& first() const { return *m_first.front(); }
    const Level& forTwo() const { return *m_forTwo.front(); }
    /// The levels for one that came from the pack. There may be none.
    const std::vector<SharedLevel>& own() const { return m_own; }
    /// How many of the pack's levels some step plays.
    int takenCount() const { return m_takenCount; }
    /// The first level with portals, as an index into at(Portals).
    int portalIndex() const;

    /// The first level's goal, speeds and food, and the usual value of every other rule.
    const Rules& rules() const { return m_rules; }
    /// The first level's too, since a pupil's game has one set of costumes.
    const std::string& scenery() const { return m_scenery; }
    bool hasGravel() const;
    /// Whether the levels for one differ in their starts or goals.
    bool hasOwnStarts() const;
    /// Whether the level for two has the start and the goal that all the others share.
    bool keepsFirstStart() const;

    /// What was left out, what stands in, and the rules that the kit does not follow.
    const QList<Note>& notes() const { return m_notes; }

private:
    void addStandIns();

    std::vector<SharedLevel> m_own;
    std::vector<SharedLevel> m_first;
    std::vector<SharedLevel> m_plain;
    std::vector<SharedLevel> m_all;
    std::vector<SharedLevel> m_forTwo;
    int m_takenCount = 0;
    Rules m_rules;
    std::string m_scenery = usualScenery;
    QList<Note> m_notes;
};

bool hasPortal(const SharedLevel& level);
/// The score that wins the level. With no goal, it is one that cannot be reached: only a full garden wins.
int kitGoal(const Level& level);

} // namespace garden::kit
