#pragma once

#include "editor/base/disk.h"
#include "editor/classroom/class_pile.h"
#include "editor/classroom/notes/class_notes.h"
#include "editor/classroom/pupils/class_register.h"

namespace garden {

/// One level of a pile, or one file that has none.
struct HandIn {
    /// Indices in the pile and among the pupils.
    int file = 0;
    int pupil = 0;
    /// As the pupil made it.
    std::optional<SharedLevel> level;
    /// Its `pupil` is not used here.
    ClassNotes::Item notes;
    /// Another hand-in with the same tiles: the one that stands for them all, or for that one, the next.
    std::optional<int> twin;
    /// The lines of the register that its clues allow, which other work may claim too.
    RegisterIndex::Lines claimedLines;
    /// Its pupil has a later version or attempt.
    bool isOutdated = false;
    /// It says nothing new, and its pupil has another hand-in to show.
    bool canFold = false;
    /// It came after the notes were written, and the comment has not been touched since.
    bool isLate = false;
    /// Its level is what the teacher made of the file in the import preview.
    bool isMended = false;
    /// The game that its file is, unless an earlier level of that file has it.
    std::shared_ptr<const marking::MarkedGame> game;

    /// With its fix. It needs a level.
    const SharedLevel& current() const { return notes.fixed ? *notes.fixed : *level; }
    bool isMarked() const { return game && game->isMarked(); }
    /// With the teacher's own. It must be marked.
    marking::Results results() const { return marking::Results(game->marks, notes.overrules); }
    /// Unless the teacher says otherwise: a pupil's own level that can be played, and is not repeated or
    /// outdated.
    bool isTicked() const;
    bool isFolded() const { return canFold && !isTicked() && (isOutdated || !notes.fixed); }
};

/// A child, as far as anyone has said. Two may turn out to be one, but one is never two.
struct Pupil {
    ClassNotes::Pupil notes;
    /// Rising indices in the list. With none, the pupil is on the register or was in an earlier download.
    std::vector<int> handIns;
    /// The notes on hand-ins that have left the pile.
    QList<ClassNotes::Item> gone;
    /// The name if the teacher types none.
    QString usualName;
    /// The name, and a number if another pupil with a slip has it too: "Ada (2)". Empty if nobody knows whose
    /// this is.
    QString shownName;
    /// Its place on the register, or -1.
    int line = -1;

    /// Unlike one whose comment waits for work that has gone, she can get a slip.
    bool hasHandedInNothing() const { return handIns.empty() && (line >= 0 || gone.isEmpty()); }
};

/// The teacher's answer, when a pupil is parted whose name could be either side's.
enum class NameGoes { Unasked, WithTheRest, WithThese };

/// Its shown name, or "Whose is this?"
QString nameOrQuestion(const Pupil& pupil);
/// For a pupil with no hand-ins.
QString describeNoWork(const Pupil& pupil);

/// Who handed in what, with the teacher's notes on it. It judges nothing. A value, and cheap to copy.
///
/// Two hand-ins are one pupil's only if they are one file, have one sender, match one line of the register,
/// or the teacher says so.
class ClassList {
public:
    ClassList() = default;
    /// The examples always count as handed out, and so does `openPack`.
    ClassList(ClassPile pile, Pack openPack, ClassNotes notes, ClassRegister names = {});

    const ClassPile& pile() const { return m_pile; }
    const std::vector<HandIn>& handIns() const { return m_handIns; }
    /// Those to sort out come first, then the lines of the register, and then the others by name.
    const std::vector<Pupil>& pupils() const { return m_pupils; }
    const ClassRegister& classRegister() const { return m_register; }
    const std::vector<SharedLevel>& handOuts() const { return m_handOuts; }
    ClassNotes notes() const;
    const QString& title() const { return m_rest.title; }

    const ClassFile& fileOf(const HandIn& handIn) const { return m_pile[handIn.file]; }
    const Input& inputOf(const HandIn& handIn) const { return fileOf(handIn).input; }
    const Sender& senderOf(const HandIn& handIn) const { return fileOf(handIn).sender(m_rest.folders); }
    const Sender& sharedFolderOf(int handIn) const { return fileOf(m_handIns[handIn]).origin.sharedFolder; }
    const Pupil& pupilOf(const HandIn& handIn) const { return m_pupils[handIn.pupil]; }
    /// The file's name, and the level's if the file has several.
    QString titleOf(const HandIn& handIn) const { return titleOf(handIn, inputOf(handIn).name); }
    QString titleOf(const HandIn& handIn, const QString& fileName) const;
    /// What was guessed or left out in reading it. What is about a whole file goes with its first level.
    QStringList guessesOf(const HandIn& handIn) const;
    /// The author that the pupil typed, unless it seems to have come with the level.
    QString typedNameOf(const HandIn& handIn) const { return m_typedNames[&handIn - m_handIns.data()]; }
    /// Its sender has one name, and its level another.
    bool isSignedByAnother(const HandIn& handIn) const;
    /// It has work but no name, or none that the register knows, or it may be several pupils. Or its work has
    /// gone, and left a comment behind.
    bool needsSortingOut(const Pupil& pupil) const;
    /// Its files were joined by an answer about their folder that the teacher has taken back.
    bool mayBeSeveral(const Pupil& pupil) const;
    /// The folders for the question "Is each folder one pupil?", by their Sender::key.
    QMap<QString, QString> foldersInDoubt() const;
    bool hasFolderAnswers() const;

    // These leave each pupil in its place.
    /// An empty name brings back the usual one.
    void rename(int pupil, const QString& name);
    void setRemarks(int pupil, const Remarks& remarks);
    void setTick(int index, bool isTicked);
    /// That game counts for its pupil, before the others that are there now.
    void chooseGame(int index);
    /// With no result, ours counts again.
    void overrule(int index, marking::Check check, std::optional<marking::Result> result);
    void setFixed(int index, const SharedLevel& level);
    void setTitle(const QString& title) { m_rest.title = title; }
    void notePacked();
    /// It takes long, and throws as runPythonGames() does.
    void runPython(const marking::Python& python, const Progress& progress);
    void noteWritten(const QList<NamedFile>& files);

    // These work the pupils out again.
    void regroup() { relist(notes()); }
    void setRegister(const ClassRegister& names);
    /// No parts what an earlier Yes has joined. It gives the folders where it cannot, since the teacher has
    /// written to them as one pupil.
    QStringList answerFolders(bool isEachOnePupil);
    void forgetFolderAnswers();
    /// `guest` becomes part of `host`, which keeps its name if it has one. Both comments are kept.
    void join(int guest, int host);
    /// How the remarks of their pupil would be shared out if these hand-ins left: what stays, and what goes.
    std::pair<Remarks, Remarks> sharesOf(const std::vector<int>& handIns,
                                         NameGoes name = NameGoes::Unasked) const;
    /// Likewise the names: after a join, each side gets back its own. The second may be empty.
    std::pair<QString, QString> namesAfterMoving(const std::vector<int>& handIns,
                                                 NameGoes name = NameGoes::Unasked) const;
    /// Whether their pupil got its name after a join, so that it could be either side's if these left.
    bool isNameInDoubt(const std::vector<int>& handIns) const;
    /// Some hand-ins of one pupil go to another, or with none, to a new pupil.
    void move(const std::vector<int>& handIns, std::optional<int> to,
              const std::pair<Remarks, Remarks>& shares, NameGoes name = NameGoes::Unasked);

    // These also change which levels there are.
    void mendFile(int index, const std::vector<SharedLevel>& levels);
    /// Takes back the fix, or with none, the mending of its file.
    void putBack(int index);
    /// For one that only seems to be handed out.
    void countAsOwn(int index);

private:
    friend class PupilSearch;

    void listHandIns();
    void takeKeptItems();
    void findHandOuts();
    void findTypedNames();
    void findOutdated();
    void findTwins();
    void findFolded();
    void numberNamesakes();
    void relist(ClassNotes notes);
    /// Whether its record must be kept, since the teacher has put something into it.
    bool isSettled(const Pupil& pupil) const;
    /// What the pupil's other hand-ins were called before a join, and then these, unless they were one of
    /// those.
    std::pair<QStringList, QStringList> namesBeforeJoin(const std::vector<int>& handIns) const;
    void noteBeforeJoin(const Pupil& pupil);
    void absorb(Pupil& host, Pupil& guest);
    /// Whether it has words that no hand-in had before a join.
    bool hasLaterRemarks(const Pupil& pupil) const;
    /// What is left of the remarks that it had before a join.
    Remarks remarksBeforeJoin(const HandIn& handIn) const;
    /// It has several files, and only their folder says that they are one pupil's.
    bool isJoinedByFolder(const Pupil& pupil) const;
    /// False, with nothing changed, if it has a name or remarks that could be for any of its files.
    bool partByFile(int pupil);
    void doubtFolderOf(const std::vector<int>& leaving);

    ClassPile m_pile;
    Pack m_openPack;
    ClassRegister m_register;
    /// It has no pupils, and only the items that have neither a file nor a pupil.
    ClassNotes m_rest;
    std::vector<HandIn> m_handIns;
    std::vector<Pupil> m_pupils;
    QStringList m_typedNames;
    std::vector<SharedLevel> m_handOuts;
};

} // namespace garden
