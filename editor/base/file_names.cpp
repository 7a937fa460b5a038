#include "editor/base/file_names.h"

#include "editor/base/text.h"

#include <QRegularExpression>

namespace garden {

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
    static const QRegularExpression litter(
        R"((^|/)(\.(?!\.?/)|~\$|__MACOSX(/|$)|(Thumbs\.db|desktop\.ini)?$))");
    return litter.match(path).hasMatch();
}

} // namespace garden
