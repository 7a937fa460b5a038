#include "app/cli/command.h"
#include "core/doctor/fixes.h"
#include "editor/files/class_report.h"
#include "editor/files/export_job.h"
#include "editor/files/judging.h"
#include "editor/messages/doctor_messages.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

#include <QIODevice>

namespace garden {
namespace {

std::vector<Diagnosis> judgeWithProgress(const Invocation& call, const Pack& pack) {
    const Console& console = call.console();
    const auto show = [&](const Progress::Step& step) {
        const QByteArray line = step.sentence.toUtf8();
        console.err.write('\r' + (step.done < step.total ? line : QByteArray(line.size(), ' ') + '\r'));
    };
    const Progress progress = console.errIsTerminal && pack.levelCount() > 1 ? Progress(show) : Progress();
    return judgeLevels(pack.levels, progress.saying(Text::tr("Checked %1 of %2 levels")));
}

/// Keeps only the level at `index` of all the inputs' levels.
void keepOneLevel(QList<Input>& inputs, int index) {
    for (Input& input : inputs) {
        Pack& pack = input.result.pack;
        const int count = pack.levelCount();
        if (index >= 0 && index < count)
            pack = chosenLevels(pack, index);
        else
            pack.levels.clear();
        index -= count;
    }
}

/// An archive with one file to read, as a class bundle is, is reported as if it were that file.
void dropLoneEntries(QList<Input>& inputs) {
    QHash<QString, int> counts;
    for (const Input& input : std::as_const(inputs))
        ++counts[input.path];
    for (Input& input : inputs) {
        if (counts[input.path] == 1 && !input.error)
            input.entry.clear();
    }
}

/// `firstIndex` is the first level's number, from 0, where --level has dropped those before it.
QByteArray readableReport(const QList<Input>& inputs, const std::vector<Diagnosis>& diagnoses,
                          int firstIndex) {
    const QStringList severities{Text::tr("Problem"), Text::tr("Warning"), Text::tr("Note")};
    QStringList lines;
    std::array<int, 4> counts{};
    int next = 0;
    for (const Input& input : inputs) {
        for (const SharedLevel& level : input.result.pack.levels) {
            const Diagnosis& diagnosis = diagnoses[next];
            ++counts[static_cast<int>(diagnosis.verdict)];
            lines << Text::tr("%1: %2: %3: %4. %5")
                         .arg(input.path, levelReference(*level, firstIndex + next++).simplified(),
                              keywordOf(diagnosis.verdict), describeVerdict(*level, diagnosis),
                              describeDifficulty(diagnosis))
                         .trimmed();
            if (!input.entry.isEmpty())
                lines << "  " + Text::tr("In the archive: %1").arg(input.entry.simplified());
            for (const Finding& finding : diagnosis.findings) {
                lines << QString("  %1: %2 [%3]")
                             .arg(severities[static_cast<int>(finding.severity())],
                                  describeFinding(*level, finding), keywordOf(finding));
            }
        }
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

/// Applies the doctor's fixes, and says what each did.
QList<Note> fixPack(const Invocation& call, Pack& pack) {
    const std::vector<Diagnosis> diagnoses = judgeWithProgress(call, pack);
    QList<Note> notes;
    for (int index = 0; index < pack.levelCount(); ++index) {
        if (diagnoses[index].cure.isEmpty())
            continue;
        notes << Note{levelReference(*pack.levels[index], index) + ": " + describeFix(diagnoses[index].cure)};
        pack.levels[index] = withAllFixes(*pack.levels[index], diagnoses[index]);
    }
    return notes;
}

void checkTheOptions(const Invocation& call) {
    if (call.has("json") && call.has("csv"))
        throw call.wrongUsage(Text::tr("Choose either --json or --csv."));
    if (call.has("output") && !call.has("fix"))
        throw call.wrongUsage(Text::tr("--output names the pack that --fix writes. Add --fix."));
    if (!call.has("fix"))
        return;
    const QString output = call.required("output");
    const Format* format = formatForFileName(output);
    if (output == "-" || (format != nullptr && format != &packFormat()))
        throw call.wrongUsage(Text::tr("--fix writes a pack. Name a file that ends in .snakepack."));
}

ExitCode checkLevels(const Invocation& call) {
    checkTheOptions(call);
    const ExportJob fixing{.format = &packFormat(),
                           .path = call.has("fix") ? call.required("output") : QString()};
    QList<Input> inputs = call.readAll(call.has("fix") ? &fixing : nullptr);
    dropLoneEntries(inputs);
    const ExitCode reading = exitCodeFor(inputs);
    const auto printData = [&](const std::vector<Diagnosis>& diagnoses) {
        call.print(call.has("json") ? classReportJson(inputs, diagnoses) : classReportCsv(inputs, diagnoses));
    };
    const bool wantsData = call.has("json") || call.has("csv");
    // A report of only unreadable files is still a report.
    if (wantsData && joinInputs(inputs).levels.empty())
        printData({});
    Pack pack = call.joined(inputs);
    std::optional<int> index = call.levelIndex(pack.levelCount());
    const bool isWholePack = !index || pack.levelCount() == 1;
    pack = chosenLevels(pack, index);
    if (call.has("fix")) {
        call.write(fixing.path, inputs, [&] {
            const QList<Note> fixes = fixPack(call, pack);
            Delivery delivery = prepareExport(pack, fixing);
            delivery.isWholePack = isWholePack;
            delivery.notes = fixes + delivery.notes;
            return delivery;
        });
        inputs.removeIf([](const Input& input) { return !input.error; });
        inputs.prepend({.path = fixing.path, .result = {.pack = pack}});
        index.reset();
    } else if (index) {
        keepOneLevel(inputs, *index);
    }

    const std::vector<Diagnosis> diagnoses = judgeWithProgress(call, pack);
    if (wantsData)
        printData(diagnoses);
    else
        call.print(readableReport(inputs, diagnoses, index.value_or(0)));
    const bool anyFails = std::ranges::any_of(diagnoses, [](const Diagnosis& diagnosis) {
        return diagnosis.verdict == Verdict::Broken || diagnosis.verdict == Verdict::Unfair;
    });
    return anyFails ? ExitCode::BadResult : reading;
}

} // namespace

Command checkCommand() {
    return {
        "check",
        Text::tr("INPUT... [--json | --csv] [--fix -o PACK] [OPTION...]"),
        Text::tr("Ask the level doctor whether each level can always be won."),
        "hand-ins/ --csv > class.csv",
        {
            {"json", Text::tr("Report in JSON, with cells and routes.")},
            {"csv", Text::tr("Print the class report: a line for each level and unreadable file.")},
            {"fix", Text::tr("Write a pack with the doctor's fixes, and report on that.")},
            {{"o", "output"}, Text::tr("The pack that --fix writes."), Text::tr("PACK")},
        },
        checkLevels,
    };
}

} // namespace garden
