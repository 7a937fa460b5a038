#pragma once

#include "core/model/cell.h"

class QKeyEvent;

namespace garden {

/// The letter or digit that an English keyboard has in the key's place: W for a French Z, and 1 for its &.
/// 0 for other keys, and where the place is not known.
int keyInPlace(const QKeyEvent& event);

/// The event's key. On a layout with other letters, such as Russian, it is the Latin key in that place.
int latinKey(const QKeyEvent& event);

/// Whether the key comes without Ctrl, Alt or Meta. Such keys belong to the board.
bool isBareKey(const QKeyEvent& event);

std::optional<Heading> arrowHeading(int key);
/// Arrows, and W A S D.
std::optional<Heading> steeringHeading(int key);

} // namespace garden
