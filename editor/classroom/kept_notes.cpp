#include "editor/classroom/kept_notes.h"

#include "editor/base/disk.h"
#include "editor/base/text.h"
#include "editor/classroom/class_list.h"

#include <QDir>
#include <QUuid>

namespace garden {
namespace {

/// How well notes suit a pile. The greater is the better, and none is not at all.
std::optional<std::pair<bool, qsizetype>> fitOfNotes(const ClassNotes& notes, const QString& home,
                                                     const QList<ClassNotes::Item>& fresh) {
    const auto isTelling = [](const ClassNotes::Item& item) {
        return !item.isHandedOut && !item.fingerprint.isEmpty();
    };
    QSet<QByteArray> levels;
    for (const ClassNotes::Item& item : notes.items) {
        if (isTelling(item))
            levels << item.fingerprint;
    }
    QSet<QByteArray> shared;
    const std::vector<qsizetype> matches = matchItems(notes.items, fresh);
    for (qsizetype index = 0; index < fresh.size(); ++index) {
        if (matches[index] >= 0 && isTelling(notes.items[matches[index]]) &&
            notes.items[matches[index]].fingerprint == fresh[index].fingerprint)
            shared << fresh[index].fingerprint;
    }
    const bool isAtHome = fileIdentity(homeOfPile(notes.paths)) == home;
    const bool fits = isAtHome ? !shared.isEmpty() || levels.isEmpty() : shared.size() * 2 > levels.size();
    return fits ? std::optional(std::pair(isAtHome, shared.size())) : std::nullopt;
}

} // namespace

void KeptNotes::write(const QString& folder) {
    if (file.isEmpty() || fingerprintOfFile(file) != fingerprint)
        file = QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".classnotes");
    const QByteArray bytes = classNotesBytes(notes);
    makeFolder(folder);
    writeFile(file, bytes);
    fingerprint = fingerprintOf(bytes);
}

void KeptNotes::remove() {
    // A kill during a write leaves a part beside the file.
    const QFileInfo whole(file);
    for (const QFileInfo& part : file.isEmpty()
                                     ? QFileInfoList()
                                     : whole.dir().entryInfoList({whole.fileName() + '*'}, QDir::Files)) {
        if (QFile each(part.filePath()); !each.remove())
            throw FileError(
                Text::later("\"%1\" cannot be deleted: %2")
                    .arg(verbatim(QDir::toNativeSeparators(part.filePath())), verbatim(each.errorString())));
    }
    *this = {};
}

QList<KeptNotes> keptNotesIn(const QString& folder) {
    QList<KeptNotes> all;
    if (folder.isEmpty())
        return all;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.classnotes"}, QDir::Files, QDir::Time)) {
        KeptNotes kept{.file = file.filePath(), .writtenAt = file.lastModified()};
        try {
            const QByteArray bytes = readFile(kept.file);
            kept.fingerprint = fingerprintOf(bytes);
            kept.notes = readClassNotes(bytes);
        } catch (const FileError& error) {
            kept.fault = error.message();
        }
        all << kept;
    }
    return all;
}

QString homeOfPile(const QStringList& paths) {
    const QFileInfo first(QDir(paths.value(0)).absolutePath());
    return paths.size() == 1 ? first.filePath() : first.path();
}

bool areNotesOfPile(const ClassNotes& notes, const QStringList& paths, const QList<Input>& inputs) {
    return fitOfNotes(notes, fileIdentity(homeOfPile(paths)), ClassList(inputs, {}, {}).notes().items)
        .has_value();
}

KeptNotes notesOfPile(const QString& folder, const QStringList& paths, const QList<Input>& inputs) {
    const QList<KeptNotes> all = keptNotesIn(folder);
    if (all.isEmpty())
        return {};
    const QList<ClassNotes::Item> fresh = ClassList(inputs, {}, {}).notes().items;
    const QString home = fileIdentity(homeOfPile(paths));
    KeptNotes best;
    std::optional<std::pair<bool, qsizetype>> bestFit;
    for (const KeptNotes& kept : all) {
        if (const auto fit = fitOfNotes(kept.notes, home, fresh); kept.fault.isEmpty() && fit > bestFit) {
            best = kept;
            bestFit = fit;
        }
    }
    return best;
}

} // namespace garden
