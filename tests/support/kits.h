#pragma once

#include "core/model/problems.h"
#include "editor/base/archive.h"
#include "editor/kit/kit_writer.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <QMap>

namespace garden {

using KitFiles = QMap<QString, QByteArray>;

inline KitFiles filesByName(const QByteArray& zip) {
    KitFiles files;
    for (const NamedFile& file : filesInZip(zip))
        files[file.name] = withoutPdfDates(file.bytes);
    return files;
}

inline KitFiles kitFilesOf(const Pack& pack, const WriteOptions& options = {}) {
    return filesByName(writeKit(pack, options).bytes);
}

/// Every third level has portals, from the second on.
inline Pack randomKitPack(Dice& dice, int levelCount) {
    Pack pack;
    for (int index = 0; index < levelCount; ++index)
        pack.levels.emplace_back(randomKitLevel(dice, index % 3 == 1));
    return pack;
}

/// One that step 9 takes.
inline Level randomKitLevelForTwo(Dice& dice) {
    while (true) {
        Level level = randomKitLevel(dice, dice.percent(50));
        level.secondStart = {dice.cellOf(level.grid), dice.heading(), dice.between(2, 6)};
        if (!isBroken(level))
            return level;
    }
}

} // namespace garden
