#pragma once

#include "editor/base/disk.h"
#include "editor/classroom/class_notes.h"
#include "editor/importing/pile.h"

#include <QHash>

namespace garden {

/// One level of a pile, or one file that could not be read.
struct HandIn {
    int input = 0;
    /// As the pupil made it.
    std::optional<SharedLevel> level;
    ClassNotes::Item notes;
    /// The pupil, if the teacher names none.
    QString usualPupil;
    /// Another hand-in with the same tiles: the one that stands for them all, or for that one, the next.
    std::optional<int> twin;
    /// It was handed out, and its pupil has another hand-in to show.
    bool canFold = false;
    /// Its pupil has handed in another download of that file, such as "maze (1).txt" after "maze.txt".
    bool isOutdated = false;
    /// It came after the notes were written.
    bool isLate = false;
    /// Its level is what the teacher made of the file in the import preview.
    bool isMended = false;

    /// With its fix. It needs a level.
    const SharedLevel& current() const { return notes.fixed ? *notes.fixed : *level; }
    /// Unless the teacher says otherwise: a pupil's own level that can be played, and is not repeated or
    /// outdated.
    bool isTicked() const;
    bool isFolded() const { return canFold && !isTicked() && !notes.fixed && notes.comment.isEmpty(); }
};

/// Who handed in what, with the teacher's notes on it. It judges nothing.
class ClassList {
public:
    ClassList() = default;
    /// The examples always count as handed out. `openPack` does too.
    ClassList(QList<Input> inputs, Pack openPack, ClassNotes notes);

    const std::vector<HandIn>& handIns() const { return m_handIns; }
    const QList<Input>& inputs() const { return m_inputs; }
    const Input& inputOf(const HandIn& handIn) const { return m_inputs[handIn.input]; }
    /// The file's name, and the level's if the file has several.
    QString titleOf(const HandIn& handIn) const { return titleOf(handIn, inputOf(handIn).name); }
    QString titleOf(const HandIn& handIn, const QString& fileName) const;
    /// What was guessed or left out in reading it. What is about a whole file goes with its first level.
    QStringList guessesOf(const HandIn& handIn) const;
    QString commentFor(const QString& pupil) const;
    /// The other hand-ins that had this one's pupil, until the teacher renamed it.
    std::vector<int> namesakesOf(int index) const;
    ClassNotes notes() const;

    /// An empty name brings back the usual one.
    void rename(const std::vector<int>& indices, const QString& pupil);
    void setTick(int index, bool isTicked);
    /// `comment` is all that its pupil is to have.
    void setComment(int index, const QString& comment);
    void setFixed(int index, const SharedLevel& level);
    void mendFile(int index, const std::vector<SharedLevel>& levels);
    /// Takes back the fix, or with none, the mending of its file.
    void putBack(int index);
    /// For one that only seems to be handed out.
    void countAsOwn(int index);
    void notePacked();
    void noteWritten(const QList<NamedFile>& files);

    /// The ticked levels, each with its pupil as the author and a name that tells it apart.
    std::vector<SharedLevel> tickedLevels() const;

private:
    void listHandIns();
    void takeKeptItems();
    void findHandOuts();
    void findPupils();
    void findTwins();
    /// What follows from the pupils' names.
    void regroup();
    void findOutdated();
    void relist(ClassNotes notes);
    QString nameInPack(const HandIn& handIn) const;

    QList<Input> m_inputs;
    Pack m_openPack;
    /// Its items are only those that no hand-in has taken.
    ClassNotes m_rest;
    std::vector<HandIn> m_handIns;
    std::vector<SharedLevel> m_handOuts;
    /// By pupilKey().
    QHash<QString, QString> m_comments;
};

} // namespace garden
