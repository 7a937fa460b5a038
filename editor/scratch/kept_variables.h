#pragma once

#include "editor/packs/reading.h"

#include <QJsonObject>

/// An exported game shows a pack's story and own pictures as costumes, which are not read back. So it also
/// keeps them in variables of the stage that no script uses. In a list, a story could be taken for a level.
namespace garden::scratch {

/// By name. There is none for what the pack lacks.
QJsonObject keptVariables(const Pack& pack);
/// Adds what is kept in `stage` to the pack. What cannot be read is a note of loss.
void readKeptVariables(const QJsonValue& stage, ReadResult& result);

} // namespace garden::scratch
