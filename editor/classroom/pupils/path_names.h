#pragma once

#include <QHash>
#include <QStringList>

namespace garden {

/// "maze (2).txt" is "maze.txt" and 2, as browsers and platforms number files of one name. The first is 0.
std::pair<QString, qint64> withoutCopyNumber(const QString& path);

/// The folders that hold all of several paths, with the last slash. They differ from one download to the
/// next.
QString commonTopOf(const QStringList& paths);

/// Of a name that was not Unicode.
bool hasUnreadLetters(const QString& name);

/// Whether it has no letters, or is what Snake Garden calls a file or a level: "12", "level 2", "1-walls".
bool isNobodysName(const QString& name);

/// A file's or a zip's name without its extension, or a folder's name, in its parts: "maze - Ada_Quill
/// (1).txt" has "maze" and "Ada Quill".
QStringList partsOfName(const QString& name, bool isFile);

/// Tells what is particular to one name among many, with no list of words: only by what the others share.
class SharedParts {
public:
    /// Call it once for each path, with the parts of its folders and of its own name.
    void count(const QStringList& folderParts, const QStringList& parts);

    /// Without the parts that most paths share, or that five do.
    QStringList ownParts(QStringList parts) const;
    /// Also without the words that most share: "ada snake" among "bo snake" and "cy snake" is "ada".
    QStringList ownWords(const QStringList& parts) const;
    /// Even a name on the register is nobody's if it stands on most of a whole class's files.
    bool isEverywhere(const QString& part) const;

private:
    qsizetype m_pathCount = 0;
    QHash<QString, qsizetype> m_parts;
    QHash<QString, qsizetype> m_words;
};

} // namespace garden
