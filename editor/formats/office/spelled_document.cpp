#include "editor/formats/office/spelled_document.h"

#include "editor/io/note.h"
#include "editor/io/size_limits.h"
#include "editor/messages/text.h"

#include <QRegularExpression>

namespace garden {
namespace {

/// More empty rows than a board is high say nothing more.
constexpr qint64 mostEmptyRows = 100;
/// What holding a cell or a row costs, in characters.
constexpr qint64 costOfCell = 16;

} // namespace

void SpelledDocument::spend(qint64 characters) {
    m_spent += characters;
    if (m_spent > limits::textBytes)
        throw FileError(Text::tr("The document's text is larger than the limit of 64 MiB."));
}

void SpelledDocument::addText(QStringView text) {
    spend(text.size());
    (m_tables.empty() ? m_text : m_tables.back().cell) += text;
}

void SpelledDocument::openTable(bool isSheet) {
    spend(8 * costOfCell);
    m_tables.push_back({isSheet});
}

void SpelledDocument::closeCell(qint64 repeats) {
    if (m_tables.empty())
        return;
    Table& table = m_tables.back();
    const QString cell = std::exchange(table.cell, {}).trimmed();
    if (cell.isEmpty() && table.isSheet) {
        table.emptyCells += repeats;
        return;
    }
    spend(table.emptyCells * costOfCell + repeats * (cell.size() + costOfCell));
    table.row.resize(table.row.size() + std::exchange(table.emptyCells, 0));
    table.row.insert(table.row.size(), repeats, cell);
}

void SpelledDocument::closeRow(qint64 repeats) {
    if (m_tables.empty())
        return;
    Table& table = m_tables.back();
    table.emptyCells = 0;
    if (table.row.isEmpty()) {
        table.emptyRows = std::min(table.emptyRows + repeats, mostEmptyRows);
        return;
    }
    spend((table.emptyRows + repeats) * costOfCell);
    table.rows.resize(table.rows.size() + std::exchange(table.emptyRows, 0));
    table.rows.insert(table.rows.size(), repeats, std::exchange(table.row, {}));
}

void SpelledDocument::closeTable() {
    if (m_tables.empty())
        return;
    const QList<QStringList> rows = m_tables.back().rows;
    const bool isSheet = m_tables.back().isSheet;
    m_tables.pop_back();
    qsizetype width = 0;
    for (const QStringList& row : rows)
        width = std::max(width, row.size());
    for (const QStringList& row : rows)
        addText(lineOf(row, isSheet ? width : row.size()));
    addText(u"\n");
}

QString SpelledDocument::lineOf(const QStringList& cells, qsizetype width) const {
    static const QRegularExpression needsQuotes("[,;\t]");
    // A cell of several lines holds a whole grid, not one of its letters.
    if (std::ranges::any_of(cells, [](const QString& cell) { return cell.contains('\n'); }))
        return cells.join("\n\n") + '\n';
    QString line;
    for (qsizetype index = 0; index < width; ++index) {
        const QString cell = cells.value(index);
        if (m_joinsCells) {
            line += cell.isEmpty() ? " " : cell;
        } else {
            line += index > 0 ? u"," : u"";
            line += width > 1 && !cell.isEmpty() && cell.contains(needsQuotes) ? '"' + cell + '"' : cell;
        }
    }
    return line + '\n';
}

QString SpelledDocument::takeText() {
    return std::exchange(m_text, {});
}

} // namespace garden
