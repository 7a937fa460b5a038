#include "editor/packs/draft.h"

#include <algorithm>

namespace garden {

void TextAnnotations::addLetters(const QList<ForeignLetter>& more) {
    // Prose mistaken for a grid can hold any number of letters. Correcting the text brings up the rest.
    constexpr qsizetype mostLetters = 120;
    for (const ForeignLetter& foreign : more) {
        const auto known = std::ranges::find(letters, foreign.letter, &ForeignLetter::letter);
        if (known != letters.end())
            known->count = std::max(known->count, foreign.count);
        else if (letters.size() < mostLetters)
            letters << foreign;
    }
}

void TextAnnotations::add(const TextAnnotations& more) {
    addLetters(more.letters);
    rowNumbers.insert(more.rowNumbers.begin(), more.rowNumbers.end());
    faults << more.faults;
}

} // namespace garden
