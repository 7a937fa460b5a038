#include "app/cli/cli.h"

#include "app/cli/command.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"

#include <QIODevice>

namespace garden {
namespace {

constexpr QLatin1String programName("snakegarden-cli");

QString helpRow(const QString& term, const QString& meaning) {
    constexpr int termWidth = 22;
    const QString indent(termWidth + 3, ' ');
    return "  " + term.leftJustified(termWidth) + ' ' + QString(meaning).replace('\n', '\n' + indent) + '\n';
}

QString programHelp(const QList<Command>& commands) {
    QString help = Text::tr("Usage: %1 COMMAND [OPTION...]\n\nWorks with Snake Garden levels in scripts.\n\n"
                            "Commands:\n")
                       .arg(programName);
    for (const Command& command : commands)
        help += helpRow(command.name, command.summary);
    return help + Text::tr("\nEach command has its own --help. --version shows the version.\n"
                           "Exit codes: 0 done; 1 done, with a bad result; 2 nothing was done.\n");
}

// Qt's own help text names the running program, and cannot name a command or end with an example.
QString commandHelp(const Command& command) {
    QString help = Text::tr("Usage: %1 %2 %3\n\n%4\n\nOptions:\n")
                       .arg(programName, command.name, command.usage, command.summary);
    for (const QCommandLineOption& option : command.options + sharedOptions()) {
        QStringList names;
        for (const QString& name : option.names())
            names << (name.size() == 1 ? "-" : "--") + name;
        help += helpRow(names.join(", ") + ' ' + option.valueName(), option.description());
    }
    return help + Text::tr("\nExample:\n  %1 %2 %3\n").arg(programName, command.name, command.example);
}

ExitCode runOne(const Command& command, const QStringList& arguments, const Console& console) {
    QCommandLineParser parser;
    parser.addOptions(command.options + sharedOptions());
    Invocation call(programName + ' ' + command.name, parser, console);
    if (!parser.parse(arguments))
        throw call.wrongUsage(parser.errorText());
    if (!call.has("help"))
        return command.run(call);
    call.print(commandHelp(command).toUtf8());
    return ExitCode::Done;
}

ExitCode dispatch(const QStringList& arguments, const Console& console) {
    const QList<Command> commands{exportCommand(), runCommand(), checkCommand(), markCommand(),
                                  solveCommand()};
    const QString first = arguments.value(0);
    for (const Command& command : commands) {
        if (command.name == first)
            return runOne(command, arguments, console);
    }
    if (first == "--version" || first == "-v")
        console.out.write(QByteArray(programName.data()) + " " GARDEN_VERSION "\n");
    else if (first == "--help" || first == "-h")
        console.out.write(programHelp(commands).toUtf8());
    else if (arguments.isEmpty())
        throw Refusal{programHelp(commands).trimmed()};
    else
        throw Refusal{Text::tr("%1: There is no command \"%2\". See \"%1 --help\".").arg(programName, first)};
    return ExitCode::Done;
}

} // namespace

ExitCode runCli(const QStringList& arguments, const Console& console) {
    try {
        return dispatch(arguments, console);
    } catch (const Refusal& refusal) {
        if (!refusal.message.isEmpty())
            console.err.write((refusal.message + '\n').toUtf8());
        return ExitCode::NothingDone;
    } catch (const std::bad_alloc&) {
        console.err.write((programName + ": " + describeLackOfMemory() + '\n').toUtf8());
        return ExitCode::NothingDone;
    }
}

} // namespace garden
