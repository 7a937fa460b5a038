#include "editor/state/import_attempt.h"

#include <algorithm>

namespace garden {
namespace {

ImportAttempt readDraftOnce(const Draft& draft, const QString& text, const ReadOptions& options) {
    try {
        return {readDraft(draft, text, options)};
    } catch (const NeedsDecision& error) {
        const Draft& next = *error.draft();
        ImportAttempt attempt{std::nullopt, next.problem, next.grid, next.cell, next.letters};
        if (next.decision == Draft::Decision::WrongSize)
            attempt.oddSize = QSize(next.grid.width(), next.grid.height());
        return attempt;
    } catch (const FileError& error) {
        return {std::nullopt, Note{error.note().message}};
    }
}

void addNewLetters(QList<ForeignLetter>& known, const QList<ForeignLetter>& found) {
    for (const ForeignLetter& foreign : found) {
        if (std::ranges::count(known, foreign.letter, &ForeignLetter::letter) == 0)
            known << foreign;
    }
}

} // namespace

// A reading stops at its first problem, and one that succeeds no longer says what was decided.
// So each choice is brought in only once a reading has asked for it.
ImportAttempt attemptImport(const Draft& draft, const ImportChoices& choices) {
    ReadOptions options{.walls = choices.walls};
    // A map's tiles can be given other meanings even when it reads with the usual ones.
    const bool isMap = draft.decision == Draft::Decision::ForeignTiles;
    QList<ForeignLetter> letters = isMap ? draft.letters : QList<ForeignLetter>();
    std::optional<QSize> oddSize;
    for (;;) {
        ImportAttempt attempt = readDraftOnce(draft, choices.text, options);
        addNewLetters(letters, attempt.letters);
        oddSize = attempt.oddSize ? attempt.oddSize : oddSize;

        bool hasNewChoice = oddSize && choices.size && !options.anySize;
        if (hasNewChoice) {
            options.anySize = true;
            options.size = *choices.size;
        }
        for (const ForeignLetter& foreign : letters) {
            if (const auto chosen = choices.letters.find(foreign.letter); chosen != choices.letters.end())
                hasNewChoice |= options.letters.insert(*chosen).second;
        }
        if (!hasNewChoice) {
            attempt.letters = letters;
            attempt.oddSize = oddSize;
            return attempt;
        }
    }
}

} // namespace garden
