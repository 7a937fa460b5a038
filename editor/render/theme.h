#pragma once

#include "core/model/player.h"

#include <QColor>
#include <QFont>

#include <array>

namespace garden {

enum class Look { Light, Dark, HighContrast };

/// A snake's looks. The two differ in pattern too, for greyscale and for eyes that confuse colours.
struct Skin {
    enum class Pattern { Spots, Stripes };

    QColor body;
    QColor outline;
    QColor marking;
    Pattern pattern = Pattern::Spots;
};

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
    PerPlayer<Skin> skins;
    std::array<QColor, 4> portals;

    /// Exports always use the light look.
    static const Theme& of(Look look);
};

/// The fonts of all that is exported. They are not hinted, so that words have one width on any device.
QFont printFont(int pixelSize, bool isBold = false);
QFont printFixedFont(int pixelSize, bool isBold = false);

} // namespace garden
