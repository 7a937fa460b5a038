#include "editor/importing/pictures/picture_reader.h"

#include "editor/base/disk.h"
#include "editor/base/note.h"
#include "editor/importing/pictures/paper_cutting.h"
#include "editor/render/picture_files.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFileInfo>
#include <QGlyphRun>
#include <QImageReader>
#include <QPainter>
#include <QTextLayout>
#include <QtEndian>

namespace garden {
namespace {

/// Enough for a drawing that takes an eighth of the photo's width.
constexpr QSize workingSize(1024, 1024);

FileError damagedPicture() {
    return FileError(
        Text::later("This picture is damaged or cut short.").then(Text::later("Save or send it again.")));
}

void refuseTooManyPixels(QSize size) {
    if (qint64{size.width()} * size.height() > limits::picturePixels) {
        throw FileError(Text::later("This picture is %1 × %2, which is past the limit of 65 million pixels.")
                            .arg(size.width(), size.height())
                            .then(Text::later("Crop it, or save a smaller copy.")));
    }
}

/// Qt fills the rest of a cut JPEG with grey, and reports no error. The file is a row of segments, each with
/// its length, up to the one that starts the pixels. A mark must end those.
bool isWholeJpeg(const QByteArray& jpeg) {
    qsizetype at = 2;
    while (at + 4 <= jpeg.size() && jpeg[at] == '\xFF' && jpeg[at + 1] != '\xDA')
        at += jpeg[at + 1] == '\xFF' ? 1 : 2 + qFromBigEndian<quint16>(jpeg.mid(at + 2, 2).constData());
    return jpeg.indexOf("\xFF\xD9", at) >= 0;
}

QSize withinWorkingSize(QSize size) {
    return size.scaled(size.boundedTo(workingSize), Qt::KeepAspectRatio).expandedTo({1, 1});
}

/// Null if nothing shows.
QRect visiblePartOf(const QImage& image) {
    QRect part;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(image.pixel(x, y)) > 24)
                part |= QRect(x, y, 1, 1);
        }
    }
    return part;
}

/// In other formats, Qt would fade the edges, which would then pass for a clear background.
QImage shrunkTo(QSize size, const QImage& image) {
    return image.convertToFormat(QImage::Format_ARGB32_Premultiplied)
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage middleSquareOf(const QImage& image) {
    const int side = std::min(image.width(), image.height());
    return image.copy((image.width() - side) / 2, (image.height() - side) / 2, side, side);
}

OwnPicture croppedAndSmall(const QImage& image) {
    const QRect part = visiblePartOf(image);
    if (part.isNull())
        throw FileError(
            Text::later("Nothing could be seen in this picture.")
                .then(Text::later("Go over the drawing with a dark pen, and take the photo from closer.")));
    const int longest = std::max(part.width(), part.height());
    // Pixel art grows by whole pixels, so that it stays crisp.
    const int growth = limits::pictureSide / longest;
    const QSize fitting = (part.size() * limits::pictureSide / longest).expandedTo({1, 1});
    const QImage sprite =
        growth > 0 ? image.copy(part).scaled(part.size() * growth) : shrunkTo(fitting, image.copy(part));
    return ownPictureIn(pngBytes(sprite)).value();
}

} // namespace

OwnPicture readPictureFile(const QString& path) {
    if (QFileInfo(path).size() > limits::pictureFileBytes)
        throw FileError(Text::later("This file is larger than the limit of 40 MiB for a picture.")
                            .then(Text::later("Crop it, or save a smaller copy.")));
    return pictureFromBytes(readFile(path));
}

OwnPicture pictureFromBytes(const QByteArray& bytes) {
    // Only these two of Qt's readers ever see a stranger's bytes.
    const bool isJpeg = bytes.startsWith("\xFF\xD8");
    if (!isJpeg && !bytes.startsWith("\x89PNG"))
        throw FileError(
            Text::later("This is not a PNG or JPEG picture.")
                .then(Text::later("Save it as one of those, or copy the picture and paste it here.")));
    QBuffer file;
    file.setData(bytes);
    QImageReader reader(&file, isJpeg ? "jpeg" : "png");
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    refuseTooManyPixels(size);
    if (size.isEmpty() || (isJpeg && !isWholeJpeg(bytes)))
        throw damagedPicture();
    // A JPEG can be read small at once. Qt's way of doing that to a PNG overlooks damage.
    if (isJpeg)
        reader.setScaledSize(withinWorkingSize(size));
    // Qt's own limit would make a large scan pass for damaged. A pixel takes up to 8 bytes.
    QImageReader::setAllocationLimit(limits::picturePixels * 8 / 1'000'000);
    const QImage image = reader.read();
    if (image.isNull())
        throw damagedPicture();
    return pictureFromImage(image);
}

OwnPicture pictureFromImage(const QImage& image) {
    refuseTooManyPixels(image.size());
    QImage working = shrunkTo(withinWorkingSize(image.size()), image).convertToFormat(QImage::Format_ARGB32);
    working.setDevicePixelRatio(1);
    working.convertToColorSpace(QColorSpace::SRgb);
    if (hasClearParts(working))
        return croppedAndSmall(working);
    // Any other picture, such as a pattern of bricks, fills its cell.
    return croppedAndSmall(cutFromPaper(working).value_or(middleSquareOf(working)));
}

OwnPicture turnedPicture(const OwnPicture& picture) {
    return ownPictureIn(pngBytes(imageOf(picture).transformed(QTransform().rotate(90)))).value();
}

OwnPicture pictureFromEmoji(const QString& emoji) {
    // The signs begin at U+2190, with the arrows. A slip of the finger must not replace a drawing.
    if (emoji.size() == 1 && (emoji[0].unicode() < 0x2190 || emoji[0].isLetter()))
        throw FileError(
            Text::later("That is no emoji.")
                .then(Text::later("On Windows, the Windows key and a full stop show the emoji.")));
    QFont font({"Segoe UI Emoji", "Apple Color Emoji", "Noto Color Emoji"});
    font.setPixelSize(limits::pictureSide);
    QTextLayout layout(emoji, font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    QImage image(QSize(3, 2) * limits::pictureSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    layout.draw(&painter, {limits::pictureSide / 2.0, limits::pictureSide / 4.0});
    painter.end();
    const auto isBox = [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); };
    if (std::ranges::any_of(layout.glyphRuns(), isBox) || visiblePartOf(image).isNull())
        throw FileError(
            Text::later("This computer has no picture for that emoji.").then(Text::later("Try another.")));
    return croppedAndSmall(image);
}

} // namespace garden
