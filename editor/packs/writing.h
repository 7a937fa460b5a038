#pragma once

#include "core/doctor/doctor.h"
#include "core/model/pack.h"
#include "editor/base/disk.h"
#include "editor/base/language.h"
#include "editor/base/note.h"
#include "editor/base/progress.h"

#include <QList>

#include <array>
#include <limits>
#include <map>
#include <optional>

/// What every writer takes and gives.

namespace garden {

enum class Paper { A4, Letter };

enum class HandoutPart { Cards, BlankGrids, LettersToPicture, PictureToLetters, AnswerKey, WriteTheMoves };

struct HandoutOptions {
    Paper paper = Paper::A4;
    /// In this order. Each begins a new page. Only puzzles have moves to write.
    QList<HandoutPart> parts{HandoutPart::Cards,
                             HandoutPart::BlankGrids,
                             HandoutPart::LettersToPicture,
                             HandoutPart::PictureToLetters,
                             HandoutPart::WriteTheMoves,
                             HandoutPart::AnswerKey};
};

/// What the class writes its game in.
enum class KitCode { Scratch, Turtle, Pygame };
inline constexpr std::array allKitCodes{KitCode::Scratch, KitCode::Turtle, KitCode::Pygame};
/// As in --code, and the names of the kit's folders.
inline constexpr std::array kitCodeWords{"scratch", "turtle", "pygame"};

enum class KitPart { Cards, Questions, Notes };

struct KitOptions {
    /// None is all three, with the cards for Scratch.
    std::optional<KitCode> code;
    /// What goes to a printer. An exported kit always has all three.
    QList<KitPart> printed{KitPart::Cards, KitPart::Questions, KitPart::Notes};
    /// The steps whose cards go to a printer.
    int firstCard = 0;
    int lastCard = std::numeric_limits<int>::max();

    bool operator==(const KitOptions&) const = default;
};

/// Each puzzle's shortest win, if it has one, by SharedLevel::identity(). Those levels must stay alive.
using PuzzleSolutions = std::map<const void*, std::optional<Solution>>;

struct WriteOptions {
    /// Fixes the apples of a playable export, and chooses the kit's questions.
    std::optional<int> seed;
    HandoutOptions handouts;
    KitOptions kit;
    /// Of all that pupils read. Notes and errors are in the editor's.
    Language language = Language::English;
    /// What the web page's Hand In tells pupils to do with their work. Empty for a general sentence.
    QString handIn;
    /// Whether a game begins with its sounds switched on.
    bool startsWithSound = false;
    /// The puzzles that need not be solved again.
    PuzzleSolutions solved;
    Progress progress;
};

/// What a format makes of a pack, before it touches the disk.
struct Output {
    QByteArray bytes;
    /// Files that belong in the same folder.
    QList<NamedFile> companions;
    QList<Note> notes;
};

/// For each level, its shortest win if it is a puzzle that has one. It may take seconds, and throws
/// WorkStopped if it is cancelled.
std::vector<std::optional<Solution>> solutionsOf(const Pack& pack, const WriteOptions& options);
/// For a format that calls several writers, so that the pack's puzzles are solved once.
WriteOptions withPuzzlesSolved(const Pack& pack, WriteOptions options);

/// Throws FileError with the cause and cell of the first broken level.
void refuseBrokenLevels(const Pack& pack, const LevelChoice& levels = {});

} // namespace garden
