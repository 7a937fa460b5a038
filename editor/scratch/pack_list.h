#pragma once

#include "editor/packs/reading.h"

/// The Scratch list `pack`, which holds all the levels of an exported game. Each item is a line:
/// "level 2" opens a level, "goal = 5" is a setting, and anything else is a row.
/// The block `read the level` in resources/scratch/snake-loading.txt reads the same lines.
namespace garden::scratch {

QStringList packListItems(const Pack& pack);
/// "level 2". `number` counts from 1.
QString headingLine(qsizetype number);
/// The lines below a level's heading.
QStringList levelListItems(const Level& level);

bool isPackList(const QStringList& items);
/// Where each level's heading is.
QList<qsizetype> levelHeadings(const QStringList& items);
/// Throws FileError, naming the level and the setting.
ReadResult readPackList(const QStringList& items);

} // namespace garden::scratch
