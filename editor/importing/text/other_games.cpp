#include "editor/importing/text/other_games.h"

#include "editor/base/text.h"
#include "editor/importing/text/paragraph_gatherer.h"

namespace garden {
namespace {

/// Rows in code that could not be read as a program, such as `add [X  X] to [level v]`: what stands in the
/// first quotes or brackets of each.
void takeOutOfMarks(TextRows& rows) {
    for (const std::u32string_view marks : {U"\"", U"'", U"[]"}) {
        const auto isEnclosed = [&](const TextRow& row) {
            const std::vector<LetterSpan> parts = splitAt(row.letters, marks);
            return parts.size() >= 3 && looksLikeRow(parts[1]);
        };
        if (!holdsForMost(rows, isEnclosed))
            continue;
        for (TextRow& row : rows) {
            if (const std::vector<LetterSpan> parts = splitAt(row.letters, marks); parts.size() >= 2)
                row.letters = Letters(parts[1].begin(), parts[1].end());
        }
    }
    const auto endsInItsOnlyComma = [](const TextRow& row) {
        return std::ranges::count(row.letters, U',', &Letter::value) == 1 && row.letters.back().value == U',';
    };
    if (!holdsForMost(rows, endsInItsOnlyComma))
        return;
    for (TextRow& row : rows)
        row.letters.resize(row.letters.size() - (endsInItsOnlyComma(row) ? 1 : 0));
}

/// A huge line must not take memory. It keeps a letter of its far end, or it could pass for a short row with
/// blanks after it.
QString shortenedIfHuge(QStringView line) {
    const QStringView start = line.left(qsizetype{4} * limits::width.highest);
    return start.toString().append(line.sliced(start.size()).trimmed().right(1));
}

} // namespace

std::vector<FoundGrid> gridsOfAnotherGame(QStringView text, const ReadOptions& options, QList<Note>& notes) {
    ParagraphGatherer gatherer(options);
    qsizetype filledLines = 0;
    forEachLine(text, [&](QStringView line, int number) {
        filledLines += line.trimmed().isEmpty() ? 0 : 1;
        gatherer.add({exactLetters(shortenedIfHuge(line)), number});
    });

    std::vector<FoundGrid> grids = gatherer.take();
    for (FoundGrid& grid : grids) {
        filledLines -= std::ranges::count_if(grid.rows, std::not_fn(isBlankRow));
        grid.notes.clear();
        takeOutOfMarks(grid.rows);
        evenOutBlanks(grid);
    }
    if (filledLines > 0 && grids.size() == 1) {
        notes << Note{Text::later("Lines %1 to %2 were taken as the level, and the other lines left out.")
                          .arg(grids[0].rows.front().line)
                          .arg(grids[0].rows.back().line)};
    } else if (filledLines > 0) {
        notes << Note{Text::later("The lines between the grids were left out.")};
    }
    return grids;
}

} // namespace garden
