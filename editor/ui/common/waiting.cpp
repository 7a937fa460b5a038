#include "editor/ui/common/waiting.h"

#include "editor/base/job.h"
#include "editor/base/note.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/doctor/judging.h"
#include "editor/ui/common/controls.h"

#include <QProgressBar>
#include <QProgressDialog>

#include <exception>

namespace garden {
namespace {

/// The window stands still for at most this long. Most work ends sooner, and is not worth a box.
constexpr int patienceMs = 120;

/// Stays until the job has ended, also after Cancel: the work uses its caller's variables.
class JobDialog : public QProgressDialog {
public:
    JobDialog(QWidget& window, const QString& sentence, Job& job)
        : QProgressDialog(QString(), QString(), 0, 0, &window), m_job(job), m_label(plainLabel(sentence)) {
        setObjectName("jobProgress");
        setWindowTitle(Text::tr("Snake Garden"));
        setLabel(m_label);
        setMinimumWidth(380);
        // The dialog's own setValue() would run the event loop.
        auto* bar = new QProgressBar;
        bar->setRange(0, Job::progressSteps);
        bar->setValue(0);
        setBar(bar);
        // A Space or an Enter that was meant for the board must not cancel a save.
        QPushButton* cancel = quietButton(Text::tr("Cancel"), "cancelJob");
        cancel->setAutoDefault(false);
        cancel->setFocusPolicy(Qt::NoFocus);
        setCancelButton(cancel);

        disconnect(this, SIGNAL(canceled()), this, SLOT(cancel()));
        connect(this, &QProgressDialog::canceled, this, &JobDialog::reject);
        connect(&job, &Job::progressed, bar, &QProgressBar::setValue);
        connect(&job, &Job::ended, this, &QDialog::accept);
    }

    void reject() override {
        m_job.cancel();
        m_label->setText(Text::tr("Stopping…"));
    }

private:
    Job& m_job;
    QLabel* m_label;
};

} // namespace

bool waitForWork(QWidget& window, const QString& sentence, const std::function<void(const Progress&)>& work) {
    std::exception_ptr failure;
    Job job;
    job.start([&](const Progress& progress) {
        try {
            work(progress);
        } catch (...) {
            failure = std::current_exception();
        }
    });
    if (!job.wait(QDeadlineTimer(patienceMs)))
        JobDialog(window, sentence, job).exec();
    job.wait();
    try {
        if (failure)
            std::rethrow_exception(failure);
    } catch (const WorkStopped&) {
        return false;
    } catch (const std::bad_alloc&) {
        throw FileError(describeLackOfMemory());
    }
    return true;
}

bool awaitAllDiagnoses(QWidget& window, Workspace& workspace) {
    const std::vector<SharedLevel> levels = workspace.doctor.waitingLevels();
    std::vector<Diagnosis> diagnoses;
    if (!waitForWork(window, Text::tr("The Doctor is still checking your levels…"),
                     [&](const Progress& progress) { diagnoses = judgeLevels(levels, progress); }))
        return false;
    for (std::size_t index = 0; index < levels.size(); ++index)
        workspace.doctor.receive(levels[index], std::move(diagnoses[index]));
    return true;
}

} // namespace garden
