#pragma once

#include "editor/batch/class_collection.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace garden {

/// Holds a ClassCollection, and runs its jobs off the GUI thread, one at a time.
/// A job that is cancelled leaves the collection as it was.
class ClassCollector : public QObject {
    Q_OBJECT
public:
    static constexpr int progressSteps = 10'000;

    ClassCollector();
    ~ClassCollector() override;

    const ClassCollection& collection() const { return m_collection; }
    bool isBusy() const { return m_isBusy; }

    // Each of these cancels a job that is running.
    void collect(const QString& path);
    void fixAll();
    void mend(int input, const ReadResult& result);
    void cancel();

signals:
    void busyChanged();
    void progressed(int step, const QString& sentence);
    void collectionChanged();

private:
    using Job = std::function<std::optional<ClassCollection>(const CollectingProgress&)>;

    void start(Job job);
    void finish();

    ClassCollection m_collection;
    bool m_isBusy = false;
    QThreadPool m_thread;
    QFutureWatcher<ClassCollection> m_job;
};

} // namespace garden
