#include "editor/formats/games/literal_parser.h"

#include "editor/messages/text.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>

namespace garden {
namespace {

constexpr int deepestLiteral = 20;
/// Twice what the largest pack holds.
constexpr qsizetype mostLiteralValues = 1'000'000;

bool isLiteralQuote(QChar letter) {
    return letter == '"' || letter == '\'' || letter == '`';
}

} // namespace

Note noteAtOffset(const QString& message, QStringView source, qsizetype offset) {
    const QStringView before = source.left(offset);
    return {message, static_cast<int>(before.count('\n') + 1),
            static_cast<int>(before.size() - before.lastIndexOf('\n'))};
}

void LiteralParser::expectEnd() {
    const qsizetype end = m_at;
    skipBlanks();
    const bool sameLine = !m_source.mid(end, m_at - end).contains('\n');
    if (sameLine && m_at < m_source.size() && peek() != ';' && !sees(u"</"))
        throw notPlainData();
}

template <typename ReadItem>
void LiteralParser::readItems(QChar closer, ReadItem readItem) {
    ++m_at;
    for (skipBlanks(); peek() != closer; skipBlanks()) {
        readItem();
        skipBlanks();
        if (peek() == ',')
            ++m_at;
        else if (isLiteralQuote(peek()) || peek() == '{')
            throw fault(Text::tr("A comma is missing before this."));
        else if (peek() != closer)
            throw notPlainData();
    }
    ++m_at;
}

QJsonValue LiteralParser::readNested(int depth) {
    skipBlanks();
    if (depth > deepestLiteral || ++m_valueCount > mostLiteralValues)
        throw fault(Text::tr("The list is too deep or too long to be a list of levels."));
    if (peek() == '[' || peek() == '(') {
        QJsonArray items;
        readItems(peek() == '[' ? ']' : ')', [&] { items << readNested(depth + 1); });
        return items;
    }
    if (peek() != '{')
        return readScalar();
    // QJsonObject moves its members at each insertion, unless the keys come in order.
    std::map<QString, QJsonValue> sorted;
    readItems('}', [&] {
        const QString key = readKey();
        sorted[key] = readNested(depth + 1);
    });
    QJsonObject members;
    for (const auto& member : sorted)
        members.insert(member.first, member.second);
    return members;
}

QJsonValue LiteralParser::readScalar() {
    if (isLiteralQuote(peek()))
        return readString();
    const qsizetype start = m_at;
    const QStringView word = readWord();
    if (word == u"True" || word == u"true")
        return true;
    if (word == u"False" || word == u"false")
        return false;
    if (word == u"None" || word == u"null")
        return QJsonValue::Null;
    // JavaScript reads 010 as eight.
    const bool isOctal = word.size() > 1 && word[0] == '0' && word[1].isDigit();
    bool isNumber = false;
    const double number = word.toString().remove('_').toDouble(&isNumber);
    if (isNumber && !isOctal && qIsFinite(number) && !word.startsWith('_'))
        return number;
    m_at = start;
    throw notPlainData();
}

QString LiteralParser::readKey() {
    const bool quoted = isLiteralQuote(peek());
    QString key = quoted ? readString() : readWord().toString();
    if (!quoted && key.isEmpty())
        throw notPlainData();
    skipBlanks();
    if (peek() != ':')
        throw fault(Text::tr("A colon is missing here."));
    ++m_at;
    return key;
}

QString LiteralParser::readString() {
    const qsizetype start = m_at;
    const QString triple(3, peek());
    const QString quote = sees(triple) ? triple : QString(peek());
    const bool spansLines = quote == triple || quote == "`";
    QString text;
    for (m_at += quote.size(); !sees(quote);) {
        if (m_at >= m_source.size() || (peek() == '\n' && !spansLines)) {
            m_at = start;
            throw fault(Text::tr("The quote that opens here is never closed."));
        }
        if (quote == "`" && sees(u"${"))
            throw notPlainData();
        const QChar letter = m_source[m_at++];
        if (letter == '\\')
            text += readEscape();
        else if (letter != '\r')
            text += letter;
    }
    m_at += quote.size();
    return text;
}

QString LiteralParser::readEscape() {
    const qsizetype simple = QStringView(u"\\\"'`/ntrbf").indexOf(peek());
    const qsizetype numeric = QStringView(u"xuU").indexOf(peek());
    if (simple < 0 && numeric < 0)
        throw fault(Text::tr("This cannot follow a backslash. For a backslash itself, write two."));
    ++m_at;
    return simple >= 0 ? QString(QStringView(u"\\\"'`/\n\t\r\b\f")[simple]) : readCodePoint(2 << numeric);
}

QString LiteralParser::readCodePoint(int digits) {
    const QStringView hex = m_source.mid(m_at, digits);
    bool isNumber = false;
    const char32_t code = hex.toUInt(&isNumber, 16);
    if (!isNumber || hex.size() != digits || code > QChar::LastValidCodePoint)
        throw fault(Text::tr("A letter's number must stand here."));
    m_at += digits;
    return QStringView(QChar::fromUcs4(code)).toString();
}

QStringView LiteralParser::readWord() {
    const qsizetype start = m_at;
    while (peek().isLetterOrNumber() || peek() == '_' || peek() == '.' || peek() == '-')
        ++m_at;
    return m_source.mid(start, m_at - start);
}

void LiteralParser::skipPast(QStringView end) {
    const qsizetype found = m_source.indexOf(end, m_at);
    m_at = found < 0 ? m_source.size() : found + end.size();
}

void LiteralParser::skipBlanks() {
    while (true) {
        if (peek().isSpace())
            ++m_at;
        else if (peek() == '#' || sees(u"//"))
            skipPast(u"\n");
        else if (sees(u"/*"))
            skipPast(u"*/");
        else
            return;
    }
}

FileError LiteralParser::fault(const QString& message) const {
    const Note note = noteAtOffset(message, m_source, m_at);
    return FileError(note.message, note.row, note.column);
}

FileError LiteralParser::notPlainData() const {
    if (m_at >= m_source.size())
        return fault(Text::tr("The game is cut off in the middle of its levels."));
    return fault(Text::tr("Only plain words in quotes, numbers and lists can be read here, since the game is "
                          "never run. Write the value out in full."));
}

} // namespace garden
