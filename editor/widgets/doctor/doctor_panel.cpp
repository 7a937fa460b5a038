#include "editor/widgets/doctor/doctor_panel.h"

#include "editor/messages/doctor_messages.h"
#include "editor/messages/level_messages.h"
#include "editor/widgets/common/controls.h"
#include "editor/widgets/doctor/finding_card.h"
#include "editor/widgets/doctor/verdict_art.h"
#include "editor/widgets/look/icons.h"

#include <QAction>
#include <QPainter>
#include <QVBoxLayout>

namespace garden {
namespace {

class DifficultyDots : public QWidget {
public:
    explicit DifficultyDots(int difficulty) : m_difficulty(difficulty) { setFixedSize(62, 16); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintDifficultyDots(painter, rect(), m_difficulty);
    }

private:
    int m_difficulty;
};

/// Twenty dead ends are one cause. What makes a level broken is said one by one.
std::vector<std::vector<Finding>> groupedByCause(const std::vector<Finding>& findings) {
    std::vector<std::vector<Finding>> groups;
    for (const Finding& finding : findings) {
        const auto group =
            std::ranges::find(groups, finding.code, [](const auto& others) { return others.front().code; });
        if (group == groups.end() || finding.code == Finding::Code::Broken)
            groups.push_back({finding});
        else
            group->push_back(finding);
    }
    return groups;
}

QVBoxLayout* tightColumn(QWidget* parent) {
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(5);
    return layout;
}

} // namespace

DoctorPanel::DoctorPanel(Workspace& workspace, const Commands& commands)
    : m_workspace(workspace), m_commands(commands), m_verdict(wrappingLabel()),
      m_packWarning(wrappingLabel({}, "caution")) {
    m_verdict->setObjectName("verdict");
    m_packWarning->setObjectName("packWarning");
    auto* content = new QWidget;
    m_layout = tightColumn(content);
    m_layout->setContentsMargins(4, 0, 8, 4);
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
    const Diagnosis* diagnosis = m_workspace.doctor.current();
    m_packWarning->setText(endlessLevelWarning(document.pack(), document.levelIndex()));
    m_packWarning->setHidden(m_packWarning->text().isEmpty());
    m_verdict->setText(diagnosis != nullptr ? describeVerdict(document.level(), *diagnosis)
                                            : tr("Checking…"));
    setRole(m_verdict, diagnosis != nullptr ? roleOf(diagnosis->verdict) : "waiting");
    if (diagnosis == m_shown && m_showsLessonNotes == m_workspace.view->showLessonNotes)
        return;

    m_shown = diagnosis;
    m_showsLessonNotes = m_workspace.view->showLessonNotes;
    if (QWidget* old = std::exchange(m_report, nullptr)) {
        // One of its own buttons may have brought us here.
        old->hide();
        old->setParent(nullptr);
        old->deleteLater();
    }
    m_workspace.view.set(&ViewOptions::litCells, {});
    if (diagnosis != nullptr) {
        m_report = makeReport(*diagnosis);
        m_layout->insertWidget(1, m_report);
    }
}

QWidget* DoctorPanel::makeReport(const Diagnosis& diagnosis) {
    auto* report = new QWidget;
    QVBoxLayout* layout = tightColumn(report);
    if (diagnosis.verdict != Verdict::Broken)
        layout->addLayout(makeRating(diagnosis));
    if (diagnosis.verdict == Verdict::Fair) {
        QPushButton* watch = actionPushButton(m_commands.watch);
        watch->setIcon(themedIcon("play", &Theme::accent));
        layout->addWidget(watch);
    }
    std::vector<QWidget*> notes;
    for (const std::vector<Finding>& group : groupedByCause(diagnosis.findings)) {
        if (!group.front().isLessonNote())
            layout->addWidget(new FindingCard(m_workspace, group));
        else if (m_showsLessonNotes)
            notes.push_back(new FindingCard(m_workspace, group));
    }
    if (!diagnosis.cure.isEmpty())
        layout->addWidget(actionPushButton(m_commands.fixAll, "link"), 0, Qt::AlignLeft);
    if (!notes.empty())
        addLessonNotes(*layout, notes);
    return report;
}

QLayout* DoctorPanel::makeRating(const Diagnosis& diagnosis) const {
    auto* dots = new DifficultyDots(diagnosis.difficulty);
    QLabel* label = wrappingLabel(tr("%1 (estimate)").arg(difficultyLabel(diagnosis.difficulty)));
    label->setObjectName("difficulty");
    for (QWidget* part : std::initializer_list<QWidget*>{dots, label})
        part->setToolTip(plainToolTip(describeDifficulty(diagnosis)));
    label->setAccessibleDescription(describeDifficulty(diagnosis));
    QToolButton* crashes = actionButton(m_commands.showCrashes, Qt::ToolButtonTextBesideIcon);
    crashes->setObjectName("showCrashesButton");

    auto* row = new QHBoxLayout;
    row->addWidget(dots);
    row->addWidget(label, 1);
    row->addWidget(crashes);
    return row;
}

void DoctorPanel::addLessonNotes(QVBoxLayout& layout, const std::vector<QWidget*>& cards) {
    auto* notes = new QWidget;
    QVBoxLayout* column = tightColumn(notes);
    for (QWidget* card : cards)
        column->addWidget(card);
    QPushButton* fold = foldButton(tr("Notes on pupils' code (%1)").arg(cards.size()), "lessonNotes", notes);
    layout.addWidget(fold, 0, Qt::AlignLeft);
    layout.addWidget(notes);
    fold->setChecked(m_notesUnfolded);
    connect(fold, &QPushButton::toggled, this, [this](bool unfolded) { m_notesUnfolded = unfolded; });
}

} // namespace garden
