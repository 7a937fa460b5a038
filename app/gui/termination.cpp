#include "app/gui/termination.h"

#include <QGuiApplication>
#include <QSessionManager>

#ifdef Q_OS_UNIX
#include <QSocketNotifier>
#include <QTimer>

#include <array>
#include <csignal>
#include <unistd.h>
#endif

namespace garden {

#ifdef Q_OS_UNIX
namespace {

/// A signal handler may do next to nothing, so it writes to this, and the event loop does the rest.
std::array<int, 2> signalPipe{};

void passSignalOn(int number) {
    const auto byte = static_cast<char>(number);
    [[maybe_unused]] const auto written = write(signalPipe[1], &byte, 1);
}

void actBeforeSignals(QObject& owner, const std::function<void()>& lastAct) {
    if (pipe(signalPipe.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, &owner);
    QObject::connect(notifier, &QSocketNotifier::activated, &owner, [&owner, lastAct] {
        char number = 0;
        if (read(signalPipe[0], &number, 1) != 1)
            return;
        // The last click or key may still be on its way.
        QTimer::singleShot(50, &owner, [lastAct, number] {
            lastAct();
            std::raise(number);
        });
    });

    struct sigaction handling {};
    handling.sa_handler = passSignalOn;
    // The second one ends the program, even if it hangs.
    handling.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        struct sigaction usual {};
        // Under nohup, for one, it was meant to be ignored.
        if (sigaction(number, nullptr, &usual) == 0 && usual.sa_handler != SIG_IGN)
            sigaction(number, &handling, nullptr);
    }
}

} // namespace
#endif

void actBeforeTermination(QObject& owner, const std::function<void()>& lastAct) {
#ifndef QT_NO_SESSIONMANAGER
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, &owner, lastAct);
#endif
#ifdef Q_OS_UNIX
    actBeforeSignals(owner, lastAct);
#endif
}

} // namespace garden
