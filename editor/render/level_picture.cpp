#include "editor/render/level_picture.h"

#include "editor/base/note.h"
#include "editor/base/text.h"

#include <QBuffer>

namespace garden {

QByteArray pngBytes(const QImage& image) {
    constexpr int dotsPerMeterAt96Dpi = 3780;
    // A new image takes the screen's resolution, which would end up in the file.
    QImage plain = image;
    plain.setDotsPerMeterX(dotsPerMeterAt96Dpi);
    plain.setDotsPerMeterY(dotsPerMeterAt96Dpi);
    QBuffer buffer;
    if (!plain.save(&buffer, "PNG"))
        throw FileError(Text::tr("The picture could not be made: out of memory."));
    return buffer.data();
}

} // namespace garden
