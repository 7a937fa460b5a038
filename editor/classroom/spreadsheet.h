#pragma once

#include <QList>
#include <QString>

#include <variant>

namespace garden {

/// One sheet, under headings that stay in view and can be filtered.
struct Spreadsheet {
    /// Text is never taken for a formula or a link.
    using Cell = std::variant<QString, double>;

    struct Column {
        QString heading;
        /// In digits.
        double width = 0;
        bool isCentred = false;
    };

    QString name;
    QList<Column> columns;
    QList<QList<Cell>> rows;
};

/// Throws FileError.
QByteArray xlsxBytes(const Spreadsheet& sheet);

} // namespace garden
