#pragma once

#include "editor/render/scene.h"
#include "editor/render/theme.h"

#include <QIcon>

/// These icons are drawn when they are shown, so they follow the look and the screen's scale.
namespace garden {

/// A picture from resources/icons, in one of the theme's colours.
QIcon themedIcon(const QString& name, QColor Theme::*tint = &Theme::text);

/// Side by side.
QIcon cellsIcon(const std::vector<CellPicture>& cells, const Artwork& artwork);
QIcon cellIcon(const CellPicture& picture, const Artwork& artwork = {});
/// A head on grass.
QIcon snakeIcon(Player player, const Artwork& artwork = {});

/// As the style sheet draws a check box, for a card in a list. `box` is a square of 16 pixels or a little
/// more.
void paintTickBox(QPainter& painter, const QRect& box, bool isTicked);

} // namespace garden
