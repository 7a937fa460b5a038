#pragma once

#include "core/game/tick_schedule.h"

#include <QString>

namespace garden {

/// "2.00", as Scratch writes it in every language.
QString inSeconds(Time time);
QString clockTitle(Clock::Kind kind);
/// "8 ticks raced by after a pause of 2.00 seconds."
QString describeBeat(const BeatRecord::Outcome& outcome);

} // namespace garden
