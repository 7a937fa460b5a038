#pragma once

#include "core/model/pack.h"
#include "editor/formats/handouts/handout_options.h"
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

/// Told how far a long export has come. It may throw to cancel.
using ExportProgress = std::function<void(int done, int total)>;

struct WriteOptions {
    /// Fixes the apples of a playable export.
    std::optional<int> seed;
    ExportProgress onProgress = [](int, int) {};
    HandoutOptions handouts;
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
    /// A game refuses broken levels. Hand-outs and the bundle draw text, so they need a QGuiApplication.
    enum class Kind { Bundle, Game, Handouts, Picture, Text };

    /// As in --format.
    QString name;
    /// With no dot. Where formats share one, the first in the table is its default.
    QString extension;
    Holds holds;
    Kind kind;
    QString title;
    /// Answers "What does your class use?".
    QString audience;
    /// What a teacher does with the file.
    QString nextStep;
    /// Gets a pack of one level if it holds only one. Throws FileError.
    Output (*write)(const Pack& pack, const WriteOptions& options);

    bool holdsGames() const { return kind == Kind::Game || kind == Kind::Bundle; }
    bool drawsText() const { return kind == Kind::Handouts || kind == Kind::Bundle; }
};

std::span<const Format> allFormats();
/// Null if there is none.
const Format* formatNamed(const QString& name);
const Format* formatForFileName(const QString& fileName);

} // namespace garden
