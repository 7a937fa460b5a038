#pragma once

#include "editor/classroom/class_list.h"

namespace garden {

/// Finds what of a hand-in may be shown beyond the teacher's own screen. A file's name often has a surname, a
/// login or another pupil's name in it.
class PublicNames {
public:
    explicit PublicNames(const ClassList& list);

    /// Empty if the pupil gave the level no title, or only their own name.
    QString titleOf(const HandIn& handIn) const;
    /// Empty if it is not known which part of the name that is.
    QString firstNameOf(const Pupil& pupil) const;

private:
    /// The file's name, if that is free to be a title since the sender has the pupil's name.
    QString titleOfFile(const HandIn& handIn) const;

    const ClassList& m_list;
    /// How many pupils have a file of each name.
    QHash<QString, QSet<int>> m_pupilsByFileName;
};

/// The ticked levels under the list's title, each with its pupil's first name as the author, and with a name
/// that tells it apart.
Pack classPackOf(const ClassList& list);

} // namespace garden
