#pragma once

#include "editor/formats/reading.h"

#include <QStringList>

#include <functional>

namespace garden {

/// One file of many: what was read from it, or why it could not be.
struct Input {
    /// For a file in a zip, the zip's path and then its name there.
    QString path;
    ReadResult result;
    std::optional<Note> error;
    /// Set where the import preview could help with the error.
    std::shared_ptr<const Draft> draft;
};

/// Both may be called on any thread, but never on two at once.
struct ReadProgress {
    std::function<void(int done, int total)> onProgress = [](int, int) {};
    std::function<bool()> isCancelled = [] { return false; };
};

/// Reads files, and the files in folders by name, in order. One bad file never stops the rest.
QList<Input> readInputs(const QStringList& paths, const ReadOptions& options);

/// A class's hand-ins: an input for each file, each file in a folder or its sub-folders, and each file in
/// a zip, in order of name. Reads in parallel, and blocks. If cancelled, it gives those already read.
QList<Input> collectInputs(const QStringList& paths, const ReadOptions& options,
                           const ReadProgress& progress = {});

/// The levels of all readable inputs. The title and author are the first ones found.
Pack joinInputs(const QList<Input>& inputs);

} // namespace garden
