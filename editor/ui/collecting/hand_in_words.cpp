#include "editor/ui/collecting/hand_in_words.h"

#include "editor/base/text.h"
#include "editor/classroom/pupil_names.h"
#include "editor/doctor/doctor_messages.h"
#include "editor/ui/importing/import_preview.h"

#include <QLocale>

namespace garden {

QString handInStatus(const ClassCollection& collection, const HandIn& handIn) {
    if (!handIn.level)
        return Text::tr("Could not be read");
    const Diagnosis& diagnosis = collection.diagnosisOf(handIn.current());
    if (diagnosis.verdict != Verdict::Fair)
        return verdictLabel(diagnosis);
    // In words, since "2/5" beside a child's name reads as a mark.
    const QStringList toPlay{Text::tr("Gentle to play"), Text::tr("Easy to play"), Text::tr("Tricky to play"),
                             Text::tr("Hard to play"), Text::tr("Fiendish to play")};
    return verdictLabel(diagnosis) + " · " + toPlay.value(diagnosis.difficulty - 1);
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
    return list.inputOf(handIn).error.value_or(Note()).message();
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
    const QStringList guesses = list.guessesOf(handIn);
    paragraphs << guesses.mid(0, mostGuesses);
    if (guesses.size() > mostGuesses)
        paragraphs << Text::tr("The class report has %n more notes.", nullptr,
                               static_cast<int>(guesses.size() - mostGuesses));
    return paragraphs;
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
    QStringList parts{Text::tr("%n pupils", nullptr, static_cast<int>(pupils.size())),
                      Text::tr("%n levels", nullptr, levels)};
    if (verdicts[Verdict::Fair] > 0)
        parts << Text::tr("%n fair", nullptr, verdicts[Verdict::Fair]);
    if (verdicts[Verdict::Unfair] > 0)
        parts << Text::tr("%n unfair", nullptr, verdicts[Verdict::Unfair]);
    if (verdicts[Verdict::Unknown] > 0)
        parts << Text::tr("%n unsure", nullptr, verdicts[Verdict::Unknown]);
    if (verdicts[Verdict::Broken] > 0)
        parts << Text::tr("%n broken", nullptr, verdicts[Verdict::Broken]);
    if (repeats > 0)
        parts << Text::tr("%n the same as another", nullptr, repeats);
    if (unreadable > 0)
        parts << Text::tr("%n could not be read", nullptr, unreadable);
    return parts.join(" · ");
}

QString whenKept(const KeptNotes& kept) {
    return QLocale().toString(kept.writtenAt, Text::tr("d MMMM yyyy, HH:mm"));
}

} // namespace garden
