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
    if (origin.isPackFile)
        m_guard.addPackFile(origin.path, m_document.pack());
    else if (!origin.path.isEmpty())
        m_guard.addInput(origin.path);
    m_guard.addInputs(inputs);
    setOrigin(origin);
}

bool DocumentFile::isOrigin(const QString& path) const {
    return !m_origin.path.isEmpty() && fileIdentity(path) == fileIdentity(m_origin.path);
}

bool DocumentFile::save(const QString& path, const std::function<QString()>& askPath) {
    const Pack pack = m_document.pack();
    const auto make = [&](const QString& chosen, const Progress& progress) {
        Delivery delivery =
            prepareExport(pack, {.format = &packFormat(), .path = chosen, .options = {.progress = progress}});
        if (m_origin.isPackFile && isOrigin(chosen))
            delivery.consent[chosen] = m_origin.fingerprint;
        return delivery;
    };
    const std::optional<Delivery> saved =
        deliver(m_window, m_guard, {DeliveryRequest::Kind::Save, path, askPath, make});
    if (!saved)
        return false;
    if (m_origin.isPackFile && !isOrigin(saved->path())) {
        // The document's levels are no longer that file's, so a pack with fewer may replace it, once agreed.
        m_guard.addPackFile(m_origin.path, {});
        emit branched();
    }
    m_guard.addPackFile(saved->path(), pack);
    m_document.setSavedPack(pack);
    setOrigin({QFileInfo(saved->path()).absoluteFilePath(), true, fingerprintOf(saved->files.first().bytes)});
    return true;
}

std::optional<Delivery> DocumentFile::exportTo(const DeliveryRequest& request) {
    std::optional<Delivery> written = deliver(m_window, m_guard, request);
    // An export over the document's own file must not be taken for someone else's change.
    if (written && isOrigin(written->path())) {
        if (m_origin.isPackFile && written->levels.value(written->path()) == m_document.pack().levels)
            m_document.setSavedPack(m_document.pack());
        else if (m_origin.isPackFile || m_document.hasUnsavedLevels())
            m_document.setSavedPack(std::nullopt);
        setOrigin({m_origin.path, m_origin.isPackFile, fingerprintOf(written->files.first().bytes)});
    }
    return written;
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
