#pragma once

#include "editor/ui/doctor/doctor_report.h"

#include <QScrollArea>

class QLabel;

namespace garden {

/// The selected level's verdict, and below it the doctor's latest report.
class DoctorPanel : public QScrollArea {
    Q_OBJECT
public:
    DoctorPanel(Workspace& workspace, const DoctorCommands& commands);

private:
    void refresh();
    void replaceReport(const DoctorReport::Facts& facts);

    Workspace& m_workspace;
    DoctorCommands m_commands;
    QLabel* m_verdict;
    QLabel* m_packWarning;
    QVBoxLayout* m_layout;
    DoctorReport* m_report = nullptr;
    DoctorReport::Facts m_shown;
    bool m_notesUnfolded = false;
};

} // namespace garden
