#include "editor/classroom/pupils/origin.h"

#include "editor/classroom/pupils/path_names.h"

namespace garden {

QList<FileOrigin> originsOf(const QStringList& paths) {
    QList<FileOrigin> origins;
    for (const QString& path : paths)
        origins << FileOrigin{.ownPath = path};
    findPlatformSenders(paths, origins);
    findPathNames(paths, origins);
    findFolderSenders(paths, origins);
    for (FileOrigin& origin : origins) {
        // Among loose files that are all called "maze", the number only tells one pupil's from another's.
        const bool areOwnNumbers = origin.sender.isPlatform() || !origin.pathName.isEmpty();
        if (origin.series.isEmpty() && areOwnNumbers)
            std::tie(origin.series, origin.copy) = withoutCopyNumber(origin.ownPath);
    }
    return origins;
}

} // namespace garden
