#pragma once

#include "core/model/pack.h"
#include "editor/scratch/costumes.h"

#include <QStringList>

/// What the exported game's Card sprite shows and says. resources/scratch/card*.txt choose by name.
namespace garden::scratch {

/// One for each screen. The first shows until the green flag is clicked.
QList<Costume> cardCostumes(const Pack& pack);
/// The list `sayings`, for the end of a round for two: each sentence comes after its name.
QStringList roundSayings();

} // namespace garden::scratch
