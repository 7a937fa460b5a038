#include "app/cli/command.h"

#include "app/cli/cli_application.h"
#include "editor/base/disk.h"
#include "editor/base/text.h"
#include "editor/exporting/export_job.h"
#include "editor/scratch/scratch_insert.h"

#include <QDir>

namespace garden {
namespace {

QString formatList() {
    QStringList lines;
    for (const Format* format : writableFormats())
        lines << format->name.leftJustified(9) + ('.' + format->extension).leftJustified(12) +
                     format->title();
    return lines.join('\n');
}

const Format& chosenFormat(const Invocation& call, const QString& output) {
    if (call.has("format")) {
        if (const Format* format = formatNamed(call.required("format"));
            format != nullptr && format->write != nullptr)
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

QStringList handoutPartWords() {
    return {"cards", "blank", "letters-to-picture", "picture-to-letters", "answers", "moves"};
}

/// The place of `word` among the `words` that the option takes.
qsizetype optionWordIndex(const Invocation& call, const QString& option, const QString& word,
                          const QStringList& words) {
    const auto found = std::ranges::find_if(
        words, [&](const QString& known) { return known.compare(word.trimmed(), Qt::CaseInsensitive) == 0; });
    if (found == words.end())
        throw call.wrongUsage(Text::tr("--%1 takes %2, not \"%3\".").arg(option, words.join(", "), word));
    return found - words.begin();
}

HandoutOptions chosenHandouts(const Invocation& call, const Format& format) {
    HandoutOptions handouts;
    if (call.has("paper")) {
        if (!format.drawsText)
            throw call.wrongUsage(Text::tr("--paper is only for the formats pdf, zip and kit."));
        handouts.paper =
            static_cast<Paper>(optionWordIndex(call, "paper", call.required("paper"), {"a4", "letter"}));
    }
    if (call.has("sheets")) {
        if (!format.takesSheets)
            throw call.wrongUsage(Text::tr("--sheets is only for the format pdf."));
        handouts.parts.clear();
        for (const QString& word : call.required("sheets").split(','))
            handouts.parts << static_cast<HandoutPart>(
                optionWordIndex(call, "sheets", word, handoutPartWords()));
    }
    return handouts;
}

KitOptions chosenKit(const Invocation& call, const Format& format) {
    if (!call.has("code"))
        return {};
    if (!format.takesCode)
        throw call.wrongUsage(Text::tr("--code is only for the format kit."));
    const QStringList words(kitCodeWords.begin(), kitCodeWords.end());
    return {static_cast<KitCode>(optionWordIndex(call, "code", call.required("code"), words))};
}

QStringList languageWords() {
    return {languageCodes.begin(), languageCodes.end()};
}

/// Any format takes one, so that a script can give the same to every export.
Language chosenLanguage(const Invocation& call) {
    if (!call.has("language"))
        return Language::English;
    return allLanguages.at(
        optionWordIndex(call, "language", call.required("language").replace('-', '_'), languageWords()));
}

QString chosenHandIn(const Invocation& call, const Format& format) {
    if (!call.has("hand-in"))
        return {};
    if (!format.takesRoute && &format != &bundleFormat())
        throw call.wrongUsage(Text::tr("--hand-in is only for the formats html and zip."));
    QString sentence = call.required("hand-in").simplified();
    if (characterCount(sentence) > limits::handInLength)
        throw call.wrongUsage(Text::tr("--hand-in takes at most %1 characters.").arg(limits::handInLength));
    return sentence;
}

bool chosenSound(const Invocation& call, const Format& format) {
    if (!call.has("sound"))
        return false;
    if (!format.takesSound)
        throw call.wrongUsage(Text::tr("--sound is only for the formats html, scratch, pygame and zip."));
    return optionWordIndex(call, "sound", call.required("sound"), {"on", "off"}) == 0;
}

/// The project, with the level in it.
Output filledScratchProject(const Invocation& call, const Level& level) {
    const QString path = call.required("into");
    try {
        const QByteArray project = readFile(path);
        const QString list = call.has("list") ? call.required("list") : QString(usualLevelList);
        if (const QList<LevelPlace> lists = otherLevelLists(project); !lists.isEmpty() && !call.has("list")) {
            QStringList lines{
                Text::tr("This project has no list called \"level\". Choose another with --list NAME:")};
            for (const LevelPlace& other : lists)
                lines << "  " + other.description;
            throw Refusal{path + ": " + lines.join('\n')};
        }
        std::optional<int> stackIndex;
        if (call.has("stack")) {
            const int stackCount = std::max(1, static_cast<int>(levelStacks(project, list).size()));
            stackIndex = *call.number("stack", {1, stackCount}) - 1;
        } else if (const QList<LevelPlace> stacks = levelStacks(project, list); stacks.size() > 1) {
            QStringList lines{Text::tr("Several stacks of blocks fill the list. Choose one with --stack N:")};
            for (const LevelPlace& stack : stacks)
                lines << "  " + QString::number(lines.size()) + ". " + stack.description;
            throw Refusal{path + ": " + lines.join('\n')};
        }
        return putLevelIntoProject(project, level, stackIndex, list);
    } catch (const FileError& error) {
        throw Refusal{error.note().located(path)};
    }
}

ExitCode exportIntoProject(Invocation& call, const QString& output) {
    if ((output != "-" || call.has("format")) && chosenFormat(call, output).name != "scratch")
        throw call.wrongUsage(
            Text::tr("--into writes a Scratch project, so the output must be an .sb3 file."));
    const QList<Input> inputs = call.readAll();
    const Pack pack = call.joined(inputs);
    const std::optional<int> index = call.levelIndex(pack.levelCount());
    if (!index && pack.levelCount() > 1) {
        throw call.wrongUsage(Text::tr("--into takes one level, and there are %1. Pick one with --level.")
                                  .arg(pack.levelCount()));
    }
    const Output project = filledScratchProject(call, *pack.levels[index.value_or(0)]);
    call.guard().addInput(call.required("into"));
    call.write([&] { return Delivery{.files = {{output, project.bytes}}, .notes = project.notes}; });
    return exitCodeFor(inputs);
}

ExitCode exportLevels(Invocation& call) {
    const Language language = chosenLanguage(call);
    if (call.has("into"))
        return exportIntoProject(call, call.required("output"));
    for (const char* option : {"stack", "list"}) {
        if (call.has(option))
            throw call.wrongUsage(Text::tr("--%1 goes with --into.").arg(option));
    }
    ExportJob job{.path = call.required("output")};
    job.format = &chosenFormat(call, job.path);
    job.options.seed = call.number("seed", limits::seed);
    job.options.handouts = chosenHandouts(call, *job.format);
    job.options.kit = chosenKit(call, *job.format);
    job.options.language = language;
    job.options.handIn = chosenHandIn(call, *job.format);
    job.options.startsWithSound = chosenSound(call, *job.format);
    if (job.format->drawsText)
        CliApplication::prepareToDrawText();
    const QList<Input> inputs = call.readAll();
    const Pack pack = call.joined(inputs);
    for (const Input& input : inputs) {
        if (const std::optional<Note> note = noteOnStoryLeftOut(input.result.pack, pack))
            call.report(input.path, *note);
    }
    job.levels = LevelChoice(call.levelIndex(pack.levelCount()));

    const bool severalFiles =
        job.format->holds == Format::Holds::OneLevel && job.levels.isEveryLevel() && pack.levelCount() > 1;
    job.intoFolder = isFolderOutput(job.path, severalFiles);
    if (severalFiles && !job.intoFolder) {
        throw call.wrongUsage(
            Text::tr("The format %1 holds one level, and there are %2. Pick one with --level, "
                     "or name a folder as the output.")
                .arg(job.format->name)
                .arg(pack.levelCount()));
    }
    const bool lacksMoves = call.has("sheets") &&
                            job.options.handouts.parts.contains(HandoutPart::WriteTheMoves) &&
                            !job.levels.from(pack).hasPuzzle();
    call.write([&] {
        const Note noPuzzle{Text::later("None of these levels is a puzzle, so there are no moves to write.")};
        if (lacksMoves && job.options.handouts.parts.size() == 1)
            throw FileError(noPuzzle);
        Delivery delivery = prepareExport(pack, job);
        if (lacksMoves)
            delivery.notes << noPuzzle;
        return delivery;
    });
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
            {"seed", Text::tr("Fix the apples of a playable export, or choose the kit's set of questions."),
             "N"},
            {"language",
             Text::tr("Of the games, hand-outs and kit. The default is en:") + '\n' +
                 languageWords().join(' '),
             Text::tr("CODE")},
            {"hand-in", Text::tr("What the web page's Hand In tells pupils to do with their level."),
             Text::tr("SENTENCE")},
            {"sound", Text::tr("Whether a game starts with its sounds on or off. The default is off."),
             "on|off"},
            {"code",
             Text::tr("What the kit is written in: scratch, turtle or pygame. The default is all three."),
             Text::tr("NAME")},
            {"into", Text::tr("Write a copy of this Scratch project, with one level put in."),
             Text::tr("PROJECT.sb3")},
            {"list", Text::tr("With --into: the list for the rows, if it is not called level."),
             Text::tr("NAME")},
            {"stack", Text::tr("With --into: which stack of blocks, if several fill the list."), "N"},
            {"paper", Text::tr("The paper for hand-outs and the kit: a4 (the default) or letter."),
             Text::tr("SIZE")},
            {"sheets",
             Text::tr("Which hand-outs, with commas between. The default is all:") + '\n' +
                 handoutPartWords().join(','),
             Text::tr("LIST")},
        },
        exportLevels,
    };
}

} // namespace garden
