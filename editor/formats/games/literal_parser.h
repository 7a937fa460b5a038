#pragma once

#include "editor/io/note.h"

#include <QJsonValue>

namespace garden {

/// Reads plain Python or JavaScript data as a pupil may write it: any quotes, comments, trailing commas,
/// tuples and bare keys. Anything that would have to be run is a FileError with its line and column.
class LiteralParser {
public:
    /// `source` must outlive the parser.
    LiteralParser(QStringView source, qsizetype start) : m_source(source), m_at(start) {}

    QJsonValue readValue() { return readNested(0); }
    /// Throws unless the statement ends here, as it would not in `[...] + more`.
    void expectEnd();

private:
    QJsonValue readNested(int depth);
    template <typename ReadItem>
    void readItems(QChar closer, ReadItem readItem);
    QJsonValue readScalar();
    QString readKey();
    QString readString();
    QString readEscape();
    QString readCodePoint(int digits);
    QStringView readWord();

    /// Null at the end.
    QChar peek() const { return m_at < m_source.size() ? m_source[m_at] : QChar(); }
    bool sees(QStringView text) const { return m_source.mid(m_at).startsWith(text); }
    void skipPast(QStringView end);
    void skipBlanks();
    FileError fault(const QString& message) const;
    FileError notPlainData() const;

    QStringView m_source;
    qsizetype m_at;
    qsizetype m_valueCount = 0;
};

/// A note with the line and column of `offset`.
Note noteAtOffset(const QString& message, QStringView source, qsizetype offset);

} // namespace garden
