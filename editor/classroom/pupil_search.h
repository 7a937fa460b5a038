#pragma once

#include "editor/classroom/line_search.h"

namespace garden {

/// Gives each hand-in of a ClassList its pupil, and each pupil its line and its name. It starts from the
/// pupils of the notes, and never takes a hand-in away from one of those.
class PupilSearch {
public:
    explicit PupilSearch(ClassList& list);

    void run();

private:
    /// Each is the hand-ins of one sender, or else of one file. A file that is several people's is in parts.
    std::vector<std::vector<int>> groupsOfHandIns() const;
    void placeGroup(const std::vector<int>& group);
    /// "5A" must not become Anna because one of its files is hers, or a wrong Yes would be hard to see.
    bool isFolderWithOthers(const Pupil& pupil, int line) const;
    void checkKeptLine(Pupil& pupil) const;
    /// Those of the claimants that may have the line, and so become one pupil.
    std::vector<int> withRightTo(int line, std::vector<int> claimants) const;
    void giveLine(int line, std::vector<int> claimants);
    void matchRegister();
    QString usualNameOf(const Pupil& pupil) const;
    void putInOrder();

    ClassList& m_list;
    std::vector<Pupil>& m_pupils;
    LineSearch m_lines;
    /// Pupils by their lasting senders, and by their lines.
    QHash<QString, int> m_owners;
    QHash<int, int> m_holders;
};

} // namespace garden
