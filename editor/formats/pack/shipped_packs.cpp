#include "editor/formats/pack/shipped_packs.h"

#include "editor/formats/pack/pack_file.h"
#include "editor/io/disk.h"

namespace garden {

Pack shippedPack(const QString& name) {
    return readPackFile(readFile(":/levels/" + name + ".snakepack")).pack;
}

} // namespace garden
