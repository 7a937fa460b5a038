#include "editor/document/recovery_file.h"

#include "editor/base/disk.h"
#include "editor/base/json_text.h"
#include "editor/base/text.h"
#include "editor/packs/pack_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include <algorithm>

namespace garden {
namespace {

std::vector<Cell> cellsOnGrid(const QJsonValue& pairs, const Grid& grid) {
    std::vector<Cell> cells;
    for (const auto& entry : pairs.toArray()) {
        const QJsonArray pair = entry.toArray();
        if (const Cell cell{pair.at(0).toInt(), pair.at(1).toInt()}; grid.contains(cell))
            cells.push_back(cell);
    }
    return cells;
}

} // namespace

RecoveryFile::RecoveryFile(const QString& path) : m_path(path), m_lock(path + ".lock") {
    // A lock is stale when its process is gone, never because of its age.
    m_lock.setStaleLockTime(0);
}

std::shared_ptr<RecoveryFile> RecoveryFile::fresh(const QString& folder) {
    return std::make_shared<RecoveryFile>(
        QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".recovery"));
}

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::abandoned(const QString& folder) {
    // A process killed while writing leaves only a lock or a half-written copy, so those count too.
    QStringList paths;
    for (const QFileInfo& entry : QDir(folder).entryInfoList({"*.recovery*"}, QDir::Files, QDir::Time))
        paths << QDir(folder).filePath(entry.baseName() + ".recovery");
    paths.removeDuplicates();

    std::vector<std::shared_ptr<RecoveryFile>> files;
    for (const QString& path : paths) {
        auto file = std::make_shared<RecoveryFile>(path);
        if (!file->takeLock())
            continue;
        if (QFileInfo::exists(path))
            files.push_back(std::move(file));
        else
            file->remove();
    }
    std::ranges::stable_sort(files, std::greater(), [](const auto& file) { return file->writtenAt(); });
    return files;
}

// Qt cannot look for the process of a lock from another computer, so it would never call that one stale.
// But a running editor also holds the system's own lock on the file, and then it cannot be removed.
bool RecoveryFile::takeLock() {
    return m_lock.tryLock(0) || (m_lock.removeStaleLockFile() && m_lock.tryLock(0));
}

QDateTime RecoveryFile::writtenAt() const {
    return QFileInfo(m_path).lastModified();
}

UnsavedWork RecoveryFile::read(const Progress& progress) const {
    const QByteArray bytes = readFile(m_path);
    const qsizetype lineEnd = bytes.indexOf('\n');
    const QJsonObject header = QJsonDocument::fromJson(bytes.left(lineEnd)).object();
    if (header.isEmpty())
        throw FileError(Text::later("The recovery file is damaged."));
    UnsavedWork work{readPackFile(bytes.mid(lineEnd + 1), progress).pack,
                     header["level"].toInt(),
                     {header["path"].toString(), header["is_pack_file"].toBool(),
                      header["fingerprint"].toString().toLatin1()}};
    for (const auto& entry : header["unfinished"].toArray()) {
        const QJsonObject text = entry.toObject();
        const int index = std::clamp(text["level"].toInt(), 0, work.pack.levelCount() - 1);
        const Grid& grid = work.pack.levels[index]->grid;
        work.texts[index] = {text["text"].toString(), cellsOnGrid(text["painted"], grid),
                             cellsOnGrid(text["typed_over"], grid)};
    }
    return work;
}

void RecoveryFile::write(const UnsavedWork& work) {
    makeFolder(QFileInfo(m_path).path());
    // Another editor may hold the lock for a moment while it looks for abandoned files.
    if (!m_lock.isLocked() && !m_lock.tryLock(1000))
        throw FileError(Text::later("The recovery folder cannot be written."));
    QJsonArray texts;
    for (const auto& [index, typed] : work.texts) {
        texts << QJsonObject{{"level", index},
                             {"text", typed.text},
                             {"painted", cellsAsJson(typed.painted)},
                             {"typed_over", cellsAsJson(typed.typedOver)}};
    }
    const QJsonObject header{{"version", 3},
                             {"level", work.levelIndex},
                             {"unfinished", texts},
                             {"path", work.origin.path},
                             {"is_pack_file", work.origin.isPackFile},
                             {"fingerprint", QString::fromLatin1(work.origin.fingerprint)}};
    writeFile(m_path, QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' + packFileBytes(work.pack));
}

void RecoveryFile::remove() {
    if (!m_lock.isLocked())
        return;
    const QFileInfo file(m_path);
    for (const QFileInfo& part : file.dir().entryInfoList({file.fileName() + '*'}, QDir::Files)) {
        if (part.suffix() != "lock")
            QFile::remove(part.filePath());
    }
    m_lock.unlock();
}

} // namespace garden
