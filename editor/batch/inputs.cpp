#include "editor/batch/inputs.h"

#include "editor/formats/bundle/bundle_reader.h"
#include "editor/formats/io/archive.h"
#include "editor/formats/io/disk.h"
#include "editor/formats/io/size_limits.h"
#include "editor/messages/text.h"

#include <QDirIterator>
#include <QtConcurrent/QtConcurrentMap>

#include <mutex>

namespace garden {
namespace {

Input attemptInput(const QString& path, const std::function<ReadResult()>& read) {
    try {
        return {path, read()};
    } catch (const NeedsDecision& error) {
        return {path, {}, error.note(), error.draft()};
    } catch (const FileError& error) {
        return {path, {}, error.note()};
    }
}

QStringList filesAt(const QString& path, QDirIterator::IteratorFlag depth) {
    if (!QFileInfo(path).isDir())
        return {path};
    QStringList files;
    for (QDirIterator folder(path, QDir::Files, depth); folder.hasNext();) {
        const QString file = folder.next();
        if (!isLitter(file.mid(path.size())))
            files << file;
    }
    std::ranges::sort(files, comesBefore);
    return files.isEmpty() ? QStringList{path} : files;
}

/// Reads many files on all cores.
class InputReader {
public:
    InputReader(const ReadOptions& options, const ReadProgress& progress, bool opensZips)
        : m_options(options), m_progress(progress), m_opensZips(opensZips) {}

    QList<Input> readPaths(const QStringList& paths, QDirIterator::IteratorFlag depth) {
        QStringList files;
        for (const QString& path : paths)
            files << filesAt(path, depth);
        return readEach(files.size(), [&](qsizetype index) { return readPath(files[index]); });
    }

private:
    using Lock = std::unique_lock<std::mutex>;

    QList<Input> readEach(qsizetype count, const std::function<QList<Input>(qsizetype)>& read) {
        advance(0, count);
        std::vector<QList<Input>> parts(count);
        const auto fill = [&](QList<Input>& part) {
            if (isCancelled())
                return;
            part = read(&part - parts.data());
            advance(1, 0);
        };
        if (count == 1)
            fill(parts[0]);
        else
            QtConcurrent::blockingMap(parts, fill);
        QList<Input> inputs;
        for (const QList<Input>& part : parts)
            inputs << part;
        return inputs;
    }

    QList<Input> readPath(const QString& path) {
        std::optional<QList<Input>> entries;
        const Input whole = attemptInput(path, [&] {
            const QFileInfo file(path);
            if (file.isDir())
                throw FileError(Text::tr("The folder has no files in it."));
            const Lock turn = isLarge(file.size()) ? Lock(m_largeFile) : Lock();
            const QByteArray bytes = readFile(path);
            if (m_opensZips && looksLikeZip(bytes)) {
                Archive archive(bytes);
                if (holdsFiles(archive) && !levelEntries(archive).isEmpty()) {
                    entries = readZip(path, archive);
                    return ReadResult{};
                }
            }
            return readLevels(bytes, path, m_options);
        });
        return entries.value_or(QList<Input>{whole});
    }

    QList<Input> readZip(const QString& path, Archive& archive) {
        const QList<qsizetype> entries = levelEntries(archive);
        std::mutex unpacking;
        return readEach(entries.size(), [&](qsizetype index) {
            const QString name = archive.names()[entries[index]];
            return QList<Input>{attemptInput(path + '/' + name, [&] {
                Lock turn(unpacking);
                const QByteArray bytes = archive.read(entries[index]);
                if (!isLarge(bytes.size()))
                    turn.unlock();
                return readEntry(bytes, name, archive, m_options);
            })};
        });
    }

    /// Large files take turns, so that more cores do not need more memory.
    static bool isLarge(qint64 size) { return size > 4 * limits::mebibyte; }

    bool isCancelled() {
        const Lock lock(m_reporting);
        return m_progress.isCancelled();
    }

    void advance(int done, qsizetype found) {
        const Lock lock(m_reporting);
        m_done += done;
        m_total += static_cast<int>(found);
        m_progress.onProgress(m_done, m_total);
    }

    const ReadOptions& m_options;
    const ReadProgress& m_progress;
    bool m_opensZips;
    std::mutex m_largeFile;
    std::mutex m_reporting;
    int m_done = 0;
    int m_total = 0;
};

} // namespace

QList<Input> readInputs(const QStringList& paths, const ReadOptions& options) {
    return InputReader(options, {}, false).readPaths(paths, QDirIterator::NoIteratorFlags);
}

QList<Input> collectInputs(const QStringList& paths, const ReadOptions& options,
                           const ReadProgress& progress) {
    return InputReader(options, progress, true).readPaths(paths, QDirIterator::Subdirectories);
}

Pack joinInputs(const QList<Input>& inputs) {
    Pack joined;
    for (const Input& input : inputs) {
        const Pack& pack = input.result.pack;
        if (joined.title.empty())
            joined.title = pack.title;
        if (joined.author.empty())
            joined.author = pack.author;
        joined.levels.insert(joined.levels.end(), pack.levels.begin(), pack.levels.end());
    }
    return joined;
}

} // namespace garden
