#pragma once

#include "editor/formats/reading.h"

/// The editor's own document, .snakepack: JSON with one row of the grid to a line.
namespace garden {

inline constexpr int packFileVersion = 1;
inline constexpr const char* packFileTag = "snake-garden-pack";

bool looksLikePack(const QByteArray& bytes);

/// Throws FileError, naming the level and the key.
ReadResult readPackFile(const QByteArray& bytes);

/// Throws FileError rather than write a pack that readPackFile() would refuse.
QByteArray packFileBytes(const Pack& pack);

} // namespace garden
