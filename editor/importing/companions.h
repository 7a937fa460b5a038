#pragma once

#include "editor/importing/pile.h"

#include <QHash>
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

/// A bundle's or a kit's pictures and hand-outs, a Scratch project's costumes, a Pages file's previews, and
/// the tiles beside a Tiled map. None of them can hold a level.
QSet<QString> companionsAmong(const QStringList& paths);

/// A class bundle holds each level five times: in its pack, its text and three games. A pupil who hands one
/// back may have worked in any of them, so all are read, and only what the pack lacks is kept. The same goes
/// for a lesson kit and its steps.
class BundleRepeatFilter {
public:
    /// Call it for each file of the pile.
    void notice(const Input& input, const QByteArray& bytes);
    QList<Input> withoutRepeats(QList<Input> inputs) const;

private:
    /// By place. An untouched level text is known by its bytes, whatever the options made of it.
    QHash<QString, QByteArray> m_textFingerprints;
};

} // namespace garden
