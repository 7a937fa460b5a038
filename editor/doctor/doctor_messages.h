#pragma once

#include "core/doctor/doctor.h"

#include <QString>

namespace garden {

/// "Can always be won". With goal 0 it says how many apples were judged, and for a puzzle its par.
QString describeVerdict(const Level& level, const Diagnosis& diagnosis);
/// One word, for a thumbnail: "Fair". Starts that favour one snake are "Uneven", since a child would not call
/// them fair.
QString verdictLabel(const Diagnosis& diagnosis);

/// "An apple can land in the dead end at column 3, row 9."
QString describeFinding(const Level& level, const Finding& finding);
/// Twenty dead ends are one cause. What makes a level broken is said one by one.
std::vector<std::vector<Finding>> groupedByCause(const std::vector<Finding>& findings);
/// One of those groups, in one sentence.
QString describeCause(const Level& level, const std::vector<Finding>& findings);
/// "Can always be won up to 34 apples."
QString describeProvedGoal(int goal);

/// "Gentle" to "Fiendish" for 1 to 5; otherwise empty.
QString difficultyLabel(int difficulty);
/// The rating, and that it is an estimate from a simulated player. Empty for a broken level or a puzzle.
QString describeDifficulty(const Diagnosis& diagnosis);

/// That a puzzle needs planning, and where haste loses it. Empty for any other level.
QString describePlanning(const Diagnosis& diagnosis);

/// That the starts are even, and whether that is proved or estimated. Lopsided ones have a finding instead.
QString describeBalance(const Balance& balance);

/// The note LessonApples, as it is said once for a whole pack. Nearly every level has it.
QString describeApplesOffTheGrass();
/// The sentence that introduces rollAgainBlocks().
QString rollAgainAdvice();
/// A script in the notation of docs/reference/scratch.md, that rolls again until the apple's tile is grass.
QString rollAgainBlocks(const Level& level);

/// The words of reports, which are never translated: "fair", "dead-end", "error".
QString keywordOf(Verdict verdict);
QString keywordOf(const Finding& finding);
QString keywordOf(Mirror flip);
QString keywordOf(Severity severity);

} // namespace garden
