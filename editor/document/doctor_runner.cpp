#include "editor/document/doctor_runner.h"

#include "editor/doctor/judging.h"

#include <algorithm>
#include <utility>

namespace garden {

void DoctorRunner::Worker::stop() {
    job.cancel();
    level.reset();
}

DoctorRunner::DoctorRunner(const PackDocument& document) : m_document(document) {
    connect(&document, &PackDocument::packChanged, this, &DoctorRunner::followPack);
    connect(&document, &PackDocument::levelChanged, this, &DoctorRunner::currentChanged);
    followPack();
}

const Diagnosis* DoctorRunner::of(const SharedLevel& level) const {
    const auto found = m_records.find(level.identity());
    return found == m_records.end() ? nullptr : found->second.diagnosis.get();
}

const Diagnosis* DoctorRunner::current() const {
    return m_document.isPreviewing() && !playsTheSame(m_document.level(), *selected()) ? nullptr
                                                                                       : of(selected());
}

const Prescription* DoctorRunner::currentPrescription() const {
    return current() == nullptr ? nullptr : m_records.at(selected().identity()).prescription.get();
}

std::vector<SharedLevel> DoctorRunner::waitingLevels() const {
    std::vector<SharedLevel> waiting;
    const Pack& pack = m_document.pack();
    for (int step = 0; step < pack.levelCount(); ++step) {
        const SharedLevel& level = pack.levels[(m_document.levelIndex() + step) % pack.levelCount()];
        if (of(level) == nullptr)
            waiting.push_back(level);
    }
    return waiting;
}

bool DoctorRunner::isWaiting(const SharedLevel& level) const {
    return m_records.contains(level.identity()) && of(level) == nullptr;
}

void DoctorRunner::followPack() {
    auto gone = std::exchange(m_records, {});
    for (const SharedLevel& level : m_document.pack().levels) {
        if (auto kept = gone.extract(level.identity()))
            m_records.insert(std::move(kept));
        else
            m_records.insert({level.identity(), {level}});
    }
    // A new name or hint leaves the verdict as it was.
    Record& record = m_records.at(selected().identity());
    if (gone.size() == 1 && !record.diagnosis && playsTheSame(*gone.begin()->second.level, *record.level)) {
        record.diagnosis = gone.begin()->second.diagnosis;
        record.prescription = gone.begin()->second.prescription;
    }

    m_queue = waitingLevels();
    std::ranges::reverse(m_queue);
    schedule();
}

void DoctorRunner::schedule() {
    for (Worker* worker : {&m_selectedWorker, &m_otherWorker}) {
        if (worker->level && !isWaiting(*worker->level))
            worker->stop();
    }
    if (isWaiting(selected()) && !m_selectedWorker.isOn(selected()))
        startJudging(m_selectedWorker, selected());
    while (!m_otherWorker.level && !m_queue.empty()) {
        if (isWaiting(m_queue.back()) && !m_selectedWorker.isOn(m_queue.back()))
            startJudging(m_otherWorker, m_queue.back());
        m_queue.pop_back();
    }
    schedulePrescription();
}

void DoctorRunner::schedulePrescription() {
    Worker& worker = m_prescriptionWorker;
    if (worker.isOn(selected()))
        return;
    worker.stop();
    Record& record = m_records.at(selected().identity());
    if (!record.diagnosis || record.prescription)
        return;
    if (!needsCare(*record.diagnosis)) {
        record.prescription = std::make_shared<const Prescription>();
        return;
    }
    worker.level = record.level;
    worker.job.start(
        [record](const Progress& progress) {
            return prescribeFor(*record.level, *record.diagnosis, progress);
        },
        [this](Prescription prescription) {
            m_records.at(selected().identity()).prescription =
                std::make_shared<const Prescription>(std::move(prescription));
            m_prescriptionWorker.level.reset();
            emit currentChanged();
        });
}

void DoctorRunner::startJudging(Worker& worker, const SharedLevel& level) {
    worker.level = level;
    worker.job.start([level](const Progress& progress) { return judgeLevel(*level, progress); },
                     [this, level](Diagnosis diagnosis) { receive(level, std::move(diagnosis)); });
}

void DoctorRunner::receive(const SharedLevel& level, Diagnosis diagnosis) {
    if (!isWaiting(level))
        return;
    m_records.at(level.identity()).diagnosis = std::make_shared<const Diagnosis>(std::move(diagnosis));
    schedule();
    if (level.identity() == selected().identity())
        emit currentChanged();
    emit diagnosed();
}

} // namespace garden
