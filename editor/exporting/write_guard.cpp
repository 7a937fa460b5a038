#include "editor/exporting/write_guard.h"

#include "editor/base/disk.h"
#include "editor/base/text.h"

#include <QFileInfo>

#include <algorithm>

namespace garden {

void WriteGuard::addInputs(const QList<Input>& inputs) {
    for (const Input& input : inputs) {
        m_inputs.insert(fileIdentity(input.path), input.result);
        for (const QString& path : input.repeats)
            addInput(path);
    }
}

void WriteGuard::addInput(const QString& path, bool isPackFile) {
    m_inputs.insert(fileIdentity(path), {.isPackFile = isPackFile});
}

bool WriteGuard::isNameOfInput(const QString& fileName) const {
    return std::any_of(m_inputs.keyBegin(), m_inputs.keyEnd(), [&](const QString& path) {
        return path.endsWith('/' + fileName, Qt::CaseInsensitive);
    });
}

void WriteGuard::refuseLoss(const QString& path, const Delivery& delivery) const {
    const auto input = m_inputs.constFind(fileIdentity(path));
    if (input == m_inputs.constEnd() || !QFileInfo(path).isFile())
        return;
    const Format* format = delivery.format;
    // Bare rows read alike in two formats, and only the file's name tells which it is.
    const Format* named = input->isBareRows ? formatForFileName(path) : nullptr;
    if (format == nullptr || format->rewrites == nullptr || !((*input).*format->rewrites) ||
        (named != nullptr && named != format)) {
        throw FileError(
            Text::later("\"%1\" is one of the files that were read, and what is in it would be lost. "
                        "Choose another name.")
                .arg(verbatim(QFileInfo(path).fileName())));
    }
    if (!delivery.isWholePack && input->pack.levelCount() != 1) {
        throw FileError(
            Text::later("\"%1\" has more levels than this one, and they would be lost. Choose another name.")
                .arg(verbatim(QFileInfo(path).fileName())));
    }
}

void WriteGuard::requireConsent(const Delivery& delivery, const Progress& progress) const {
    FileStates needed;
    bool wasChanged = false;
    bool isOnlyCompanions = true;
    const auto check = [&](const NamedFile& file, bool isCompanion) {
        progress.stopIfCancelled();
        if (!QFileInfo(file.name).isFile())
            return;
        const QByteArray there = fingerprintOfFile(file.name);
        // Every map has the same picture beside it, and writing that again replaces nothing.
        const bool staysTheSame = isCompanion && there == fingerprintOf(file.bytes);
        const auto written = m_written.constFind(fileIdentity(file.name));
        const bool wasOurs = written != m_written.constEnd();
        const bool isOurs = wasOurs && written->fingerprint == there;
        const bool wasAgreed = delivery.consent.contains(file.name);
        if (staysTheSame || (isOurs && written->edition == delivery.edition) ||
            (wasAgreed && delivery.consent[file.name] == there))
            return;
        needed.insert(file.name, there);
        isOnlyCompanions = isOnlyCompanions && isCompanion;
        wasChanged |= (wasOurs && !isOurs) || wasAgreed;
    };
    for (const NamedFile& file : delivery.files)
        check(file, false);
    for (const NamedFile& companion : delivery.companions)
        check(companion, true);
    if (!needed.isEmpty())
        throw NeedsConsent{needed, wasChanged, isOnlyCompanions};
}

void WriteGuard::write(const Delivery& delivery, const Progress& progress) {
    const QList<NamedFile> all = delivery.companions + delivery.files;
    for (const NamedFile& file : all)
        refuseLoss(file.name, delivery);
    if (m_others == Others::Ask)
        requireConsent(delivery, progress);

    // The last chance to cancel.
    progress.step(1, 1);
    if (!delivery.folder.isEmpty())
        makeFolder(delivery.folder);
    for (const NamedFile& file : all) {
        try {
            writeFile(file.name, file.bytes);
        } catch (const FileError& error) {
            // The caller names only what was asked for.
            if (delivery.folder.isEmpty() && file.name == delivery.files.first().name)
                throw;
            throw FileError(error.note().within(verbatim(QFileInfo(file.name).fileName())));
        }
        if (m_others == Others::Ask)
            m_written.insert(fileIdentity(file.name), {fingerprintOf(file.bytes), delivery.edition});
    }
}

} // namespace garden
