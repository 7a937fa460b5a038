#include "editor/formats/picture/level_picture.h"

#include "editor/formats/note.h"
#include "editor/messages/text.h"

#include <QBuffer>

namespace garden {

QByteArray pngBytes(const QImage& image) {
    // A new image takes the screen's resolution, which would end up in the file.
    constexpr int dotsPerMeterAt96Dpi = 3780;
    QImage plain = image;
    plain.setDotsPerMeterX(dotsPerMeterAt96Dpi);
    plain.setDotsPerMeterY(dotsPerMeterAt96Dpi);
    QBuffer buffer;
    if (!plain.save(&buffer, "PNG"))
        throw FileError(Text::tr("The picture could not be made: out of memory."));
    return buffer.data();
}

} // namespace garden
