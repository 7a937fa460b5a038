#pragma once

#include <QFont>

/// The fonts of all that is exported. They are not hinted, so that words have one width on any device.
namespace garden {

QFont printFont(int pixelSize, bool isBold = false);
QFont printFixedFont(int pixelSize, bool isBold = false);

} // namespace garden
