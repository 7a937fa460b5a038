#pragma once

#include "core/model/cell.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <vector>

namespace garden {

/// Any value as compact JSON. Qt writes only whole objects and arrays.
inline QByteArray jsonText(const QJsonValue& value) {
    QJsonArray wrapper;
    wrapper << value;
    return QJsonDocument(wrapper).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

/// A short value as people write it, with a space after each comma of a list of numbers: [5, 6].
inline QByteArray spacedJsonText(const QJsonValue& value) {
    return value.isArray() ? jsonText(value).replace(',', ", ") : jsonText(value);
}

inline QJsonValue cellAsJson(Cell cell) {
    return QJsonArray{cell.column, cell.row};
}

inline QJsonArray cellsAsJson(const std::vector<Cell>& cells) {
    QJsonArray pairs;
    for (const Cell cell : cells)
        pairs.append(cellAsJson(cell));
    return pairs;
}

} // namespace garden
