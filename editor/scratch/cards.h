#pragma once

#include "core/model/pack.h"
#include "editor/scratch/costumes.h"

#include <QStringList>

/// What the exported game's Card and Bar sprites show and say. resources/scratch/card*.txt choose by name.
namespace garden::scratch {

/// One for each screen. The first shows until the green flag is clicked.
QList<Costume> cardCostumes(const Pack& pack);
/// The strip below a board on which the snake moves only when steered. bar.txt knows its buttons' places.
Costume barCostume();
/// The list `sayings`, for the end of a round for two: each sentence comes after its name.
QStringList roundSayings();

} // namespace garden::scratch
