#pragma once

#include "editor/packs/reading.h"

namespace garden {

/// One file of a pile: its levels, or why it has none.
struct Input {
    /// On the disk, as it was given. For a file in an archive, the outermost archive's.
    QString path;
    /// Its place in that archive, as in "anna.zip/game.sb3". Empty for a file on the disk.
    QString entry;
    /// For people: its place below the folder or zip that was given.
    QString name;
    /// It was given by its own name, not found in a folder or an archive.
    bool isNamed = false;
    /// Of the bytes that were read from `path`.
    QByteArray fingerprint;

    /// For a bundle's pack: the paths of the files that were read too, and only repeat its levels.
    QStringList repeats;

    ReadResult result;
    std::optional<Note> error;
    /// Set where the import preview could help with the error.
    std::shared_ptr<const Draft> draft;

    /// The path, and then the entry.
    QString place() const { return entry.isEmpty() ? path : path + '/' + entry; }
    /// Takes what the import preview made of it.
    void mend(ReadResult mended);
};

/// The levels of all readable inputs. The title and author are the first ones found.
Pack joinInputs(const QList<Input>& inputs);

} // namespace garden
