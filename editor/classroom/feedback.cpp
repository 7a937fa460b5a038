#include "editor/classroom/feedback.h"

#include "editor/base/file_names.h"
#include "editor/base/job.h"
#include "editor/base/text.h"
#include "editor/classroom/pupil_messages.h"
#include "editor/classroom/pupil_names.h"
#include "editor/doctor/judging.h"
#include "editor/importing/companions.h"
#include "editor/packs/level_text.h"
#include "editor/paper/booklet.h"

namespace garden {
namespace {

/// The teacher's fix with what it changed marked, unless it leaves the picture as it was.
std::optional<Scene> sceneOfTeachersFix(const Level& before, const Level& after) {
    if (before.grid == after.grid && before.start == after.start && before.secondStart == after.secondStart)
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
    Slip slip{.subject = fileNameOf(input.name),
              .sentence = Text::tr("Thank you for handing this in: it just does not open as a level yet."),
              .adviceTitle = Text::tr("What to change"),
              .advice = cause()};
    // With a draft, the message names the row and what belongs there. Any other goes on to advise the
    // teacher.
    if (!input.draft)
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
    const QString name = toQString(level.name);
    Slip slip{.subject =
                  isCommonName(name) || pupilKey(name) == pupilKey(handIn.notes.pupil) ? QString() : name,
              .picture = Scene::ofFindings(level, diagnosis),
              .sentence = describeVerdictToPupil(level, diagnosis),
              .adviceTitle = Text::tr("One way to fix it")};
    if (handIn.notes.isHandedOut) {
        slip.picture = Scene::ofLevel(level);
        slip.sentence =
            Text::tr("Thank you for handing this in: it still has the walls that you started with.");
        slip.adviceTitle = Text::tr("Try this next");
        slip.advice = Text::tr("Make it your own: change some walls, save it, and hand it in again.");
    } else if (!needsCare(diagnosis)) {
        slip.adviceTitle = Text::tr("Try this next");
        slip.advice = suggestNextStepToPupil(level);
    } else if (std::optional<Scene> fixed = sceneOfTeachersFix(level, *handIn.current())) {
        slip.fixed = std::move(fixed);
        slip.advice = Text::tr("The yellow frames show what your teacher changed. Can you find another way?");
    } else {
        const std::optional<Fix> fix = fixForPupil(level, diagnosis, progress);
        slip.advice = suggestFixToPupil(diagnosis, fix);
        if (fix && !cellsChangedBy(level, *fix).empty())
            slip.fixed = Scene::ofFix(level, *fix);
    }
    if (handIn.isMended && input.error && handIn.notes.place == 0)
        slip.advice += '\n' + Text::later("Your teacher had to help your file to open.").then(cause)();
    return slip;
}

} // namespace

QList<PupilSlips> feedbackFor(const ClassCollection& collection, Language language,
                              const Progress& progress) {
    const InLanguage forClass(language);
    const ClassList& list = collection.list();
    std::vector<const HandIn*> answered;
    QSet<QString> seen;
    for (const HandIn& handIn : list.handIns()) {
        const bool isPassedOver =
            handIn.canFold ? handIn.notes.comment.isEmpty() : handIn.isOutdated && !handIn.isTicked();
        const QString work = pupilKey(handIn.notes.pupil) + '\n' +
                             (handIn.level ? QString(levelText((*handIn.level)->grid)) : handIn.notes.file);
        if (!isPassedOver && !seen.contains(work)) {
            answered.push_back(&handIn);
            seen << work;
        }
    }
    std::vector<Slip> slips(answered.size());
    forEachWithProgress(static_cast<int>(answered.size()), progress,
                        [&](int index) { slips[index] = slipFor(collection, *answered[index], progress); });

    QList<PupilSlips> pupils;
    QHash<QString, qsizetype> places;
    for (std::size_t index = 0; index < answered.size(); ++index) {
        const QString& pupil = answered[index]->notes.pupil;
        if (!places.contains(pupilKey(pupil))) {
            places.insert(pupilKey(pupil), pupils.size());
            pupils << PupilSlips{pupil, list.commentFor(pupil), language};
        }
        pupils[places[pupilKey(pupil)]].slips << std::move(slips[index]);
    }
    return pupils;
}

Delivery deliveryOfSlips(const QString& title, const QList<PupilSlips>& pupils, Paper paper, SlipFiles files,
                         const QString& path, const Progress& progress) {
    if (files == SlipFiles::OneForAll) {
        const Output pdf = writePdf(slipPages(title, pupils, paper), progress);
        return {.files = {{path, pdf.bytes}}, .notes = pdf.notes};
    }
    QList<Booklet> booklets;
    for (const PupilSlips& pupil : pupils)
        booklets << slipPages(title, {pupil}, paper);
    Delivery delivery{.folder = path};
    QSet<QString> stems;
    for (const Output& pdf : writePdfs(booklets, progress)) {
        const QString usual = safeFileStem(pupils[stems.size()].name, "pupil");
        QString stem = usual;
        for (int number = 2; stems.contains(stem); ++number)
            stem = usual + '-' + QString::number(number);
        stems << stem;
        delivery.files << NamedFile{path + '/' + stem + ".pdf", pdf.bytes};
        delivery.notes << pdf.notes;
    }
    return delivery;
}

} // namespace garden
