#include "editor/render/level_picture.h"

#include "editor/base/note.h"
#include "editor/base/text.h"

#include <QBuffer>
#include <QtEndian>

#include <zlib.h>

namespace garden {
namespace {

constexpr int dotsPerMeterAt96Dpi = 3780;

QByteArray pngNumber(qint64 number) {
    QByteArray bytes(4, '\0');
    qToBigEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

QByteArray pngChunk(const char* type, const QByteArray& data) {
    const QByteArray body = type + data;
    const void* start = body.constData();
    const uLong checksum = crc32(0, static_cast<const Bytef*>(start), static_cast<uInt>(body.size()));
    return pngNumber(data.size()) + body + pngNumber(static_cast<qint64>(checksum));
}

/// Qt's writer spends most of its time choosing a filter for each row. A board is a few tiles repeated,
/// which packs as well with none.
QByteArray unfilteredPngBytes(const QImage& image) {
    const QImage colours = image.convertToFormat(QImage::Format_RGB888);
    const qsizetype rowSize = 3 * static_cast<qsizetype>(image.width());
    QByteArray rows;
    rows.reserve((rowSize + 1) * image.height());
    for (int y = 0; y < colours.height(); ++y)
        rows.append('\0').append(QByteArrayView(colours.constScanLine(y), rowSize));
    // qCompress() puts four bytes of its own before the zlib stream.
    const QByteArray packed = qCompress(rows, 3).mid(4);
    if (colours.isNull() || packed.isEmpty())
        throw FileError(Text::later("The picture could not be made: out of memory."));
    const QByteArray eightBitRgb("\x08\x02\0\0\0", 5);
    return "\x89PNG\r\n\x1A\n" +
           pngChunk("IHDR", pngNumber(image.width()) + pngNumber(image.height()) + eightBitRgb) +
           pngChunk("pHYs", pngNumber(dotsPerMeterAt96Dpi).repeated(2) + '\x01') + pngChunk("IDAT", packed) +
           pngChunk("IEND", {});
}

} // namespace

QByteArray pngBytes(const QImage& image) {
    // A new image takes the screen's resolution, which would end up in the file.
    QImage plain = image;
    plain.setDotsPerMeterX(dotsPerMeterAt96Dpi);
    plain.setDotsPerMeterY(dotsPerMeterAt96Dpi);
    QBuffer buffer;
    if (!plain.save(&buffer, "PNG"))
        throw FileError(Text::later("The picture could not be made: out of memory."));
    return buffer.data();
}

bool isOurPicture(const QByteArray& bytes) {
    const QImage image = QImage::fromData(bytes, "PNG");
    return !image.isNull() && unfilteredPngBytes(image) == bytes;
}

QByteArray PictureWriter::png(const Level& level) {
    return unfilteredPngBytes(image(level));
}

} // namespace garden
