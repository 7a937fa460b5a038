#include "editor/ui/collecting/hand_in_words.h"

#include "editor/base/language.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/classroom/class_games.h"
#include "editor/doctor/doctor_messages.h"
#include "editor/ui/importing/import_preview.h"

#include <QLocale>

namespace garden {
namespace {

/// The levels in a game are the teacher's if they were handed out, or if another pupil's game has them too.
bool isLevelOfNote(const ClassList& list, const HandIn& handIn) {
    if (!list.fileOf(handIn).game || handIn.notes.fixed || list.fileOf(handIn).hasDraft)
        return true;
    return handIn.level && !handIn.notes.isHandedOut && !handIn.twin;
}

QString gameRemark(const HandIn& handIn) {
    if (!handIn.game)
        return {};
    return handIn.notes.isAgain ? Text::tr("Handed in again") : handIn.isLate ? Text::tr("New") : QString();
}

QString withPlanning(const QString& remark, const ClassCollection& collection, const HandIn& handIn) {
    if (!handIn.level || !collection.diagnosisOf(handIn.current()).needsPlanning())
        return remark;
    const QString planning = Text::tr("Needs planning");
    return remark.isEmpty() ? planning : QString(remark + " · " + planning);
}

} // namespace

bool isGameAlone(const ClassList& list, const HandIn& handIn) {
    return handIn.game && !handIn.level && !list.fileOf(handIn).hasDraft;
}

QString handInStatus(const ClassCollection& collection, const HandIn& handIn) {
    if (!handIn.level)
        return isGameAlone(collection.list(), handIn) ? Text::tr("A game with no level")
               : handIn.game                          ? Text::tr("Level not readable")
                                                      : Text::tr("Could not be read");
    const Diagnosis& diagnosis = collection.diagnosisOf(handIn.current());
    if (diagnosis.verdict != Verdict::Fair)
        return verdictLabel(diagnosis);
    if (const std::optional<Par> par = diagnosis.par())
        return verdictLabel(diagnosis) + " · " + describePar(*par);
    // In words, since "2/5" beside a child's name reads as a mark.
    const QStringList toPlay{Text::tr("Gentle to play"), Text::tr("Easy to play"), Text::tr("Tricky to play"),
                             Text::tr("Hard to play"), Text::tr("Fiendish to play")};
    return verdictLabel(diagnosis) + " · " + toPlay.value(diagnosis.difficulty - 1);
}

QString handInRemark(const ClassList& list, const HandIn& handIn) {
    const FileOrigin& origin = list.fileOf(handIn).origin;
    if (origin.sender.kind == Sender::Kind::Teams && origin.attempt == 0)
        return Text::tr("Only a working copy");
    if (handIn.isOutdated)
        return Text::tr("There is a newer one");
    if (handIn.notes.isAgain)
        return Text::tr("Handed in again");
    if (handIn.notes.fixed || handIn.isMended)
        return Text::tr("Fixed");
    if (handIn.notes.isHandedOut)
        return Text::tr("As you handed it out");
    if (handIn.twin) {
        const HandIn& twin = list.handIns()[*handIn.twin];
        const QString& other = list.pupilOf(twin).shownName;
        if (twin.pupil == handIn.pupil)
            return Text::tr("Same as their other");
        return other.isEmpty() ? Text::tr("Same as another") : Text::tr("Same as %1's").arg(other);
    }
    if (ImportPreview::draftOf(list.inputOf(handIn)))
        return handIn.level ? Text::tr("Check its tiles") : Text::tr("You can fix it");
    return handIn.isLate ? Text::tr("New") : QString();
}

QString handInFootnote(const ClassCollection& collection, const HandIn& handIn) {
    return withPlanning(handInRemark(collection.list(), handIn), collection, handIn);
}

QString shortTitleOf(const ClassList& list, const HandIn& handIn) {
    const FileOrigin& origin = list.fileOf(handIn).origin;
    const bool namesSender = list.pupilOf(handIn).notes.senders.size() > 1 && origin.sender.isAccount();
    const QString sender = namesSender ? origin.sender.name + '/' : QString();
    const QString task = origin.sender.kind == Sender::Kind::Teams ? origin.task + '/' : QString();
    return origin.ownPath.isEmpty() ? list.titleOf(handIn)
                                    : list.titleOf(handIn, sender + task + origin.ownPath);
}

QString handInReason(const ClassList& list, const HandIn& handIn) {
    return list.inputOf(handIn).error.value_or(Note()).message();
}

QStringList handInDetails(const ClassCollection& collection, const HandIn& handIn) {
    constexpr qsizetype mostGuesses = 8;
    const ClassList& list = collection.list();
    QStringList paragraphs;
    const Pupil& pupil = list.pupilOf(handIn);
    if (const QString& context = list.fileOf(handIn).context; !context.isEmpty())
        paragraphs << Text::tr("Beside it in the file: %1").arg(context);
    const bool isSignedInDoubt =
        handIn.level && !(*handIn.level)->author.empty() && pupil.shownName.isEmpty();
    if ((list.isSignedByAnother(handIn) || isSignedInDoubt) && !handIn.notes.isHandedOut)
        paragraphs
            << Text::tr("The level is signed \"%1\".").arg(toQString((*handIn.level)->author).simplified());
    if (!pupil.notes.remarks.comment.isEmpty() && (handIn.notes.isAgain || handIn.isLate))
        paragraphs << Text::tr("This is new since you wrote your comment. Check that it still fits.");
    if (handIn.notes.isAgain &&
        std::ranges::any_of(pupil.gone, [](const ClassNotes::Item& item) { return item.fixed.has_value(); }))
        paragraphs << Text::tr("Your fix of the earlier one is not used.");
    if (!handIn.level)
        return paragraphs << handInReason(list, handIn);
    const Diagnosis& diagnosis = collection.diagnosisOf(handIn.current());
    if (diagnosis.needsPlanning())
        paragraphs << describePlanning(diagnosis);
    for (const std::vector<Finding>& cause : groupedByCause(diagnosis.findings)) {
        if (!cause.front().isLessonNote())
            paragraphs << describeCause(*handIn.current(), cause);
    }
    if (handIn.notes.isHandedOut)
        paragraphs << Text::tr("It is the same as a level in your pack, or as an example.");
    if (handIn.twin) {
        const HandIn& twin = list.handIns()[*handIn.twin];
        const QString& name = list.pupilOf(twin).shownName;
        paragraphs << Text::tr("This is the same garden as %1.")
                          .arg(name.isEmpty() ? list.titleOf(twin)
                                              : QString(name + " · " + shortTitleOf(list, twin)));
    }
    if (handIn.notes.fixed || handIn.isMended)
        paragraphs << Text::tr("You have fixed this level. The pupil's file is as it was.");
    const QStringList guesses = list.guessesOf(handIn);
    paragraphs << guesses.mid(0, mostGuesses);
    if (guesses.size() > mostGuesses)
        paragraphs << Text::tr("There are %n more notes on this file.", nullptr,
                               static_cast<int>(guesses.size() - mostGuesses));
    return paragraphs;
}

std::vector<int> handInsInView(const ClassList& list, const Pupil& pupil, bool withFolded) {
    std::vector<int> shown = pupil.handIns;
    if (!withFolded)
        std::erase_if(shown, [&](int index) { return list.handIns()[index].isFolded(); });
    const std::vector<int> games = countingGamesOf(list, pupil);
    std::ranges::stable_sort(shown, {}, [&](int index) {
        return std::tuple(std::ranges::find(games, index) - games.begin(), list.handIns()[index].canFold,
                          !list.handIns()[index].level);
    });
    return shown;
}

std::vector<int> levelsInView(const ClassList& list, const Pupil& pupil) {
    std::vector<int> shown = handInsInView(list, pupil);
    std::erase_if(shown, [&](int index) { return !isLevelOfNote(list, list.handIns()[index]); });
    return shown;
}

QString pupilStatus(const ClassCollection& collection, const Pupil& pupil) {
    const std::vector<int> shown = levelsInView(collection.list(), pupil);
    if (shown.empty())
        return pupil.handIns.empty() ? describeNoWork(pupil) : QString();
    const HandIn& first = collection.list().handIns()[shown.front()];
    if (shown.size() == 1)
        return handInStatus(collection, first);
    const QString verdict =
        first.level ? verdictLabel(collection.diagnosisOf(first.current())) : handInStatus(collection, first);
    return verdict + " · " + Text::tr("and %n more", nullptr, static_cast<int>(shown.size() - 1));
}

QString pupilRemark(const ClassList& list, const Pupil& pupil) {
    if (list.needsSortingOut(pupil) && pupil.handIns.empty())
        return Text::tr("Your comment is waiting");
    if (list.mayBeSeveral(pupil))
        return Text::tr("May be several pupils");
    if (list.needsSortingOut(pupil))
        return pupil.shownName.isEmpty() ? list.inputOf(list.handIns()[pupil.handIns.front()]).name
                                         : Text::tr("Who is this on the register?");
    for (const int index : handInsInView(list, pupil)) {
        const HandIn& handIn = list.handIns()[index];
        if (QString remark = isLevelOfNote(list, handIn) ? handInRemark(list, handIn) : gameRemark(handIn);
            !remark.isEmpty())
            return remark;
    }
    return {};
}

QString pupilFootnote(const ClassCollection& collection, const Pupil& pupil) {
    const ClassList& list = collection.list();
    const std::vector<int> shown = levelsInView(list, pupil);
    const QString remark = pupilRemark(list, pupil);
    return shown.size() == 1 ? withPlanning(remark, collection, list.handIns()[shown.front()]) : remark;
}

QString describePupil(const ClassList& list, const Pupil& pupil) {
    const std::vector<int> shown = handInsInView(list, pupil);
    const QString work =
        !shown.empty() ? list.fileOf(list.handIns()[shown.front()]).origin.ownPath : describeNoWork(pupil);
    return QString(nameOrQuestion(pupil) + " · " + work).simplified();
}

QString collectionSummary(const ClassCollection& collection) {
    const ClassList& list = collection.list();
    std::map<Verdict, int> verdicts;
    int levels = 0;
    int repeats = 0;
    int unreadable = 0;
    int games = 0;
    for (const HandIn& handIn : list.handIns()) {
        if (handIn.canFold)
            continue;
        games += handIn.game ? 1 : 0;
        if (!isLevelOfNote(list, handIn))
            continue;
        if (!handIn.level) {
            ++unreadable;
        } else if (!handIn.notes.isHandedOut) {
            ++levels;
            ++verdicts[collection.diagnosisOf(handIn.current()).verdict];
            repeats += handIn.notes.isRepeat ? 1 : 0;
        }
    }
    const qsizetype lines = list.classRegister().names.size();
    const auto hasWork = [&](const Pupil& pupil) {
        return !pupil.handIns.empty() && (lines == 0 || pupil.line >= 0);
    };
    const int pupils = static_cast<int>(std::ranges::count_if(list.pupils(), hasWork));
    QStringList parts{lines == 0 ? Text::tr("%n pupils", nullptr, pupils)
                                 : Text::tr("%1 of %2 handed in").arg(pupils).arg(lines)};
    if (games > 0)
        parts << Text::tr("%n games", nullptr, games);
    if (games == 0 || levels > 0)
        parts << Text::tr("%n levels", nullptr, levels);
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
    return localeOfDates().toString(kept.writtenAt, Text::tr("d MMMM yyyy, HH:mm"));
}

} // namespace garden
