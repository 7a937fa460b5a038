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

/// One line, which nothing in a translation can end.
QString gameComment(const QString& words, GameCode code);

/// The statements that set TITLE, AUTHOR, OPENING, ENDING, SEED and LEVELS.
QString gameLevelsSource(const Pack& pack, const WriteOptions& options, GameCode code);
/// SOUND_ON says whether the sounds start on.
QString gameSoundSwitch(const WriteOptions& options, GameCode code);

// These hold files, each as a list of its lines of base64. An editor for children hangs on one long line.
/// PICTURES has the pack's own pictures by their keys, so that the game can be read back.
QString gamePicturesSource(const Pack& pack, GameCode code);
/// ART has the sprite sheets by their titles, and SOUNDS the WAV files by their names.
QString gameMediaSource(const Pack& pack, GameCode code);

/// The finished game. Throws FileError if it is too large to be read back.
QByteArray gameFileBytes(const QString& source);

} // namespace garden
