#include "editor/ui/common/dropped_files.h"

#include "editor/importing/name_order.h"

#include <QMimeData>
#include <QUrl>

namespace garden {

QStringList localPathsIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return sortedNames(paths);
}

} // namespace garden
