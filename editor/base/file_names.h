#pragma once

#include "core/model/pack.h"

#include <QString>
#include <QStringList>

namespace garden {

inline constexpr const char* bundleGuideName = "Start here.txt";
inline constexpr const char* kitPackName = "levels.snakepack";
/// After the pack's name, since the pygame game is a .py file too.
inline constexpr const char* bundleTurtleSuffix = "-turtle";

/// A user's text as part of a file name that is safe on every system: lower-case letters, digits and
/// dashes, in any script. `fallback` stands in when nothing is left.
QString safeFileStem(const QString& text, const QString& fallback);

/// "03-portals". The number keeps levels in order and apart. `index` counts from 0.
QString levelFileStem(const Pack& pack, int index);
/// Whether levelFileStem() could have given this file its name.
bool hasLevelFileStem(const QString& path);
QString packFileStem(const Pack& pack);

/// Whether a path, with / between its parts, leads to a folder's own entry, to something hidden, or to what
/// systems and office programs leave beside people's files.
bool isLitter(const QString& path);

/// The indices of `names` in the order that people expect: case does not count, and "pupil 2" comes before
/// "pupil 10". It is the same in every language and on every system.
QList<qsizetype> indicesInOrder(const QStringList& names);
QStringList sortedNames(const QStringList& names);

} // namespace garden
