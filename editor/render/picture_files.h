#pragma once

#include "core/model/own_pictures.h"

#include <QImage>

namespace garden {

QByteArray pngBytes(const QImage& image);

bool hasClearParts(const QImage& image);

QImage imageOf(const OwnPicture& picture);
/// The picture in a PNG file of at most 128×128 pixels, without any words, date or place that the file
/// holds. None if it is no such file.
std::optional<OwnPicture> ownPictureIn(const QByteArray& png);

/// As pack files and games hold one.
QByteArray base64Of(const OwnPicture& picture);

} // namespace garden
