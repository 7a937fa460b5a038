#pragma once

#include "editor/base/archive.h"

/// How Scratch lays out a project or a sprite: one JSON file, with its costumes and sounds beside it.
namespace garden {

/// The index of `jsonName`, at the top or in the only folder. -1 if it is not there, or if the archive also
/// holds files that Scratch would not put in it: those may be other people's work.
qsizetype scratchEntry(const Archive& archive, const QString& jsonName);

/// Whether this is a name that Scratch gives to a costume or a sound.
bool isScratchAssetName(const QString& fileName);

} // namespace garden
