#pragma once

#include "app/cli/cli.h"
#include "core/model/limits.h"
#include "editor/exporting/export_job.h"

#include <QCommandLineParser>

namespace garden {

/// Ends a command with exit code 2. An empty message means that the reason is already printed.
struct Refusal {
    QString message;
};

/// One run of a command: its parsed arguments, its streams, and the steps that commands share.
/// Its functions throw Refusal.
class Invocation {
public:
    Invocation(QString program, const QCommandLineParser& parser, const Console& console)
        : m_program(std::move(program)), m_parser(parser), m_console(console) {}

    const Console& console() const { return m_console; }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    QStringList inputPaths() const;
    QString firstInput() const { return inputPaths().value(0); }
    QString required(const QString& option) const;
    std::optional<int> number(const QString& option, limits::Range range) const;
    int requiredSeed() const;
    Refusal wrongUsage(const QString& message) const;

    /// Reads the inputs, and prints their notes and errors. --output is read only if it is named as one.
    QList<Input> readAll();
    /// The pack of all readable inputs, which has at least one level.
    Pack joined(const QList<Input>& inputs) const;
    /// --level, from 0.
    std::optional<int> levelIndex(int levelCount) const;
    /// The one file's first level, or the one that --level picks. It is not broken.
    Level playableLevel();

    /// Makes the files and writes them, unless what was read would lose by it. Prints their notes.
    void write(const std::function<Delivery()>& make);
    WriteGuard& guard() { return m_guard; }

    /// Shown on a terminal, for work on more than one thing.
    Progress progress(qsizetype count) const;
    void print(const QByteArray& bytes) const;
    void report(const QString& file, const Note& note) const;

private:
    /// By fileIdentity(). Empty if the command writes no file.
    QString outputPlace() const;

    QString m_program;
    const QCommandLineParser& m_parser;
    const Console& m_console;
    WriteGuard m_guard{WriteGuard::Others::Replace};
};

struct Command {
    QString name;
    /// What follows the name in the usage line.
    QString usage;
    QString summary;
    QString example;
    QList<QCommandLineOption> options;
    ExitCode (*run)(Invocation& call);
};

/// The options that every command takes.
QList<QCommandLineOption> sharedOptions();
/// --seed, as the commands that play take it.
QCommandLineOption seedOption();

/// Done, or BadResult if an input was skipped.
ExitCode exitCodeFor(const QList<Input>& inputs);

Command exportCommand();
Command runCommand();
Command checkCommand();
Command markCommand();
Command solveCommand();

} // namespace garden
