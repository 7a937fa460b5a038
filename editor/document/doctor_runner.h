#pragma once

#include "core/fixes/prescription.h"
#include "editor/base/job.h"
#include "editor/document/pack_document.h"

#include <unordered_map>

namespace garden {

/// Keeps a diagnosis of every level, made on worker threads: the selected level at once, and the others
/// behind it. The selected level's prescription follows its diagnosis. Both belong to one unchanging level,
/// so a stale one cannot be asked for.
class DoctorRunner : public QObject {
    Q_OBJECT
public:
    explicit DoctorRunner(const PackDocument& document);

    /// Null until it is ready. It lasts until the pack next changes.
    const Diagnosis* of(const SharedLevel& level) const;
    /// Of the level on the board. Null during a stroke that has changed it.
    const Diagnosis* current() const;
    /// Null until it is ready, and whenever current() is.
    const Prescription* currentPrescription() const;
    /// The pack's levels that have no diagnosis yet, from the selected one on.
    std::vector<SharedLevel> waitingLevels() const;
    int waitingCount() const { return static_cast<int>(waitingLevels().size()); }
    /// Takes a diagnosis that was made elsewhere, such as by an export that needs them all at once.
    void receive(const SharedLevel& level, Diagnosis diagnosis);

signals:
    /// current() or currentPrescription() may differ.
    void currentChanged();
    /// Some level's diagnosis is ready.
    void diagnosed();

private:
    struct Record {
        SharedLevel level;
        std::shared_ptr<const Diagnosis> diagnosis;
        std::shared_ptr<const Prescription> prescription;
    };
    /// A thread, and the level that it is busy with, if any.
    struct Worker {
        std::optional<SharedLevel> level;
        Job job{QThread::LowPriority};

        bool isOn(const SharedLevel& other) const { return level && level->identity() == other.identity(); }
        void stop();
    };

    const SharedLevel& selected() const { return m_document.pack().levels[m_document.levelIndex()]; }
    void followPack();
    void schedule();
    void schedulePrescription();
    void startJudging(Worker& worker, const SharedLevel& level);
    bool isWaiting(const SharedLevel& level) const;

    const PackDocument& m_document;
    /// By identity, for exactly the levels of the pack.
    std::unordered_map<const void*, Record> m_records;
    /// For m_otherWorker, which takes them from the back.
    std::vector<SharedLevel> m_queue;
    Worker m_selectedWorker;
    Worker m_otherWorker;
    Worker m_prescriptionWorker;
};

} // namespace garden
