#include "editor/classroom/class_collector.h"

namespace garden {

ClassCollector::ClassCollector(QString notesFolder, OpenPack openPack)
    : m_notesFolder(std::move(notesFolder)), m_openPack(std::move(openPack)) {
    connect(&m_job, &Job::failed, this, &ClassCollector::busyChanged);
}

ClassCollector::~ClassCollector() {
    m_writing.wait();
}

void ClassCollector::collect(const QStringList& paths, const std::optional<KeptNotes>& notes,
                             bool areNotesAgreed) {
    m_writing.wait();
    const ClassCollection::Request request{paths, m_openPack, m_notesFolder, notes, areNotesAgreed};
    start([request](const Progress& progress) { return ClassCollection::collect(request, progress); },
          [this] {
              m_writing.cancel();
              m_writing.wait();
              m_kept = collection().keptNotes();
              m_hasNotes = !m_kept.file.isEmpty();
              m_keepingFault.clear();
              emit collected();
          });
}

void ClassCollector::rework(const Edit& edit) {
    start(
        [before = m_collection, edit](const Progress& progress) {
            ClassCollection after = before;
            edit(after.list());
            return std::move(after).judged(progress);
        },
        [this] { keep(); });
}

void ClassCollector::runPython(const marking::Python& python) {
    start(
        [before = m_collection, python](const Progress& progress) {
            ClassCollection after = before;
            after.list().runPython(python, progress);
            return after;
        },
        [this] { emit gamesRun(); });
}

void ClassCollector::cancel() {
    m_job.cancel();
    emit busyChanged();
}

void ClassCollector::note(const Edit& edit) {
    edit(m_collection.list());
    for (Step& step : m_steps)
        edit(step.before);
    keep();
    emit notesChanged();
}

void ClassCollector::notePupil(int pupil, const std::function<void(ClassList&, int)>& edit) {
    const Pupil before = list().pupils()[pupil];
    const auto isTheSame = [&](const Pupil& other) {
        return other.handIns == before.handIns && other.notes == before.notes;
    };
    for (auto step = m_steps.rbegin(); step != m_steps.rend(); ++step) {
        const std::vector<Pupil>& pupils = step->before.pupils();
        const auto same = std::ranges::find_if(pupils, isTheSame);
        if (same == pupils.end()) {
            m_steps.erase(m_steps.begin(), step.base());
            break;
        }
        edit(step->before, static_cast<int>(same - pupils.begin()));
    }
    edit(m_collection.list(), pupil);
    keep();
    emit notesChanged();
}

void ClassCollector::regroup(const Edit& edit, const QString& undoText) {
    constexpr std::size_t mostSteps = 20;
    if (m_steps.size() == mostSteps)
        m_steps.erase(m_steps.begin());
    if (!undoText.isEmpty())
        m_steps.push_back({undoText, list()});
    edit(m_collection.list());
    keep();
    emit collectionChanged();
}

void ClassCollector::undo() {
    if (m_steps.empty())
        return;
    m_collection.list() = std::move(m_steps.back().before);
    m_steps.pop_back();
    keep();
    emit collectionChanged();
}

bool ClassCollector::finishKeeping() {
    m_writing.wait();
    if (!m_kept.fault.isEmpty()) {
        keep();
        m_writing.wait();
    }
    m_keepingFault = m_kept.fault;
    return m_keepingFault.isEmpty();
}

void ClassCollector::deleteNotes() {
    m_writing.cancel();
    m_writing.wait();
    m_kept.remove();
    const QStringList paths = list().notes().paths;
    // Were the collecting cancelled, the next edit would write the old notes again.
    m_collection = {};
    m_steps.clear();
    emit collectionChanged();
    collect(paths, KeptNotes());
}

void ClassCollector::start(std::function<ClassCollection(const Progress&)> work,
                           const std::function<void()>& done) {
    m_job.start(std::move(work), [this, done](ClassCollection made) {
        m_collection = std::move(made);
        m_steps.clear();
        done();
        emit collectionChanged();
        emit busyChanged();
    });
    emit busyChanged();
}

void ClassCollector::keep() {
    m_hasNotes = true;
    const auto write = [this, notes = list().notes()](const Progress& progress) {
        // Quick typing makes notes faster than a disk takes them, and only the latest matter.
        progress.stopIfCancelled();
        m_kept.notes = notes;
        m_kept.fault.clear();
        try {
            m_kept.write(m_notesFolder);
        } catch (const FileError& error) {
            m_kept.fault = error.message();
        }
        return m_kept.fault;
    };
    m_writing.start(write, [this](const QString& fault) {
        if (fault == m_keepingFault)
            return;
        m_keepingFault = fault;
        emit notesChanged();
    });
}

} // namespace garden
