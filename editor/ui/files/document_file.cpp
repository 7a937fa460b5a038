#include "editor/ui/files/document_file.h"

#include "editor/base/disk.h"
#include "editor/exporting/export_job.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/files/file_notice.h"
#include "editor/ui/files/file_questions.h"
#include "editor/ui/importing/importing.h"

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
    m_packOnDisk = m_document.hasUnsavedLevels() ? std::nullopt : std::optional(m_document.pack());
    m_retry.stop();
    m_watch.watch(origin.path, origin.fingerprint);
}

void DocumentFile::startAnew(const Origin& origin, const QList<Input>& inputs) {
    m_guard = WriteGuard();
    if (!origin.path.isEmpty())
        m_guard.addInput(origin.path, origin.isPackFile);
    m_guard.addInputs(inputs);
    setOrigin(origin);
}

bool DocumentFile::isOrigin(const QString& path) const {
    return !m_origin.path.isEmpty() && fileIdentity(path) == fileIdentity(m_origin.path);
}

Delivered DocumentFile::save(const QString& path) {
    const QFileInfo file(path);
    const Pack pack = m_document.pack();
    const bool isOwnFile = m_origin.isPackFile && isOrigin(path);
    QByteArray fingerprint;
    const auto make = [&, known = m_origin.fingerprint](const Progress& progress) {
        Delivery delivery =
            prepareExport(pack, {.format = &packFormat(), .path = path, .options = {.progress = progress}});
        fingerprint = fingerprintOf(delivery.files.first().bytes);
        if (isOwnFile)
            delivery.consent[path] = known;
        return delivery;
    };
    Delivered result = deliver(m_window, m_guard, tr("Saving \"%1\"…").arg(file.fileName()),
                               tr("\"%1\" was not saved").arg(file.fileName()), make);
    if (!result.isWritten())
        return result;
    if (m_origin.isPackFile && !isOwnFile) {
        m_guard.forgetWrites();
        emit branched();
    }
    m_guard.addInput(path, true);
    m_document.setSavedPack(pack);
    setOrigin({file.absoluteFilePath(), true, fingerprint});
    return result;
}

Delivered DocumentFile::exportTo(const QString& path, const MakeDelivery& make) {
    const QString name = QFileInfo(path).fileName();
    Delivered result = deliver(m_window, m_guard, tr("Making \"%1\"…").arg(name),
                               tr("\"%1\" was not exported").arg(name), make);
    // That is nobody else's change.
    if (result.isWritten() && isOrigin(path)) {
        if (m_origin.isPackFile && result.delivery.isWholePack)
            m_document.setSavedPack(m_document.pack());
        else if (m_document.hasUnsavedLevels())
            m_document.setSavedPack(std::nullopt);
        setOrigin({m_origin.path, m_origin.isPackFile, fingerprintOf(result.delivery.files.first().bytes)});
    }
    return result;
}

void DocumentFile::followChange() {
    if (m_isPutOff || QApplication::activeModalWidget() != nullptr ||
        QApplication::activePopupWidget() != nullptr || m_document.isPreviewing() || m_document.isLocked()) {
        m_retry.start();
        return;
    }
    const QString name = QFileInfo(m_origin.path).fileName();
    if (!QFileInfo::exists(m_origin.path)) {
        // The document may now be the only copy.
        m_document.setSavedPack(std::nullopt);
        FileNotice::post(*m_window.statusBar(),
                         {tr("\"%1\" has been moved or deleted. Save to keep your levels.").arg(name)});
        return;
    }
    if (m_watch.fingerprint() == m_origin.fingerprint) {
        // It is back as it was.
        m_document.setSavedPack(m_packOnDisk);
        FileNotice::post(*m_window.statusBar(), {});
        return;
    }
    const bool isEdited = m_packOnDisk != m_document.pack() || !m_document.unfinishedTexts().empty();
    if (!isEdited || askToReload(m_window, name))
        reload();
    else
        m_document.setSavedPack(std::nullopt);
}

void DocumentFile::reload() {
    const QString name = QFileInfo(m_origin.path).fileName();
    const Imported imported = importFiles(m_window, {m_origin.path}, tr("Load the New Version"));
    if (imported.pack.levels.empty()) {
        m_document.setSavedPack(std::nullopt);
        FileNotice::post(
            *m_window.statusBar(),
            QStringList{tr("\"%1\" has changed, but the new version was not loaded.").arg(name)} +
                imported.losses);
        return;
    }
    // An undo step, so that what was in the window can be had back.
    m_document.editPack(tr("Load the New Version"), [&](Pack& pack, int& index) {
        pack = imported.pack;
        index = std::min(index, pack.levelCount() - 1);
    });
    m_document.setSavedPack(imported.wasPreviewed ? std::nullopt : std::optional(imported.pack));
    m_guard.addInputs(imported.inputs);
    setOrigin(imported.origin);
    FileNotice::post(*m_window.statusBar(),
                     QStringList{tr("\"%1\" changed outside this window, and was loaded again.").arg(name)} +
                         imported.notes);
    if (!imported.losses.isEmpty())
        tell(&m_window, MessageBox::Tone::Question, tr("Loaded again, but not all of it"), imported.losses);
}

} // namespace garden
