#pragma once

#include "core/game/play_session.h"

#include <QString>

namespace garden {

/// "2.00", as Scratch writes it in every language.
QString inSeconds(Time time);
QString clockTitle(Clock::Kind kind);
/// "8 ticks raced by after a pause of 2.00 seconds." There is no session before play.
QString describeBeat(Clock clock, const PlaySession* session);

} // namespace garden
