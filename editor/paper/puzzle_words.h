#pragma once

#include "core/game/par.h"
#include "core/model/own_pictures.h"

#include <QStringList>

/// What paper says about a puzzle, for a pupil who has no screen to try it on.
namespace garden {

/// "Eat the apples in order, from 1 to 5."
QString describePuzzleTask(const Level& puzzle, const OwnPictures& pictures);
/// "Par is 21 moves.", or that it is only the best found.
QString describeParOnPaper(Par par);
/// "Each number's column and row: 1 (12, 3), 2 (4, 9)."
QString describeApplePlaces(const Level& puzzle);
/// The rules that a pupil needs to work out a way by hand, without those that this garden has no use for.
QStringList rulesOfMoving(const Level& puzzle);

} // namespace garden
