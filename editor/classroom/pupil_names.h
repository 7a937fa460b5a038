#pragma once

#include <QStringList>

namespace garden {

/// For each file of a pile, whose it seems to be by its folder or its own name. `names` are as Input::name.
///
///     7B/Anna/level.txt   7B/ben_snake.sb3   7B/Cleo Day - Week 3.docx   give   Anna, ben and Cleo Day
QStringList pupilsOfFiles(const QStringList& names);

/// A browser numbers the downloads of one name: "maze (2).txt" is "maze.txt" and 2. The first is 0.
std::pair<QString, int> downloadOf(const QString& fileName);

/// Whether it has only words that any pupil might use, such as "my level 2".
bool isCommonName(const QString& name);

/// The same for all spellings of one name that differ only in case, in spaces or in how accents are stored.
QString pupilKey(const QString& name);

} // namespace garden
