#pragma once

#include "editor/base/progress.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QThread>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace garden {

/// The one way to work off the window's thread. A Job does one piece of work at a time, in order.
///
///     m_job.start([level](const Progress& progress) { return judgeLevel(*level, progress); },
///                 [this](const Diagnosis& diagnosis) { show(diagnosis); });
class Job : public QObject {
    Q_OBJECT
public:
    static constexpr int progressSteps = 10'000;

    explicit Job(QThread::Priority priority = QThread::InheritPriority);
    /// Cancels, and waits.
    ~Job() override;

    /// Cancels the work before. `done` gets the result on this thread, unless this is cancelled in its turn.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        run([work = std::move(work), done = std::move(done)](const Progress& progress) -> Ending {
            return [done, result = std::make_shared<decltype(work(progress))>(work(progress))] {
                done(std::move(*result));
            };
        });
    }
    /// The same for work that has no result.
    void start(std::function<void(const Progress&)> work);

    /// Cancelled work goes on until it next asks its Progress. If it never asks, it is done in full.
    void cancel();
    /// From start() until the work is cancelled, or its ending has reached this thread.
    bool isRunning() const;
    /// Blocks until all work has left its thread. False if the deadline came first.
    bool wait(QDeadlineTimer deadline = QDeadlineTimer::Forever);

signals:
    void progressed(int step, const QString& sentence);
    /// The work threw FileError, or ran out of memory.
    void failed(const QString& cause);
    /// The latest work has left its thread, for whatever reason.
    void ended();

private:
    using Ending = std::function<void()>;
    struct Run;

    void run(std::function<Ending(const Progress&)> work);
    void tell(const std::shared_ptr<Run>& run, const Progress::Step& step);
    void end(const std::shared_ptr<Run>& run, const Ending& ending);

    std::shared_ptr<Run> m_latest;
    QThreadPool m_thread;
};

/// Calls `work` once for each index below `count`, and waits. The first exception ends it, and is thrown
/// here. The caller works too and its helpers are its own, so no call can wait for another's thread.
void forEachInParallel(int count, const std::function<void(int index)>& work,
                       int threads = QThread::idealThreadCount());

/// The same on every core, and it tells the steps one at a time.
void forEachWithProgress(int count, const Progress& progress, const std::function<void(int index)>& work);

} // namespace garden
