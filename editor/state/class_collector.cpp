#include "editor/state/class_collector.h"

namespace garden {

ClassCollector::ClassCollector() {
    connect(&m_job, &Job::failed, this, &ClassCollector::busyChanged);
}

void ClassCollector::collect(const QStringList& paths) {
    start([paths](const Progress& progress) { return ClassCollection::collect(paths, progress); });
}

void ClassCollector::fix(const FixPlan& plan) {
    start(
        [before = m_collection, plan](const Progress& progress) { return before.withFixes(plan, progress); });
}

void ClassCollector::mend(int input, const ReadResult& result) {
    start([before = m_collection, input, result](const Progress& progress) {
        return before.withMended(input, result, progress);
    });
}

void ClassCollector::cancel() {
    m_job.cancel();
    emit busyChanged();
}

void ClassCollector::start(std::function<ClassCollection(const Progress&)> work) {
    m_job.start(std::move(work), [this](ClassCollection made) {
        m_collection = std::move(made);
        emit collectionChanged();
        emit busyChanged();
    });
    emit busyChanged();
}

} // namespace garden
