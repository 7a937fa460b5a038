#pragma once

#include "editor/classroom/class_list.h"
#include "editor/classroom/notes/wider_notes.h"
#include "editor/classroom/pupils/class_register.h"
#include "editor/doctor/fix_plan.h"

namespace garden {

/// What is in the editor while the teacher collects. Its levels count as handed out.
struct OpenPack {
    Pack pack;
    /// What it was read from, by fileIdentity().
    QStringList files;
};

PileAtHand pileAtHand(const QStringList& paths, const ClassPile& pile, const Pack& openPack,
                      const QList<ClassRegister>& registers);

/// The list with the register that its notes name. If they name none, it is the one that knows most of the
/// pile's pupils, if just one does. A pile that also holds another register's class gets none.
ClassList listWithRegister(const ClassPile& pile, const Pack& openPack, ClassNotes notes,
                           const QList<ClassRegister>& registers);

/// A class's hand-ins, read and judged. A value: each job gives a new one.
class ClassCollection {
public:
    struct Request {
        QStringList paths;
        OpenPack open;
        /// Where to look for registers, and for the pile's notes unless `notes` has them.
        QString notesFolder;
        std::optional<KeptNotes> notes;
        /// She has said that `notes` are about this pile, however much has changed.
        bool areNotesAgreed = false;
    };

    static ClassCollection collect(const Request& request, const Progress& progress = {});
    /// Judges the levels that are new in the list. Until then they have no diagnosis.
    ClassCollection judged(const Progress& progress) &&;

    /// The folder's or the zip's name, which is for the teacher's eyes only.
    const QString& pileName() const { return m_pileName; }
    /// The list's title, or else one for the teacher to confirm.
    QString suggestedTitle() const;
    /// What it began with.
    const KeptNotes& keptNotes() const { return m_kept; }
    /// Notes that are not used until the teacher says so, since most of the pile has changed.
    const std::optional<KeptNotes>& doubtfulNotes() const { return m_doubtful; }
    /// If only some folders or sheets have, their paths. The notes on the rest are then in use.
    const QStringList& replacedParts() const { return m_replacedParts; }
    /// Other notes, which wait too, since equal work in another pile may have been for another task.
    const std::optional<WiderNotes>& widerNotes() const { return m_wider; }
    /// Files of notes that cannot be read, and so may be about this pile.
    int damagedNotesCount() const { return m_damagedCount; }
    /// Looked for only if the pile has Python games.
    const std::optional<marking::Python>& python() const { return m_python; }
    const ClassList& list() const { return m_list; }
    ClassList& list() { return m_list; }
    /// Of a level in the list, as it was handed in or as it is fixed.
    const Diagnosis& diagnosisOf(const SharedLevel& level) const {
        return m_judged.at(level.identity()).second;
    }

    /// The pupils' own levels that need a fix, with none found yet. Its indices are those of the hand-ins.
    FixPlan levelsToFix() const;

private:
    QString m_pileName;
    KeptNotes m_kept;
    std::optional<KeptNotes> m_doubtful;
    QStringList m_replacedParts;
    std::optional<WiderNotes> m_wider;
    int m_damagedCount = 0;
    std::optional<marking::Python> m_python;
    ClassList m_list;
    /// By identity, which the level beside each diagnosis keeps from being used again.
    std::map<const void*, std::pair<SharedLevel, Diagnosis>> m_judged;
};

} // namespace garden
