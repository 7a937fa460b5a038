#include "editor/importing/companions.h"

#include "editor/base/file_names.h"
#include "editor/importing/tiled/tileset.h"
#include "editor/scratch/scratch_archive.h"

#include <QRegularExpression>

namespace garden {
namespace {

template <typename Test>
QSet<QString> foldersWithFile(const QStringList& paths, Test test) {
    QSet<QString> folders;
    for (const QString& path : paths) {
        if (const QString name = fileNameOf(path); !isLitter(name) && test(name))
            folders << folderOf(path);
    }
    return folders;
}

/// A Mac shows the folder "Mine.pages" as one file. Its Index.zip gets the message for all of it.
bool isInsideApplePackage(const QString& path) {
    static const QRegularExpression inside(R"(\.(pages|numbers|key)/(preview[\w-]*\.jpg$|Metadata/|Data/))");
    return path.contains(inside);
}

} // namespace

QString folderOf(const QString& path) {
    return path.left(path.lastIndexOf('/') + 1);
}

QString fileNameOf(const QString& path) {
    return path.mid(path.lastIndexOf('/') + 1);
}

QSet<QString> bundleFoldersAmong(const QStringList& paths) {
    return foldersWithFile(paths, [](const QString& name) { return name == bundleGuideName; }) &
           foldersWithFile(paths, isPackName);
}

bool isPackName(const QString& path) {
    return path.endsWith(".snakepack", Qt::CaseInsensitive);
}

QSet<QString> companionsAmong(const QStringList& paths) {
    const QSet<QString> all(paths.begin(), paths.end());
    const QSet<QString> bundles = bundleFoldersAmong(paths);
    const QSet<QString> maps =
        foldersWithFile(paths, [](const QString& name) { return name.endsWith(".tmx"); });
    QSet<QString> companions;
    for (const QString& path : paths) {
        const QString folder = folderOf(path);
        const QString name = fileNameOf(path);
        const bool isPicture =
            name.endsWith(".png") && hasLevelFileStem(name) && all.contains(path.chopped(4) + ".txt");
        const bool isHandouts = name.endsWith(".pdf") && all.contains(path.chopped(4) + ".snakepack");
        if (((isPicture || isHandouts) && bundles.contains(folder)) ||
            (isScratchAssetName(name) &&
             (all.contains(folder + "project.json") || all.contains(folder + "sprite.json"))) ||
            isInsideApplePackage(path) || (name == tiledPictureName && maps.contains(folder)))
            companions << path;
    }
    return companions;
}

} // namespace garden
