#pragma once

#include <QCoreApplication>
#include <QList>
#include <QString>

#include <concepts>
#include <string>

namespace garden {

/// Words that are not in a language yet: a source text and its arguments. They are translated each time that
/// they are shown, into the language that is current then.
///
///     const LaterText text = Text::later("\"%1\" starts at %2.").arg(verbatim(name), describeCell(cell));
///     label->setText(text());
///
/// One turns into a QString wherever that is needed, but only verbatim() makes one of a QString. So
/// translated words cannot get in by accident.
class LaterText {
public:
    QString operator()() const;
    operator QString() const { return (*this)(); }

    bool isEmpty() const { return m_source == nullptr && m_verbatim.isEmpty(); }
    /// Compares the sources and the arguments, and no translation.
    bool operator==(const LaterText& other) const;

    /// The values for %1, %2 and so on: whole numbers, or other LaterTexts. A "%2" inside a value stays text.
    template <typename... Values>
    LaterText arg(const Values&... values) const {
        LaterText filled = *this;
        (filled.add(values), ...);
        return filled;
    }

    /// This sentence and another, such as a cause and the advice on it.
    LaterText then(const LaterText& next) const;
    /// Without what then() has added, here or in an argument.
    LaterText firstSentence() const;

private:
    friend class Text;
    friend LaterText verbatim(QString text);

    void add(const LaterText& value) { m_arguments << value; }
    void add(std::integral auto number) { m_arguments.emplaceBack().m_verbatim = QString::number(number); }

    const char* m_source = nullptr;
    int m_count = -1;
    bool m_isTwoSentences = false;
    QString m_verbatim;
    QList<LaterText> m_arguments;
};

/// Gives code outside a QObject its tr(): Text::tr("Hit a wall!").
class Text {
    Q_DECLARE_TR_FUNCTIONS(garden::Text)

public:
    /// It has the parameters of tr(), so that lupdate can take it for that. `count` is for %n.
    static LaterText later(const char* source, std::nullptr_t comment = nullptr, int count = -1);
};

/// Text that is the same in every language: a user's, the system's, or punctuation such as "%1: %2".
LaterText verbatim(QString text);
LaterText joined(const QList<LaterText>& parts, const QString& separator);
/// For a sentence: "A, B, and 3 more".
LaterText firstFewOf(const QList<LaterText>& names, qsizetype mostNamed, const QString& separator = ", ");

inline QString toQString(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

/// Characters as the limits count them: an emoji is one.
inline qsizetype characterCount(const QString& text) {
    return text.toUcs4().size();
}

} // namespace garden
