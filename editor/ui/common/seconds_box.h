#pragma once

#include <QSpinBox>

namespace garden {

/// Its value is in milliseconds, and its text in seconds.
class SecondsBox : public QSpinBox {
protected:
    QString textFromValue(int value) const override;
    int valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;

private:
    /// Without the suffix. A decimal comma counts as a point.
    QString numberIn(const QString& text) const;
};

} // namespace garden
