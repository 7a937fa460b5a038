#include "editor/importing/program/row_run.h"

#include "editor/importing/program/value_rows.h"
#include "editor/importing/program/wrapping.h"

#include <QRegularExpression>

namespace garden::program {
namespace {

/// A statement that is longer or deeper is no mere row.
constexpr qsizetype longestRowStatement = 2000;
constexpr int deepestRow = 3;

void findRows(const Value& value, int depth, std::vector<const Value*>& rows, bool& isChanged) {
    if (value.spelling.size() <= limits::width.lowest)
        return;
    if (const std::optional<TextRow> row = rowOf(value)) {
        // The arguments in `colour(0, 0, 0, 1)` are no row.
        if (looksLikeRow(row->letters) && (!value.opensWith(u'(') || row->letters.size() >= 8)) {
            rows.push_back(&value);
            return;
        }
    }
    const std::size_t before = rows.size();
    for (const Value& part : value.parts) {
        if (depth < deepestRow)
            findRows(part, depth + 1, rows, isChanged);
    }
    if (rows.size() > before && value.kind == Value::Kind::Computed)
        isChanged = isChanged || value.parts.size() == 1 || changesRows(value);
}

} // namespace

std::optional<RowRun> RowRun::startingAt(const Value& statement) {
    if (statement.spelling.size() > longestRowStatement)
        return std::nullopt;
    std::vector<const Value*> found;
    bool isChanged = false;
    findRows(statement, 0, found, isChanged);
    if (found.size() != 1)
        return std::nullopt;

    RowRun run;
    run.spelling = statement.spelling;
    run.m_place = statement.place;
    if (isChanged)
        run.rows.addComputed(statement.place, false);
    run.rows.add(*found[0]);

    static const QRegularExpression word(R"(\w+)");
    static const QRegularExpression number(R"(\d+)");
    QString before = QStringView(statement.spelling.begin(), found[0]->spelling.begin()).toString();
    if (statement.isBinding()) {
        run.words << word.match(statement.left().back().spelling).captured();
        if (const QRegularExpressionMatch match = number.match(before); match.hasMatch())
            run.m_number = match.captured().toInt();
    }
    run.m_pattern = before.remove(number).remove(u' ');
    return run;
}

bool RowRun::join(RowRun& next) {
    const bool startsAgain =
        m_number && next.m_number && *next.m_number <= 1 && *m_number >= limits::height.lowest - 1;
    if (next.m_pattern != m_pattern || (startsAgain && rows.rowCount() >= limits::height.lowest))
        return false;
    // `level[11] = …` straight after `level[0] = …` is not the second row.
    if (m_number && next.m_number && *next.m_number - *m_number != 1)
        rows.addComputed(next.m_place, false);
    rows.addAll(std::move(next.rows));
    spelling = spellingFrom(spelling, next.spelling);
    words << next.words;
    m_number = next.m_number;
    return true;
}

} // namespace garden::program
