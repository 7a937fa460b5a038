#include "app/gui/files/document_file.h"

#include "app/gui/files/file_notice.h"
#include "app/gui/files/file_questions.h"
#include "app/gui/files/importing.h"
#include "editor/batch/inputs.h"
#include "editor/widgets/common/message_boxes.h"

#include <QApplication>
#include <QFileInfo>
#include <QMainWindow>

#include <algorithm>

namespace garden {

DocumentFile::DocumentFile(QMainWindow& window, PackDocument& document)
    : m_window(window), m_document(document) {
    m_retry.setSingleShot(true);
    m_retry.setInterval(300);
    connect(&m_retry, &QTimer::timeout, this, &DocumentFile::followChange);
    connect(&m_watch, &FileWatch::changed, this, &DocumentFile::followChange);
}

void DocumentFile::setOrigin(const Origin& origin) {
    m_origin = origin;
    m_packOnDisk = m_document.isModified() ? std::nullopt : std::optional(m_document.pack());
    m_retry.stop();
    m_watch.watch(origin.path, origin.fingerprint);
}

bool DocumentFile::wouldOverwriteChanges(const QString& path) const {
    return QFileInfo(path).isFile() && QFileInfo(path) == QFileInfo(m_origin.path) &&
           fingerprintOfFile(path) != m_origin.fingerprint;
}

bool DocumentFile::isEdited() const {
    return m_document.isModified() && m_packOnDisk != m_document.pack();
}

void DocumentFile::followChange() {
    if (m_isPutOff || QApplication::activeModalWidget() != nullptr ||
        QApplication::activePopupWidget() != nullptr || m_document.isPreviewing()) {
        m_retry.start();
        return;
    }
    const QString name = QFileInfo(m_origin.path).fileName();
    if (!QFileInfo::exists(m_origin.path)) {
        // The document may now be the only copy.
        m_document.setModified(true);
        FileNotice::post(*m_window.statusBar(),
                         {tr("\"%1\" has been moved or deleted. Save to keep your levels.").arg(name)});
        return;
    }
    const bool isBack = m_watch.fingerprint() == m_origin.fingerprint;
    if (isBack)
        FileNotice::post(*m_window.statusBar(), {});
    if (holdsTheDocument() || isBack)
        return;
    if (!isEdited() || askToReload(m_window, name))
        reload();
}

/// True of a file that came back as it was, or that this very document was exported to.
bool DocumentFile::holdsTheDocument() {
    const Input input = readInputs({m_origin.path}, {.anySize = true}).first();
    const Pack& pack = input.result.pack;
    // Level text holds a grid and nothing else, so there an export is known by the grid.
    const bool isExportedLevel = !m_origin.isPackFile && isEdited() && pack.levelCount() == 1 &&
                                 pack.levels.front()->grid == m_document.level().grid;
    const bool isSamePack = pack == m_document.pack() && input.result.isPackFile == m_origin.isPackFile &&
                            (!m_origin.isPackFile || input.result.notes.isEmpty());
    if (!isSamePack && !isExportedLevel)
        return false;
    if (m_origin.isPackFile || !isEdited())
        m_document.setModified(false);
    setOrigin({m_origin.path, m_origin.isPackFile, m_watch.fingerprint()});
    return true;
}

void DocumentFile::reload() {
    const QString name = QFileInfo(m_origin.path).fileName();
    const Imported imported = importFiles(m_window, {m_origin.path}, tr("Load the New Version"));
    if (imported.pack.levels.empty()) {
        m_document.setModified(true);
        FileNotice::post(
            *m_window.statusBar(),
            QStringList{tr("\"%1\" has changed, but the new version was not loaded.").arg(name)} +
                imported.losses);
        return;
    }
    // An undo step, so that what was in the window can be had back.
    m_document.edit(tr("Load the New Version"), imported.pack,
                    std::min(m_document.levelIndex(), imported.pack.levelCount() - 1));
    m_document.setModified(imported.wasPreviewed);
    setOrigin(imported.origin);
    FileNotice::post(*m_window.statusBar(),
                     QStringList{tr("\"%1\" changed outside this window, and was loaded again.").arg(name)} +
                         imported.notes);
    if (!imported.losses.isEmpty())
        tell(&m_window, MessageBox::Tone::Question, tr("Loaded again, but not all of it"), imported.losses);
}

} // namespace garden
