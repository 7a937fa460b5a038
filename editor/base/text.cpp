#include "editor/base/text.h"

#include <QRegularExpression>

namespace garden {

QString LaterText::operator()() const {
    QString pattern = m_source == nullptr ? m_verbatim : Text::tr(m_source, nullptr, m_count);
    if (m_arguments.isEmpty())
        return pattern;
    // One pass over the pattern, so that no argument is searched for placeholders.
    static const QRegularExpression placeholder("%([0-9]+)");
    QString words;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        words += pattern.sliced(done, match.capturedStart() - done);
        words += m_arguments.value(match.captured(1).toInt() - 1, verbatim(match.captured()))();
        done = match.capturedEnd();
    }
    return words + pattern.sliced(done);
}

bool LaterText::operator==(const LaterText& other) const {
    return qstrcmp(m_source, other.m_source) == 0 && m_count == other.m_count &&
           m_verbatim == other.m_verbatim && m_arguments == other.m_arguments;
}

LaterText LaterText::then(const LaterText& next) const {
    //: Two sentences, one after the other.
    LaterText both = Text::later("%1 %2").arg(*this, next);
    both.m_isTwoSentences = true;
    return both;
}

LaterText LaterText::firstSentence() const {
    LaterText first = *this;
    for (LaterText& argument : first.m_arguments)
        argument = argument.firstSentence();
    return m_isTwoSentences ? first.m_arguments.first() : first;
}

LaterText Text::later(const char* source, std::nullptr_t /*comment*/, int count) {
    LaterText text;
    text.m_source = source;
    text.m_count = count;
    return text;
}

LaterText verbatim(QString text) {
    LaterText same;
    same.m_verbatim = std::move(text);
    return same;
}

LaterText joined(const QList<LaterText>& parts, const QString& separator) {
    if (parts.size() <= 1)
        return parts.value(0);
    // By halves, so that a long list is not nested deeply.
    const qsizetype half = parts.size() / 2;
    return verbatim("%1%2%3").arg(joined(parts.first(half), separator), verbatim(separator),
                                  joined(parts.sliced(half), separator));
}

LaterText firstFewOf(const QList<LaterText>& names, qsizetype mostNamed, const QString& separator) {
    LaterText named = joined(names.mid(0, mostNamed), separator);
    if (names.size() <= mostNamed)
        return named;
    return Text::later("%1, and %n more", nullptr, static_cast<int>(names.size() - mostNamed)).arg(named);
}

} // namespace garden
