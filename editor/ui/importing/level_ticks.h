#pragma once

#include "core/model/pack.h"

#include <QListWidget>

namespace garden {

/// Thumbnails of levels. A click anywhere on one, or Space, ticks it.
class LevelTicks : public QListWidget {
public:
    explicit LevelTicks(std::vector<SharedLevel> levels);

    /// In their order.
    std::vector<SharedLevel> tickedLevels() const;
    bool isAllTicked() const { return selectedIndexes().size() == count(); }
    void tickAll(bool ticked);

private:
    std::vector<SharedLevel> m_levels;
};

} // namespace garden
