#pragma once

#include "editor/packs/writing.h"

#include <QString>

#include <optional>

/// What the writers of the Python and web games share.
namespace garden {

enum class GameCode { Python, JavaScript };

/// A file from resources/games, in the current language. Without a level for two, the lines between the
/// comments "Begin for two" and "End for two" go, and Play stands in for DuelPlay.
QString gameSourceFile(const QString& name, const Pack& pack);

/// The statements that set TITLE, AUTHOR, SEED and LEVELS.
QString gameLevelsSource(const Pack& pack, const WriteOptions& options, GameCode code);

/// The finished game. Throws FileError if it is too large to be read back.
QByteArray gameFileBytes(const QString& source);

} // namespace garden
