#pragma once

#include "editor/state/workspace.h"

#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace garden {

/// The selected level's verdict, its difficulty, and a card for each cause of trouble.
class DoctorPanel : public QScrollArea {
    Q_OBJECT
public:
    struct Commands {
        QAction* watch;
        QAction* showCrashes;
        QAction* fixAll;
    };

    DoctorPanel(Workspace& workspace, const Commands& commands);

private:
    void refresh();
    QWidget* makeReport(const Diagnosis& diagnosis);
    QLayout* makeRating(const Diagnosis& diagnosis) const;
    void addLessonNotes(QVBoxLayout& layout, const std::vector<QWidget*>& cards);

    Workspace& m_workspace;
    Commands m_commands;
    QLabel* m_verdict;
    QLabel* m_packWarning;
    QVBoxLayout* m_layout;
    QWidget* m_report = nullptr;
    /// What m_report was made from.
    const Diagnosis* m_shown = nullptr;
    bool m_showsLessonNotes = true;
    bool m_notesUnfolded = false;
};

} // namespace garden
