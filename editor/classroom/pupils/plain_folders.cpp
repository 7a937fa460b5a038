// Which folders and zips of a pile could each be one pupil's.
#include "editor/classroom/pupils/origin.h"

#include "editor/classroom/pupils/path_names.h"
#include "editor/classroom/pupils/pupil_names.h"

#include <QSet>

namespace garden {
namespace {

struct FiledPath {
    qsizetype index = 0;
    /// From the outermost in, less those that hold the whole pile.
    QStringList folders;

    QString folderAt(qsizetype depth) const { return folders.first(depth + 1).join('/'); }
};

QList<FiledPath> filedPaths(const QStringList& paths, const QList<FileOrigin>& origins) {
    const QString top = commonTopOf(paths);
    QList<FiledPath> files;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        if (origins[index].sender.isKnown())
            continue;
        files << FiledPath{index, paths[index].mid(top.size()).split('/')};
        files.last().folders.removeLast();
    }
    return files;
}

/// 1 for "5A/Ada/maze.txt", and 0 for "Ada/Week 1/maze.txt": there are many more pupils than classes, and the
/// folders inside theirs have the same few names.
qsizetype depthOfPupils(const QList<FiledPath>& files) {
    for (qsizetype depth = 0;; ++depth) {
        QSet<QString> here;
        QSet<QString> namesBelow;
        qsizetype filesBelow = 0;
        for (const FiledPath& file : files) {
            if (file.folders.size() > depth)
                here << file.folderAt(depth);
            if (file.folders.size() > depth + 1) {
                namesBelow << file.folders[depth + 1];
                ++filesBelow;
            }
        }
        if (filesBelow * 2 <= files.size() || namesBelow.size() * 2 < here.size() * 3)
            return depth;
    }
}

/// Such as "Late" in "Late/Bo/maze.txt" and "Late/Cy/maze.txt": it has only folders, and their names are not
/// the "v1" and "v2", or the "src" and "levels", that a pupil's own would have.
QSet<QString> foldersOfPupils(const QList<FiledPath>& files, qsizetype depth) {
    const auto lettersAt = [](const FiledPath& file, qsizetype at) {
        return lettersOfName(file.folders[at]);
    };
    QSet<QString> outerNames;
    QSet<QString> withOwnFiles;
    QHash<QString, QSet<QString>> innerByName;
    for (const FiledPath& file : files) {
        if (file.folders.size() > depth)
            outerNames << lettersAt(file, depth);
        if (file.folders.size() == depth + 1)
            withOwnFiles << file.folderAt(depth);
        else if (file.folders.size() > depth + 1)
            innerByName[lettersAt(file, depth + 1)] << file.folderAt(depth + 1);
    }
    QHash<QString, int> pupilCounts;
    for (auto inner = innerByName.cbegin(); inner != innerByName.cend(); ++inner) {
        for (const QString& folder :
             inner->size() == 1 || outerNames.contains(inner.key()) ? *inner : QSet<QString>())
            ++pupilCounts[folder.section('/', 0, -2)];
    }
    pupilCounts.removeIf([](QHash<QString, int>::iterator count) { return *count < 2; });
    return QSet<QString>(pupilCounts.keyBegin(), pupilCounts.keyEnd()) - withOwnFiles;
}

class FolderSenders {
public:
    FolderSenders(const QList<FiledPath>& files, qsizetype pileSize)
        : m_depth(depthOfPupils(files)), m_ofPupils(foldersOfPupils(files, m_depth)) {
        for (const FiledPath& file : files) {
            for (qsizetype depth = 0; depth < file.folders.size(); ++depth)
                ++m_fileCounts[file.folderAt(depth)];
        }
        for (const FiledPath& file : files) {
            for (const qsizetype depth : {depthAlone(file), depthShared(file)}) {
                if (depth < 0 || m_folders.contains(file.folderAt(depth)))
                    continue;
                m_folders << file.folderAt(depth);
                m_names.count({}, partsOfName(file.folders[depth], false));
                ++m_namesakes[withoutCopyNumber(file.folderAt(depth)).first];
            }
        }
        m_isMostlyLoose = m_folders.size() * 4 < pileSize;
    }

    void fill(const FiledPath& file, const QString& path, FileOrigin& origin) const {
        if (const qsizetype depth = depthShared(file); depth >= 0)
            origin.sharedFolder = senderAt(file, depth);
        const qsizetype depth = depthAlone(file);
        if (depth < 0)
            return;
        origin.sender = senderAt(file, depth);
        // It may be a part of the pupil's own folder, such as a kit's "turtle".
        if (origin.sharedFolder.isKnown())
            origin.sender.name = origin.pathName;
        // One folder among many loose files may be "Late", and hold another child's work tomorrow.
        if (m_isMostlyLoose) {
            origin.sender.key += path.mid(path.lastIndexOf('/'));
            origin.sender.name = origin.pathName;
            origin.sender.isLasting &= !origin.fileName.isEmpty();
        }
    }

private:
    /// Of the folder that holds this file and no other, or -1.
    qsizetype depthAlone(const FiledPath& file) const {
        for (qsizetype depth = std::clamp<qsizetype>(file.folders.size() - 1, 0, m_depth);
             depth < file.folders.size(); ++depth) {
            if (m_fileCounts[file.folderAt(depth)] == 1)
                return depth;
        }
        return -1;
    }

    qsizetype depthShared(const FiledPath& file) const {
        const qsizetype depth =
            m_depth + (file.folders.size() > m_depth && m_ofPupils.contains(file.folderAt(m_depth)) ? 1 : 0);
        return file.folders.size() > depth && m_fileCounts[file.folderAt(depth)] > 1 ? depth : -1;
    }

    Sender senderAt(const FiledPath& file, qsizetype depth) const {
        const QString folder = file.folderAt(depth);
        const QStringList parts = partsOfName(file.folders[depth], false);
        const QStringList words = m_names.ownWords(parts);
        const bool isZip = folder.endsWith(".zip", Qt::CaseInsensitive);
        const bool hasNamesake = m_namesakes[withoutCopyNumber(folder).first] > 1;
        return {Sender::Kind::Folder, folderKeyStart + folder, !words.isEmpty() && !hasNamesake,
                (isZip ? words : m_names.ownParts(parts)).join(" - ")};
    }

    qsizetype m_depth;
    QSet<QString> m_ofPupils;
    QHash<QString, qsizetype> m_fileCounts;
    /// Those that are, or could be, senders.
    QSet<QString> m_folders;
    SharedParts m_names;
    QHash<QString, int> m_namesakes;
    bool m_isMostlyLoose = false;
};

} // namespace

void findFolderSenders(const QStringList& paths, QList<FileOrigin>& origins) {
    const QList<FiledPath> files = filedPaths(paths, origins);
    const FolderSenders senders(files, paths.size());
    for (const FiledPath& file : files)
        senders.fill(file, paths[file.index], origins[file.index]);
}

} // namespace garden
