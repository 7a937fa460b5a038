#include "editor/packs/json_fields.h"

#include "editor/base/json_text.h"
#include "editor/base/text.h"

#include <QJsonArray>

namespace garden {
namespace {

LaterText excerptOf(const QJsonValue& value) {
    const QString json = jsonText(value);
    return verbatim(json.size() > 40 ? json.left(40) + "…" : json);
}

bool isWholeNumberIn(const QJsonValue& value, limits::Range range) {
    return range.contains(value.toInteger(std::numeric_limits<qint64>::min()));
}

} // namespace

void JsonFields::require(const QString& key) const {
    if (!has(key))
        throw FileError(Text::later("%1: \"%2\" is missing.").arg(m_place, verbatim(key)));
}

void JsonFields::readText(const QString& key, int longest, std::string& target) {
    if (!has(key))
        return;
    const QJsonValue value = take(key);
    if (!value.isString() || characterCount(value.toString()) > longest)
        throw wrongValue(key, value,
                         Text::later("%1: \"%2\" must be text within the limit of %n characters, not %3.",
                                     nullptr, longest));
    target = value.toString().toStdString();
}

void JsonFields::readNumber(const QString& key, limits::Range range, int& target) {
    if (!has(key))
        return;
    const QJsonValue value = take(key);
    if (!isWholeNumberIn(value, range))
        throw wrongValue(key, value, Text::later("%1: \"%2\" must be a whole number from %4 to %5, not %3."),
                         {verbatim(QString::number(range.lowest)), verbatim(QString::number(range.highest))});
    target = value.toInt();
}

void JsonFields::readFlag(const QString& key, bool& target) {
    if (!has(key))
        return;
    const QJsonValue value = take(key);
    if (!value.isBool())
        throw wrongValue(key, value, Text::later("%1: \"%2\" must be true or false, not %3."));
    target = value.toBool();
}

void JsonFields::readCell(const QString& key, Cell& target) {
    if (!has(key))
        return;
    const QJsonValue value = take(key);
    const QJsonArray pair = value.toArray();
    // A cell past this level's own edge makes it broken, not unreadable.
    if (pair.size() != 2 || !isWholeNumberIn(pair[0], {1, limits::width.highest}) ||
        !isWholeNumberIn(pair[1], {1, limits::height.highest})) {
        throw wrongValue(key, value,
                         Text::later("%1: \"%2\" must be a cell from [1, 1] to [96, 72], not %3."));
    }
    target = {pair[0].toInt(), pair[1].toInt()};
}

JsonFields JsonFields::readObject(const QString& key) {
    const QJsonValue value = take(key);
    if (!value.isUndefined() && !value.isObject())
        throw wrongValue(key, value,
                         Text::later("%1: \"%2\" must be keys and values between { and }, not %3."));
    return {value.toObject(), m_place};
}

int JsonFields::takeWord(const QString& key, std::span<const char* const> words) {
    const QJsonValue value = take(key);
    const QStringList choices(words.begin(), words.end());
    const qsizetype index = choices.indexOf(value.toString());
    if (index < 0)
        throw wrongValue(key, value, Text::later("%1: \"%2\" must be one of %4, not %3."),
                         {verbatim('"' + choices.join("\", \"") + '"')});
    return static_cast<int>(index);
}

void JsonFields::noteUnknownKeys(QList<Note>& notes) const {
    // Enough to show what is wrong, from a file that is nothing but unknown keys.
    constexpr qsizetype mostNamed = 50;
    if (m_object.size() > mostNamed)
        notes << Note{Text::later("%1: %n keys are unknown. These are the first.", nullptr,
                                  static_cast<int>(m_object.size()))
                          .arg(m_place)}
                     .asLoss();
    for (const QString& key : m_object.keys().mid(0, mostNamed))
        notes << Note{Text::later("%1: the key %2 is unknown, and will not be saved.")
                          .arg(m_place, excerptOf(key))}
                     .asLoss();
}

FileError JsonFields::wrongValue(const QString& key, const QJsonValue& value, const LaterText& sentence,
                                 const QList<LaterText>& more) const {
    return FileError(sentence.arg(m_place, verbatim(key), excerptOf(value), more.value(0), more.value(1)));
}

} // namespace garden
