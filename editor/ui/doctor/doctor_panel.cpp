#include "editor/ui/doctor/doctor_panel.h"

#include "editor/base/words/level_messages.h"
#include "editor/doctor/doctor_messages.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/doctor/verdict_art.h"

#include <QScrollBar>
#include <QVBoxLayout>

namespace garden {

DoctorPanel::DoctorPanel(Workspace& workspace, const DoctorCommands& commands)
    : m_workspace(workspace), m_commands(commands), m_verdict(wrappingLabel()),
      m_packWarning(wrappingLabel({}, "caution")) {
    m_verdict->setObjectName("verdict");
    m_packWarning->setObjectName("packWarning");
    auto* content = new QWidget;
    m_layout = new QVBoxLayout(content);
    m_layout->setContentsMargins(4, 0, 8, 4);
    m_layout->setSpacing(5);
    m_layout->addWidget(m_verdict);
    m_layout->addWidget(m_packWarning);
    m_layout->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);

    connect(&workspace.doctor, &DoctorRunner::currentChanged, this, &DoctorPanel::refresh);
    connect(&workspace.view, &ViewState::changed, this, &DoctorPanel::refresh);
    refresh();
}

void DoctorPanel::refresh() {
    const PackDocument& document = m_workspace.document;
    const DoctorReport::Facts facts = DoctorReport::Facts::of(m_workspace);
    const Diagnosis* diagnosis = facts.diagnosis;
    m_packWarning->setText(endlessLevelWarning(document.pack(), document.levelIndex()));
    m_packWarning->setHidden(m_packWarning->text().isEmpty());
    m_verdict->setText(diagnosis != nullptr ? describeVerdict(document.level(), *diagnosis)
                                            : tr("Checking…"));
    m_verdict->setToolTip(document.level().isForTwo() ? tr("No proof covers what an opponent does.")
                                                      : QString());
    setRole(m_verdict, diagnosis != nullptr ? roleOf(diagnosis->verdict) : "waiting");
    if (facts != m_shown)
        replaceReport(facts);
}

void DoctorPanel::replaceReport(const DoctorReport::Facts& facts) {
    const bool isNewDiagnosis = facts.diagnosis != m_shown.diagnosis;
    m_shown = facts;
    if (m_report != nullptr) {
        // It is deleted later, because a click on one of its own buttons may have caused this call.
        m_report->hide();
        m_report->setParent(nullptr);
        m_report->deleteLater();
        m_report = nullptr;
    }
    if (isNewDiagnosis) {
        m_workspace.view.set(&ViewOptions::litCells, {});
        verticalScrollBar()->setValue(0);
    }
    if (facts.diagnosis == nullptr)
        return;
    m_report = new DoctorReport(m_workspace, m_commands, facts);
    m_layout->insertWidget(1, m_report);
    if (QPushButton* fold = m_report->notesFold()) {
        fold->setChecked(m_notesUnfolded);
        connect(fold, &QPushButton::toggled, this, [this](bool unfolded) { m_notesUnfolded = unfolded; });
        // The notes stand right below their button.
        const QWidget* notes = m_report->layout()->itemAt(m_report->layout()->indexOf(fold) + 1)->widget();
        connect(
            fold, &QPushButton::toggled, notes, [notes] { scrollIntoView(*notes); }, Qt::QueuedConnection);
    }
}

} // namespace garden
