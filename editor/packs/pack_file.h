#pragma once

#include "editor/packs/reading.h"

class QJsonValue;

/// The editor's own document, .snakepack: JSON with one row of the grid to a line.
namespace garden {

/// The newest. It is written only for a pack that needs it, so that older copies open the others.
inline constexpr int packFileVersion = 3;
inline constexpr const char* packFileTag = "snake-garden-pack";

/// One entry of "levels". `index` counts from 0. Throws as readPackFile() does.
Level readPackLevel(const QJsonValue& value, int index, QList<Note>& notes);

/// Throws FileError, naming the level and the key.
ReadResult readPackFile(const QByteArray& bytes, const Progress& progress = {});

/// Throws FileError rather than write a pack that readPackFile() would refuse.
QByteArray packFileBytes(const Pack& pack, const Progress& progress = {});

} // namespace garden
