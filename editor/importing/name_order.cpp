#include "editor/importing/name_order.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace garden {
namespace {

/// Numbers are padded to one width. A name ends at / or a dot, so "level.txt" comes before "level 2.txt".
QString naturalKey(const QString& name) {
    static const QRegularExpression piece("([0-9]+)|[^0-9]+");
    QString key;
    for (const QRegularExpressionMatch& match : piece.globalMatch(name))
        key += match.hasCaptured(1) ? match.captured().rightJustified(20, '0') : match.captured();
    return key.replace('/', u'\1').replace('.', u'\2');
}

} // namespace

QList<qsizetype> indicesInOrder(const QStringList& names) {
    QStringList keys = names;
    std::ranges::transform(names, keys.begin(), naturalKey);
    QList<qsizetype> indices(names.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::stable_sort(indices.begin(), indices.end(), [&](qsizetype first, qsizetype second) {
        const int difference = keys.at(first).compare(keys.at(second), Qt::CaseInsensitive);
        return difference == 0 ? names[first] < names[second] : difference < 0;
    });
    return indices;
}

QStringList sortedNames(const QStringList& names) {
    QStringList sorted;
    for (const qsizetype index : indicesInOrder(names))
        sorted << names[index];
    return sorted;
}

} // namespace garden
