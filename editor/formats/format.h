#pragma once

#include "core/model/pack.h"
#include "editor/formats/note.h"

#include <QByteArray>

#include <functional>
#include <optional>
#include <span>

namespace garden {

struct NamedFile {
    QString name;
    QByteArray bytes;
};

struct WriteOptions {
    /// Fixes the apples of a playable export.
    std::optional<int> seed;
    /// Told how far a long export has come. It may throw to cancel.
    std::function<void(int done, int total)> onProgress = [](int, int) {};
};

/// What a format makes of a pack, before it touches the disk.
struct Output {
    QByteArray bytes;
    /// Files that belong in the same folder.
    QList<NamedFile> companions;
    QList<Note> notes;
};

/// One row of the table that drives the export dialog, the command line and their tests.
struct Format {
    enum class Holds { OneLevel, WholePack };

    /// As in --format.
    QString name;
    /// With no dot. Where formats share one, the first in the table is its default.
    QString extension;
    Holds holds;
    QString title;
    /// What a teacher does with the file.
    QString nextStep;
    /// Gets a pack of one level if it holds only one. Throws FileError.
    Output (*write)(const Pack& pack, const WriteOptions& options);
};

std::span<const Format> allFormats();
/// Null if there is none.
const Format* formatNamed(const QString& name);
const Format* formatForFileName(const QString& fileName);

} // namespace garden
