#include "editor/state/shipped_packs.h"

#include "editor/formats/io/disk.h"
#include "editor/formats/pack/pack_file.h"

namespace garden {

Pack shippedPack(const QString& name) {
    return readPackFile(readFile(":/levels/" + name + ".snakepack")).pack;
}

} // namespace garden
