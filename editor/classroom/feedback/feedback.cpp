#include "editor/classroom/feedback/feedback.h"

#include "editor/base/job.h"
#include "editor/base/text.h"
#include "editor/classroom/class_games.h"
#include "editor/classroom/class_pack.h"
#include "editor/classroom/feedback/game_slip.h"
#include "editor/classroom/feedback/pupil_messages.h"
#include "editor/classroom/level_design.h"
#include "editor/classroom/pupils/pupil_names.h"
#include "editor/doctor/judging.h"
#include "editor/importing/code_reader.h"
#include "editor/importing/companions.h"

namespace garden {
namespace {

bool isAsItCame(const ClassList& list, const HandIn& handIn) {
    return !list.pupilOf(handIn).notes.isNamed && !handIn.notes.isPlaced &&
           !list.inputOf(handIn).result.isForm;
}

/// The teacher's fix with what it changed marked, unless it leaves the picture as it was.
std::optional<Scene> sceneOfTeachersFix(const Level& before, const Level& after) {
    if (before.grid == after.grid && before.start == after.start && before.secondStart == after.secondStart &&
        before.apples == after.apples)
        return std::nullopt;
    Scene scene = Scene::ofLevel(after);
    for (int index = 0; index < after.grid.cellCount(); ++index) {
        const Cell cell = after.grid.cellAt(index);
        if (!before.grid.contains(cell) || before.grid.at(cell) != after.grid.at(cell))
            scene.mark({cell}, Mark::Changed);
    }
    if (before.start != after.start)
        scene.mark({after.start.head}, Mark::Changed);
    if (after.secondStart && before.secondStart != after.secondStart)
        scene.mark({after.secondStart->head}, Mark::Changed);
    for (const Cell apple : after.apples) {
        if (appleNumberAt(before, apple) != appleNumberAt(after, apple))
            scene.mark({apple}, Mark::Changed);
    }
    // An apple that was taken away leaves only its place to show.
    for (const Cell apple : before.apples) {
        if (after.apples.size() < before.apples.size() && appleNumberAt(after, apple) == 0)
            scene.mark({apple}, Mark::Changed);
    }
    return scene;
}

/// Gravel comes last, since neither the page nor the pupils' own games have a way to lay it.
std::optional<Fix> fixForPupil(const Level& level, const Diagnosis& diagnosis, const Progress& progress) {
    if (diagnosis.verdict == Verdict::Unfair || diagnosis.verdict == Verdict::Unknown) {
        for (const Fix::Kind kind : {Fix::Kind::Doors, Fix::Kind::Walls}) {
            if (const Prescription one = prescribeFor(level, diagnosis, progress, kind);
                one.best() != nullptr)
                return *one.best();
        }
    }
    const Prescription prescription = prescribeFor(level, diagnosis, progress);
    if (prescription.best() != nullptr)
        return *prescription.best();
    if (prescription.lowerGoal)
        return prescription.lowerGoal;
    const auto steps = prescription.nextSteps.find(0);
    return steps == prescription.nextSteps.end() || steps->second.empty()
               ? std::nullopt
               : std::optional(steps->second.front());
}

Slip slipForUnreadable(const Input& input, const LaterText& cause) {
    Slip slip{.sentence = Text::tr("Thank you for handing this in: it just does not open as a level yet."),
              .adviceTitle = Text::tr("What to change"),
              .advice = cause()};
    // With a draft, the message names the row and what belongs there. Any other goes on to advise the
    // teacher.
    if (asksForCodeAgain(cause))
        slip.advice = cause.firstSentence()() + '\n' +
                      Text::tr("Choose Hand In again, copy all of the code, and paste it into your answer.");
    else if (!input.draft)
        slip.advice = cause.firstSentence()() + '\n' + describeLevelTextToPupil();
    if (input.draft && !input.draft->grid.cellsOf(Tile::Wall).empty()) {
        slip.picture = Scene(input.draft->grid);
        slip.picture->mark(input.draft->otherCells, Mark::Problem);
        if (input.draft->cell)
            slip.picture->mark({*input.draft->cell}, Mark::Problem);
    }
    return slip;
}

Slip slipFor(const ClassCollection& collection, const HandIn& handIn, const Progress& progress) {
    const Input& input = collection.list().inputOf(handIn);
    const LaterText cause = input.error.value_or(Note()).message;
    if (!handIn.level)
        return slipForUnreadable(input, cause);
    const Level& level = **handIn.level;
    const Diagnosis& diagnosis = collection.diagnosisOf(*handIn.level);
    Slip slip{.picture = Scene::ofFindings(level, diagnosis),
              .sentence = describeVerdictToPupil(level, diagnosis),
              .adviceTitle = Text::tr("One way to fix it")};
    if (handIn.notes.isHandedOut) {
        slip.picture = Scene::ofLevel(level);
        slip.sentence =
            level.isPuzzle()
                ? Text::tr("Thank you for handing this in: it is still the puzzle that you started with.")
                : Text::tr("Thank you for handing this in: it still has the walls that you started with.");
        slip.adviceTitle = Text::tr("Try this next");
        slip.advice =
            level.isPuzzle()
                ? Text::tr("Make it your own: move the numbers or change some walls, and hand it in again.")
                : Text::tr("Make it your own: change some walls, save it, and hand it in again.");
    } else if (!needsCare(diagnosis)) {
        slip.adviceTitle = Text::tr("Try this next");
        slip.advice = suggestNextStepToPupil(level, diagnosis);
    } else if (std::optional<Scene> fixed = sceneOfTeachersFix(level, *handIn.current())) {
        slip.fixed = std::move(fixed);
        slip.advice = Text::tr("The yellow frames show what your teacher changed. Can you find another way?");
    } else {
        const std::optional<Fix> fix = fixForPupil(level, diagnosis, progress);
        slip.advice = suggestFixToPupil(level, diagnosis, fix);
        if (fix && !cellsChangedBy(level, *fix).empty())
            slip.fixed = Scene::ofFix(level, *fix);
    }
    if (handIn.isMended && input.error && handIn.notes.place == 0)
        slip.advice += '\n' + Text::later("Your teacher had to help your file to open.").then(cause)();
    return slip;
}

/// A file's name helps to find out whose it is. Once the teacher has said so, it may be another child's.
QString subjectOf(const ClassList& list, const PublicNames& names, const HandIn& handIn) {
    if (isAsItCame(list, handIn) && (!handIn.level || list.pupilOf(handIn).shownName.isEmpty()))
        return fileNameOf(list.fileOf(handIn).origin.ownPath);
    return handIn.level ? names.titleOf(handIn) : QString();
}

/// Ada's account may have sent in Bo's level too. Bo's slip does not go there, even if that was all.
class MoodleAccounts {
public:
    explicit MoodleAccounts(const ClassList& list) : m_list(list) {
        for (const Pupil& pupil : list.pupils())
            m_pupilNames << keyOfName(pupil.notes.name);
        for (const ClassFile& file : list.pile())
            m_keysByName[keyOfName(file.origin.sender.name)] << file.origin.sender.key;
    }

    void fill(const Pupil& pupil, PupilSlips& slips) const {
        for (const QString& key : pupil.notes.senders) {
            for (const int index : pupil.handIns) {
                const FileOrigin& origin = m_list.fileOf(m_list.handIns()[index]).origin;
                if (origin.sender.key == key && !isAnothers(origin.sender.name, pupil) &&
                    slips.moodlePrefix.isEmpty()) {
                    slips.moodlePrefix = origin.moodlePrefix;
                    slips.moodleName = origin.sender.name;
                }
            }
        }
    }

private:
    bool isAnothers(const QString& account, const Pupil& pupil) const {
        const QString key = keyOfName(account);
        const bool isRenamedNamesake =
            m_keysByName[key].size() > 1 && shareAWord(firstNameOf(pupil.notes.name), account);
        return !key.isEmpty() && key != keyOfName(pupil.notes.name) && m_pupilNames.contains(key) &&
               !isRenamedNamesake;
    }

    const ClassList& m_list;
    QSet<QString> m_pupilNames;
    QHash<QString, QSet<QString>> m_keysByName;
};

/// A game is full of the teacher's levels, and we may not have been shown those.
bool isLevelToAnswer(const ClassList& list, const HandIn& handIn, LevelsInGames wanted) {
    const std::shared_ptr<const marking::MarkedGame>& game = list.fileOf(handIn).game;
    if (!game)
        return true;
    if (!handIn.level || handIn.notes.isHandedOut)
        return wanted == LevelsInGames::All && !handIn.level && list.fileOf(handIn).hasDraft;
    if (wanted == LevelsInGames::All || game->kind == marking::MarkedGame::Kind::Unreadable ||
        handIn.notes.fixed || handIn.isMended)
        return true;
    const marking::Marks& marks = game->marks;
    return handIn.game && marks[marking::Check::Paints].result == marking::Result::Works &&
           marks[marking::Check::TwoSnakes].result == marking::Result::NotYet &&
           pupilsWithTilesOf(list, handIn) == 1;
}

struct Answer {
    enum class For { Level, Game, MissingGame };

    int handIn = 0;
    For subject = For::Level;
};

bool isNamedAsPython(const Input& input) {
    return input.code != KitCode::Scratch || input.name.endsWith(".py", Qt::CaseInsensitive);
}

/// Among games, a project or a program that is empty or does not open was meant to be one.
bool isMissingGame(const ClassList& list, const HandIn& handIn) {
    if (handIn.game)
        return handIn.game->kind == marking::MarkedGame::Kind::NoGame;
    return !handIn.level && !list.fileOf(handIn).hasDraft && handIn.notes.game.isEmpty() &&
           (list.inputOf(handIn).name.endsWith(".sb3", Qt::CaseInsensitive) ||
            isNamedAsPython(list.inputOf(handIn))) &&
           hasGames(list);
}

std::vector<Answer> answersFor(const ClassList& list, const Pupil& pupil, LevelsInGames wanted) {
    std::vector<Answer> answers;
    if (list.mayBeSeveral(pupil))
        return answers;
    for (const int game : countingGamesOf(list, pupil)) {
        if (list.handIns()[game].isMarked())
            answers.push_back({game, Answer::For::Game});
    }
    QSet<QByteArray> seen;
    for (const int index : pupil.handIns) {
        const HandIn& handIn = list.handIns()[index];
        const QByteArray work = handIn.level ? designOf(**handIn.level) : handIn.notes.content;
        const bool isInView = !handIn.canFold || (handIn.isOutdated && handIn.isTicked());
        if (isMissingGame(list, handIn)) {
            if (isInView && answers.empty())
                answers.push_back({index, Answer::For::MissingGame});
        } else if (isInView && !seen.contains(work) && isLevelToAnswer(list, handIn, wanted)) {
            answers.push_back({index});
            seen << work;
        }
    }
    return answers;
}

} // namespace

QList<PupilSlips> feedbackFor(const ClassCollection& collection, Language language, LevelsInGames levels,
                              const Progress& progress) {
    const InLanguage forClass(language);
    const ClassList& list = collection.list();
    std::vector<Answer> answered;
    for (const Pupil& pupil : list.pupils())
        std::ranges::copy(answersFor(list, pupil, levels), std::back_inserter(answered));
    std::vector<Slip> slips(answered.size());
    const PublicNames names(list);
    forEachWithProgress(static_cast<int>(answered.size()), progress, [&](int index) {
        const HandIn& handIn = list.handIns()[answered[index].handIn];
        switch (answered[index].subject) {
        case Answer::For::Game:
            slips[index] = slipForGame(handIn);
            if (hasSeveralGames(list, list.pupilOf(handIn)) && isAsItCame(list, handIn))
                slips[index].subject = fileNameOf(list.fileOf(handIn).origin.ownPath);
            break;
        case Answer::For::MissingGame:
            slips[index] = slipForMissingGame(handIn, isNamedAsPython(list.inputOf(handIn)));
            break;
        case Answer::For::Level:
            slips[index] = slipFor(collection, handIn, progress);
            slips[index].subject = subjectOf(list, names, handIn);
        }
    });

    const MoodleAccounts accounts(list);
    // A register's remark on a child is not for the child to read, but namesakes need what tells them apart.
    QHash<QString, int> namesakes;
    for (const Pupil& pupil : list.pupils())
        ++namesakes[withoutRemark(pupil.shownName).toCaseFolded()];
    QList<PupilSlips> all;
    std::size_t next = 0;
    for (const Pupil& pupil : list.pupils()) {
        const QString plain = pupil.notes.registerTitle.isEmpty() && pupil.line < 0
                                  ? pupil.shownName
                                  : withoutRemark(pupil.shownName);
        PupilSlips own{namesakes[plain.toCaseFolded()] == 1 ? plain : pupil.shownName,
                       pupil.notes.remarks.comment, language};
        for (; next < answered.size() && &list.pupilOf(list.handIns()[answered[next].handIn]) == &pupil;
             ++next)
            own.slips << std::move(slips[next]);
        const bool hasOnlyComment =
            pupil.hasHandedInNothing() ||
            (own.slips.isEmpty() && !countingGamesOf(list, pupil).empty() && !list.mayBeSeveral(pupil));
        if (hasOnlyComment && !own.comment.trimmed().isEmpty())
            own.slips.emplaceBack();
        accounts.fill(pupil, own);
        if (!own.slips.isEmpty())
            all << own;
    }
    return all;
}

} // namespace garden
