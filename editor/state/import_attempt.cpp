#include "editor/state/import_attempt.h"

namespace garden {
namespace {

ImportAttempt readDraftOnce(const Draft& draft, const QString& text, const ReadOptions& options) {
    try {
        ImportAttempt attempt{readDraft(draft, text, options)};
        if (attempt.result->draft)
            attempt.letters = attempt.result->draft->letters;
        return attempt;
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

} // namespace

// A reading that succeeds no longer says what was decided, so the choices are added one at a time.
ImportAttempt attemptImport(const Draft& draft, const ImportChoices& choices) {
    ReadOptions options{.walls = choices.walls};
    ImportAttempt attempt = readDraftOnce(draft, choices.text, options);
    const QList<ForeignLetter> letters = attempt.letters;
    for (const ForeignLetter& foreign : letters) {
        if (const auto chosen = choices.letters.find(foreign.letter); chosen != choices.letters.end())
            options.letters.insert(*chosen);
    }
    if (!options.letters.empty())
        attempt = readDraftOnce(draft, choices.text, options);

    const std::optional<QSize> oddSize = attempt.oddSize;
    if (oddSize && choices.size) {
        options.anySize = true;
        options.size = *choices.size;
        attempt = readDraftOnce(draft, choices.text, options);
    }
    attempt.letters = letters;
    attempt.oddSize = oddSize;
    return attempt;
}

} // namespace garden
