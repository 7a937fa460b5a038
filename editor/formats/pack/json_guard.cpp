#include "editor/formats/pack/json_guard.h"

#include "editor/io/note.h"
#include "editor/messages/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace garden {
namespace {

/// The fullest pack has a quarter of this.
constexpr qsizetype mostJsonValues = 2'500'000;

/// Visits each character outside strings, with the last string before it, quotes and all.
template <typename Visit>
void forEachJsonMark(const QByteArray& bytes, Visit visit) {
    QByteArrayView lastString;
    for (qsizetype index = 0; index < bytes.size(); ++index) {
        if (bytes[index] != '"') {
            visit(bytes[index], lastString);
            continue;
        }
        const qsizetype start = index++;
        while (index < bytes.size() && bytes[index] != '"')
            index += bytes[index] == '\\' ? 2 : 1;
        lastString = QByteArrayView(bytes).sliced(start, std::min(index + 1, bytes.size()) - start);
    }
}

QString keyInQuotes(QByteArrayView quoted) {
    if (!quoted.contains('\\'))
        return QString::fromUtf8(quoted.sliced(1, quoted.size() - 2));
    return QJsonDocument::fromJson('[' + quoted.toByteArray() + ']').array().at(0).toString();
}

} // namespace

void refuseCrowdedJson(const QByteArray& bytes) {
    qsizetype values = 0;
    forEachJsonMark(bytes, [&](char mark, QByteArrayView) {
        if ((mark == ',' || mark == '[' || mark == '{') && ++values > mostJsonValues)
            throw FileError(Text::tr("The file has more than the limit of 2,500,000 values."));
    });
}

void refuseRepeatedKeys(const QByteArray& bytes) {
    std::vector<QSet<QString>> openObjects;
    forEachJsonMark(bytes, [&](char mark, QByteArrayView lastString) {
        if (mark == '{') {
            openObjects.emplace_back();
        } else if (mark == '}') {
            openObjects.pop_back();
        } else if (mark == ':') {
            const QString key = keyInQuotes(lastString);
            if (openObjects.back().contains(key)) {
                const QByteArray before = bytes.left(lastString.data() - bytes.constData());
                const auto line = static_cast<int>(before.count('\n') + 1);
                throw FileError(
                    Text::tr("The key \"%1\" is given twice, the second time on line %2. Keep just one.")
                        .arg(key.left(40), QString::number(line)),
                    line,
                    static_cast<int>(QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1)).size() + 1));
            }
            openObjects.back().insert(key);
        }
    });
}

} // namespace garden
