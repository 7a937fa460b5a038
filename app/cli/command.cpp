#include "app/cli/command.h"

#include "editor/base/disk.h"
#include "editor/base/file_names.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/importing/pile.h"

#include <QDir>
#include <QFileDevice>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringList>

namespace garden {
namespace {

/// `path` has forward slashes. Wildcards count only from the index `from`: before it are names already found.
QStringList pathsMatching(const QString& path, qsizetype from) {
    static const QRegularExpression wildcard("[*?]");
    const qsizetype first = path.indexOf(wildcard, from);
    if (first < 0)
        return QFileInfo::exists(path) ? QStringList{path} : QStringList();
    const QString folder = path.left(path.lastIndexOf('/', first) + 1);
    const QString pattern = path.mid(folder.size()).section('/', 0, 0);
    const QString rest = path.mid(folder.size() + pattern.size());

    // Qt would read a square bracket as the start of a set of letters.
    QStringList names = QDir(folder).entryList({QString(pattern).replace('[', "[[]")},
                                               QDir::AllEntries | QDir::NoDotAndDotDot);
    names.removeIf(isLitter);

    QStringList found;
    for (const QString& name : sortedNames(names))
        found << pathsMatching(folder + name + rest, folder.size() + name.size());
    return found;
}

/// Expands * and ? in paths, which the shells of Windows leave to the program. Matches come in the order of
/// a folder's files. A path that exists, or that matches nothing, stays as it is.
QStringList expandWildcards(const QStringList& paths) {
    QStringList expanded;
    for (const QString& path : paths) {
        const QStringList found =
            QFileInfo::exists(path) ? QStringList() : pathsMatching(QDir::fromNativeSeparators(path), 0);
        expanded << (found.isEmpty() ? QStringList{path} : found);
    }
    return expanded;
}

} // namespace

QList<QCommandLineOption> sharedOptions() {
    return {
        {"level", Text::tr("Use only level N, counting from 1."), "N"},
        {"any-size", Text::tr("Accept level text that is not 12 rows of 16 letters.")},
        {"walls", Text::tr("Read another game's text: these letters are walls, and all others grass."),
         "LETTERS"},
        {{"h", "help"}, Text::tr("Show this help.")},
    };
}

QCommandLineOption seedOption() {
    return {"seed", Text::tr("Decides where apples land: 1 to 2147483646."), "N"};
}

ExitCode exitCodeFor(const QList<Input>& inputs) {
    const bool skipped =
        std::ranges::any_of(inputs, [](const Input& input) { return !input.errors().isEmpty(); });
    return skipped ? ExitCode::BadResult : ExitCode::Done;
}

QStringList Invocation::inputPaths() const {
    return expandWildcards(m_parser.positionalArguments());
}

QString Invocation::required(const QString& option) const {
    if (!has(option))
        throw wrongUsage(Text::tr("The option --%1 is missing.").arg(option));
    return m_parser.value(option);
}

std::optional<int> Invocation::number(const QString& option, limits::Range range) const {
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const int value = m_parser.value(option).toInt(&isNumber);
    if (!isNumber || !range.contains(value)) {
        throw wrongUsage(Text::tr("--%1 must be a whole number from %2 to %3, not \"%4\".")
                             .arg(option, QString::number(range.lowest), QString::number(range.highest),
                                  m_parser.value(option)));
    }
    return value;
}

int Invocation::requiredSeed() const {
    required("seed");
    return *number("seed", limits::seed);
}

Refusal Invocation::wrongUsage(const QString& message) const {
    return {Text::tr("%1: %2 See \"%1 --help\".").arg(m_program, message)};
}

QString Invocation::outputPlace() const {
    // Not every command has the option, and asking for one that it lacks would print a warning.
    const bool isGiven = m_parser.optionNames().contains("o") || m_parser.optionNames().contains("output");
    return isGiven && m_parser.value("output") != "-" ? fileIdentity(m_parser.value("output")) : QString();
}

QList<Input> Invocation::readAll() {
    if (inputPaths().isEmpty())
        throw wrongUsage(Text::tr("Name a file to read."));
    const ReadOptions options{.anySize = has("any-size"), .walls = m_parser.value("walls")};
    if (has("walls") && options.walls.isEmpty())
        throw wrongUsage(Text::tr("--walls needs at least one letter."));
    const QString output = outputPlace();
    bool isOutputInside = false;
    for (const QString& path : inputPaths()) {
        if (!QFileInfo(path).isDir())
            continue;
        if (fileIdentity(path) == output) {
            throw wrongUsage(
                Text::tr("\"%1\" is both read and written, so the next run would read this one's "
                         "files. Name another folder as the output. It may lie inside this one.")
                    .arg(path));
        }
        isOutputInside |= liesWithin(output, fileIdentity(path));
        m_guard.protect(path);
    }
    bool hasMetOutput = false;
    const auto isOutput = [&](const QString& path) {
        const QString place = fileIdentity(path);
        if (place != output && !(isOutputInside && liesWithin(place, output)))
            return false;
        // A link may have led here from outside those folders.
        m_guard.protect(path);
        hasMetOutput = true;
        return true;
    };
    QStringList paths = inputPaths();
    if (isOutputInside)
        paths.removeIf(isOutput);
    QList<Input> inputs = readPile(paths, {.reading = options, .leavesOut = isOutput});
    m_guard.addInputs(inputs);
    if (hasMetOutput)
        report(required("output"), {Text::later("This is the output, so it was not read.")});
    for (const Input& input : std::as_const(inputs)) {
        QList<Note> notes = input.result.notes;
        if (input.error)
            notes << input.errors();
        for (const Note& note : std::as_const(notes))
            report(input.path, input.entry.isEmpty() ? note : note.within(verbatim(input.entry)));
    }
    return inputs;
}

Pack Invocation::joined(const QList<Input>& inputs) const {
    Pack pack = joinInputs(inputs);
    if (pack.levels.empty())
        throw Refusal{};
    if (pack.levelCount() > limits::levelsInPack)
        throw Refusal{m_program + ": " + describeLevelLimit()};
    // A pack that is written again keeps its own title, pictures and story, wherever it stands among the
    // inputs.
    for (const Input& input : inputs) {
        if (input.result.isPackFile && fileIdentity(input.path) == outputPlace()) {
            Pack own = input.result.pack.withLevels(pack.levels);
            fillGapsAroundLevels(own, pack);
            pack = own;
        }
    }
    return pack;
}

std::optional<int> Invocation::levelIndex(int levelCount) const {
    const std::optional<int> level = number("level", {1, levelCount});
    return level ? std::optional(*level - 1) : std::nullopt;
}

Level Invocation::playableLevel() {
    if (inputPaths().size() > 1)
        throw wrongUsage(Text::tr("Name just one file."));
    const Pack pack = joined(readAll());
    const int index = levelIndex(pack.levelCount()).value_or(0);
    const Level& level = *pack.levels[index];
    if (isBroken(level))
        throw Refusal{Note{describeBrokenLevel(level, index)}.located(firstInput())};
    return level;
}

void Invocation::write(const std::function<Delivery()>& make) {
    const QString output = required("output");
    try {
        Delivery delivery = make();
        if (output == "-") {
            print(delivery.files.first().bytes);
            for (const NamedFile& companion : std::as_const(delivery.companions)) {
                delivery.notes << Note{Text::later("It needs %1 beside it. Export to a file to get both.")
                                           .arg(verbatim(QFileInfo(companion.name).fileName()))};
            }
        } else {
            const QList<Note> kept = m_guard.write(delivery);
            delivery.notes << kept;
        }
        for (const Note& note : std::as_const(delivery.notes))
            report(output, note);
    } catch (const FileError& error) {
        throw Refusal{error.note().located(output)};
    }
}

Progress Invocation::progress(qsizetype count) const {
    const auto show = [&console = m_console](const Progress::Step& step) {
        const QByteArray line = step.sentence.toUtf8();
        console.err.write('\r' + (step.done < step.total ? line : QByteArray(line.size(), ' ') + '\r'));
    };
    return m_console.errIsTerminal && count > 1 ? Progress(show) : Progress();
}

void Invocation::print(const QByteArray& bytes) const {
    auto* file = qobject_cast<QFileDevice*>(&m_console.out);
    if (m_console.out.write(bytes) != bytes.size() || (file != nullptr && !file->flush())) {
        throw Refusal{Text::tr("%1: Standard output could not be written: %2.")
                          .arg(m_program, m_console.out.errorString())};
    }
}

void Invocation::report(const QString& file, const Note& note) const {
    m_console.err.write((note.located(file) + '\n').toUtf8());
}

} // namespace garden
