#include "editor/importing/program/program_reader.h"

#include "editor/base/text.h"
#include "editor/importing/program/grid_search.h"
#include "editor/importing/program/parser.h"
#include "editor/importing/program/string_rows.h"

#include <QRegularExpression>

namespace garden::program {
namespace {

/// No level can be written in code without one of these.
bool hasQuoteOrBracket(QStringView text) {
    return std::ranges::any_of(text, [](QChar letter) {
        // The first tests only keep a huge text of bare rows quick.
        return letter != u'.' && letter != u'#' && letter != u'\n' &&
               isOneOf(letter.unicode(), U"\"'`[({“”„‘’«");
    });
}

bool isTextOrNumber(const Value& value) {
    return value.kind == Value::Kind::Text || value.kind == Value::Kind::Number;
}

bool hasLineOfWords(const QString& text) {
    static const QRegularExpression line(R"(^[ \t]*+\p{L}[\p{Ll} ])", QRegularExpression::MultilineOption);
    return text.contains(line);
}

/// A copy of a text, from which stretches of the original can be wiped.
class Remainder {
public:
    explicit Remainder(const QString& source) : m_start(source.constData()), m_text(source) {}

    /// With the comma or semicolon after it.
    void wipe(QStringView stretch) {
        QChar* const first = m_text.data() + (stretch.data() - m_start);
        if (QChar& next = first[stretch.size()]; next == u',' || next == u';')
            next = QChar();
        std::replace_if(
            first, first + stretch.size(), [](QChar letter) { return letter != u'\n'; }, QChar());
    }

    QString take() { return std::move(m_text.remove(QChar())); }

private:
    const QChar* m_start;
    QString m_text;
};

/// Names each run of rows in a docstring or in comments, which may be a level that a pupil has put aside.
class RowsInComments {
public:
    void add(const Token& comment) {
        static const QRegularExpression row(R"([#.:O]{12}|[01]{12}|([01], ?){11})");
        forEachLine(comment.spelling, [&](QStringView text, int number) {
            const int line = comment.place.line + number - 1;
            if (!row.match(text.left(200)).hasMatch())
                return;
            m_firstLine = line == m_lastLine + 1 && m_lastLine > 0 ? m_firstLine : line;
            m_lastLine = line;
            if (line - m_firstLine + 1 == limits::height.lowest) {
                addNoteUpTo(mostNotesOnScraps, m_notes,
                            Note{Text::later("The rows from line %1 on were left out: they are in a comment.")
                                     .arg(m_firstLine)}
                                .asLoss());
            }
        });
    }

    const QList<Note>& notes() const { return m_notes; }

private:
    int m_firstLine = 0;
    int m_lastLine = 0;
    QList<Note> m_notes;
};

Candidates search(Parser& parser, const ReadOptions& options,
                  const std::function<void(const Value&)>& onStatement) {
    GridSearch search(options);
    while (const std::optional<Value> statement = parser.nextStatement()) {
        options.progress.stopIfCancelled();
        search.takeStatement(*statement);
        onStatement(*statement);
    }
    return search.finish();
}

bool hasGrid(const Candidates& candidates) {
    return std::ranges::any_of(candidates,
                               [](const Candidate& candidate) { return candidate.rows.isGrid(); });
}

/// Blocks that add equally many rows to one list are levels to choose from, as under `if` and `else`. Any
/// others build one level between them.
void judgeAlternatives(Candidates& candidates) {
    for (Candidate& candidate : candidates) {
        Candidate* const other = candidate.alternative;
        if (other == nullptr ||
            (candidate.rows.isGrid() && candidate.rows.rowCount() == other->rows.rowCount()))
            continue;
        const Note fault = other->rows.found().faults.value(0, computedAt({candidate.line, 1}));
        candidate.rows.addFault(fault);
        other->rows.addFault(fault);
    }
}

/// Each `["#..#"]` in a list of them is a row of that grid, and no trace of another.
void dropNeedlessTraces(Candidates& candidates) {
    std::vector<QStringView> runs;
    for (const Candidate& candidate : candidates) {
        if (candidate.isLoose)
            runs.push_back(candidate.spelling);
    }
    std::erase_if(candidates, [&](const Candidate& candidate) {
        const auto holdsIt = [&](QStringView run) {
            return run.begin() <= candidate.spelling.begin() && candidate.spelling.end() <= run.end();
        };
        return !candidate.rows.isGrid() &&
               (!candidate.rows.hasTraceOfGrid() || std::ranges::any_of(runs, holdsIt));
    });
}

/// Rows with no list around them are several levels where gaps part them into twelves.
std::vector<FoundGrid> partedAtGaps(FoundGrid grid) {
    constexpr std::size_t height = limits::standardHeight;
    const TextRows& rows = grid.rows;
    std::vector<FoundGrid> parts;
    for (std::size_t start = 0; start < rows.size(); start += height) {
        if (rows.size() % height != 0 || (start > 0 && rows[start].line <= rows[start - 1].line + 1))
            return {std::move(grid)};
        parts.push_back(
            {{rows.begin() + start, rows.begin() + start + height}, grid.title, grid.notes, grid.faults});
    }
    return parts;
}

std::vector<FoundGrid> gridsOf(Candidates candidates, const ReadOptions& options) {
    judgeAlternatives(candidates);
    dropNeedlessTraces(candidates);
    std::ranges::stable_sort(candidates, {}, &Candidate::line);
    std::vector<FoundGrid> grids;
    QHash<QString, int> numbers;
    for (Candidate& candidate : candidates) {
        FoundGrid& whole = candidate.rows.found();
        tidyRowsOfStrings(whole, options);
        for (FoundGrid& grid :
             candidate.isLoose ? partedAtGaps(std::move(whole)) : std::vector{std::move(whole)}) {
            if (candidate.unclosed && grid.faults.isEmpty() && !grid.isStandard()) {
                grid.faults << faultOnLine(
                    *candidate.unclosed,
                    Text::later("The bracket on line %1 is never closed, so rows may be missing."));
            }
            if (candidate.isOneOfMany && !grid.title.isEmpty())
                grid.title += ' ' + QString::number(++numbers[grid.title]);
            grids.push_back(std::move(grid));
        }
    }
    return grids;
}

} // namespace

Reading readProgram(const QString& text, const ReadOptions& options) {
    if (!hasQuoteOrBracket(text))
        return {.rest = text};
    // Bare rows that start with a wall look just like comments, so those stay for the reader of bare text.
    Remainder remainder(text);
    Parser parser(text);
    std::vector<bool> isInComment(text.size() + 1);
    const auto offsetOf = [&](QStringView stretch) { return stretch.data() - text.constData(); };
    RowsInComments rowsInComments;
    parser.onComment = [&](const Token& comment) {
        std::fill_n(isInComment.begin() + offsetOf(comment.spelling), comment.spelling.size(), true);
        const bool followsCode = !comment.startsLine && text[offsetOf(comment.spelling) - 1].isSpace();
        if (!comment.spelling.startsWith(u'#') || followsCode || hasQuoteOrBracket(comment.spelling)) {
            remainder.wipe(comment.spelling);
            rowsInComments.add(comment);
        }
    };
    Candidates candidates = search(parser, options, [&](const Value& statement) {
        // A list with no text or number in it may hold bare rows, whose quotes were never typed.
        if (statement.holds(isTextOrNumber) &&
            (statement.kind == Value::Kind::Assignment || hasQuoteOrBracket(statement.spelling)))
            remainder.wipe(statement.spelling);
    });
    if (hasGrid(candidates)) {
        const QString rest = remainder.take();
        const bool isOnlyCode = !text.contains(u"```") && (!hasLineOfWords(rest) || hasLineOfCode(text));
        return {gridsOf(std::move(candidates), options), true, rest, isOnlyCode, 0, rowsInComments.notes()};
    }

    remainder = Remainder(text);
    Reading reading{gridsOf(std::move(candidates), options)};
    Parser opened(text, Tokeniser::Comments::Opened);
    for (const Candidate& candidate : search(opened, options, [](const Value&) {})) {
        if (candidate.rows.isGrid() && isInComment[offsetOf(candidate.spelling)]) {
            reading.commentedOutLine =
                reading.commentedOutLine > 0 ? reading.commentedOutLine : candidate.line;
            remainder.wipe(candidate.spelling);
        }
    }
    reading.isProgram = !reading.grids.empty() || reading.commentedOutLine > 0 || hasLineOfCode(text);
    reading.rest = remainder.take();
    return reading;
}

} // namespace garden::program
