#include "app/gui/files/export_progress.h"

#include "editor/messages/text.h"
#include "editor/widgets/common/controls.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

namespace garden {
namespace {

struct ExportWasCancelled {};

void showExportProgressUntilDone(QWidget& window, const QString& label, QThread& thread, ExportWatch& watch) {
    QProgressDialog dialog({}, Text::tr("Cancel"), 0, 100, &window);
    dialog.setObjectName("exportProgress");
    dialog.setWindowTitle(Text::tr("Snake Garden"));
    dialog.setLabel(plainLabel(label));
    dialog.setMinimumWidth(380);
    dialog.setAutoReset(false);
    QTimer refresh;
    QObject::connect(&refresh, &QTimer::timeout, &dialog, [&] {
        if (thread.isFinished())
            dialog.accept();
        else
            dialog.setValue(watch.percent());
    });
    refresh.start(30);
    if (dialog.exec() != QDialog::Accepted)
        watch.cancel();
}

/// The window goes on painting, but takes no clicks or keys.
void waitForExportThread(QThread& thread, QDeadlineTimer deadline) {
    while (!thread.wait(5) && !deadline.hasExpired())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
}

} // namespace

ExportProgress ExportWatch::progress() {
    return [this](int done, int total) {
        if (isCancelled())
            throw ExportWasCancelled{};
        m_percent = 100 * done / std::max(total, 1);
    };
}

bool runWithExportProgress(QWidget& window, const QString& label,
                           const std::function<void(ExportWatch&)>& work) {
    ExportWatch watch;
    bool finished = false;
    std::exception_ptr failure;
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        try {
            work(watch);
            finished = true;
        } catch (const ExportWasCancelled&) {
            // It stays unfinished.
        } catch (...) {
            failure = std::current_exception();
        }
    }));
    thread->start();
    waitForExportThread(*thread, QDeadlineTimer(400));
    if (!thread->isFinished())
        showExportProgressUntilDone(window, label, *thread, watch);
    waitForExportThread(*thread, QDeadlineTimer::Forever);
    if (failure)
        std::rethrow_exception(failure);
    return finished;
}

} // namespace garden
