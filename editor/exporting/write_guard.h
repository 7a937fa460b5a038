#pragma once

#include "editor/exporting/format_table.h"
#include "editor/importing/pile.h"

#include <QHash>
#include <QMap>

namespace garden {

/// Paths, each with the fingerprint of the bytes that are there.
using FileStates = QMap<QString, QByteArray>;

/// Files that are ready to be written.
struct Delivery {
    /// The file that was asked for, or each file of a folder. Their names are paths.
    QList<NamedFile> files;
    /// What they need beside them.
    QList<NamedFile> companions;
    /// To be deleted afterwards, each only if it still has these bytes.
    FileStates obsolete;
    /// To be made first, if it is not empty.
    QString folder;
    /// Null for what is not in the table of formats, such as a report.
    const Format* format = nullptr;
    /// The levels that each of `files` holds, by its path.
    QHash<QString, std::vector<SharedLevel>> levels;
    /// What the user has agreed to lose. Save and Export Again start with the bytes that they last wrote.
    FileStates consent;
    /// The format's, for the user.
    QList<Note> notes;

    /// The file or folder that was asked for.
    const QString& path() const { return folder.isEmpty() ? files.first().name : folder; }
};

/// Whether each of `levels` is among the `held`, edited or not.
bool holdsEach(const std::vector<SharedLevel>& held, const std::vector<SharedLevel>& levels);

/// Thrown by WriteGuard before it has written anything. Ask, add `files` to the consent, and write again.
struct NeedsConsent {
    FileStates files;
    /// There was consent for one of them, but it has been changed since.
    bool wasChanged = false;
    bool isOnlyCompanions = false;
};

/// The one way out: it decides whether a file may be replaced, and writes it. It goes only by what it has
/// been told was read, and by the delivery's consent. It never tries to recognise a file as our own.
class WriteGuard {
public:
    /// What to do about a file that was not read. A script has nobody to ask, so it replaces the files that
    /// it named, and never a companion.
    enum class Others { Ask, Replace };

    explicit WriteGuard(Others others = Others::Ask) : m_others(others) {}

    /// Such a file may be replaced only in its own format, and only if that format holds all of it. A script
    /// may not replace one of which a part was left out in reading.
    void addInputs(const QList<Input>& inputs);
    void addPackFile(const QString& path, const Pack& pack);
    /// An input that nothing may replace.
    void addInput(const QString& path);
    /// A folder of inputs, or a file that was passed over in one. What is there keeps its bytes.
    void protect(const QString& path);

    /// Whether an input has this file name, in whatever folder and case.
    bool isNameOfInput(const QString& fileName) const;
    /// By fileIdentity().
    QStringList inputFiles() const { return m_inputs.keys(); }

    /// Writes every file or none. Throws FileError if an input or a protected file would lose by it, or if a
    /// write fails. With Others::Ask, throws NeedsConsent rather than replace a file without consent.
    /// Gives a note on each companion that it has left as it was.
    QList<Note> write(const Delivery& delivery, const Progress& progress = {});

private:
    void refuseLoss(const NamedFile& file, const Delivery& delivery) const;
    bool losesLevels(const Pack& there, const QString& path, const Delivery& delivery) const;

    Others m_others;
    /// These two are by fileIdentity().
    QHash<QString, ReadResult> m_inputs;
    QStringList m_protected;
};

} // namespace garden
