#pragma once

#include "core/model/grid.h"

#include <QByteArray>

namespace garden {

/// As Scratch exports a list: CRLF between rows. A final line end would import as one more, empty item.
QByteArray levelText(const Grid& grid);

} // namespace garden
