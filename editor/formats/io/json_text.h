#pragma once

#include <QJsonArray>
#include <QJsonDocument>

namespace garden {

/// Any value as compact JSON. Qt writes only whole objects and arrays.
inline QByteArray jsonText(const QJsonValue& value) {
    QJsonArray wrapper;
    wrapper << value;
    return QJsonDocument(wrapper).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

} // namespace garden
