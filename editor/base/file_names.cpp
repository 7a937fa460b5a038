#include "editor/base/file_names.h"

#include "editor/base/text.h"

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

QString safeFileStem(const QString& text, const QString& fallback) {
    // At most 4 bytes each, well within the 255 bytes that file systems allow.
    constexpr qsizetype longest = 50;
    static const QRegularExpression separators(R"([^\p{L}\p{M}\p{N}]+)");
    static const QRegularExpression windowsDevice(R"(^(con|prn|aux|nul|(com|lpt)\p{N})$)");

    const QList<uint> letters = text.toLower().split(separators, Qt::SkipEmptyParts).join('-').toUcs4();
    const std::u32string kept(letters.begin(), letters.begin() + std::min(letters.size(), longest));
    QString stem = QString::fromStdU32String(kept);
    if (stem.endsWith('-'))
        stem.chop(1);
    if (stem.isEmpty())
        return fallback;
    return windowsDevice.match(stem).hasMatch() ? stem + '-' + fallback : stem;
}

QString levelFileStem(const Pack& pack, int index) {
    const qsizetype digits = std::max<qsizetype>(2, QString::number(pack.levelCount()).size());
    return QString::number(index + 1).rightJustified(digits, '0') + '-' +
           safeFileStem(toQString(pack.levels[index]->name), "level");
}

bool hasLevelFileStem(const QString& path) {
    static const QRegularExpression numbered(R"((^|/)[0-9]{2,4}-[\p{L}\p{M}\p{N}-]+\.\w+$)");
    return numbered.match(path).hasMatch();
}

QString packFileStem(const Pack& pack) {
    return safeFileStem(toQString(pack.title), "snake-levels");
}

bool isLitter(const QString& path) {
    // Programs hide ".name". It is a child who saves ".txt", ".Ada.txt" or "...my maze.txt".
    static const QRegularExpression litter(
        R"((^|/)(\.(?!([^_~/][^/]*\.)?(txt|py|sb3|snakepack|docx)$)[\w~]|~\$|__MACOSX(/|$)|(Thumbs\.db|desktop\.ini|Icon[\r_]?)?$))");
    return litter.match(path).hasMatch();
}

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
