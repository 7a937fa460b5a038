#include "editor/widgets/collecting/hand_in_words.h"

#include "editor/messages/doctor_messages.h"
#include "editor/messages/text.h"
#include "editor/widgets/importing/import_preview.h"

namespace garden {

QString handInStatus(const ClassCollection& collection, const ClassCollection::Entry& entry) {
    if (!entry.level)
        return Text::tr("Could not be read");
    const Diagnosis& diagnosis = collection.diagnosisOf(entry);
    if (diagnosis.difficulty == 0)
        return verdictLabel(diagnosis.verdict);
    return Text::tr("%1 · %2 %3/5")
        .arg(verdictLabel(diagnosis.verdict), difficultyLabel(diagnosis.difficulty),
             QString::number(diagnosis.difficulty));
}

QString handInRemark(const ClassCollection& collection, const ClassCollection::Entry& entry) {
    if (entry.twin)
        return Text::tr("Same as %1").arg(collection.titleOf(collection.entries()[*entry.twin]));
    if (ImportPreview::draftOf(collection.inputOf(entry)))
        return entry.level ? Text::tr("Check its tiles") : Text::tr("You can fix it");
    return entry.level && collection.wasFixed(entry) ? Text::tr("Fixed") : QString();
}

QString handInReason(const ClassCollection& collection, const ClassCollection::Entry& entry) {
    return collection.inputOf(entry).error.value_or(Note()).message;
}

QStringList handInDetails(const ClassCollection& collection, const ClassCollection::Entry& entry) {
    constexpr qsizetype mostNotes = 8;
    if (!entry.level)
        return {handInReason(collection, entry)};
    const Level& level = collection.levelOf(entry);
    const Diagnosis& diagnosis = collection.diagnosisOf(entry);
    QStringList paragraphs;
    for (const std::vector<Finding>& cause : groupedByCause(diagnosis.findings)) {
        if (!cause.front().isLessonNote())
            paragraphs << describeCause(level, cause);
    }
    if (entry.twin) {
        paragraphs << Text::tr("This is the same garden as %1.")
                          .arg(collection.titleOf(collection.entries()[*entry.twin]));
    }
    if (collection.wasFixed(entry))
        paragraphs << Text::tr("Fix All has changed this level. The pupil's file is as it was.");
    paragraphs << describeDifficulty(diagnosis);
    for (const Note& note : collection.inputOf(entry).result.notes.mid(0, mostNotes))
        paragraphs << note.message;
    paragraphs.removeAll(QString());
    return paragraphs;
}

QString collectionSummary(const ClassCollection& collection) {
    const int levels = collection.levelCount();
    QStringList parts{levels == 1 ? Text::tr("1 level") : Text::tr("%1 levels").arg(levels)};
    const auto add = [&](qsizetype count, const QString& words) {
        if (count > 0)
            parts << words.arg(count);
    };
    add(collection.countOf(Verdict::Fair), Text::tr("%1 fair"));
    add(collection.countOf(Verdict::Unfair), Text::tr("%1 unfair"));
    add(collection.countOf(Verdict::Unknown), Text::tr("%1 unsure"));
    add(collection.countOf(Verdict::Broken), Text::tr("%1 broken"));
    add(collection.duplicateCount(), Text::tr("%1 the same as another"));
    add(std::ssize(collection.entries()) - levels, Text::tr("%1 could not be read"));
    return parts.join(" · ");
}

} // namespace garden
