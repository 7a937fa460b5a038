#pragma once

#include "editor/formats/scratch/scratch_insert.h"

class QWidget;

namespace garden {

/// Asks which of a Scratch project's levels to replace. None if the user cancels.
std::optional<int> askForStack(QWidget& window, const QList<LevelStack>& stacks, const QString& levelName);

} // namespace garden
