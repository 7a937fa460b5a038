#include "editor/ui/common/seconds_box.h"

#include "editor/base/words/level_messages.h"

#include <QRegularExpression>

namespace garden {

QString SecondsBox::numberIn(const QString& text) const {
    return QString(text).remove(suffix()).trimmed().replace(',', '.');
}

QString SecondsBox::textFromValue(int value) const {
    return inSeconds(value);
}

int SecondsBox::valueFromText(const QString& text) const {
    return qRound(numberIn(text).toDouble() * 1000);
}

QValidator::State SecondsBox::validate(QString& text, int& /*position*/) const {
    static const QRegularExpression seconds(R"(^\d{0,2}(\.\d{0,3})?$)");
    const QString number = numberIn(text);
    if (!seconds.match(number).hasMatch() || valueFromText(text) > maximum())
        return QValidator::Invalid;
    const bool hasDigits = !number.isEmpty() && number != ".";
    return hasDigits && valueFromText(text) >= minimum() ? QValidator::Acceptable : QValidator::Intermediate;
}

} // namespace garden
