#include "editor/exporting/write_guard.h"

#include "editor/base/disk.h"
#include "editor/base/text.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace garden {
namespace {

bool canRewrite(const Format* format, const ReadResult& input, const QString& path) {
    // Bare rows read alike in two formats, and only the file's name tells which it is.
    const Format* named = input.isBareRows ? formatForFileName(path) : nullptr;
    return format != nullptr && format->rewrites != nullptr && input.*format->rewrites &&
           (named == nullptr || named == format);
}

void requireConsent(const Delivery& delivery, const Progress& progress) {
    NeedsConsent needed{.isOnlyCompanions = true};
    const auto check = [&](const NamedFile& file, bool isCompanion) {
        progress.stopIfCancelled();
        if (!QFileInfo(file.name).isFile())
            return;
        const QByteArray there = fingerprintOfFile(file.name);
        // Maps of one scenery have the same picture beside them, and writing that again replaces nothing.
        const bool staysTheSame = isCompanion && there == fingerprintOf(file.bytes);
        const bool wasAgreed = delivery.consent.contains(file.name);
        if (staysTheSame || (wasAgreed && delivery.consent[file.name] == there))
            return;
        needed.files.insert(file.name, there);
        needed.isOnlyCompanions &= isCompanion;
        needed.wasChanged |= wasAgreed;
    };
    for (const NamedFile& file : delivery.files)
        check(file, false);
    for (const NamedFile& companion : delivery.companions)
        check(companion, true);
    if (!needed.files.isEmpty())
        throw NeedsConsent(needed);
}

/// Another file of a companion's name may be the user's own picture for the tiles.
QList<NamedFile> companionsNotInTheWay(const Delivery& delivery, QList<Note>& notes) {
    QList<NamedFile> wanted;
    for (const NamedFile& file : delivery.companions) {
        if (!QFileInfo(file.name).isFile())
            wanted << file;
        else if (fingerprintOfFile(file.name) != fingerprintOf(file.bytes))
            notes << Note{Text::later("Another \"%1\" is already there, and was left as it is.")
                              .arg(verbatim(QFileInfo(file.name).fileName()))};
    }
    return wanted;
}

} // namespace

bool holdsEach(const std::vector<SharedLevel>& held, const std::vector<SharedLevel>& levels) {
    QSet<const void*> lineages;
    for (const SharedLevel& level : held)
        lineages << level.lineage();
    return std::ranges::all_of(levels,
                               [&](const SharedLevel& level) { return lineages.contains(level.lineage()); });
}

void WriteGuard::addInputs(const QList<Input>& inputs) {
    for (const Input& input : inputs) {
        m_inputs.insert(fileIdentity(input.path), input.result);
        for (const QString& path : input.repeats)
            addInput(path);
    }
}

void WriteGuard::addPackFile(const QString& path, const Pack& pack) {
    m_inputs.insert(fileIdentity(path), {.pack = pack, .isPackFile = true});
}

void WriteGuard::addInput(const QString& path) {
    m_inputs.insert(fileIdentity(path), {});
}

void WriteGuard::protect(const QString& path) {
    m_protected << fileIdentity(path);
}

bool WriteGuard::isNameOfInput(const QString& fileName) const {
    return std::any_of(m_inputs.keyBegin(), m_inputs.keyEnd(), [&](const QString& path) {
        return path.endsWith('/' + fileName, Qt::CaseInsensitive);
    });
}

bool WriteGuard::losesLevels(const Pack& there, const QString& path, const Delivery& delivery) const {
    const std::vector<SharedLevel> held = delivery.levels.value(path);
    // A teacher may mean to put other levels in their place, and is asked. Save also keeps her deletions.
    if (m_others == Others::Ask)
        return std::ssize(held) < there.levelCount() && !delivery.consent.contains(path);
    return !holdsEach(held, there.levels);
}

void WriteGuard::refuseLoss(const NamedFile& file, const Delivery& delivery) const {
    if (!QFileInfo(file.name).isFile())
        return;
    const QString place = fileIdentity(file.name);
    const LaterText name = verbatim(QFileInfo(file.name).fileName());
    const auto input = m_inputs.constFind(place);
    if (input == m_inputs.constEnd()) {
        const auto holdsIt = [&](const QString& folder) { return liesWithin(place, folder); };
        if (std::ranges::any_of(m_protected, holdsIt) &&
            fingerprintOfFile(file.name) != fingerprintOf(file.bytes)) {
            throw FileError(
                Text::later("\"%1\" is already there with other contents, in a folder that is read. "
                            "Move it away, or write outside that folder.")
                    .arg(name));
        }
    } else if (!canRewrite(delivery.format, *input, file.name) ||
               (m_others == Others::Replace && std::ranges::any_of(input->notes, &Note::isLoss))) {
        throw FileError(
            Text::later("\"%1\" is one of the files that were read, and what is in it would be lost. "
                        "Choose another name.")
                .arg(name));
    } else if (losesLevels(input->pack, file.name, delivery)) {
        throw FileError(
            Text::later(
                "\"%1\" has levels that the new file lacks, and they would be lost. Choose another name.")
                .arg(name));
    }
}

QList<Note> WriteGuard::write(const Delivery& delivery, const Progress& progress) {
    QList<NamedFile> all = delivery.companions + delivery.files;
    for (const NamedFile& file : all)
        refuseLoss(file, delivery);
    QList<Note> notes;
    if (m_others == Others::Ask)
        requireConsent(delivery, progress);
    else
        all = companionsNotInTheWay(delivery, notes) + delivery.files;

    // The last chance to cancel.
    progress.step(1, 1);
    if (delivery.folder.isEmpty() && all.size() == 1)
        writeFile(all.first().name, all.first().bytes);
    else
        writeAllOrNone(all, delivery.folder);

    for (auto old = delivery.obsolete.begin(); old != delivery.obsolete.end(); ++old) {
        if (fingerprintOfFile(old.key()) == *old)
            removeFile(old.key());
    }
    for (const NamedFile& file : delivery.files) {
        if (const auto input = m_inputs.find(fileIdentity(file.name)); input != m_inputs.end())
            input->pack.levels = delivery.levels.value(file.name);
    }
    return notes;
}

} // namespace garden
