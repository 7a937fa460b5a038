#include "app/cli/command.h"

#include "editor/batch/export_job.h"
#include "editor/messages/text.h"

#include <QDir>

namespace garden {
namespace {

QString formatList() {
    QStringList lines;
    for (const Format& format : allFormats())
        lines << format.name.leftJustified(9) + ('.' + format.extension).leftJustified(12) + format.title;
    return lines.join('\n');
}

const Format& chosenFormat(const Invocation& call, const QString& output) {
    if (call.has("format")) {
        if (const Format* format = formatNamed(call.required("format")))
            return *format;
        throw call.wrongUsage(Text::tr("There is no format \"%1\".").arg(call.required("format")));
    }
    if (const Format* format = formatForFileName(output))
        return *format;
    throw call.wrongUsage(Text::tr("\"%1\" does not show which format to write. Add --format.").arg(output));
}

/// A folder is one that exists or ends in a slash. A new name with no extension is one too, when
/// there are several files to write.
bool isFolderOutput(const QString& output, bool severalFiles) {
    const QFileInfo info(output);
    return output != "-" && (info.isDir() || QDir::fromNativeSeparators(output).endsWith('/') ||
                             (severalFiles && !info.exists() && info.suffix().isEmpty()));
}

QList<Note> exportToStandardOutput(const Invocation& call, const Pack& pack, const ExportJob& job) {
    const Output output = job.format->write(chosenLevels(pack, job.levelIndex), job.options);
    call.print(output.bytes);
    return output.notes;
}

ExitCode exportLevels(const Invocation& call) {
    ExportJob job{.path = call.required("output")};
    job.format = &chosenFormat(call, job.path);
    job.options.seed = call.number("seed", limits::seed);
    const QList<Input> inputs = call.readAll();
    const Pack pack = call.joined(inputs);
    job.levelIndex = call.levelIndex(pack.levelCount());

    const bool severalFiles =
        job.format->holds == Format::Holds::OneLevel && !job.levelIndex && pack.levelCount() > 1;
    job.intoFolder = isFolderOutput(job.path, severalFiles);
    if (severalFiles && !job.intoFolder) {
        throw call.wrongUsage(
            Text::tr("The format %1 holds one level, and there are %2. Pick one with --level, "
                     "or name a folder as the output.")
                .arg(job.format->name)
                .arg(pack.levelCount()));
    }
    try {
        for (const Note& note :
             job.path == "-" ? exportToStandardOutput(call, pack, job) : runExport(pack, job))
            call.report(job.path, note);
    } catch (const FileError& error) {
        throw Refusal{error.note().located(job.path)};
    }
    return exitCodeFor(inputs);
}

} // namespace

Command exportCommand() {
    return {
        "export",
        Text::tr("INPUT... -o OUTPUT [OPTION...]"),
        Text::tr("Join files or folders into one pack, and write it."),
        "spring.snakepack -o spring.zip",
        {
            {{"o", "output"}, Text::tr("A file, a folder, or - for standard output."), Text::tr("OUTPUT")},
            {"format", Text::tr("Unless the output's extension shows it:") + '\n' + formatList(),
             Text::tr("NAME")},
            {"seed", Text::tr("Fix the apples of a playable export."), "N"},
        },
        exportLevels,
    };
}

} // namespace garden
