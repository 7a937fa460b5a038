#pragma once

#include <QString>

/// Python, JavaScript, C-like code and JSON as tokens. Any text has tokens: a pupil's program may be
/// unfinished, or pasted into a letter.
namespace garden::program {

/// From 1. A column counts UTF-16 units.
struct Place {
    int line = 0;
    int column = 0;
};

struct Token {
    /// A separator is a comma or a semicolon. Text is a string in quotes.
    enum class Kind { Word, Number, Text, Sign, Opener, Closer, Separator, Comment, End };

    Kind kind = Kind::End;
    /// As it stands in the source.
    QStringView spelling;
    Place place;
    /// Of the line that it starts on.
    int indent = 0;
    bool startsLine = false;

    /// For Text: what is before the quote, such as r or f, and what is between the quotes.
    QStringView prefix;
    QStringView content;
    bool isClosed = true;
};

/// Whether a line is code beyond doubt, such as `import turtle` or `const speed = 3`.
bool hasLineOfCode(const QString& source);

class Tokeniser {
public:
    /// With Opened, only the comment marks are dropped, which shows what has been commented out.
    enum class Comments { Closed, Opened };

    /// `source` has "\n" between lines, and must outlive the tokens.
    explicit Tokeniser(const QString& source, Comments comments = Comments::Closed);

    Token next();

private:
    QChar peek(qsizetype ahead = 0) const;
    bool sees(QStringView text) const { return m_source.sliced(m_at).startsWith(text); }
    void moveTo(qsizetype offset);
    void moveToLineEnd();
    void movePast(QStringView end);
    template <typename Test>
    void moveWhile(Test test);

    void skipBlanks();
    void skipMargin();
    void skipMarkup();
    bool takeComment();
    bool takeRowWithoutOpeningQuote(Token& token);
    bool isAtDocstring() const;
    Token::Kind take(Token& token);
    Token::Kind takeWordOrText(Token& token);
    void takeText(Token& token);
    void takeSign();

    QStringView m_source;
    Comments m_comments;
    bool m_isPython;
    bool m_isPage;
    qsizetype m_at = 0;
    int m_line = 1;
    qsizetype m_lineStart = 0;
    bool m_startsLine = true;
    int m_indent = 0;
    int m_openBrackets = 0;
    /// The last two tokens that were not comments.
    Token m_last;
    Token::Kind m_kindBeforeLast = Token::Kind::End;
};

} // namespace garden::program
