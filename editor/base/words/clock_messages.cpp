#include "editor/base/words/clock_messages.h"

#include "editor/base/text.h"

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

QString describeBeat(Clock clock, const PlaySession* session) {
    const BeatRecord::Outcome outcome =
        session != nullptr ? session->beatRecord().outcome() : BeatRecord::Outcome();
    if (clock.isFaulty() && outcome.ticks <= 1 && !outcome.pause)
        return Text::tr("This clock is faulty on purpose. Play, and see what goes wrong.");
    if (session == nullptr || outcome.ticks == 0)
        return Text::tr("Play, and watch each tick against the beat.");
    const bool isOver = !session->game().isPlaying();
    if (outcome.raced > 0 && isOver && session->beatRecord().ticks().back().raced) {
        return Text::tr("%n ticks raced by, and then the game was over.", nullptr, outcome.raced);
    }
    const QString pause = inSeconds(outcome.pause.value_or(Time::zero()));
    if (outcome.raced > 0) {
        return Text::tr("%n ticks raced by after a pause of %1 seconds.", nullptr, outcome.raced).arg(pause);
    }
    if (outcome.behind >= BeatRecord::noticeable)
        return Text::tr("The game has drifted %1 seconds behind the beat.").arg(inSeconds(outcome.behind));
    if (outcome.pause)
        return Text::tr("No ticks raced by after a pause of %1 seconds.").arg(pause);
    if (isOver)
        return Text::tr("The ticks kept to the beat.");
    return session->isPaused() ? Text::tr("The timer runs on. What will happen when you resume?")
                               : Text::tr("The ticks keep to the beat. Now try a pause.");
}

} // namespace garden
