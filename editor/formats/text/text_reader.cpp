#include "editor/formats/text/text_reader.h"

#include "editor/formats/text/decoding.h"
#include "editor/formats/text/grid_check.h"
#include "editor/formats/text/grid_finder.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

#include <algorithm>

namespace garden {
namespace {

/// Nobody would correct a longer text by hand.
constexpr qsizetype longestDraft = 500'000;
constexpr qsizetype mostScrapNotes = 20;

/// Too little to be a level, beside a real one: a dotted line, a banner, a row quoted in a sentence.
bool isScrap(const FoundGrid& found) {
    return found.rows.size() < limits::height.lowest ||
           std::ranges::all_of(found.rows, &TextRow::isForeign) ||
           std::ranges::all_of(found.rows, [](const TextRow& row) {
               return row.width() < limits::width.lowest && !row.has(ellipsis);
           });
}

ReadOptions withSizeAccepted(ReadOptions options) {
    options.anySize = options.anySize || options.size != SizeChoice::Keep;
    return options;
}

FileError noLevelInText(const QString& text) {
    if (QStringView(text).trimmed().isEmpty())
        return FileError(Text::tr("The file is empty."));
    return FileError(Text::tr("There is no level in this file. A level is 12 rows of 16 letters, with . for "
                              "grass and # for a wall."));
}

ReadResult levelsInText(const QString& text, const QString& name, const ReadOptions& options) {
    std::vector<Level> levels;
    std::vector<QList<Note>> guesses;
    const auto add = [&](const FoundGrid& found) {
        if (levels.size() == limits::levelsInPack)
            throw FileError(describeLevelLimit());
        Grid grid = readGrid(found, options, guesses.emplace_back());
        levels.push_back({.name = levelNameFrom(found.title), .grid = std::move(grid)});
    };

    ReadResult result;
    FoundGrid largestScrap;
    if (!options.walls.isEmpty()) {
        largestScrap = longestEvenRun(text);
    } else {
        findGrids(text, options, [&](FoundGrid found) {
            if (!isScrap(found)) {
                add(found);
                return;
            }
            if (found.width() >= limits::width.lowest && result.notes.size() < mostScrapNotes)
                result.notes << Note{Text::tr("Line %1 looks like a row, but is not part of a level.")
                                         .arg(found.rows[0].line)};
            if (found.rows.size() > largestScrap.rows.size())
                largestScrap = std::move(found);
        });
    }
    if (levels.empty()) {
        if (largestScrap.rows.empty() ||
            (largestScrap.rows.size() == 1 && largestScrap.width() < limits::standardWidth))
            throw noLevelInText(text);
        add(largestScrap);
    }

    for (Level& level : levels) {
        const int index = result.pack.levelCount();
        if (levels.size() == 1)
            level.name = levelNameFrom(name);
        else if (level.name.empty())
            level.name = levelNameFrom(name.left(limits::nameLength - 5) + ' ' + QString::number(index + 1));
        const QString reference = levelReference(level, index);
        for (const Note& guess : guesses[index])
            result.notes << Note{levels.size() == 1 ? guess.message : guess.located(reference)};
        giveStart(level, reference, result.notes);
        result.pack.levels.emplace_back(std::move(level));
    }
    return result;
}

} // namespace

ReadResult readText(const QString& text, const QString& name, const ReadOptions& options) {
    const QString lines = withPlainLineEnds(text);
    try {
        return levelsInText(lines, name, withSizeAccepted(options));
    } catch (const NeedsDecision& error) {
        if (lines.size() > longestDraft)
            throw FileError(error.note().message, error.note().row, error.note().column);
        Draft draft = *error.draft();
        draft.fileName = name;
        draft.text = lines;
        throw NeedsDecision(error.note(), draft);
    }
}

ReadResult readSpelledText(const QString& text, const QString& name, const ReadOptions& options) {
    try {
        return readText(text, name, options);
    } catch (const NeedsDecision& error) {
        const Cell cell = error.draft()->cell.value_or(Cell{});
        throw NeedsDecision({error.note().message, cell.row, cell.column}, *error.draft());
    } catch (const FileError& error) {
        throw FileError(error.note().message);
    }
}

ReadResult readMapDraft(const Draft& draft, const QString& text, const ReadOptions& options) {
    ReadOptions mapped{.anySize = true, .letters = options.letters, .size = options.size};
    for (const ForeignLetter& letter : draft.letters) {
        if (letter.usual)
            mapped.letters.emplace(letter.letter, *letter.usual);
    }
    const QString lines = withPlainLineEnds(text);
    const FoundGrid found = allLinesAsRows(lines);
    if (found.rows.empty())
        throw noLevelInText(lines);

    ReadResult result;
    Level level = draft.settings.value_or(Level{});
    try {
        level.grid = readGrid(found, mapped, result.notes);
    } catch (const NeedsDecision& error) {
        Draft next = *error.draft();
        const QList<ForeignLetter> typed = std::exchange(next.letters, draft.letters);
        for (const ForeignLetter& letter : typed) {
            if (std::ranges::count(draft.letters, letter.letter, &ForeignLetter::letter) == 0)
                next.letters << letter;
        }
        next.fileName = draft.fileName;
        next.settings = draft.settings;
        next.text = lines;
        throw NeedsDecision(error.note(), next);
    }
    if (!draft.hasStart)
        giveStart(level, levelReference(level, 0), result.notes);
    result.pack.levels.emplace_back(std::move(level));
    return result;
}

ReadResult readRows(const QStringList& rows, const QString& name, const ReadOptions& options) {
    return readSpelledText(rows.join('\n'), name, options);
}

} // namespace garden
