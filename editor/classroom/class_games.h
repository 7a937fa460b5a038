#pragma once

#include "editor/classroom/class_list.h"

/// The games among a class's hand-ins.
namespace garden {

/// Whether any is marked, or is in Python.
bool hasGames(const ClassList& list);

/// The hand-ins with the games that may count for a pupil, the furthest first. The teacher's choice counts,
/// or else the newest. Where nothing tells which that is, several are left, but none that only repeats
/// another's results or is a faultless earlier step.
std::vector<int> countingGamesOf(const ClassList& list, const Pupil& pupil);
/// None if the pupil has no game, or the teacher has yet to choose.
std::optional<int> gameOf(const ClassList& list, const Pupil& pupil);
/// Outdated ones apart.
bool hasSeveralGames(const ClassList& list, const Pupil& pupil);

/// The step of the card that a game's first fault points to.
std::optional<int> stuckStepOf(const HandIn& handIn);

/// Its own pupil too.
int pupilsWithTilesOf(const ClassList& list, const HandIn& handIn);
/// Whether each level in a game's file was handed out, or most of the class has it. Any other may spell a
/// name.
bool hasCommonGardens(const ClassList& list, const HandIn& game);

/// The step where most pupils are stuck. Of two such steps, it is the earlier.
struct StickingPoint {
    int step = 0;
    int pupilCount = 0;
    /// A hand-in with the fault that most of them have. None if all are stuck by the teacher's word alone.
    std::optional<int> example;
};

std::optional<StickingPoint> stickingPointOf(const ClassList& list);

} // namespace garden
