#include "app/cli/cli.h"
#include "app/cli/cli_application.h"
#include "editor/base/settings.h"

#include <QCoreApplication>
#include <QFile>
#include <QScopeGuard>
#include <tuple>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

int main(int argc, char* argv[]) {
    garden::CliApplication application(argc, argv);
#ifdef Q_OS_WIN
    // Text mode would rewrite line ends in level text, and damage pictures and archives.
    _setmode(_fileno(stdout), _O_BINARY);
    // Our words are UTF-8. The code page belongs to the console, and outlasts the program.
    const auto restoreCodePage = qScopeGuard([usual = GetConsoleOutputCP()] { SetConsoleOutputCP(usual); });
    SetConsoleOutputCP(CP_UTF8);
#endif
    QFile in;
    QFile out;
    QFile err;
    // One that is closed fails where it is used, and many commands need only one of them.
    std::ignore = in.open(stdin, QIODevice::ReadOnly);
    std::ignore = out.open(stdout, QIODevice::WriteOnly);
    std::ignore = err.open(stderr, QIODevice::WriteOnly | QIODevice::Unbuffered);
    // The editor's names, so that its folder is found.
    QCoreApplication::setOrganizationName("snakegarden");
    QCoreApplication::setApplicationName("snakegarden");
    const garden::Console console{in, out, err, isatty(fileno(stderr)) != 0,
                                  garden::classNotesFolderIn(garden::setUpUserFolder())};
    const garden::ExitCode code = garden::runCli(QCoreApplication::arguments().mid(1), console);
    out.flush();
    return static_cast<int>(code);
}
