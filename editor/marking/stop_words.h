#pragma once

#include "editor/marking/stop.h"

namespace garden::marking {

/// What Python said and at which line, or else why the game was not run. With `hidesWords`, it quotes nothing
/// of the pupil's.
QString describeStop(const Stop& stop, bool hidesWords = false);
/// An error in a child's words.
QString describeCause(const Stop& stop);

} // namespace garden::marking
