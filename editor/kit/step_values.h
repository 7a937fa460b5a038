#pragma once

#include "editor/kit/kit_levels.h"
#include "editor/packs/writing.h"

#include <QHash>

/// The teacher's levels, as the steps spell them.
namespace garden::kit {

/// For each $name in the steps' source.
QHash<QString, QString> stepValues(KitCode code, const KitLevels& levels);

/// One of the Scratch steps' lists that hold levels.
struct LevelList {
    QString name;
    QStringList items;
    /// The kit's file that a pupil imports into it.
    QString fileName;
};

/// The lists that this step fills or changes.
QList<LevelList> listsFilledAt(Step step, const KitLevels& levels);

/// "5, 4, 3": the cells' columns, or their rows.
QString numbersOf(const std::vector<Cell>& cells, int Cell::*part);
/// "0.3" for 300, as Scratch and Python show it.
QString asTyped(int milliseconds);
/// 0 is up and 90 is right.
int scratchDirection(Heading heading);

} // namespace garden::kit
