#pragma once

#include "editor/base/archive.h"
#include "editor/importing/pile.h"

#include <functional>

namespace garden {

/// A file that is ready for a reader, unless its input has an error already.
struct PileFile {
    Input input;
    QByteArray bytes;
    ArchiveNest nest;
};

/// Goes through folders and zips on one thread, and hands over what is in them as a flat run of files.
class PileWalk {
public:
    PileWalk(const PileOptions& options, std::function<void(PileFile)> visit)
        : m_options(options), m_visit(std::move(visit)) {}

    void walk(const QStringList& paths);
    void walk(const NamedFile& file);
    /// The files that have been seen, and not handed over yet.
    int filesAhead() const { return m_filesAhead; }

private:
    /// `namePrefix` opens the names of the files in it.
    void walkFolder(const Input& folder, const QString& namePrefix);
    void walkFile(PileFile file, const QString& namePrefix, const std::function<QByteArray(Input&)>& load);
    void walkArchive(const Input& input, const QString& namePrefix, Archive& archive);
    /// The indices of the names to read, in order.
    QList<qsizetype> chooseFiles(const QStringList& names);

    const PileOptions& m_options;
    std::function<void(PileFile)> m_visit;
    int m_filesAhead = 0;
};

} // namespace garden
