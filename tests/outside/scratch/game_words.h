#pragma once

#include "core/game/game.h"

#include <QJsonObject>
#include <QStringList>

/// The engine's game and a state from play.js in the same words, so that they can be compared.
namespace garden {

QString cellWords(Cell cell);
QString snakeWords(const std::vector<Cell>& cells);

/// "tick|snake|apple|score|gap|crash"
QString engineState(const Game& game);
QString scratchState(const QJsonObject& state);

/// The snakes, as the editor draws them.
QStringList enginePieces(const Game& game);
QStringList scratchPieces(const QJsonObject& state);

} // namespace garden
