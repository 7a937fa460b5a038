#pragma once

#include "core/model/own_pictures.h"

#include <QImage>

/// From what a teacher chooses, pastes or types to a pack's own picture: small, upright, cropped, and with
/// nothing of the original but its pixels. All throw FileError with the cause.
namespace garden {

namespace limits {
inline constexpr qint64 pictureFileBytes = qint64{40} * 1024 * 1024;
/// A phone's "64 megapixels" are a little more than that.
inline constexpr qint64 picturePixels = 65'000'000;
} // namespace limits

OwnPicture readPictureFile(const QString& path);
/// Of a PNG or JPEG file.
OwnPicture pictureFromBytes(const QByteArray& bytes);
OwnPicture pictureFromImage(const QImage& image);
/// A quarter turn clockwise. A phone that is held flat over a table cannot tell which way is up.
OwnPicture turnedPicture(const OwnPicture& picture);
/// One emoji, in this computer's font. It needs a QGuiApplication.
OwnPicture pictureFromEmoji(const QString& emoji);

} // namespace garden
