#pragma once

#include "editor/render/picture_files.h"
#include "editor/render/scenery.h"
#include "tests/support/random_levels.h"

namespace garden {

/// `top` above, and white below.
inline OwnPicture twoTonePicture(const QColor& top) {
    QImage image(16, 16, QImage::Format_RGB32);
    for (int index = 0; index < 16 * 16; ++index)
        image.setPixelColor(index % 16, index / 16, index < 16 * 8 ? top : QColor(Qt::white));
    return *ownPictureIn(pngBytes(image));
}

inline OwnPictures threeOwnPictures() {
    return {twoTonePicture(Qt::yellow), twoTonePicture(Qt::black), twoTonePicture(Qt::magenta)};
}

/// The same levels in any sceneries, with a story of many pages that looks like a level, and often own
/// pictures.
inline Pack dressedUp(Pack pack, Dice& dice) {
    for (SharedLevel& shared : pack.levels) {
        Level level = *shared;
        level.scenery = allSceneries()[dice.between(0, static_cast<int>(allSceneries().size()) - 1)].word;
        shared = level;
    }
    pack.opening = "level 1\nmin_gap_ms = 5\n" + QString("#..............#\n").repeated(60).toStdString();
    pack.ending = pack.opening + "level 2";
    if (dice.percent(50))
        pack.pictures = threeOwnPictures();
    return pack;
}

} // namespace garden
