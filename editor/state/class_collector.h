#pragma once

#include "editor/files/class_collection.h"
#include "editor/state/job.h"

namespace garden {

/// Holds a ClassCollection, and runs its jobs off the GUI thread, one at a time.
/// A job that is cancelled leaves the collection as it was.
class ClassCollector : public QObject {
    Q_OBJECT
public:
    ClassCollector();

    const ClassCollection& collection() const { return m_collection; }
    const Job& job() const { return m_job; }

    // Each of these cancels a job that is running.
    void collect(const QStringList& paths);
    void fix(const FixPlan& plan);
    void mend(int input, const ReadResult& result);
    void cancel();

signals:
    void busyChanged();
    void collectionChanged();

private:
    void start(std::function<ClassCollection(const Progress&)> work);

    ClassCollection m_collection;
    Job m_job;
};

} // namespace garden
