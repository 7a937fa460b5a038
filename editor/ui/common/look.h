#pragma once

#include "editor/render/theme.h"

#include <functional>
#include <optional>

#include <QFont>

namespace garden {

/// Restyles the whole application. None follows the system's light or dark colours.
/// Widgets that draw with the theme get a style change event.
void applyLook(std::optional<Look> look);
/// The same, with the style sheet held back until `build` has made the first window. Under a style sheet
/// Qt restyles a widget whenever an ancestor gains a parent, which doubles the time to build one.
void buildInLook(std::optional<Look> look, const std::function<void()>& build);

std::optional<Look> lookInSettings();
/// Applies a look, and keeps it for the next start.
void chooseLook(std::optional<Look> look);

/// The one applied last. It is none while the editor follows the system.
std::optional<Look> currentLook();
const Theme& currentTheme();
/// Large type and large buttons, in the current look. A scale of 1 suits 1280×720.
QString projectorStyleSheet(double scale);

/// The fixed-width font of level text.
QFont letterFont(int pixelSize, QFont::Weight weight = QFont::Normal);

} // namespace garden
