#include "editor/base/job.h"

#include "editor/base/language.h"
#include "editor/base/note.h"
#include "editor/base/words/level_messages.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

namespace garden {

struct Job::Run {
    std::atomic<bool> isCancelled = false;
    /// While a step is on its way to the window, later ones are dropped.
    std::atomic<bool> isTelling = false;
};

Job::Job(QThread::Priority priority) {
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(priority);
}

Job::~Job() {
    cancel();
    wait();
}

void Job::start(std::function<void(const Progress&)> work) {
    run([work = std::move(work)](const Progress& progress) {
        work(progress);
        return Ending();
    });
}

void Job::cancel() {
    if (m_latest)
        m_latest->isCancelled = true;
}

bool Job::isRunning() const {
    return m_latest && !m_latest->isCancelled;
}

bool Job::wait(QDeadlineTimer deadline) {
    return m_thread.waitForDone(static_cast<int>(deadline.remainingTime()));
}

void Job::run(std::function<Ending(const Progress&)> work) {
    cancel();
    m_latest = std::make_shared<Run>();
    m_thread.start([this, run = m_latest, work = std::move(work)] {
        Ending ending;
        try {
            ending = work(Progress([&](const Progress::Step& step) { tell(run, step); },
                                   [&] { return run->isCancelled.load(); }));
        } catch (const WorkStopped&) {
            // Nobody is waiting for it.
        } catch (const FileError& error) {
            ending = [this, cause = error.message()] { emit failed(cause); };
        } catch (const std::bad_alloc&) {
            ending = [this] { emit failed(describeLackOfMemory()); };
        }
        QMetaObject::invokeMethod(
            this, [this, run, ending] { end(run, ending); }, Qt::QueuedConnection);
    });
}

void Job::tell(const std::shared_ptr<Run>& run, const Progress::Step& step) {
    const bool wasTelling = run->isTelling.exchange(true);
    if (wasTelling)
        return;
    const auto show = [this, run, step] {
        run->isTelling = false;
        if (!run->isCancelled)
            emit progressed(static_cast<int>(step.share * progressSteps), step.sentence);
    };
    QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
}

void Job::end(const std::shared_ptr<Run>& run, const Ending& ending) {
    if (run != m_latest)
        return;
    m_latest.reset();
    if (ending && !run->isCancelled)
        ending();
    emit ended();
}

void forEachInParallel(int count, const std::function<void(int index)>& work, int threads) {
    std::atomic<int> next = 0;
    std::mutex failing;
    std::exception_ptr failure;
    const auto takeTurns = [&, language = currentLanguage()] {
        const InLanguage asCaller(language);
        try {
            for (int index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            const std::lock_guard lock(failing);
            if (!failure)
                failure = std::current_exception();
        }
    };

    QThreadPool helpers;
    helpers.setMaxThreadCount(threads);
    for (int helper = 1; helper < std::min(threads, count); ++helper)
        helpers.start(takeTurns);
    takeTurns();
    helpers.waitForDone();
    if (failure)
        std::rethrow_exception(failure);
}

void forEachWithProgress(int count, const Progress& progress, const std::function<void(int index)>& work) {
    std::mutex counting;
    int done = 0;
    forEachInParallel(count, [&](int index) {
        work(index);
        const std::lock_guard lock(counting);
        progress.step(++done, count);
    });
}

} // namespace garden
