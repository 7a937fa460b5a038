#include "editor/ui/importing/import_attempt.h"

namespace garden {
namespace {

ImportAttempt readDraftOnce(const Draft& draft, const QString& text, const ReadOptions& options) {
    try {
        const ReadResult result = readDraft(draft, text, options);
        return {.result = result, .annotations = result.annotations};
    } catch (const NeedsDecision& error) {
        const Draft& next = *error.draft();
        ImportAttempt attempt{std::nullopt, next.problem, next.grid, next.otherCells, next.annotations};
        if (next.cell)
            attempt.cells.push_back(*next.cell);
        if (next.decision == Draft::Decision::WrongSize)
            attempt.oddSize = QSize(next.grid.width(), next.grid.height());
        return attempt;
    } catch (const FileError& error) {
        return {.problem = error.note()};
    }
}

} // namespace

// A choice can change which lines are rows, and a correction can make a choice needless. So each is brought
// in only once a reading has asked for it.
ImportAttempt attemptImport(const Draft& draft, const ImportChoices& choices) {
    ReadOptions options{.walls = choices.walls};
    TextAnnotations asked;
    std::optional<QSize> oddSize;
    for (;;) {
        ImportAttempt attempt = readDraftOnce(draft, choices.text, options);
        asked.addLetters(attempt.annotations.letters);
        oddSize = attempt.oddSize ? attempt.oddSize : oddSize;

        bool hasNewChoice = oddSize && choices.size && !options.anySize;
        if (hasNewChoice) {
            options.anySize = true;
            options.size = *choices.size;
        }
        for (const ForeignLetter& foreign : asked.letters) {
            if (const auto chosen = choices.letters.find(foreign.letter); chosen != choices.letters.end())
                hasNewChoice |= options.letters.insert(*chosen).second;
            if (foreign.letter == choices.startLetter && foreign.count == 1 && !options.startLetter) {
                options.startLetter = foreign.letter;
                hasNewChoice = true;
            }
        }
        if (!hasNewChoice) {
            attempt.annotations.letters = asked.letters;
            attempt.oddSize = oddSize;
            return attempt;
        }
    }
}

} // namespace garden
