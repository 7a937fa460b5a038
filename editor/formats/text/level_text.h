#pragma once

#include "editor/formats/reading.h"

namespace garden {

/// As Scratch exports a list: CRLF between rows. A final line end would import as one more, empty item.
QByteArray levelText(const Grid& grid);

/// The first grid alone. readRows() also gives the notes on what was guessed. Throws as readLevels() does.
Grid readLevelText(const QByteArray& bytes, const ReadOptions& options);

} // namespace garden
