#pragma once

#include "core/game/play_session.h"

#include <QJsonArray>
#include <QJsonObject>

/// The engine's states, as the replay scripts print those of an exported game.
namespace garden {

qint64 replayMilliseconds(Time time);
QJsonArray replayState(const Game& game);
/// The same for a tick in the form of the command `run`.
QJsonArray replayState(const QJsonObject& tick);
QJsonArray replayState(const PlaySession& session);
/// The card's words on who won a round that is over, and why.
QJsonArray replayVerdict(const Game& game);

} // namespace garden
