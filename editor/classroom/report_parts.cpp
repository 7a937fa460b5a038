#include "editor/classroom/report_parts.h"

namespace garden {
namespace {

QString reportCell(const QString& text) {
    // One line a level, whatever is in a name.
    QString cell = text.simplified();
    // Some spreadsheets split at semicolons, and then ignore quotes that began in an earlier cell.
    for (qsizetype place = cell.size() - 1; place >= 0; --place) {
        const QStringView before = QStringView(cell).left(place).trimmed();
        if (QStringView(u"=+-@").contains(cell[place]) &&
            (before.isEmpty() || before.endsWith(';') || before.endsWith('"')))
            cell.insert(place, '\'');
    }
    if (cell.contains(',') || cell.contains('"') || cell.contains(';'))
        return '"' + cell.replace('"', "\"\"") + '"';
    return cell;
}

} // namespace

QString reportLine(QStringList cells) {
    for (QString& cell : cells)
        cell = reportCell(cell);
    return cells.join(',') + "\r\n";
}

QByteArray reportBytes(const QString& lines) {
    return "\xEF\xBB\xBF" + lines.toUtf8();
}

QJsonObject withSource(QJsonObject object, const Input& input) {
    object["file"] = input.path;
    if (!input.entry.isEmpty())
        object["entry"] = input.entry;
    return object;
}

} // namespace garden
