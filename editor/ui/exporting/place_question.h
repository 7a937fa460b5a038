#pragma once

#include "editor/scratch/scratch_insert.h"

class QWidget;

namespace garden {

/// Asks which of a Scratch project's levels to replace. None if the user cancels.
std::optional<int> askForStack(QWidget& window, const QList<LevelPlace>& stacks, const QString& levelName);

/// Asks which of a project's lists is to get the level's rows. None if the user cancels.
std::optional<int> askForList(QWidget& window, const QList<LevelPlace>& lists, const QString& levelName);

} // namespace garden
