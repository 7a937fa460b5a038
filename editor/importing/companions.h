#pragma once

#include <QSet>
#include <QStringList>

/// Some files are there only for a neighbour's sake, and their names show it. Paths have / between parts.
namespace garden {

/// With its last slash; empty at the top.
QString folderOf(const QString& path);
QString fileNameOf(const QString& path);

/// The folders that hold an unzipped class bundle: its guide, and a pack file.
QSet<QString> bundleFoldersAmong(const QStringList& paths);
bool isPackName(const QString& path);

/// A bundle's pictures and hand-outs, a Scratch project's costumes, a Pages file's previews, and the tiles
/// beside a Tiled map. None of them can hold a level.
QSet<QString> companionsAmong(const QStringList& paths);

} // namespace garden
