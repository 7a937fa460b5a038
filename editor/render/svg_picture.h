#pragma once

#include <QByteArray>
#include <QSize>
#include <QString>

#include <functional>

class QPainter;

namespace garden {

/// What `draw` paints, as an SVG file of paths with a viewBox. Qt's own generator is not in its base modules.
/// It knows plain colours, round pens and upright images, and turns words into outlines. Only the picture's
/// edge clips.
QByteArray svgPicture(QSize size, const std::function<void(QPainter&)>& draw);
/// Those paths alone, to go into another SVG file.
QString svgPaths(QSize size, const std::function<void(QPainter&)>& draw);

} // namespace garden
