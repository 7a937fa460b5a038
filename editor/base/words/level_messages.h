#pragma once

#include "core/game/game.h"
#include "core/game/par.h"
#include "core/model/pack.h"
#include "core/model/problems.h"
#include "editor/base/note.h"

#include <QStringList>

namespace garden {

/// "column 3, row 9"
LaterText describeCell(Cell cell);
/// "grass", "portal O"
QString describeTile(Tile tile);
/// "Column 3, row 9: grass". Empty off the board.
QString describePointedCell(const Level& level, Cell cell);
/// "right"
LaterText describeHeading(Heading heading);
/// "0.25" for 250, as Scratch and Python write it in every language.
QString inSeconds(int milliseconds);
/// "Apples 2/5", "Mice 2"
QString describeScore(const Game& game, const OwnPictures& pictures);
/// "2/5", or "2" with no goal
QString scoreOutOfGoal(int score, const Level& level);
/// "Moves 23"
QString describeMoves(int moves);
/// "Par 21", or "Best found 21" where that is not proved.
QString describePar(Par par);
/// "The snake starts at column 5, row 6, heading right.", or a sentence for each of two.
QString describeStarts(const Level& level);
/// "Apples eaten: %1.", or the same for a pack with mice in it.
QString eatenInAll(const Pack& pack);
/// "Hit a wall!"
QString describeCrash(CrashCause cause);

/// The cause, its cell, and what to do about it.
LaterText describeProblem(const Level& level, const Problem& problem);
/// All that makes the level broken, as one paragraph.
QString describeProblems(const Level& level);
/// Which level cannot be played, and why. `index` counts from 0.
LaterText describeBrokenLevel(const Level& level, int index);

/// The level's name, or "Level 3" if it has none. `index` counts from 0.
QString levelTitle(const Level& level, int index);
/// Level 3 "Portals", for messages.
LaterText levelReference(const Level& level, int index);

/// The pack's title, or the product's name if it has none.
QString packTitle(const Pack& pack);

/// A warning if this level has no goal and stands before another. Two can go on after any round.
std::optional<Note> endlessLevelNote(const Pack& pack, int index);
/// Its words, or none.
QString endlessLevelWarning(const Pack& pack, int index);

/// That there are more levels than a pack holds.
LaterText describeLevelLimit();
LaterText describeLackOfMemory();

} // namespace garden
