#pragma once

#include "core/model/level.h"
#include "core/model/pack.h"
#include "editor/base/note.h"
#include "editor/base/progress.h"
#include "editor/packs/writing.h"

#include <QByteArray>
#include <QStringList>

#include <map>
#include <memory>
#include <optional>

/// What every reader takes and gives.

namespace garden {

/// A letter in a draft that is not one of ours, or that stands for a tile of a Tiled map.
struct ForeignLetter {
    char32_t letter = 0;
    /// For people: "x" in quotes, a space, Tile 5.
    QString label;
    /// What it is if the teacher does not choose; none where she must.
    std::optional<Tile> usual;
    /// In the grid that has the most of it.
    int count = 0;
};

/// What a reading saw in a text, whether it gave levels or not. Lines count from 1.
struct TextAnnotations {
    /// In order of appearance. Letters that the options have mapped are still listed.
    QList<ForeignLetter> letters;
    /// For each line on which a row starts, that row's number in its level.
    std::map<int, int> rowNumbers;
    /// What is wrong with each faulty row, at its line and column.
    QList<Note> faults;

    void addLetters(const QList<ForeignLetter>& more);
    void add(const TextAnnotations& more);
};

/// What the import preview shows of a file that needs a decision. See readDraft().
struct Draft {
    enum class Decision { WrongSize, UnknownLetters, FaultyRow, ForeignTiles, LoneLetter };

    Decision decision = Decision::FaultyRow;
    /// Without its folder and extension. It names the level.
    QString fileName;
    /// The source as text to correct, with "\n" between lines. Other kinds of file are spelled as text.
    QString text;
    /// Its row and column are the line and column in `text`, in UTF-16 units; 0 where there is no place.
    Note problem;
    /// As much as could be read, to draw. Unknown and missing letters are grass.
    Grid grid;
    /// The problem's cell in `grid`, if it has one.
    std::optional<Cell> cell;
    /// The cells of the other faults in `grid`.
    std::vector<Cell> otherCells;
    TextAnnotations annotations;
    /// The name, start and rules, where the source had them and the text cannot hold them.
    std::optional<Level> settings;
    /// Whether the source stated the start in `settings`.
    bool hasStart = false;
    /// A pack with no levels, for the pictures and the story that the source had.
    Pack surroundings;
};

/// A file that cannot be read as it is, but that a person could help with.
class NeedsDecision : public FileError {
public:
    NeedsDecision(const Note& note, Draft draft)
        : FileError(note), m_draft(std::make_shared<const Draft>(std::move(draft))) {}

    const std::shared_ptr<const Draft>& draft() const { return m_draft; }

private:
    std::shared_ptr<const Draft> m_draft;
};

/// What to do with a grid that is not 16×12. Pad and Crop accept any size.
enum class SizeChoice {
    Keep,
    /// Add grass on the right and below, up to 16×12. Nothing is cut.
    Pad,
    /// Make it exactly 16×12: keep the top left, and add grass where it is short.
    Crop,
};

struct ReadOptions {
    /// Accept bare text that is not 16×12.
    bool anySize = false;
    /// Another game's text: these letters are walls and all others grass, and so is a space.
    QString walls;
    /// What foreign letters mean, as TextAnnotations::letters lists them. A Tiled map's draft has a letter
    /// for each tile.
    std::map<char32_t, Tile> letters;
    /// A letter that stands once in a level, on the grass where the snake's head starts.
    std::optional<char32_t> startLetter;
    SizeChoice size = SizeChoice::Keep;
    /// For a text that is one part of a file: the index, in the whole file, of its first level.
    int firstIndex = 0;
    /// The file has levels elsewhere, so a text with none is no error.
    bool mayBeEmpty = false;
    Progress progress;
    /// It is given the project.json of a Scratch project, or a program for turtle or pygame, whether or not
    /// that has a level, and whether it may be just as Snake Garden made it.
    std::function<void(const QByteArray&, KitCode, bool)> takeProgram;
};

struct ReadPart;

struct ReadResult {
    Pack pack;
    /// Guesses and warnings.
    QList<Note> notes;
    /// Only a pack file may be saved over; anything else is an import.
    bool isPackFile = false;
    /// The file is one grid, with no words or code around it.
    bool isBareRows = false;
    /// It has the answers to a form, so each level is another person's.
    bool isForm = false;
    /// The first so many levels came with their starts and rules. The others are bare rows.
    int statedCount = 0;
    /// Set when the level was read, but a person should confirm it: a Tiled map that is not ours, or a
    /// lone P, which may be a player and no portal.
    std::shared_ptr<const Draft> draft;
    /// Of a text that is short enough for the import preview.
    TextAnnotations annotations;
    /// Of a file with level codes: the same levels in the same order, by the code or the answer that they
    /// came in, and those that could not be read.
    std::vector<ReadPart> parts;

    /// Drops the levels that fail the test, which gets their indices. The notes follow their levels. One on
    /// a dropped level gets the level -1, unless it is a loss: that is then about the whole file.
    void filterLevels(const std::function<bool(int index)>& isKept);
};

/// One level code of a message, one answer of a form's sheet, or the rest of such a file.
struct ReadPart {
    /// Such as "Row 7". Empty for the rest.
    LaterText label;
    /// Of an answer: its row, blank where `text` came from, and in a sheet the row above all answers.
    QStringList cells;
    QStringList headings;
    /// Its row has other codes, or other answers where a code belongs. They may be other children's.
    bool sharesRow = false;
    /// What was read, as it stands in the file.
    QString text;
    /// The other words of an answer, or the words before a code, which may say whose it is.
    QString context;
    /// Its row has a code in a column that asks for something else, such as the name.
    bool hasStrayCode = false;
    ReadResult result;
    std::optional<Note> error;
    std::shared_ptr<const Draft> draft;

    /// The error, for where the file is shown as a whole.
    Note labelledError() const { return error.value_or(Note()).labelled(label); }
};

/// A file of several codes or answers, of which none can be read. Its note is the first one's.
class NoLevelInParts : public FileError {
public:
    explicit NoLevelInParts(const std::vector<ReadPart>& parts)
        : FileError(parts.front().labelledError()),
          m_parts(std::make_shared<const std::vector<ReadPart>>(parts)) {}

    const std::vector<ReadPart>& parts() const { return *m_parts; }

private:
    std::shared_ptr<const std::vector<ReadPart>> m_parts;
};

/// Words as a level's name, within the limit.
std::string levelNameFrom(const QString& words);
/// The file's name without folder and extension, as the name of a level.
QString nameOfFile(const QString& fileName);

/// For the lesson kit's game for two, of which only the rows are read.
Note secondSnakeNote();

/// Gives a level that came with no start the default one, or another with a note.
void giveStart(Level& level, int index, QList<Note>& notes);

} // namespace garden
