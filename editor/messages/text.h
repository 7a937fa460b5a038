#pragma once

#include <QCoreApplication>
#include <QString>

#include <string>

namespace garden {

/// Gives code outside a QObject its tr(): Text::tr("Hit a wall!").
class Text {
    Q_DECLARE_TR_FUNCTIONS(garden::Text)
};

inline QString toQString(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

/// Characters as the limits count them: an emoji is one.
inline qsizetype characterCount(const QString& text) {
    return text.toUcs4().size();
}

} // namespace garden
