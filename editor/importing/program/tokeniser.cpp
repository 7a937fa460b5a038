#include "editor/importing/program/tokeniser.h"

#include <QRegularExpression>

#include <algorithm>

namespace garden::program {
namespace {

bool hasLineOfPython(const QString& source) {
    static const QRegularExpression line(
        R"(^[ \t]*+(?:def \w++ ?\(|from [\w.]++ import |import [\w., ]++(?:#|$)))",
        QRegularExpression::MultilineOption);
    return source.contains(line);
}

bool isAmong(QChar letter, std::u16string_view choices) {
    return choices.find(letter.unicode()) != std::u16string_view::npos;
}

/// Word processors curl quotes, and not always the right way round.
constexpr std::u16string_view doubleQuotes = u"\"“”„«»";
constexpr std::u16string_view singleQuotes = u"'‘’‚";

bool isQuote(QChar letter) {
    return letter == u'`' || isAmong(letter, doubleQuotes) || isAmong(letter, singleQuotes);
}

bool isWordLetter(QChar letter) {
    return letter.isLetterOrNumber() || letter == u'_' || letter == u'$';
}

bool isBlankInLine(QChar letter) {
    return letter != u'\n' &&
           (letter.isSpace() || (letter.unicode() >= 0x80 && letter.category() == QChar::Other_Format));
}

/// r"…" and f"…" in Python, L"…" and u8"…" in C++, @"…" and $"…" in C#.
bool isTextPrefix(QStringView word) {
    return word.size() <= 2 &&
           std::ranges::all_of(word, [](QChar letter) { return isAmong(letter, u"rRbBuUfFL8@$"); });
}

} // namespace

bool hasLineOfCode(const QString& source) {
    static const QRegularExpression line(
        R"(^[ \t]*+(?:(?:const|let|var) \w++ ?=|function \w++ ?\(|#(?:include ?[<"]|define \w)|public class |<script))",
        QRegularExpression::MultilineOption);
    return hasLineOfPython(source) || source.contains(line);
}

Tokeniser::Tokeniser(const QString& source, Comments comments)
    : m_source(source), m_comments(comments), m_isPython(hasLineOfPython(source)),
      m_isPage(m_source.trimmed().startsWith(u'<') && m_source.contains(u"<script", Qt::CaseInsensitive)) {
    if (m_isPage)
        skipMarkup();
    else
        skipMargin();
}

Token Tokeniser::next() {
    skipBlanks();
    if (m_startsLine)
        m_indent = static_cast<int>(m_at - m_lineStart);
    const qsizetype start = m_at;
    Token token{.place = {m_line, static_cast<int>(m_at - m_lineStart) + 1},
                .indent = m_indent,
                .startsLine = m_startsLine};
    token.kind = take(token);
    token.spelling = m_source.sliced(start, m_at - start);
    if (token.kind != Token::Kind::Comment) {
        m_startsLine = false;
        m_openBrackets +=
            (token.kind == Token::Kind::Opener ? 1 : 0) - (token.kind == Token::Kind::Closer ? 1 : 0);
        m_kindBeforeLast = m_last.kind;
        m_last = token;
    }
    return token;
}

/// Null past the end.
QChar Tokeniser::peek(qsizetype ahead) const {
    return m_at + ahead < m_source.size() ? m_source[m_at + ahead] : QChar();
}

void Tokeniser::moveTo(qsizetype offset) {
    for (offset = std::min(offset, m_source.size()); m_at < offset; ++m_at) {
        if (m_source[m_at] == u'\n') {
            ++m_line;
            m_lineStart = m_at + 1;
            m_startsLine = true;
        }
    }
}

template <typename Test>
void Tokeniser::moveWhile(Test test) {
    while (m_at < m_source.size() && test(m_source[m_at]))
        ++m_at;
}

void Tokeniser::moveToLineEnd() {
    moveWhile([](QChar letter) { return letter != u'\n'; });
}

void Tokeniser::movePast(QStringView end) {
    const qsizetype found = m_source.indexOf(end, m_at, m_isPage ? Qt::CaseInsensitive : Qt::CaseSensitive);
    moveTo(found < 0 ? m_source.size() : found + end.size());
}

void Tokeniser::skipBlanks() {
    while (true) {
        moveWhile(isBlankInLine);
        if (peek() == u'\n') {
            moveTo(m_at + 1);
            skipMargin();
        } else if (peek() == u'\\' && peek(1) == u'\n') {
            ++m_at;
        } else if (m_isPage && sees(u"</")) {
            skipMarkup();
        } else {
            return;
        }
    }
}

/// What mail, Markdown and editors put before pasted code: `> `, `- `, `12  `, or a fence.
void Tokeniser::skipMargin() {
    moveWhile([](QChar letter) { return letter == u'>' || isBlankInLine(letter); });
    if (sees(u"```")) {
        moveWhile([](QChar letter) { return letter == u'`' || letter.isLetter(); });
        return;
    }
    const qsizetype start = m_at;
    if (isAmong(peek(), u"-*•◦▪–")) {
        ++m_at;
    } else {
        moveWhile([](QChar letter) { return letter.isDigit(); });
        m_at += m_at > start && isAmong(peek(), u".)|") ? 1 : 0;
    }
    const qsizetype end = m_at;
    moveWhile(isBlankInLine);
    // In `16 * "#"` or `1, 0, 0`, the number is code.
    const bool isMargin =
        m_at > end && (isQuote(peek()) || peek().isLetter() || isAmong(peek(), u"[](){}#/"));
    if (!isMargin)
        m_at = start;
}

/// In a web page, only the scripts are code.
void Tokeniser::skipMarkup() {
    movePast(u"<script");
    movePast(u">");
    m_startsLine = true;
}

/// A string in triple quotes that is a statement by itself, as Python programmers comment out many lines.
bool Tokeniser::isAtDocstring() const {
    if (!sees(uR"(""")") && !sees(u"'''"))
        return false;
    if (m_comments == Comments::Opened || !m_startsLine)
        return m_comments == Comments::Opened;
    // After `def draw():` it is one. After the key in `"pond":` it is the value.
    if (m_last.spelling == u":")
        return m_kindBeforeLast != Token::Kind::Text && m_kindBeforeLast != Token::Kind::Number;
    // In a list of such strings, it only lacks its comma.
    if (m_last.kind == Token::Kind::Text && m_last.content.contains(u'\n') && m_openBrackets > 0)
        return false;
    return m_last.kind != Token::Kind::Sign && m_last.kind != Token::Kind::Opener && m_last.spelling != u",";
}

bool Tokeniser::takeComment() {
    if (!isAmong(peek(), u"#/<\"'"))
        return false;
    // Python's `width // 2` is a division, and JavaScript's `this.#rows` is a name.
    const bool isDivision = m_isPython && !m_startsLine && m_last.kind != Token::Kind::Separator &&
                            m_last.kind != Token::Kind::Text;
    const bool isPrivateName = !m_startsLine && m_last.spelling == u".";
    QStringView opener;
    QStringView closer;
    if (sees(u"/*") || sees(u"<!--")) {
        opener = peek() == u'/' ? u"/*" : u"<!--";
        closer = peek() == u'/' ? u"*/" : u"-->";
    } else if (sees(u"#if 0\n")) {
        opener = u"#if 0";
        closer = u"\n#e";
    } else if (isAtDocstring()) {
        opener = closer = m_source.sliced(m_at, 3);
    } else if ((peek() == u'#' && !isPrivateName) || (sees(u"//") && !isDivision)) {
        opener = peek() == u'#' ? u"#" : u"//";
    } else {
        return false;
    }
    m_at += opener.size();
    if (m_comments == Comments::Opened)
        return true;
    if (closer.isEmpty())
        moveToLineEnd();
    else
        movePast(closer);
    return true;
}

/// `#..#",` in a list is a slip, and no comment.
bool Tokeniser::takeRowWithoutOpeningQuote(Token& token) {
    static const QRegularExpression row(R"(\A#[#.:OPQR]{3,99}["'],?[ \t]*(?:\n|\z))");
    if (peek() != u'#' || !m_startsLine || m_openBrackets <= 0 ||
        !row.match(m_source.mid(m_at, 110)).hasMatch())
        return false;
    const qsizetype start = m_at;
    moveWhile([](QChar letter) { return !isQuote(letter); });
    token.content = m_source.sliced(start, m_at++ - start);
    token.isClosed = false;
    return true;
}

Token::Kind Tokeniser::take(Token& token) {
    if (m_at == m_source.size())
        return Token::Kind::End;
    if (takeRowWithoutOpeningQuote(token))
        return Token::Kind::Text;
    if (takeComment())
        return Token::Kind::Comment;
    const QChar first = peek();
    if (first.isDigit()) {
        moveWhile([](QChar letter) { return isWordLetter(letter) || letter == u'.'; });
        return Token::Kind::Number;
    }
    if (isWordLetter(first) || isQuote(first) || first == u'@')
        return takeWordOrText(token);
    if (!isAmong(first, u"[({])},;")) {
        takeSign();
        return Token::Kind::Sign;
    }
    ++m_at;
    if (isAmong(first, u",;"))
        return Token::Kind::Separator;
    return isAmong(first, u"[({") ? Token::Kind::Opener : Token::Kind::Closer;
}

Token::Kind Tokeniser::takeWordOrText(Token& token) {
    const qsizetype start = m_at;
    moveWhile([](QChar letter) { return isWordLetter(letter) || letter == u'@'; });
    const QStringView word = m_source.sliced(start, m_at - start);
    if (isQuote(peek()) && isTextPrefix(word)) {
        token.prefix = word;
        takeText(token);
        return Token::Kind::Text;
    }
    // The apostrophe in "here's my level" opens no string.
    if ((peek() == u'`' || isAmong(peek(), singleQuotes)) && peek(1).isLetter())
        ++m_at;
    return Token::Kind::Word;
}

void Tokeniser::takeText(Token& token) {
    const QChar quote = peek();
    const bool isTriple = quote != u'`' && peek(1) == quote && peek(2) == quote;
    const bool isRawCpp = token.prefix.endsWith(u'R') && sees(u"\"(");
    const bool isVerbatim = token.prefix.contains(u'@');
    const QStringView opener = m_source.sliced(m_at, isTriple ? 3 : isRawCpp ? 2 : 1);
    const QStringView closer = isRawCpp ? QStringView(u")\"") : opener;
    const bool spansLines = opener.size() > 1 || quote == u'`' || isVerbatim;
    const auto isAtCloser = [&] {
        if (quote.unicode() < 0x80)
            return peek() == closer[0] && sees(closer);
        return isAmong(peek(), isAmong(quote, doubleQuotes) ? doubleQuotes : singleQuotes);
    };

    m_at += opener.size();
    const qsizetype start = m_at;
    while (m_at < m_source.size() && !isAtCloser() && (spansLines || peek() != u'\n'))
        moveTo(m_at + (peek() == u'\\' && !isRawCpp && !isVerbatim ? 2 : 1));
    token.content = m_source.sliced(start, m_at - start);
    token.isClosed = isAtCloser();
    if (token.isClosed)
        moveTo(m_at + closer.size());
}

/// A run of one sign is one token: `==`, `...`, or a line of dashes.
void Tokeniser::takeSign() {
    const QChar first = peek();
    if ((isAmong(first, u"+-*/%<>!") && peek(1) == u'=') || sees(u"=>") || sees(u"->"))
        m_at += 2;
    else
        moveWhile([&](QChar letter) { return letter == first; });
}

} // namespace garden::program
