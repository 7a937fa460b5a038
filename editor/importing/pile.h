#pragma once

#include "editor/base/disk.h"
#include "editor/packs/reading.h"

#include <QThread>

#include <functional>

/// The one way in. A pile is files, folders and zips, in any nesting that the limits allow.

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
    /// Of its own size and first bytes, in a folder and in a zip alike. It tells one photo from another.
    QByteArray sample;

    /// Of a Scratch project's project.json, or of a program for turtle or pygame. Empty for any other file.
    QByteArray programFingerprint;
    /// That file itself, if PileOptions::keepsPrograms.
    QByteArray program;
    KitCode code = KitCode::Scratch;
    /// Nothing shows that a pupil has added to it, so any child in any class may hand in the same.
    bool mayBeAsGiven = false;

    /// For a bundle's pack: the paths of the files that were read too, and only repeat its levels.
    QStringList repeats;

    ReadResult result;
    std::optional<Note> error;
    /// Set where the import preview could help with the error.
    std::shared_ptr<const Draft> draft;

    /// The path, and then the entry.
    QString place() const { return entry.isEmpty() ? path : path + '/' + entry; }
    /// Its own, or those of the codes and answers in it.
    QList<Note> errors() const;
    /// Takes what the import preview made of it.
    void mend(ReadResult mended);
};

/// As Input::sample. `start` has at least the first sampleBytes of the file, or all of it.
inline constexpr qint64 sampleBytes = 4096;
QByteArray sampleOf(const QByteArray& start, qint64 size);

/// The levels of all readable inputs. The title and author are the first ones found.
Pack joinInputs(const QList<Input>& inputs);
/// Takes the title, the author, the opening, the ending and each picture from `other`, where `target` has
/// none.
void fillGapsAroundLevels(Pack& target, const Pack& other);
/// For the file of `source`, if its levels go into a pack that lacks some of its pictures or story.
std::optional<Note> noteOnStoryLeftOut(const Pack& source, const Pack& taker);

struct PileOptions {
    /// Its progress is that of the whole pile.
    ReadOptions reading;
    /// Asked about the path of each file that is found in a folder. If it says so, the file is not read.
    std::function<bool(const QString& path)> leavesOut;
    bool keepsPrograms = false;
    int threads = QThread::idealThreadCount();
};

/// An input for each file, with levels or with an error. Only litter, companions and a bundle's repeats
/// (companions.h) have none. One bad file never stops the rest, and a folder gives what its zip would.
QList<Input> readPile(const QStringList& paths, const PileOptions& options = {});
/// The same for bytes that are on no disk, such as the clipboard's.
QList<Input> readPileInMemory(const NamedFile& file, const PileOptions& options = {});

} // namespace garden
