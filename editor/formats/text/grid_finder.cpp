#include "editor/formats/text/grid_finder.h"

#include "editor/formats/text/line_reader.h"
#include "editor/messages/text.h"

#include <QRegularExpression>

namespace garden {
namespace {

// These keep the memory for a huge text small. No text of levels within the limits comes near them.
constexpr qsizetype longestLine = 1'000'000;
constexpr std::size_t rowsWorthParting = 1200;
constexpr std::size_t mostLettersInBlock = 4'000'000;
constexpr std::size_t mostRowsInBlock = 5000;

FileError boardPastLimit(int line) {
    return FileError(Text::tr("The board is larger than the limit of 96×72."), line, 1);
}

template <typename Visit>
void forEachLine(QStringView text, Visit visit) {
    int number = 0;
    for (qsizetype start = 0; start < text.size();) {
        qsizetype end = start;
        while (end < text.size() && text[end] != u'\n')
            ++end;
        visit(text.mid(start, end - start), ++number);
        start = end + 1;
    }
}

/// The name in a heading, a comment, a sheet's cell or an assignment. Empty for other code.
QString titleIn(QStringView line) {
    static const QRegularExpression code(R"(```|~~~|\[.* v\]|^\s*(when|delete all|sep=))");
    static const QRegularExpression wrapping(R"(^([\s#>*/"',;]|const |let |var )+|([\s#*"',;:]|=.*)+$)");
    QString title = line.left(2 * limits::nameLength).toString();
    return title.contains(code) ? QString() : title.remove(wrapping);
}

class BlockGatherer {
public:
    BlockGatherer(bool anySize, const std::function<void(FoundGrid)>& take)
        : m_anySize(anySize), m_take(take) {}

    void addWords(QStringView line) {
        finish();
        std::rotate(m_above.rbegin(), m_above.rbegin() + 1, m_above.rend());
        m_above[0] = line;
    }

    void addGap(int gap) { m_gap += gap; }

    void addRow(TextRow row) {
        row.gap += std::exchange(m_gap, 0);
        if (m_rows.size() >= rowsWorthParting && (row.gap > m_rows.back().gap || row.isEmpty()))
            finish();
        m_letterCount += row.letters.size();
        if (m_rows.size() >= mostRowsInBlock || m_letterCount > mostLettersInBlock)
            throw boardPastLimit(row.line);
        m_rows.push_back(std::move(row));
    }

    void finish() {
        if (m_rows.empty())
            return;
        m_letterCount = 0;
        for (FoundGrid& grid : gridsInBlock(std::exchange(m_rows, {}), m_anySize)) {
            if (grid.rows.size() >= limits::height.lowest)
                grid.title = takeTitle();
            m_take(std::move(grid));
        }
    }

private:
    /// The nearest line with a name. "level = [" gives way to a comment above it.
    QString takeTitle() {
        QString variable;
        for (const QStringView line : std::exchange(m_above, {})) {
            QString title = titleIn(line);
            if (!title.isEmpty() && !line.contains(u'='))
                return title;
            if (variable.isEmpty())
                variable = title;
        }
        return variable;
    }

    bool m_anySize;
    const std::function<void(FoundGrid)>& m_take;
    std::vector<TextRow> m_rows;
    std::size_t m_letterCount = 0;
    int m_gap = 0;
    /// The last lines of words, nearest first.
    std::array<QStringView, 3> m_above;
};

} // namespace

void findGrids(QStringView text, const ReadOptions& options, const std::function<void(FoundGrid)>& take) {
    BlockGatherer gatherer(options.anySize, take);
    forEachLine(text, [&](QStringView line, int number) {
        LineContent content =
            line.isEmpty() ? LineContent{.gapAfter = 1} : readLine(line.left(longestLine), options);
        if (line.size() > longestLine && !content.rows.empty())
            throw boardPastLimit(number);
        if (content.isWords)
            gatherer.addWords(line);
        for (TextRow& row : content.rows) {
            row.line = number;
            gatherer.addRow(std::move(row));
        }
        gatherer.addGap(content.gapAfter);
    });
    gatherer.finish();
}

FoundGrid longestEvenRun(QStringView text) {
    struct Run {
        int firstLine = 0;
        int height = 0;
        qsizetype width = 0;
    };
    Run run;
    Run longest;
    forEachLine(text, [&](QStringView line, int number) {
        const qsizetype width =
            line.size() - std::ranges::count_if(line, [](QChar unit) { return unit.isLowSurrogate(); });
        if (width != run.width)
            run = {number, 0, width};
        if (++run.height > longest.height && width >= limits::width.lowest)
            longest = run;
    });
    if (longest.width > limits::width.highest || longest.height > limits::height.highest)
        throw boardPastLimit(longest.firstLine);

    FoundGrid grid;
    int linesLeftOut = 0;
    forEachLine(text, [&](QStringView line, int number) {
        if (number >= longest.firstLine && number < longest.firstLine + longest.height)
            grid.rows.push_back({exactLetters(line), number});
        else if (!line.trimmed().isEmpty())
            ++linesLeftOut;
    });
    if (linesLeftOut > 0) {
        grid.notes << Note{Text::tr("Lines %1 to %2 were taken as the level, and the other lines left out.")
                               .arg(longest.firstLine)
                               .arg(longest.firstLine + longest.height - 1)};
    }
    return grid;
}

FoundGrid allLinesAsRows(QStringView text) {
    FoundGrid grid;
    forEachLine(text, [&](QStringView line, int number) {
        if (line.size() > 2 * limits::width.highest || grid.rows.size() > limits::height.highest)
            throw boardPastLimit(number);
        if (!line.isEmpty())
            grid.rows.push_back({exactLetters(line), number});
    });
    return grid;
}

} // namespace garden
