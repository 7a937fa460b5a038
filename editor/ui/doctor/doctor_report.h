#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace garden {

class FindingCard;

struct DoctorCommands {
    QAction* watch;
    QAction* showCrashes;
    /// Null where there is only one level.
    QAction* fixAll = nullptr;
};

/// All that the doctor says below the verdict of the selected level, which has its diagnosis. It never
/// changes: the panel makes another.
class DoctorReport : public QWidget {
    Q_OBJECT
public:
    /// What a report is made from.
    struct Facts {
        const Diagnosis* diagnosis = nullptr;
        const Prescription* prescription = nullptr;
        bool showsLessonNotes = true;
        /// The note on apples off the grass is made once for the pack, on the first level that needs it.
        bool notesApples = false;

        static Facts of(const Workspace& workspace);
        bool operator==(const Facts&) const = default;
    };

    DoctorReport(Workspace& workspace, const DoctorCommands& commands, const Facts& facts);

    /// Null if there are no notes on pupils' code.
    QPushButton* notesFold() const { return m_notesFold; }

private:
    void addFairParts(const DoctorCommands& commands);
    void addPlanning();
    /// A link that plays these traps, or with none a puzzle's stranding.
    QPushButton* addShowing(FindingCard& card, const QString& text, const QString& name,
                            const std::vector<Finding>& traps);
    void addCause(const std::vector<Finding>& findings, std::size_t firstIndex);
    void addCures(FindingCard& card);
    void addLowerGoal();
    void addLessonNotes(const std::vector<std::vector<Finding>>& groups);

    Workspace& m_workspace;
    Facts m_facts;
    QVBoxLayout* m_layout;
    QPushButton* m_notesFold = nullptr;
};

/// Plays one of the selected level's traps, or says that it found no way to.
void showTrap(QWidget& window, Workspace& workspace, const std::vector<Finding>& traps);

} // namespace garden
