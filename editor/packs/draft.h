#pragma once

#include "core/model/level.h"
#include "editor/base/note.h"

#include <map>
#include <memory>
#include <optional>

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

} // namespace garden
