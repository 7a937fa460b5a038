#pragma once

#include <QColor>

#include <array>

namespace garden {

enum class Look { Light, Dark, HighContrast };

/// Every colour of one look. Neighbouring things differ in lightness, so that greyscale works too.
struct Theme {
    Look look;

    QColor window;
    QColor panel;
    QColor line;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor onAccent;
    QColor accentWash;
    QColor danger;
    QColor dangerWash;
    QColor caution;
    QColor cautionWash;

    QColor grassLight;
    QColor grassDark;
    QColor hedge;
    QColor hedgeShade;
    QColor hedgeLeaf;
    QColor gravel;
    QColor pebble;
    QColor snake;
    QColor snakeOutline;
    QColor snakeSpot;
    std::array<QColor, 4> portals;

    /// Exports always use the light look.
    static const Theme& of(Look look);
};

} // namespace garden
