#include "editor/packs/writing.h"

#include "editor/base/words/level_messages.h"

namespace garden {

void refuseBrokenLevels(const Pack& pack, const LevelChoice& levels) {
    for (int index = 0; index < pack.levelCount(); ++index) {
        if (levels.includes(index) && isBroken(*pack.levels[index]))
            throw FileError(describeBrokenLevel(*pack.levels[index], index));
    }
}

} // namespace garden
