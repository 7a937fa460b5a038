#include "editor/document/recovery_keeper.h"

namespace garden {

RecoveryKeeper::RecoveryKeeper(const PackDocument& document, const Origin& origin, const QString& folder)
    : m_document(document), m_origin(origin), m_folder(folder), m_file(RecoveryFile::fresh(folder)) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(500);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        if (m_job.isRunning())
            m_delay.start();
        else
            startWriting();
    });
    connect(&m_job, &Job::failed, this, [this](const QString& cause) {
        if (!m_isFailing)
            emit failed(cause);
        m_isFailing = true;
    });
    connect(&document, &PackDocument::levelChanged, this, &RecoveryKeeper::follow);
    connect(&document, &PackDocument::modifiedChanged, this, &RecoveryKeeper::follow);
    follow();
}

RecoveryKeeper::~RecoveryKeeper() {
    finish();
}

void RecoveryKeeper::finish() {
    if (m_isGivenUp)
        removeFile();
    else if (m_delay.isActive())
        startWriting();
    m_job.wait();
}

void RecoveryKeeper::adopt(std::shared_ptr<RecoveryFile> file) {
    removeFile();
    m_file = std::move(file);
    m_hasFile = true;
    follow();
}

void RecoveryKeeper::follow() {
    m_isGivenUp = false;
    if (!m_document.isModified() && !m_document.isPreviewing()) {
        m_delay.stop();
        removeFile();
    } else if (!m_delay.isActive()) {
        // Further edits do not put the write off, or steady painting would never be kept.
        m_delay.start();
    }
}

void RecoveryKeeper::startWriting() {
    UnsavedWork work{m_document.packWithPending(), m_document.levelIndex(), m_origin};
    work.texts = carryTexts(m_document.unfinishedTexts(), m_document.pack(), work.pack);
    m_hasFile = true;
    m_job.start(
        [file = m_file, work](const Progress&) {
            file->write(work);
            return true;
        },
        [this](bool) { m_isFailing = false; });
}

void RecoveryKeeper::removeFile() {
    if (m_hasFile)
        m_job.start([file = m_file](const Progress&) { file->remove(); });
    m_hasFile = false;
}

} // namespace garden
