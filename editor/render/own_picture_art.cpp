#include "editor/render/art.h"
#include "editor/render/picture_files.h"

#include <QPaintEngine>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace garden::art {
namespace {

/// A little larger, like a sticker.
QImage withPaleRim(const QImage& image) {
    const int rim = std::max(1, std::max(image.width(), image.height()) / 32);
    QImage sticker(image.size().grownBy({rim, rim, rim, rim}), QImage::Format_ARGB32_Premultiplied);
    sticker.fill(Qt::transparent);
    QPainter painter(&sticker);
    for (int step = 0; step < 12; ++step) {
        const double angle = step * std::numbers::pi / 6;
        painter.drawImage(qRound(rim * (1 + std::cos(angle))), qRound(rim * (1 + std::sin(angle))), image);
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(sticker.rect(), Qt::white);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.drawImage(rim, rim, image);
    return sticker;
}

/// Whether a cell of white paper would stay pale with it.
bool isPale(const QImage& image) {
    QImage cell(QSize(1, 1) * std::max(image.width(), image.height()), QImage::Format_RGB32);
    cell.fill(Qt::white);
    QPainter(&cell).drawImage(0, 0, image);
    return qGray(cell.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0)) > 185;
}

void drawCentred(QPainter& painter, QImage image, double side, bool isOnDark) {
    if (isOnDark && hasClearParts(image))
        image = withPaleRim(image);
    QRectF box({}, QSizeF(image.size()).scaled(side, side, Qt::KeepAspectRatio));
    box.moveCenter({});
    // The painter's own scaling takes only four pixels for each, and would break up thin lines.
    if (painter.paintEngine()->type() == QPaintEngine::Raster) {
        const QSizeF pixels = box.size() * std::sqrt(std::abs(painter.deviceTransform().determinant()));
        image =
            image.scaled(pixels.toSize().expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(box, image);
}

} // namespace

void drawOwnPicture(QPainter& painter, const OwnPicture& picture, double side, const Artwork& artwork,
                    const Theme& theme) {
    drawCentred(painter, imageOf(picture), side, artwork.scenery->colorsIn(theme).hasDarkGround());
}

void drawOwnWall(QPainter& painter, const Artwork& artwork, const Theme& theme) {
    const QImage image = imageOf(artwork.pictures.wall);
    const bool hasBlock = isPale(image);
    painter.save();
    painter.translate(0.5, 0.5);
    // Games have one picture of it for all sceneries, so its grey is between their grounds.
    if (hasBlock)
        drawOutlined(painter, roundedBox({-0.48, -0.48, 0.96, 0.96}, 0.12), 0x626978, 0x343944, 0.04);
    drawCentred(painter, image, hasBlock ? 0.8 : 1,
                hasBlock || artwork.scenery->colorsIn(theme).hasDarkGround());
    painter.restore();
}

} // namespace garden::art
