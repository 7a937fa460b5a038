#include "editor/state/class_collector.h"

#include <QPromise>
#include <QtConcurrent/QtConcurrentRun>

namespace garden {

ClassCollector::ClassCollector() {
    m_thread.setMaxThreadCount(1);
    connect(&m_job, &QFutureWatcherBase::finished, this, &ClassCollector::finish);
    connect(&m_job, &QFutureWatcherBase::progressTextChanged, this,
            [this](const QString& sentence) { emit progressed(m_job.progressValue(), sentence); });
}

ClassCollector::~ClassCollector() {
    m_job.cancel();
    m_thread.waitForDone();
}

void ClassCollector::collect(const QString& path) {
    start([path](const CollectingProgress& progress) { return ClassCollection::collect(path, progress); });
}

void ClassCollector::fixAll() {
    start([before = m_collection](const CollectingProgress& progress) {
        return before.withAllFixed(progress);
    });
}

void ClassCollector::mend(int input, const ReadResult& result) {
    start([before = m_collection, input, result](const CollectingProgress& progress) {
        return before.withMended(input, result, progress);
    });
}

void ClassCollector::cancel() {
    m_job.cancel();
    m_isBusy = false;
    emit busyChanged();
}

void ClassCollector::start(Job job) {
    m_job.cancel();
    m_job.setFuture(QtConcurrent::run(&m_thread, [job = std::move(job)](QPromise<ClassCollection>& promise) {
        // Reading fills the first half of the bar, and judging the second.
        const auto reporter = [&promise](int half, const QString& sentence) {
            return [&promise, half, sentence](int done, int total) {
                const double share = static_cast<double>(done) / std::max(total, 1);
                promise.setProgressValueAndText(static_cast<int>((half + share) * progressSteps / 2),
                                                sentence.arg(done).arg(total));
            };
        };
        promise.setProgressRange(0, progressSteps);
        if (std::optional<ClassCollection> made =
                job({reporter(0, tr("Reading file %1 of %2…")), reporter(1, tr("Checking level %1 of %2…")),
                     [&promise] { return promise.isCanceled(); }}))
            promise.addResult(std::move(*made));
    }));
    m_isBusy = true;
    emit progressed(0, tr("Starting…"));
    emit busyChanged();
}

void ClassCollector::finish() {
    if (m_job.isCanceled())
        return;
    m_collection = m_job.result();
    m_isBusy = false;
    emit collectionChanged();
    emit busyChanged();
}

} // namespace garden
