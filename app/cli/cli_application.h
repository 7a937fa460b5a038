#pragma once

#include <QCoreApplication>

#include <memory>

namespace garden {

/// The command line's Qt application. It starts as a QCoreApplication, which is quick and needs no plug-in.
class CliApplication {
public:
    CliApplication(int& argc, char** argv);
    ~CliApplication();

    /// Puts a QGuiApplication that needs no display in its place. Call it before any thread starts.
    /// Inside another program it does nothing.
    static void prepareToDrawText();

private:
    int& m_argc;
    char** m_argv;
    std::unique_ptr<QCoreApplication> m_application;
};

} // namespace garden
