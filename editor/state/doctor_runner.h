#pragma once

#include "core/doctor/doctor.h"
#include "editor/state/pack_document.h"

#include <QThreadPool>

#include <atomic>
#include <unordered_map>

namespace garden {

/// Keeps a diagnosis of every level, made on worker threads: the selected level at once, and the others
/// behind it. A diagnosis belongs to one unchanging level, so a stale one cannot be asked for.
class DoctorRunner : public QObject {
    Q_OBJECT
public:
    explicit DoctorRunner(const PackDocument& document);
    ~DoctorRunner() override;

    /// Null until it is ready. It lasts until the pack next changes.
    const Diagnosis* of(const SharedLevel& level) const;
    /// Of the level on the board. Null during a stroke that has changed it.
    const Diagnosis* current() const;
    int waitingCount() const;

signals:
    /// current() may differ.
    void currentChanged();
    /// Some level's diagnosis is ready.
    void diagnosed();

private:
    using StopFlag = std::shared_ptr<std::atomic_bool>;
    struct Record {
        SharedLevel level;
        std::shared_ptr<const Diagnosis> diagnosis;
    };
    struct Job {
        std::vector<SharedLevel> levels;
        StopFlag stop = std::make_shared<std::atomic_bool>(false);
    };

    const SharedLevel& selected() const { return m_document.pack().levels[m_document.levelIndex()]; }
    void followPack();
    void schedule();
    void start(Job& job, std::vector<SharedLevel> levels);
    void receive(const SharedLevel& level, std::shared_ptr<const Diagnosis> diagnosis);

    const PackDocument& m_document;
    /// By identity, for exactly the levels of the pack.
    std::unordered_map<const void*, Record> m_records;
    Job m_selectedJob;
    Job m_backgroundJob;
    QThreadPool m_pool;
};

} // namespace garden
