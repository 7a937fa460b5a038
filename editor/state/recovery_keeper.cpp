#include "editor/state/recovery_keeper.h"

#include "editor/formats/note.h"

#include <QtConcurrent/QtConcurrentRun>

#include <utility>

namespace garden {

RecoveryKeeper::RecoveryKeeper(const PackDocument& document, const Origin& origin, const QString& folder)
    : m_document(document), m_origin(origin), m_folder(folder), m_file(RecoveryFile::fresh(folder)) {
    m_thread.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(500);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        if (m_writing.isRunning())
            m_delay.start();
        else
            startWriting();
    });
    connect(&m_writing, &QFutureWatcherBase::finished, this, &RecoveryKeeper::finishWriting);
    connect(&document, &PackDocument::levelChanged, this, &RecoveryKeeper::follow);
    connect(&document, &PackDocument::modifiedChanged, this, &RecoveryKeeper::follow);
    follow();
}

RecoveryKeeper::~RecoveryKeeper() {
    if (m_isGivenUp)
        removeFile();
    else if (m_delay.isActive())
        startWriting();
    m_thread.waitForDone();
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
    UnsavedWork work{m_document.pack(), m_document.levelIndex(), m_origin};
    if (m_document.isPreviewing())
        work.pack.levels[work.levelIndex] = m_document.level();
    m_hasFile = true;
    m_writing.setFuture(QtConcurrent::run(&m_thread, [file = m_file, work = std::move(work)] {
        try {
            file->write(work);
            return QString();
        } catch (const FileError& error) {
            return error.note().message;
        }
    }));
}

void RecoveryKeeper::finishWriting() {
    const QString cause = m_writing.result();
    if (!std::exchange(m_isFailing, !cause.isEmpty()) && m_isFailing)
        emit failed(cause);
}

void RecoveryKeeper::removeFile() {
    if (std::exchange(m_hasFile, false))
        m_thread.start([file = m_file] { file->remove(); });
}

} // namespace garden
