#include "editor/state/doctor_runner.h"

namespace garden {
namespace {

bool playsTheSame(const Level& first, const Level& second) {
    return first.grid == second.grid && first.start == second.start && first.rules == second.rules;
}

} // namespace

DoctorRunner::DoctorRunner(const PackDocument& document) : m_document(document) {
    // A thread for each of the two jobs, and one for a job that is still stopping.
    m_pool.setMaxThreadCount(3);
    m_pool.setThreadPriority(QThread::LowPriority);
    connect(&document, &PackDocument::packChanged, this, &DoctorRunner::followPack);
    connect(&document, &PackDocument::levelChanged, this, &DoctorRunner::currentChanged);
    followPack();
}

DoctorRunner::~DoctorRunner() {
    *m_selectedJob.stop = true;
    *m_backgroundJob.stop = true;
    m_pool.waitForDone();
}

const Diagnosis* DoctorRunner::of(const SharedLevel& level) const {
    const auto found = m_records.find(level.identity());
    return found == m_records.end() ? nullptr : found->second.diagnosis.get();
}

const Diagnosis* DoctorRunner::current() const {
    return m_document.isPreviewing() && m_document.level() != *selected() ? nullptr : of(selected());
}

int DoctorRunner::waitingCount() const {
    return static_cast<int>(
        std::ranges::count_if(m_records, [](const auto& entry) { return !entry.second.diagnosis; }));
}

void DoctorRunner::followPack() {
    auto gone = std::exchange(m_records, {});
    for (const SharedLevel& level : m_document.pack().levels) {
        if (auto kept = gone.extract(level.identity()))
            m_records.insert(std::move(kept));
        else
            m_records.insert({level.identity(), {level, nullptr}});
    }
    // A new name or hint leaves the verdict as it was.
    Record& record = m_records.at(selected().identity());
    if (gone.size() == 1 && !record.diagnosis && playsTheSame(*gone.begin()->second.level, *record.level))
        record.diagnosis = gone.begin()->second.diagnosis;

    for (Job* job : {&m_selectedJob, &m_backgroundJob}) {
        if (std::ranges::any_of(job->levels,
                                [&](const SharedLevel& level) { return gone.contains(level.identity()); }))
            start(*job, {});
    }
    schedule();
}

void DoctorRunner::schedule() {
    constexpr std::size_t batchSize = 32;
    const bool isUnderWay =
        !m_selectedJob.levels.empty() && m_selectedJob.levels.front().identity() == selected().identity();
    if (of(selected()) == nullptr && !isUnderWay)
        start(m_selectedJob, {selected()});
    if (!m_backgroundJob.levels.empty())
        return;
    std::vector<SharedLevel> batch;
    const Pack& pack = m_document.pack();
    for (int step = 1; step < pack.levelCount() && batch.size() < batchSize; ++step) {
        const SharedLevel& level = pack.levels[(m_document.levelIndex() + step) % pack.levelCount()];
        if (of(level) == nullptr)
            batch.push_back(level);
    }
    start(m_backgroundJob, std::move(batch));
}

void DoctorRunner::start(Job& job, std::vector<SharedLevel> levels) {
    *job.stop = true;
    job = {std::move(levels)};
    if (job.levels.empty())
        return;
    m_pool.start([this, work = job] {
        for (const SharedLevel& level : work.levels) {
            std::optional<Diagnosis> diagnosis = diagnose(*level, [&] { return work.stop->load(); });
            if (!diagnosis)
                return;
            const auto shared = std::make_shared<const Diagnosis>(std::move(*diagnosis));
            QMetaObject::invokeMethod(
                this, [this, level, shared] { receive(level, shared); }, Qt::QueuedConnection);
        }
    });
}

void DoctorRunner::receive(const SharedLevel& level, std::shared_ptr<const Diagnosis> diagnosis) {
    for (Job* job : {&m_selectedJob, &m_backgroundJob})
        std::erase_if(job->levels,
                      [&](const SharedLevel& other) { return other.identity() == level.identity(); });
    const auto found = m_records.find(level.identity());
    const bool isNews = found != m_records.end() && !found->second.diagnosis;
    if (isNews)
        found->second.diagnosis = std::move(diagnosis);
    schedule();
    if (isNews && level.identity() == selected().identity())
        emit currentChanged();
    if (isNews)
        emit diagnosed();
}

} // namespace garden
