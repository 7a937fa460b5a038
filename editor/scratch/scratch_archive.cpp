#include "editor/scratch/scratch_archive.h"

#include "editor/base/file_names.h"

#include <QRegularExpression>

#include <algorithm>

namespace garden {

qsizetype scratchEntry(const Archive& archive, const QString& jsonName) {
    static const QRegularExpression media(R"(^[^/]*\.(svg|png|jpe?g|gif|bmp|wav|mp3|ogg)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const QStringList& names = archive.names();
    const auto json = std::ranges::find_if(names, [&](const QString& name) {
        return name == jsonName || (name.section('/', 1) == jsonName && !isLitter(name));
    });
    if (json == names.end())
        return -1;
    const QString folder = json->chopped(jsonName.size());
    const bool isAlone = std::ranges::all_of(names, [&](const QString& name) {
        const QString inside = name.startsWith(folder) ? name.mid(folder.size()) : QString();
        return name == *json || isLitter(name) || isScratchAssetName(inside) ||
               media.match(inside).hasMatch();
    });
    return isAlone ? json - names.begin() : -1;
}

bool isScratchAssetName(const QString& fileName) {
    static const QRegularExpression asset(R"(^[0-9a-f]{32}\.\w{1,9}$)");
    return asset.match(fileName).hasMatch();
}

} // namespace garden
