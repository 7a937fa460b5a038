#pragma once

#include "editor/classroom/class_list.h"
#include "editor/classroom/kept_notes.h"
#include "editor/doctor/fix_plan.h"

namespace garden {

/// What is in the editor while the teacher collects. Its levels count as handed out.
struct OpenPack {
    Pack pack;
    /// What it was read from, by fileIdentity().
    QStringList files;
};

/// A class's hand-ins, read and judged. A value: each job gives a new one.
class ClassCollection {
public:
    struct Request {
        QStringList paths;
        OpenPack open;
        /// Where to look for the pile's notes, unless `notes` has them.
        QString notesFolder;
        std::optional<KeptNotes> notes;
    };

    static ClassCollection collect(const Request& request, const Progress& progress = {});
    /// Judges the levels that are new in the list. Until then they have no diagnosis.
    ClassCollection judged(const Progress& progress) &&;

    /// The folder's or the zip's name.
    const QString& title() const { return m_title; }
    /// What it began with.
    const KeptNotes& keptNotes() const { return m_kept; }
    /// The notes were asked for, but seem to be about other hand-ins.
    bool hasStrangeNotes() const { return m_hasStrangeNotes; }
    const ClassList& list() const { return m_list; }
    ClassList& list() { return m_list; }
    /// Of a level in the list, as it was handed in or as it is fixed.
    const Diagnosis& diagnosisOf(const SharedLevel& level) const {
        return m_judged.at(level.identity()).second;
    }

    /// The pupils' own levels that need a fix, with none found yet. Its indices are those of the hand-ins.
    FixPlan levelsToFix() const;
    Pack classPack() const;
    QByteArray reportCsv() const;

private:
    QString m_title;
    KeptNotes m_kept;
    bool m_hasStrangeNotes = false;
    ClassList m_list;
    /// By identity, which the level beside each diagnosis keeps from being used again.
    std::map<const void*, std::pair<SharedLevel, Diagnosis>> m_judged;
};

} // namespace garden
