#include "editor/packs/json_fields.h"

#include "editor/base/json_text.h"
#include "editor/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <set>

namespace garden {
namespace {

/// Qt needs up to forty times a file's size in memory for one of tiny values. The fullest pack has a quarter
/// of this.
constexpr qsizetype mostJsonValues = 2'500'000;

/// The line and column of the last letter of `before`.
std::pair<int, int> placeAtEndOf(const QByteArray& before) {
    const QString line = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1));
    return {before.count('\n') + 1, std::max<qsizetype>(line.size(), 1)};
}

/// Past the closing quote of the string that opens at `start`.
qsizetype endOfJsonString(std::string_view json, std::size_t start) {
    std::size_t at = start + 1;
    while (at < json.size() && json[at] != '"')
        at += json[at] == '\\' ? 2 : 1;
    return std::min(at + 1, json.size());
}

/// `"g\u006fal"` and `"goal"` are one key.
std::string keyInQuotes(std::string_view quoted) {
    if (quoted.find('\\') == std::string_view::npos)
        return std::string(quoted.substr(1, quoted.size() - 2));
    const QByteArray list = '[' + QByteArray(quoted.data(), quoted.size()) + ']';
    return QJsonDocument::fromJson(list)[0].toString().toStdString();
}

/// Qt has no limit on values, and silently keeps the last of two equal keys. This looks at just the brackets,
/// commas and quotes to do both checks, and leaves the grammar to Qt. It gives the first repeated key.
std::optional<Note> checkValuesAndKeys(const QByteArray& bytes) {
    const std::string_view json(bytes.constData(), bytes.size());
    // The keys in each open bracket, innermost last. A list has none.
    std::vector<std::optional<std::set<std::string>>> open;
    std::optional<Note> repeatedKey;
    qsizetype values = 1;
    bool mayStartItem = false;
    for (std::size_t at = 0; at < json.size(); ++at) {
        const char mark = json[at];
        if (mark == ' ' || mark == '\n' || mark == '\r' || mark == '\t')
            continue;
        const bool isCloser = mark == '}' || mark == ']';
        const bool startsItem = mayStartItem && !isCloser;
        mayStartItem = mark == '{' || mark == '[' || mark == ',';
        if (startsItem && ++values > mostJsonValues)
            throw FileError(Text::later("The file has more than the limit of 2,500,000 values."));
        if (mark == '{' || mark == '[') {
            open.push_back(mark == '{' ? std::optional(std::set<std::string>()) : std::nullopt);
        } else if (isCloser && !open.empty()) {
            open.pop_back();
        } else if (mark == '"') {
            const std::string_view quoted = json.substr(at, endOfJsonString(json, at) - at);
            const bool isKey = startsItem && !open.empty() && open.back();
            if (isKey && !repeatedKey && !open.back()->insert(keyInQuotes(quoted)).second) {
                const auto [line, column] = placeAtEndOf(bytes.left(at + 1));
                repeatedKey = {Text::later("The key \"%2\" is given twice, the second time on line %1.")
                                   .arg(line, verbatim(toQString(keyInQuotes(quoted)).left(40)))
                                   .then(Text::later("Keep just one.")),
                               line, column};
            }
            at += quoted.size() - 1;
        }
    }
    return repeatedKey;
}

/// The text up to the end of the word, number or mark that is out of place. Qt stops at or before its start.
QByteArray textUpToFault(const QByteArray& bytes, const QJsonParseError& error) {
    const bool isFaultAhead =
        error.error == QJsonParseError::IllegalNumber || error.error == QJsonParseError::GarbageAtEnd;
    static const QRegularExpression word(R"(\A(true|false|null|-?\d+(\.\d+)?|-.))");
    qsizetype last = std::min<qsizetype>(error.offset + (isFaultAhead ? 1 : 0), bytes.size()) - 1;
    while (last > 0 && QByteArrayView(" \t\r\n").contains(bytes[last]))
        --last;
    if (last >= 0 && bytes[last] == '"' && error.error != QJsonParseError::IllegalNumber)
        return bytes.left(endOfJsonString({bytes.constData(), bytes.end()}, last)).trimmed();
    const qsizetype length = word.match(QString::fromLatin1(bytes.mid(last, 40))).capturedLength();
    return bytes.left(last + std::max<qsizetype>(length, 1)).trimmed();
}

LaterText excerptOf(const QJsonValue& value) {
    const QString json = jsonText(value);
    return verbatim(json.size() > 40 ? json.left(40) + "…" : json);
}

bool isWholeNumberIn(const QJsonValue& value, limits::Range range) {
    return range.contains(value.toInteger(std::numeric_limits<qint64>::min()));
}

/// A cell past its level's own edge makes that broken, not unreadable.
std::optional<Cell> cellIn(const QJsonValue& value) {
    const QJsonArray pair = value.toArray();
    if (pair.size() != 2 || !isWholeNumberIn(pair[0], {1, limits::width.highest}) ||
        !isWholeNumberIn(pair[1], {1, limits::height.highest}))
        return std::nullopt;
    return Cell{pair[0].toInt(), pair[1].toInt()};
}

} // namespace

ParsedJson parseJson(const QByteArray& bytes) {
    const std::optional<Note> repeatedKey = checkValuesAndKeys(bytes);
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error == QJsonParseError::NoError)
        return {document.object(), repeatedKey};
    const auto [line, column] = placeAtEndOf(textUpToFault(bytes, error));
    throw FileError(
        Text::later("The file is damaged near line %1.")
            .arg(line)
            .then(Text::later(
                "A comma, a quote or a bracket may be missing or too many, or the file may be cut off.")),
        line, column);
}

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
    const std::optional<Cell> cell = cellIn(value);
    if (!cell)
        throw wrongValue(key, value,
                         Text::later("%1: \"%2\" must be a cell from [1, 1] to [96, 72], not %3."));
    target = *cell;
}

void JsonFields::readCells(const QString& key, int most, std::vector<Cell>& target) {
    if (!has(key))
        return;
    const QJsonValue value = take(key);
    const LaterText wanted =
        Text::later("%1: \"%2\" must be a list of at most %4 cells, each from [1, 1] to [96, 72], not %3.");
    const QList<LaterText> limit{verbatim(QString::number(most))};
    const QJsonArray list = value.toArray();
    if (!value.isArray() || list.size() > most)
        throw wrongValue(key, value, wanted, limit);
    target.clear();
    for (const auto& item : list) {
        const std::optional<Cell> cell = cellIn(item);
        if (!cell)
            throw wrongValue(key, item, wanted, limit);
        target.push_back(*cell);
    }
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
