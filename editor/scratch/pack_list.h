#pragma once

#include "core/doctor/doctor.h"
#include "editor/packs/reading.h"

/// The Scratch list `pack`, which holds all the levels of an exported game. Each item is a line:
/// "level 2" opens a level, "goal = 5" is a setting, and anything else is a row.
/// The block `read the level` in resources/scratch/snake-loading.txt reads the same lines.
namespace garden::scratch {

/// `solutions` has one for each level, as solutionsOf() gives them.
QStringList packListItems(const Pack& pack, const std::vector<std::optional<Solution>>& solutions);
/// "level 2". `number` counts from 1.
QString headingLine(qsizetype number);
/// The lines below a level's heading.
QStringList levelListItems(const Level& level, const std::optional<Solution>& solution);

bool isPackList(const QStringList& items);
/// Where each level's heading is.
QList<qsizetype> levelHeadings(const QStringList& items);
/// Throws FileError, naming the level and the setting.
ReadResult readPackList(const QStringList& items);

} // namespace garden::scratch
