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

/// The colours of one look, but for the scenery's. Neighbouring things differ in lightness, so that greyscale
/// works too.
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

    PerPlayer<Skin> skins;
    std::array<QColor, 4> portals;
    /// On paper the ground stays white, whatever the scenery.
    bool leavesGroundBlank = false;

    /// Exports always use the light look.
    static const Theme& of(Look look);
};

/// The fonts of all that is exported. They are not hinted, so that words have one width on any device.
QFont printFont(int pixelSize, bool isBold = false);
QFont printFixedFont(int pixelSize, bool isBold = false);

} // namespace garden
