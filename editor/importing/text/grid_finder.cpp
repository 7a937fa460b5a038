#include "editor/importing/text/grid_finder.h"

#include "editor/importing/text/cells.h"
#include "editor/importing/text/line_reader.h"
#include "editor/packs/rows.h"

#include <QRegularExpression>

namespace garden {
namespace {

// These keep the memory for a huge text small. No text of levels within the limits comes near them.
constexpr qsizetype longestLine = 1'000'000;
constexpr std::size_t rowsWorthParting = 1200;
constexpr std::size_t mostLettersInBlock = 4'000'000;
constexpr std::size_t mostRowsInBlock = 5000;

/// `Pond` from the heading `## Pond`, or from a sheet's `"Pond",,,`. Empty for a fence or a Scratch block.
QString titleIn(QStringView line) {
    static const QRegularExpression noTitle(R"(```|~~~|\[.* v\]|^\s*(when|delete all|sep=))");
    static const QRegularExpression wrapping(R"(^[\s#>*/"',;]+|[\s#*"',;:=]+$)");
    QString title = line.left(2 * limits::nameLength).toString();
    return title.contains(noTitle) ? QString() : title.remove(wrapping);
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
            grid.isUnderColon = m_above[0].trimmed().endsWith(u':');
            if (grid.rows.size() >= limits::height.lowest || grid.hasTooFewRows())
                grid.title = takeTitle();
            m_take(std::move(grid));
        }
    }

private:
    /// From the nearest line that has one. A setting such as `speed=3` gives way to a line above it.
    QString takeTitle() {
        QString setting;
        for (const QStringView line : std::exchange(m_above, {})) {
            QString title = titleIn(line);
            if (!title.isEmpty() && !title.contains(u'='))
                return title;
            if (setting.isEmpty())
                setting = title.section(u'=', 0, 0).trimmed();
        }
        return setting;
    }

    bool m_anySize;
    const std::function<void(FoundGrid)>& m_take;
    TextRows m_rows;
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

bool hasRowsOfCells(QStringView text, const ReadOptions& options) {
    int run = 0;
    forEachLine(text, [&](QStringView line, int) {
        if (run >= limits::height.lowest)
            return;
        const Letters letters = exactLetters(line.left(longestLine));
        const auto isSeparatorWall = [&](QChar wall) { return isOneOf(wall.unicode(), U",;|\t"); };
        const bool isCells = std::ranges::none_of(options.walls, isSeparatorWall) &&
                             hasCellSeparators(letters) && lettersOfCells(letters);
        run = isCells ? run + 1 : 0;
    });
    return run >= limits::height.lowest;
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
