#include "editor/importing/text/text_reader.h"

#include "core/game/start_finder.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/importing/text/decoding.h"
#include "editor/importing/text/grid_check.h"
#include "editor/importing/text/grid_choice.h"
#include "editor/importing/text/grid_finder.h"
#include "editor/packs/pack_file.h"

#include <algorithm>

namespace garden {
namespace {

/// Nobody would correct a longer text by hand.
constexpr qsizetype longestDraft = 500'000;

void placeStart(Level& level, std::optional<Cell> head, int index, QList<Note>& notes) {
    if (head)
        level.start = startAt(level, *head);
    else
        giveStart(level, index, notes);
}

/// Checks the grids of one text as they are found.
class TextReading {
public:
    TextReading(QString text, QString name, ReadOptions options)
        : m_text(withPlainLineEnds(std::move(text))), m_name(std::move(name)), m_options(std::move(options)) {
        m_options.anySize = m_options.anySize || m_options.size != SizeChoice::Keep;
    }

    ReadResult read() {
        findLevelGrids(m_text, m_options, m_result.notes, [this](const FoundGrid& found) { check(found); });
        if (m_fault)
            throw NeedsDecision(m_fault->problem, completed(*m_fault));
        if (m_lacksWallLetters && !m_hasWall) {
            throw FileError(Text::later("None of the wall letters \"%1\" is in the file's rows.")
                                .arg(verbatim(m_options.walls))
                                .then(Text::later("Check them: capitals count.")));
        }
        for (Checked& checked : m_levels)
            addLevel(checked);
        if (mayHavePlayer())
            m_result.draft = std::make_shared<const Draft>(completed(
                {.decision = Draft::Decision::LoneLetter, .grid = m_result.pack.levels.front()->grid}));
        return std::move(m_result);
    }

private:
    struct Checked {
        Level level;
        std::optional<Cell> start;
        QList<Note> guesses;
    };

    /// Goes on past a fault, so that the preview can mark every faulty row.
    void check(const FoundGrid& found) {
        if (m_levels.size() == limits::levelsInPack)
            throw FileError(describeLevelLimit());
        CheckedGrid checked = checkGrid(found, m_options);
        if (m_text.size() <= longestDraft)
            m_result.annotations.add(checked.annotations);
        else if (checked.fault)
            throw FileError(checked.fault->problem);
        if (!m_fault)
            m_fault = std::move(checked.fault);
        m_lacksWallLetters |= checked.lacksWallLetters;
        m_hasWall = m_hasWall || !checked.grid.cellsOf(Tile::Wall).empty();
        m_levels.push_back({{.name = levelNameFrom(found.title), .grid = std::move(checked.grid)},
                            checked.start,
                            checked.notes});
    }

    void addLevel(Checked& checked) {
        Level& level = checked.level;
        const int index = m_options.firstIndex + m_result.pack.levelCount();
        const bool isAlone = m_levels.size() == 1;
        if (!isAlone && toQString(level.name).contains(QChar::ReplacementCharacter)) {
            level.name.clear();
            if (!m_result.notes.contains(namesNotUnicodeNote()))
                m_result.notes << namesNotUnicodeNote();
        }
        if (isAlone)
            level.name = levelNameFrom(m_name);
        else if (level.name.empty())
            level.name = levelNameFrom(m_name.left(limits::nameLength - 5) + ' ' +
                                       QString::number(m_result.pack.levelCount() + 1));
        for (const Note& guess : checked.guesses)
            m_result.notes
                << (isAlone ? guess : guess.within(levelReference(level, index))).aboutLevel(index);
        placeStart(level, checked.start, index, m_result.notes);
        m_result.pack.levels.emplace_back(std::move(level));
    }

    bool mayHavePlayer() const { return !m_result.annotations.letters.isEmpty() && hasLoneP(m_result.pack); }

    Draft completed(Draft draft) const {
        draft.fileName = m_name;
        draft.text = m_text;
        draft.annotations = m_result.annotations;
        return draft;
    }

    QString m_text;
    QString m_name;
    ReadOptions m_options;
    std::vector<Checked> m_levels;
    std::optional<Draft> m_fault;
    bool m_lacksWallLetters = false;
    bool m_hasWall = false;
    ReadResult m_result;
};

} // namespace

bool hasLoneP(const Pack& pack) {
    return std::ranges::any_of(
        pack.levels, [](const SharedLevel& level) { return level->grid.cellsOf(Tile::PortalP).size() == 1; });
}

ReadResult readText(QString text, const QString& name, const ReadOptions& options) {
    return TextReading(std::move(text), name, options).read();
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

ReadResult readPackInText(const QString& text, const Progress& progress) {
    const qsizetype start = text.indexOf('{');
    const bool isBare = QStringView(text).left(start).trimmed().isEmpty();
    const QByteArray json = isBare ? text.toUtf8() : text.left(text.lastIndexOf('}') + 1).mid(start).toUtf8();
    ReadResult result = readPackFile(json, progress);
    result.isPackFile = isBare;
    if (!isBare)
        result.notes << Note{Text::later("The text around the pack was left out.")};
    return result;
}

ReadResult readPastedText(const QString& text, const QString& name, const ReadOptions& options) {
    if (!text.contains(packFileTag) || !text.contains('{'))
        return readSpelledText(text, name, options);
    ReadResult result = readPackInText(text, options.progress);
    result.isPackFile = false;
    return result;
}

ReadResult readMapDraft(const Draft& draft, const QString& text, const ReadOptions& options) {
    ReadOptions mapped{.anySize = true,
                       .letters = options.letters,
                       .startLetter = options.startLetter,
                       .size = options.size};
    for (const ForeignLetter& letter : draft.annotations.letters) {
        if (letter.usual)
            mapped.letters.emplace(letter.letter, *letter.usual);
    }
    const QString lines = withPlainLineEnds(text);
    const FoundGrid found = allLinesAsRows(lines);
    if (found.rows.empty())
        throw noLevelInText(lines);

    CheckedGrid checked = checkGrid(found, mapped);
    // The draft's letters go first, since they have their tiles' labels.
    ReadResult result{
        .pack = draft.surroundings, .notes = checked.notes, .annotations = {draft.annotations.letters}};
    result.annotations.add(checked.annotations);
    if (std::optional<Draft>& next = checked.fault) {
        next->fileName = draft.fileName;
        next->settings = draft.settings;
        next->surroundings = draft.surroundings;
        next->text = lines;
        next->annotations = result.annotations;
        throw NeedsDecision(next->problem, *next);
    }
    Level level = draft.settings.value_or(Level{});
    level.grid = std::move(checked.grid);
    if (checked.start || !draft.hasStart)
        placeStart(level, checked.start, 0, result.notes);
    result.pack.levels.emplace_back(std::move(level));
    return result;
}

} // namespace garden
