#include "editor/importing/text/dotted_lines.h"

#include "editor/base/text.h"

namespace garden {
namespace {

bool hasWallAtEachEnd(const TextRow& row) {
    return !row.letters.empty() && row.letters.front().value == U'#' && row.letters.back().value == U'#';
}

template <typename Rows>
int widestGapAmong(Rows first, Rows end) {
    int widest = 0;
    for (; first + 1 < end; ++first)
        widest = std::max(widest, std::abs(first[1].line - first->line));
    return widest;
}

/// The rows run from `edge` inwards. A stray empty line in an open garden means nothing by itself.
template <typename Rows>
bool startsWithLineToWriteOn(Rows edge, Rows end, bool isUnderWords, bool isUnderColon) {
    const Rows inner = std::find_if_not(edge, end, std::mem_fn(&TextRow::hasOnlyDots));
    if (inner - edge >= limits::height.lowest || end - inner < limits::height.lowest)
        return false;
    const bool standsApart = widestGapAmong(edge, inner + 1) > widestGapAmong(inner, end);
    const bool isWalled = std::all_of(inner, end, hasWallAtEachEnd);
    return (std::any_of(edge, inner, std::mem_fn(&TextRow::isLabelled)) && !inner->isLabelled) ||
           (standsApart && (isUnderWords || isWalled)) || (inner != edge && isUnderColon && isWalled);
}

} // namespace

FoundGrid withDottedLinesRefused(FoundGrid grid) {
    const TextRows& rows = grid.rows;
    const auto refuse = [&](const TextRow& row) {
        grid.faults << Note{
            Text::later("Line %1 has only dots, and may be a line to write on. If it is a row, put it right "
                        "next to the other rows, with no words beside or above it.")
                .arg(row.line),
            row.line, 1};
    };
    if (startsWithLineToWriteOn(rows.begin(), rows.end(), !grid.title.isEmpty(), grid.isUnderColon))
        refuse(rows.front());
    if (startsWithLineToWriteOn(rows.rbegin(), rows.rend(), false, false))
        refuse(rows.back());
    return grid;
}

} // namespace garden
