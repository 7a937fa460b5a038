#include "app/cli/wildcards.h"

#include "editor/base/file_names.h"
#include "editor/importing/name_order.h"

#include <QDir>
#include <QRegularExpression>

namespace garden {
namespace {

/// `path` has forward slashes. Wildcards count only from the index `from`: before it are names already found.
QStringList pathsMatching(const QString& path, qsizetype from) {
    static const QRegularExpression wildcard("[*?]");
    const qsizetype first = path.indexOf(wildcard, from);
    if (first < 0)
        return QFileInfo::exists(path) ? QStringList{path} : QStringList();
    const QString folder = path.left(path.lastIndexOf('/', first) + 1);
    const QString pattern = path.mid(folder.size()).section('/', 0, 0);
    const QString rest = path.mid(folder.size() + pattern.size());

    // Qt would read a square bracket as the start of a set of letters.
    QStringList names = QDir(folder).entryList({QString(pattern).replace('[', "[[]")},
                                               QDir::AllEntries | QDir::NoDotAndDotDot);
    names.removeIf(isLitter);

    QStringList found;
    for (const QString& name : sortedNames(names))
        found << pathsMatching(folder + name + rest, folder.size() + name.size());
    return found;
}

} // namespace

QStringList expandWildcards(const QStringList& paths) {
    QStringList expanded;
    for (const QString& path : paths) {
        const QStringList found =
            QFileInfo::exists(path) ? QStringList() : pathsMatching(QDir::fromNativeSeparators(path), 0);
        expanded << (found.isEmpty() ? QStringList{path} : found);
    }
    return expanded;
}

} // namespace garden
