#pragma once

#include "core/model/level.h"
#include "editor/packs/level_text.h"

namespace garden {

/// What a pupil draws: the tiles, and any placed apples in their order. For comparing, and never stored.
inline QByteArray designOf(const Level& level) {
    QByteArray design = levelText(level.grid);
    for (const Cell apple : level.apples)
        design += ' ' + QByteArray::number(apple.column) + ',' + QByteArray::number(apple.row);
    return design;
}

} // namespace garden
