#pragma once

#include "core/model/pack.h"
#include "editor/base/progress.h"
#include "editor/document/typed_text.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>

namespace garden {

/// The file that a document came from.
struct Origin {
    /// Empty for an untitled pack.
    QString path;
    /// Save never writes a pack over an imported file.
    bool isPackFile = false;
    /// Of the bytes that the document is based on. Save asks before it replaces any others.
    QByteArray fingerprint;
};

struct UnsavedWork {
    Pack pack;
    int levelIndex = 0;
    Origin origin;
    UnfinishedTexts texts;
};

/// Where one editor keeps its unsaved work: a line of JSON, then the pack file.
/// A lock beside it keeps other editors away for as long as this object, and its process, live.
class RecoveryFile {
public:
    /// A new one, which touches the disk only when it is first written.
    static std::shared_ptr<RecoveryFile> fresh(const QString& folder);
    /// Those that no running editor holds, the latest first.
    static std::vector<std::shared_ptr<RecoveryFile>> abandoned(const QString& folder);

    explicit RecoveryFile(const QString& path);

    const QString& path() const { return m_path; }
    QDateTime writtenAt() const;

    /// These throw FileError.
    UnsavedWork read(const Progress& progress = {}) const;
    void write(const UnsavedWork& work);

    void remove();

private:
    bool takeLock();

    QString m_path;
    QLockFile m_lock;
};

} // namespace garden
