#include "editor/render/picture_files.h"

#include "editor/base/note.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace garden {
namespace {

/// A PNG file is eight bytes, and then chunks: each has its length, its name, its data and a checksum.
QByteArray withOnlyPixels(const QByteArray& png) {
    static const QByteArrayList needed{"IHDR", "PLTE", "tRNS", "IDAT", "IEND"};
    QByteArray bare = png.left(8);
    QByteArray name;
    for (qint64 at = 8; at + 12 <= png.size() && name != "IEND";) {
        const qint64 size = qint64{12} + qFromBigEndian<quint32>(png.mid(at, 4).constData());
        name = png.mid(at + 4, 4);
        if (needed.contains(name))
            bare += png.mid(at, size);
        at += size;
    }
    return bare;
}

} // namespace

QByteArray pngBytes(const QImage& image) {
    constexpr int dotsPerMeterAt96Dpi = 3780;
    // A new image takes the screen's resolution, which would end up in the file.
    QImage plain = image;
    plain.setDotsPerMeterX(dotsPerMeterAt96Dpi);
    plain.setDotsPerMeterY(dotsPerMeterAt96Dpi);
    QBuffer buffer;
    if (!plain.save(&buffer, "PNG"))
        throw FileError(Text::later("The picture could not be made: out of memory."));
    return buffer.data();
}

bool hasClearParts(const QImage& image) {
    const QImage alpha = image.convertToFormat(QImage::Format_Alpha8);
    for (int y = 0; y < alpha.height(); ++y) {
        if (std::ranges::min(std::span(alpha.constScanLine(y), alpha.width())) < 128)
            return true;
    }
    return false;
}

QImage imageOf(const OwnPicture& picture) {
    return QImage::fromData(QByteArrayView(picture.png()), "PNG")
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

std::optional<OwnPicture> ownPictureIn(const QByteArray& png) {
    // Twice the room of the largest picture, with 16 bits a colour and no compression.
    constexpr qsizetype mostBytes = 256 * 1024;
    QBuffer file;
    file.setData(withOnlyPixels(png));
    QImageReader reader(&file, "png");
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    if (file.data().size() > mostBytes || std::max(size.width(), size.height()) > limits::pictureSide ||
        reader.read().isNull())
        return std::nullopt;
    return OwnPicture(file.data().toStdString());
}

QByteArray base64Of(const OwnPicture& picture) {
    return QByteArrayView(picture.png()).toByteArray().toBase64();
}

} // namespace garden
