#include "editor/formats/pack/shipped_packs.h"

#include "editor/formats/pack/pack_file.h"
#include "editor/io/disk.h"
#include "editor/messages/text.h"

namespace garden {

Pack shippedPack(const QString& name) {
    return readPackFile(readFile(":/levels/" + name + ".snakepack")).pack;
}

std::vector<ExamplePack> examplePacks() {
    return {{"starter", Text::tr("&Starter Pack")},
            {"walled-gardens", Text::tr("&Walled Gardens")},
            {"portals", Text::tr("&Portals")},
            {"challenges", Text::tr("&Challenges")},
            {"two-snakes", Text::tr("&Two Snakes")}};
}

} // namespace garden
