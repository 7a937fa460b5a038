#include "editor/widgets/collecting/hand_in_words.h"

#include "editor/files/collecting/pupil_names.h"
#include "editor/messages/doctor_messages.h"
#include "editor/messages/text.h"
#include "editor/widgets/importing/import_preview.h"

#include <QLocale>

namespace garden {

QString handInStatus(const ClassCollection& collection, const HandIn& handIn) {
    if (!handIn.level)
        return Text::tr("Could not be read");
    const Diagnosis& diagnosis = collection.diagnosisOf(handIn.current());
    if (diagnosis.verdict != Verdict::Fair)
        return verdictLabel(diagnosis);
    // In words, since "2/5" beside a child's name reads as a mark.
    return Text::tr("%1 · %2 to play").arg(verdictLabel(diagnosis), difficultyLabel(diagnosis.difficulty));
}

QString handInRemark(const ClassList& list, const HandIn& handIn) {
    if (handIn.notes.hasChanged)
        return Text::tr("Handed in again");
    if (handIn.isOutdated)
        return Text::tr("There is a newer one");
    if (handIn.notes.fixed || handIn.isMended)
        return Text::tr("Fixed");
    if (handIn.notes.isHandedOut)
        return handIn.canFold ? Text::tr("As you handed it out") : Text::tr("Nothing of their own");
    if (handIn.twin) {
        const QString& other = list.handIns()[*handIn.twin].notes.pupil;
        return pupilKey(other) == pupilKey(handIn.notes.pupil) ? Text::tr("Same as their other")
                                                               : Text::tr("Same as %1's").arg(other);
    }
    if (ImportPreview::draftOf(list.inputOf(handIn)))
        return handIn.level ? Text::tr("Check its tiles") : Text::tr("You can fix it");
    return handIn.isLate ? Text::tr("New") : QString();
}

QString handInReason(const ClassList& list, const HandIn& handIn) {
    return list.inputOf(handIn).error.value_or(Note()).message;
}

QStringList handInDetails(const ClassCollection& collection, const HandIn& handIn) {
    constexpr qsizetype mostGuesses = 8;
    const ClassList& list = collection.list();
    QStringList paragraphs;
    if (handIn.notes.hasChanged) {
        paragraphs << Text::tr("This has changed since you worked on it. Check that your comment still fits. "
                               "A fix of the earlier one is not used.");
    }
    if (handIn.isLate && !list.commentFor(handIn.notes.pupil).isEmpty())
        paragraphs << Text::tr("This is new since you last worked here. Check that your comment still fits.");
    if (!handIn.level)
        return paragraphs << handInReason(list, handIn);
    const Diagnosis& diagnosis = collection.diagnosisOf(handIn.current());
    for (const std::vector<Finding>& cause : groupedByCause(diagnosis.findings)) {
        if (!cause.front().isLessonNote())
            paragraphs << describeCause(*handIn.current(), cause);
    }
    if (handIn.notes.isHandedOut)
        paragraphs << Text::tr("It has the tiles of a level in your pack, or of an example.");
    if (handIn.twin)
        paragraphs
            << Text::tr("This is the same garden as %1.").arg(list.titleOf(list.handIns()[*handIn.twin]));
    if (handIn.notes.fixed || handIn.isMended)
        paragraphs << Text::tr("You have fixed this level. The pupil's file is as it was.");
    return paragraphs + list.guessesOf(handIn).mid(0, mostGuesses);
}

QString collectionSummary(const ClassCollection& collection) {
    QSet<QString> pupils;
    std::map<Verdict, int> verdicts;
    int levels = 0;
    int repeats = 0;
    int unreadable = 0;
    for (const HandIn& handIn : collection.list().handIns()) {
        if (!handIn.canFold)
            pupils << pupilKey(handIn.notes.pupil);
        if (!handIn.level) {
            ++unreadable;
        } else if (!handIn.notes.isHandedOut) {
            ++levels;
            ++verdicts[collection.diagnosisOf(handIn.current()).verdict];
            repeats += handIn.notes.isRepeat ? 1 : 0;
        }
    }
    QStringList parts{pupils.size() == 1 ? Text::tr("1 pupil") : Text::tr("%1 pupils").arg(pupils.size()),
                      levels == 1 ? Text::tr("1 level") : Text::tr("%1 levels").arg(levels)};
    const auto add = [&](int count, const QString& words) {
        if (count > 0)
            parts << words.arg(count);
    };
    add(verdicts[Verdict::Fair], Text::tr("%1 fair"));
    add(verdicts[Verdict::Unfair], Text::tr("%1 unfair"));
    add(verdicts[Verdict::Unknown], Text::tr("%1 unsure"));
    add(verdicts[Verdict::Broken], Text::tr("%1 broken"));
    add(repeats, Text::tr("%1 the same as another"));
    add(unreadable, Text::tr("%1 could not be read"));
    return parts.join(" · ");
}

QString whenKept(const KeptNotes& kept) {
    return QLocale().toString(kept.writtenAt, Text::tr("d MMMM yyyy, HH:mm"));
}

} // namespace garden
