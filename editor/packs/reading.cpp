#include "editor/packs/reading.h"

#include "core/game/start_finder.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"

#include <QFileInfo>
#include <QHash>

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

void ReadResult::filterLevels(const std::function<bool(int index)>& isKept) {
    std::vector<SharedLevel> kept;
    QHash<int, int> newIndices;
    for (int index = 0; index < pack.levelCount(); ++index) {
        if (isKept(index)) {
            newIndices.insert(index, static_cast<int>(kept.size()));
            kept.push_back(pack.levels[index]);
        }
    }
    pack.levels = std::move(kept);
    statedCount = static_cast<int>(std::count_if(newIndices.keyBegin(), newIndices.keyEnd(),
                                                 [this](int index) { return index < statedCount; }));
    for (Note& note : notes) {
        if (note.level)
            note.level = newIndices.value(*note.level, -1);
        if (note.level == -1 && note.isLoss)
            note.level.reset();
    }
}

std::string levelNameFrom(const QString& words) {
    QString name = words.left(limits::nameLength);
    if (!name.isEmpty() && name.back().isHighSurrogate())
        name.chop(1);
    return name.toStdString();
}

QString nameOfFile(const QString& fileName) {
    return toQString(levelNameFrom(QFileInfo(fileName).completeBaseName()));
}

Note secondSnakeNote() {
    return Note{Text::later("This game has a second snake, which was left out: only its rows were read.")}
        .asLoss();
}

void giveStart(Level& level, int index, QList<Note>& notes) {
    level.start = chooseStart(level);
    if (level.start != Start{}) {
        notes << Note{Text::later("%1: the usual start has no room, so the snake starts at %2, heading %3.")
                          .arg(levelReference(level, index), describeCell(level.start.head),
                               describeHeading(level.start.heading))}
                     .aboutLevel(index);
    }
}

} // namespace garden
