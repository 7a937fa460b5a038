#include "app/cli/class_options.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/classroom/class_report.h"
#include "editor/doctor/doctor_messages.h"
#include "editor/doctor/fix_messages.h"
#include "editor/doctor/fix_plan.h"
#include "editor/doctor/judging.h"
#include "editor/exporting/export_job.h"

#include <QFileInfo>

namespace garden {
namespace {

std::vector<Diagnosis> judgeWithProgress(const Invocation& call, const Pack& pack) {
    return judgeLevels(pack.levels,
                       call.progress(pack.levelCount()).saying(Text::tr("Checked %1 of %2 levels")));
}

/// Keeps only the level at `index` of all the inputs' levels.
void keepOneLevel(QList<Input>& inputs, int index) {
    for (Input& input : inputs) {
        const int count = input.result.pack.levelCount();
        input.result.filterLevels([&](int own) { return own == index; });
        index -= count;
    }
}

/// `firstIndex` is the first level's number, from 0, where --level has dropped those before it.
QByteArray readableReport(const QList<Input>& inputs, const std::vector<Diagnosis>& diagnoses,
                          const std::vector<std::optional<ProvedGoal>>& provedGoals, int firstIndex) {
    const QStringList severities{Text::tr("Problem"), Text::tr("Warning"), Text::tr("Note")};
    QStringList lines;
    std::array<int, 4> counts{};
    int next = 0;
    for (const Input& input : inputs) {
        for (const SharedLevel& level : input.result.pack.levels) {
            const Diagnosis& diagnosis = diagnoses[next];
            const std::optional<ProvedGoal>& proved = provedGoals[next];
            ++counts[static_cast<int>(diagnosis.verdict)];
            lines << Text::tr("%1: %2: %3: %4. %5")
                         .arg(input.path, levelReference(*level, firstIndex + next++)().simplified(),
                              keywordOf(diagnosis.verdict), describeVerdict(*level, diagnosis),
                              describeDifficulty(diagnosis) + describePlanning(diagnosis))
                         .trimmed();
            if (!input.entry.isEmpty())
                lines << "  " + Text::tr("In the archive: %1").arg(input.entry.simplified());
            if (diagnosis.balance && !diagnosis.balance->isLopsided())
                lines << "  " + describeBalance(*diagnosis.balance);
            if (proved)
                lines << "  " + describeProvedGoal(proved->goal);
            for (const Finding& finding : diagnosis.findings) {
                if (finding.code == Finding::Code::LessonApples)
                    continue;
                lines << QString("  %1: %2 [%3]")
                             .arg(severities[static_cast<int>(finding.severity())],
                                  describeFinding(*level, finding), keywordOf(finding));
            }
        }
    }
    if (std::ranges::any_of(diagnoses,
                            [](const Diagnosis& one) { return one.has(Finding::Code::LessonApples); })) {
        lines << QString("%1: %2 [%3]")
                     .arg(severities[static_cast<int>(Severity::Note)], describeApplesOffTheGrass(),
                          keywordOf(Finding{Finding::Code::LessonApples}));
    }
    if (next > 1) {
        const auto count = [&](Verdict verdict) {
            return QString::number(counts[static_cast<int>(verdict)]);
        };
        lines << Text::tr("%1 levels: %2 fair, %3 unfair, %4 unknown, %5 broken.")
                     .arg(QString::number(next), count(Verdict::Fair), count(Verdict::Unfair),
                          count(Verdict::Unknown), count(Verdict::Broken));
    }
    return (lines.join('\n') + '\n').toUtf8();
}

QByteArray reportOn(const Invocation& call, QList<Input> inputs, const std::optional<ClassRegister>& names,
                    const Pack& pack, const std::vector<Diagnosis>& diagnoses, std::optional<int> onlyLevel) {
    // Whose a level is depends on the whole pile.
    if (call.has("csv"))
        return classReportCsv(classListOf(call, classPileOf(inputs), names), diagnoses, onlyLevel);
    if (onlyLevel)
        keepOneLevel(inputs, *onlyLevel);
    const std::vector<std::optional<ProvedGoal>> provedGoals = proveGoals(pack.levels, diagnoses);
    return call.has("json") ? classReportJson(inputs, diagnoses, provedGoals)
                            : readableReport(inputs, diagnoses, provedGoals, onlyLevel.value_or(0));
}

bool wantsFixes(const Invocation& call) {
    return call.has("fix") || call.has("fix-with");
}

/// None stands for the best of them.
QMap<QString, std::optional<Fix::Kind>> kindsByWord() {
    return {{"doors", Fix::Kind::Doors},
            {"walls", Fix::Kind::Walls},
            {"gravel", Fix::Kind::Gravel},
            {"best", std::nullopt}};
}

std::optional<Fix::Kind> kindOfFix(const Invocation& call) {
    const QString word = call.has("fix-with") ? call.required("fix-with") : "best";
    const QMap<QString, std::optional<Fix::Kind>> kinds = kindsByWord();
    if (!kinds.contains(word))
        throw call.wrongUsage(
            Text::tr("--fix-with takes doors, walls, gravel or best, not \"%1\".").arg(word));
    return kinds[word];
}

/// Applies the doctor's fixes. The notes say what each did, and why other levels are left alone.
QList<Note> fixPack(const Invocation& call, Pack& pack, int firstIndex) {
    const std::vector<Diagnosis> diagnoses = judgeWithProgress(call, pack);
    FixPlan plan;
    for (int index = 0; index < pack.levelCount(); ++index) {
        const SharedLevel& level = pack.levels[index];
        addToPlan(plan, index, levelReference(*level, firstIndex + index)().simplified(), level,
                  diagnoses[index]);
    }
    const std::optional<Fix::Kind> kind = kindOfFix(call);
    findFixes(plan, call.progress(pack.levelCount()).saying(Text::tr("Looked for fixes for %1 of %2 levels")),
              kind);
    applyFixes(plan, pack.levels);
    QList<Note> notes;
    for (const PlannedFix& planned : plan) {
        notes << Note{(planned.fix ? Text::later("%1: %2") : Text::later("%1 is left as it is. %2"))
                          .arg(verbatim(planned.title), verbatim(planned.sentence))};
        if (planned.fix && !planned.fix->cells.empty())
            notes.back().message = notes.back().message.then(verbatim(describeChangedCells(*planned.fix)));
        if (planned.betterKind)
            notes.back().message =
                notes.back().message.then(Text::later("Use --fix-with %1.")
                                              .arg(verbatim(kindsByWord().key(planned.betterKind, "best"))));
    }
    return notes;
}

void checkTheOptions(const Invocation& call) {
    if (call.has("json") && call.has("csv"))
        throw call.wrongUsage(Text::tr("Choose either --json or --csv."));
    if ((call.has("register") || call.has("by-folder")) && !call.has("csv"))
        throw call.wrongUsage(Text::tr("--register and --by-folder decide the column \"pupil\". Add --csv."));
    if (call.has("output") && !wantsFixes(call))
        throw call.wrongUsage(Text::tr("--output names the pack that --fix writes. Add --fix."));
    if (!wantsFixes(call))
        return;
    kindOfFix(call);
    const QString output = call.required("output");
    const Format* format = formatForFileName(output);
    if (output == "-" || (format != nullptr && format != &packFormat()))
        throw call.wrongUsage(Text::tr("--fix writes a pack. Name a file that ends in .snakepack."));
}

ExitCode checkLevels(Invocation& call) {
    checkTheOptions(call);
    const std::optional<ClassRegister> names = registerOption(call);
    QList<Input> inputs = call.readAll();
    const ExitCode reading = exitCodeFor(inputs);
    // A report of only unreadable files is still a report.
    if ((call.has("json") || call.has("csv")) && joinInputs(inputs).levels.empty())
        call.print(reportOn(call, inputs, names, {}, {}, {}));
    Pack pack = call.joined(inputs);
    std::optional<int> index = call.levelIndex(pack.levelCount());
    pack = LevelChoice(index).from(pack);
    if (wantsFixes(call)) {
        const ExportJob fixing{.format = &packFormat(), .path = call.required("output")};
        call.write([&] {
            const QList<Note> fixes = fixPack(call, pack, index.value_or(0));
            Delivery delivery = prepareExport(pack, fixing);
            delivery.notes = fixes + delivery.notes;
            return delivery;
        });
        inputs.removeIf([](const Input& input) { return !input.error; });
        inputs.prepend(
            {.path = fixing.path, .name = QFileInfo(fixing.path).fileName(), .result = {.pack = pack}});
        index.reset();
    }

    const std::vector<Diagnosis> diagnoses = judgeWithProgress(call, pack);
    call.print(reportOn(call, inputs, names, pack, diagnoses, index));
    const bool anyFails = std::ranges::any_of(diagnoses, [](const Diagnosis& diagnosis) {
        return diagnosis.verdict == Verdict::Broken || diagnosis.verdict == Verdict::Unfair;
    });
    return anyFails ? ExitCode::BadResult : reading;
}

} // namespace

Command checkCommand() {
    return {
        "check",
        Text::tr("INPUT... [--json | --csv] [--fix-with KIND -o PACK] [OPTION...]"),
        Text::tr("Ask the level doctor whether each level can always be won."),
        "hand-ins/ --csv > class.csv",
        {
            {"json", Text::tr("Report in JSON, with cells and routes.")},
            {"csv", Text::tr("Print the class report: a line for each level and unreadable file.")},
            {"register", Text::tr("For --csv: the class's names, as text, .csv or .xlsx."), Text::tr("FILE")},
            {"by-folder", Text::tr("For --csv: each folder with several hand-ins is one pupil.")},
            {"fix-with",
             Text::tr(
                 "Write a pack with the doctor's fixes, and report on that. KIND is doors, walls, gravel, "
                 "or best for whichever changes least."),
             Text::tr("KIND")},
            {"fix", Text::tr("The same as --fix-with best.")},
            {{"o", "output"}, Text::tr("The pack with the fixes."), Text::tr("PACK")},
        },
        checkLevels,
    };
}

} // namespace garden
