#pragma once

#include "editor/render/board_painter.h"

#include <QByteArray>

namespace garden {

QByteArray pngBytes(const QImage& image);

/// Pictures of levels at 30 pixels a cell, so that 16×12 is a Scratch backdrop.
/// They show the tiles alone: on a backdrop, a painted snake would never move.
class PictureWriter {
public:
    QImage image(const Level& level) { return m_painter.image(Scene(level.grid)); }

private:
    BoardPainter m_painter{30, Theme::of(Look::Light)};
};

} // namespace garden
