#include "app/cli/command.h"

#include "app/cli/own_output.h"
#include "app/cli/wildcards.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/importing/pile.h"

#include <QFileDevice>
#include <QFileInfo>

namespace garden {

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
        std::ranges::any_of(inputs, [](const Input& input) { return input.error.has_value(); });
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

QList<Input> Invocation::readAll(const ExportJob* job) const {
    if (inputPaths().isEmpty())
        throw wrongUsage(Text::tr("Name a file to read."));
    const ReadOptions options{.anySize = has("any-size"), .walls = m_parser.value("walls")};
    if (has("walls") && options.walls.isEmpty())
        throw wrongUsage(Text::tr("--walls needs at least one letter."));
    QList<Input> inputs = readPile(inputPaths(), {.reading = options, .order = NameOrder::ByLetter});
    try {
        for (const QString& path :
             job != nullptr ? takeOutOwnOutput(inputs, inputPaths(), *job) : QStringList())
            report(path, {Text::later("This is an earlier output, so it was not read.")});
    } catch (const FileError& error) {
        throw Refusal{error.note().located(job->path)};
    }
    for (const Input& input : std::as_const(inputs)) {
        QList<Note> notes = input.result.notes;
        if (input.error)
            notes << *input.error;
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
    return pack;
}

std::optional<int> Invocation::levelIndex(int levelCount) const {
    const std::optional<int> level = number("level", {1, levelCount});
    return level ? std::optional(*level - 1) : std::nullopt;
}

Level Invocation::playableLevel() const {
    if (inputPaths().size() > 1)
        throw wrongUsage(Text::tr("Name just one file."));
    const Pack pack = joined(readAll());
    const int index = levelIndex(pack.levelCount()).value_or(0);
    const Level& level = *pack.levels[index];
    if (isBroken(level))
        throw Refusal{Note{describeBrokenLevel(level, index)}.located(firstInput())};
    return level;
}

void Invocation::write(const QString& output, const QList<Input>& inputs,
                       const std::function<Delivery()>& make) const {
    try {
        Delivery delivery = make();
        if (output == "-") {
            print(delivery.files.first().bytes);
            for (const NamedFile& companion : std::as_const(delivery.companions)) {
                delivery.notes << Note{Text::later("It needs %1 beside it. Export to a file to get both.")
                                           .arg(verbatim(QFileInfo(companion.name).fileName()))};
            }
        } else {
            WriteGuard guard(WriteGuard::Others::Replace);
            guard.addInputs(inputs);
            guard.write(delivery);
        }
        for (const Note& note : std::as_const(delivery.notes))
            report(output, note);
    } catch (const FileError& error) {
        throw Refusal{error.note().located(output)};
    }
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
