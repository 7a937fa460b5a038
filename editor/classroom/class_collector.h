#pragma once

#include "editor/base/job.h"
#include "editor/classroom/class_collection.h"

namespace garden {

/// Holds a ClassCollection, and runs its jobs off the GUI thread, one at a time. A job that is cancelled
/// leaves the collection as it was. Each change of the teacher's goes to the disk at once, so a kill loses
/// nothing.
class ClassCollector : public QObject {
    Q_OBJECT
public:
    using Edit = std::function<void(ClassList&)>;

    ClassCollector(QString notesFolder, OpenPack openPack);
    /// Waits until the notes are written.
    ~ClassCollector() override;

    const ClassCollection& collection() const { return m_collection; }
    const ClassList& list() const { return m_collection.list(); }
    const Job& job() const { return m_job; }
    const QString& notesFolder() const { return m_notesFolder; }
    bool hasNotes() const { return m_hasNotes; }
    /// Why the latest change is not on the disk, if it is not.
    const QString& keepingFault() const { return m_keepingFault; }

    // Each of these cancels a job that is running.
    /// With no `notes`, it looks for those of the pile.
    void collect(const QStringList& paths, const std::optional<KeptNotes>& notes = {},
                 bool areNotesAgreed = false);
    /// For an edit that changes levels, which are then judged.
    void rework(const Edit& edit);
    /// Only ever at the teacher's word.
    void runPython(const marking::Python& python);
    void cancel();

    /// For ticks, and whatever else is not about one pupil.
    void note(const Edit& edit);
    /// For a name, a comment or a mark. `edit` gets the list, and the pupil's index in it.
    void notePupil(int pupil, const std::function<void(ClassList&, int)>& edit);
    /// For an edit that changes whose work is whose. `undoText` is for its button; with none, it is no step.
    void regroup(const Edit& edit, const QString& undoText = {});
    /// Empty if there is nothing to undo. A step stays until one of the pupils that it changed is written to,
    /// and undoing it keeps what was written to the others.
    QString undoText() const { return m_steps.empty() ? QString() : m_steps.back().text; }
    void undo();
    /// Tries again if the last write failed, and waits. False if the notes are not on the disk.
    bool finishKeeping();
    /// Collects the pile afresh. Throws FileError.
    void deleteNotes();

signals:
    void busyChanged();
    void collectionChanged();
    /// A pile has been read. collectionChanged() follows at once.
    void collected();
    /// Another of a pupil's games may count now. collectionChanged() follows at once.
    void gamesRun();
    /// Also when they are written, or cannot be.
    void notesChanged();

private:
    struct Step {
        QString text;
        ClassList before;
    };

    void start(std::function<ClassCollection(const Progress&)> work, const std::function<void()>& done);
    void keep();

    QString m_notesFolder;
    OpenPack m_openPack;
    ClassCollection m_collection;
    std::vector<Step> m_steps;
    bool m_hasNotes = false;
    QString m_keepingFault;
    /// Used only in m_writing, or after waiting for it. Its fault is that of the last write.
    KeptNotes m_kept;
    Job m_writing;
    Job m_job;
};

} // namespace garden
