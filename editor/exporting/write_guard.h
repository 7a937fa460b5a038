#pragma once

#include "editor/exporting/format_table.h"
#include "editor/importing/input.h"

#include <QHash>
#include <QMap>

namespace garden {

/// Paths, each with the fingerprint of the bytes that are there.
using FileStates = QMap<QString, QByteArray>;

/// Tells apart the documents that one format makes of a pack, such as the questions and their answers.
struct Edition {
    QList<HandoutPart> sheets;
    KitOptions kit;
    std::optional<int> questionSet;
    Language language = Language::English;

    bool operator==(const Edition&) const = default;
};

/// Files that are ready to be written.
struct Delivery {
    /// The file that was asked for, or each file of a folder. Their names are paths.
    QList<NamedFile> files;
    /// What they need beside them.
    QList<NamedFile> companions;
    /// To be made first, if it is not empty.
    QString folder;
    /// Null for what is no format of ours, such as a report.
    const Format* format = nullptr;
    Edition edition;
    /// No level was left out.
    bool isWholePack = false;
    /// What the user has agreed to lose.
    FileStates consent;
    /// The format's, for the user.
    QList<Note> notes;
};

/// Thrown by WriteGuard before it has written anything. Ask, add `files` to the consent, and write again.
struct NeedsConsent {
    FileStates files;
    /// One of them was ours, and has been changed since.
    bool wasChanged = false;
    bool isOnlyCompanions = false;
};

/// The one way out: it decides whether a file may be replaced, and writes it. It knows what its pack was
/// read from, and what it has written for that pack.
class WriteGuard {
public:
    /// What to do about a file that is neither an input nor ours. A script has nobody to ask.
    enum class Others { Ask, Replace };

    explicit WriteGuard(Others others = Others::Ask) : m_others(others) {}

    void addInputs(const QList<Input>& inputs);
    /// An input that is known only by its path, and that nothing may replace unless `isPackFile`.
    void addInput(const QString& path, bool isPackFile = false);
    /// Whether an input has this file name, in whatever folder and case.
    bool isNameOfInput(const QString& fileName) const;
    /// By fileIdentity().
    QStringList inputFiles() const { return m_inputs.keys(); }
    /// From now on, what it has written belongs to another pack.
    void forgetWrites() { m_written.clear(); }

    /// Checks every file before it writes the first. Throws FileError if an input would be replaced by less
    /// than it holds, or if a write fails. Throws NeedsConsent rather than replace bytes that it did not
    /// write, or wrote as another edition.
    void write(const Delivery& delivery, const Progress& progress = {});

private:
    struct Written {
        QByteArray fingerprint;
        Edition edition;
    };

    void refuseLoss(const QString& path, const Delivery& delivery) const;
    void requireConsent(const Delivery& delivery, const Progress& progress) const;

    Others m_others;
    /// These two are by fileIdentity().
    QHash<QString, ReadResult> m_inputs;
    QHash<QString, Written> m_written;
};

} // namespace garden
