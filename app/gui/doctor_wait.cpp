#include "app/gui/doctor_wait.h"

#include "editor/messages/text.h"

#include <QEventLoop>
#include <QProgressDialog>

namespace garden {

bool awaitAllDiagnoses(QWidget& window, Workspace& workspace) {
    workspace.document.commitPreview();
    const DoctorRunner& doctor = workspace.doctor;
    const int total = doctor.waitingCount();
    if (total == 0)
        return true;

    // Most waits are too short to be worth a box.
    QEventLoop moment;
    QTimer::singleShot(400, &moment, &QEventLoop::quit);
    QObject::connect(&doctor, &DoctorRunner::diagnosed, &moment, [&] {
        if (doctor.waitingCount() == 0)
            moment.quit();
    });
    moment.exec(QEventLoop::ExcludeUserInputEvents);
    if (doctor.waitingCount() == 0)
        return true;

    QProgressDialog progress(Text::tr("The Doctor is still checking your levels…"), Text::tr("Cancel"), 0,
                             total, &window);
    progress.setWindowTitle(Text::tr("Snake Garden"));
    QObject::connect(&doctor, &DoctorRunner::diagnosed, &progress,
                     [&] { progress.setValue(total - doctor.waitingCount()); });
    progress.exec();
    return !progress.wasCanceled() && doctor.waitingCount() == 0;
}

} // namespace garden
