#include "app/cli/cli_application.h"

#include "editor/base/language.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace garden {
namespace {

CliApplication*& runningCliApplication() {
    static CliApplication* running = nullptr;
    return running;
}

} // namespace

CliApplication::CliApplication(int& argc, char** argv)
    : m_argc(argc), m_argv(argv), m_application(std::make_unique<QCoreApplication>(argc, argv)) {
    runningCliApplication() = this;
    installTranslator();
}

CliApplication::~CliApplication() {
    runningCliApplication() = nullptr;
}

void CliApplication::prepareToDrawText() {
    CliApplication* running = runningCliApplication();
    if (running == nullptr)
        return;
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    // Those two need no display, and their offscreen platform would not find the system's fonts.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("DISPLAY");
    // On Windows this would crash Qt 6.4, whose theme then has no palette.
    QGuiApplication::setDesktopSettingsAware(false);
#endif
    // Qt grumbles about a missing desktop session, and standard error is for messages about files.
    QLoggingCategory::setFilterRules("default.warning=false");
    running->m_application.reset();
    // Qt would take a file named "-style" or "-platform" for an option of its own.
    running->m_argc = 1;
    running->m_application = std::make_unique<QGuiApplication>(running->m_argc, running->m_argv);
    installTranslator();
}

} // namespace garden
