#include "editor/batch/judging.h"

#include <QMutex>
#include <QThreadPool>
#include <QtConcurrent/QtConcurrentMap>

#include <atomic>

namespace garden {

std::optional<std::vector<Diagnosis>> judgeLevels(const std::vector<SharedLevel>& levels,
                                                  const JudgingProgress& progress,
                                                  const Cancelled& cancelled) {
    std::vector<Diagnosis> diagnoses(levels.size());
    std::atomic<bool> stopped = false;
    QMutex progressLock;
    int done = 0;
    // A pool of its own, since the caller may itself be using one of the global pool's threads.
    QThreadPool pool;
    QtConcurrent::blockingMap(&pool, diagnoses, [&](Diagnosis& slot) {
        std::optional<Diagnosis> diagnosis;
        if (!stopped)
            diagnosis = diagnose(*levels[&slot - diagnoses.data()], cancelled);
        if (!diagnosis) {
            stopped = true;
            return;
        }
        slot = std::move(*diagnosis);
        const QMutexLocker locker(&progressLock);
        if (progress)
            progress(++done, static_cast<int>(levels.size()));
    });
    if (stopped)
        return std::nullopt;
    return diagnoses;
}

} // namespace garden
