#pragma once

#include <QCoreApplication>
#include <QString>

#include <string>

namespace garden {

class LaterText;

/// Gives code outside a QObject its tr(): Text::tr("Hit a wall!").
class Text {
    Q_DECLARE_TR_FUNCTIONS(garden::Text)

public:
    static LaterText later(const char* source);
};

/// For tables, which outlast a language: `title = Text::later("Picture")`, and `title()` translates it.
class LaterText {
public:
    QString operator()() const { return m_source == nullptr ? QString() : Text::tr(m_source); }

private:
    friend class Text;
    const char* m_source = nullptr;
};

inline LaterText Text::later(const char* source) {
    LaterText text;
    text.m_source = source;
    return text;
}

inline QString toQString(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

/// Characters as the limits count them: an emoji is one.
inline qsizetype characterCount(const QString& text) {
    return text.toUcs4().size();
}

} // namespace garden
