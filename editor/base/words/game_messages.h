#pragma once

#include "core/game/game.h"
#include "core/game/timeline.h"

#include <QString>
#include <QStringList>

/// Players know the two snakes by their colours: the first is Blue, and the second Orange.

namespace garden {

QString snakeName(Player player);
/// "Blue wins!", or with none "A draw!"
QString describeWinner(std::optional<Player> winner);
/// "Orange ran into Blue."
QString describeCrash(Player player, CrashCause cause);
/// That sentence for each snake that crashed. Head-on is said once.
QStringList describeCrashes(const Game& game);
/// "Rounds won: Blue 2, Orange 1."
QString describeRoundsWon(const PerPlayer<int>& rounds);

/// What the last tick did: "Head to (14, 11) through portal O; the tail left (5, 2)".
QString explainLastTick(const Timeline& timeline);

/// How a round for two that is over ended: "Both heads aimed at (8, 6): a draw".
QString explainResult(const Game& game);

} // namespace garden
