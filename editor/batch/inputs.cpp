#include "editor/batch/inputs.h"

#include "editor/formats/io/disk.h"
#include "editor/messages/text.h"

#include <QDir>

namespace garden {
namespace {

Input readInput(const QString& path, const ReadOptions& options) {
    try {
        return {path, readLevels(readFile(path), path, options)};
    } catch (const FileError& error) {
        return {path, {}, error.note()};
    }
}

} // namespace

QList<Input> readInputs(const QStringList& paths, const ReadOptions& options) {
    QList<Input> inputs;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            inputs << readInput(path, options);
            continue;
        }
        const QFileInfoList files = QDir(path).entryInfoList(QDir::Files, QDir::Name | QDir::IgnoreCase);
        if (files.isEmpty())
            inputs << Input{path, {}, Note{Text::tr("The folder has no files in it.")}};
        for (const QFileInfo& file : files)
            inputs << readInput(file.filePath(), options);
    }
    return inputs;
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
