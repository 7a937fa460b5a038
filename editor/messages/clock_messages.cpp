#include "editor/messages/clock_messages.h"

#include "editor/messages/text.h"

namespace garden {

QString inSeconds(Time time) {
    return QString::number(std::chrono::duration<double>(time).count(), 'f', 2);
}

QString clockTitle(Clock::Kind kind) {
    switch (kind) {
    case Clock::Kind::WaitInLoop: return Text::tr("Wait in a loop");
    case Clock::Kind::PauseNotCorrected: return Text::tr("Timer, pause not corrected");
    case Clock::Kind::PauseCorrected: return Text::tr("Timer, pause corrected");
    }
    return {};
}

QString describeBeat(const BeatRecord::Outcome& outcome) {
    // Less than this is the computer's own doing, and nobody could see it.
    constexpr Time noticeable = std::chrono::milliseconds(30);
    if (outcome.ticks == 0)
        return Text::tr("Play, and watch each tick against the beat.");
    if (outcome.pause && outcome.raced > 0) {
        const QString pause = inSeconds(*outcome.pause);
        return outcome.raced == 1
                   ? Text::tr("1 tick raced by after a pause of %1 seconds.").arg(pause)
                   : Text::tr("%1 ticks raced by after a pause of %2 seconds.").arg(outcome.raced).arg(pause);
    }
    if (outcome.behind >= noticeable)
        return Text::tr("The game has drifted %1 seconds behind the beat.").arg(inSeconds(outcome.behind));
    if (outcome.pause)
        return Text::tr("No ticks raced by after a pause of %1 seconds.").arg(inSeconds(*outcome.pause));
    return Text::tr("The ticks keep to the beat. Now try a pause.");
}

} // namespace garden
