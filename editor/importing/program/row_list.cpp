#include "editor/importing/program/row_list.h"

#include "editor/base/text.h"
#include "editor/importing/program/value_rows.h"
#include "editor/importing/program/wrapping.h"
#include "editor/packs/rows.h"

namespace garden::program {
namespace {

/// Past the limits either way. What lies beyond would only take memory.
constexpr std::size_t mostRowsKept = 5000;
constexpr std::size_t mostLettersKept = 200;

/// A row whose quotes were never typed: `1000000000000001,`
std::optional<TextRow> rowOfDigits(const Value& number) {
    const qsizetype skipped = number.spelling.startsWith(u"0b") ? 2 : 0;
    if (number.kind != Value::Kind::Number || number.spelling.size() < leastSureLength + skipped)
        return std::nullopt;
    TextRow row{exactLetters(number.spelling.sliced(skipped)), number.place.line};
    for (Letter& letter : row.letters)
        letter.column += number.place.column - 1 + static_cast<int>(skipped);
    return row;
}

/// The ends that C gives a list, and a setting beside the rows: `[…, NULL]`, `[…, 5]`, `f(…, speed=5)`.
bool isNoEntry(const Value& entry) {
    return entry.kind == Value::Kind::Number || entry.isBinding() || entry.is(Value::Kind::Word, u"NULL") ||
           entry.is(Value::Kind::Word, u"nullptr");
}

} // namespace

Note faultOnLine(Place place, const LaterText& sentence) {
    return {sentence.arg(place.line), place.line, place.column};
}

Note computedAt(Place place) {
    return faultOnLine(
        place,
        Text::later("Line %1 works rows out while the program runs, and Snake Garden never runs a program. "
                    "Write each row out in full, as in \"#......#\"."));
}

bool RowList::add(const Value& entry) {
    const Value& inner = withoutWrapping(entry);
    std::optional<TextRow> row = inner.kind == Value::Kind::Number ? rowOfDigits(inner) : rowOf(inner);
    // A forgotten comma joins two rows, and `"####\n#..#"` holds two. A long row may be cut in two, though.
    if (inner.kind == Value::Kind::Text && inner.origins.size() > 1) {
        TextRows lines = linesOfText(inner);
        const bool areRows = row ? inner.flaw != Value::Flaw::None : lines.size() < limits::height.lowest;
        if (lines.size() > 1 && areRows &&
            (rowCount() == 0 || !row || row->width() != m_grid.rows[0].width())) {
            addRows(std::move(lines));
            return true;
        }
    }
    if (row)
        addRows({std::move(*row)});
    if (row || isNoEntry(inner))
        return row.has_value();
    const bool isRowLike = looksLikeComputedRow(inner);
    if (const Value* const cell =
            isRowLike && inner.kind == Value::Kind::List ? linesOfCells(inner).other : nullptr) {
        addFault(faultOnLine(
            cell->place,
            Text::later(
                "Line %1 has a cell that is not one letter or one whole number. A comma may be missing.")));
    }
    addComputed(inner.place, isRowLike);
    return false;
}

void RowList::addRows(TextRows rows) {
    for (TextRow& row : rows) {
        if (rowCount() >= mostRowsKept || row.letters.size() > mostLettersKept)
            addFault(boardPastLimit(row.line).note());
        if (rowCount() >= mostRowsKept)
            return;
        if (row.letters.size() > mostLettersKept)
            row.letters = Letters(row.letters.begin(), row.letters.begin() + mostLettersKept);
        m_hasTrace = m_hasTrace || isSureRow(row);
        m_grid.rows.push_back(std::move(row));
    }
}

void RowList::addComputed(Place place, bool isRowLike) {
    if (hasRoomForFaultOn(place.line))
        m_grid.faults << computedAt(place);
    m_hasTrace = m_hasTrace || isRowLike;
}

void RowList::addFault(const Note& fault) {
    if (hasRoomForFaultOn(fault.row))
        m_grid.faults << fault;
}

void RowList::addAll(RowList other) {
    for (const Note& fault : other.m_grid.faults)
        addFault(fault);
    addRows(std::move(other.m_grid.rows));
    m_hasTrace = m_hasTrace || other.m_hasTrace;
}

bool RowList::hasRoomForFaultOn(int line) const {
    const QList<Note>& faults = m_grid.faults;
    return faults.isEmpty() || (faults.last().row != line && faults.size() < limits::height.highest);
}

} // namespace garden::program
