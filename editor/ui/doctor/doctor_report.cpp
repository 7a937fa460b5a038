#include "editor/ui/doctor/doctor_report.h"

#include "core/doctor/advice.h"
#include "editor/doctor/doctor_messages.h"
#include "editor/doctor/fix_messages.h"
#include "editor/document/treatments.h"
#include "editor/ui/common/blocks_view.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/doctor/finding_card.h"
#include "editor/ui/doctor/fix_chooser.h"
#include "editor/ui/doctor/par_row.h"

#include <QVBoxLayout>

namespace garden {
namespace {

QVBoxLayout* tightColumn(QWidget* parent) {
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(5);
    return layout;
}

FindingCard* makeApplesNote(Workspace& workspace, const Finding& finding) {
    auto* card = new FindingCard(workspace.view, "finding-" + keywordOf(finding), describeApplesOffTheGrass(),
                                 finding.cells);
    auto* blocks = new BlocksView(rollAgainBlocks(workspace.document.level()));
    blocks->setObjectName("rollAgainBlocks");
    card->add(wrappingLabel(rollAgainAdvice(), "muted"));
    card->add(blocks);
    return card;
}

} // namespace

DoctorReport::Facts DoctorReport::Facts::of(const Workspace& workspace) {
    Facts facts{workspace.doctor.current(), workspace.doctor.currentPrescription(),
                workspace.view->showLessonNotes};
    const auto first = workspace.document.pack().levels.begin();
    facts.notesApples =
        facts.diagnosis != nullptr && facts.diagnosis->has(Finding::Code::LessonApples) &&
        std::all_of(first, first + workspace.document.levelIndex(), [](const SharedLevel& level) {
            return applesOffTheGrass(level->grid).empty() || isBroken(*level);
        });
    return facts;
}

DoctorReport::DoctorReport(Workspace& workspace, const DoctorCommands& commands, const Facts& facts)
    : m_workspace(workspace), m_facts(facts), m_layout(tightColumn(this)) {
    const Diagnosis& diagnosis = *facts.diagnosis;
    // A fix comes before all else on a level for two, where there is more to say.
    const bool isFairForOne = diagnosis.verdict == Verdict::Fair && !diagnosis.balance;
    if (isFairForOne)
        addFairParts(commands);
    std::vector<std::vector<Finding>> notes;
    std::size_t index = 0;
    for (const std::vector<Finding>& group : groupedByCause(diagnosis.findings)) {
        if (!group.front().isLessonNote())
            addCause(group, index);
        else if (facts.showsLessonNotes &&
                 (facts.notesApples || group.front().code != Finding::Code::LessonApples))
            notes.push_back(group);
        index += group.size();
    }
    if (diagnosis.balance && !diagnosis.balance->isLopsided())
        m_layout->addWidget(new FindingCard(workspace.view, "balance", describeBalance(*diagnosis.balance)));
    if (diagnosis.verdict == Verdict::Fair && !isFairForOne)
        addFairParts(commands);
    if (diagnosis.verdict != Verdict::Fair && diagnosis.difficulty > 0)
        m_layout->addWidget(new DifficultyRow(diagnosis, commands.showCrashes));
    if (commands.fixAll != nullptr && facts.prescription != nullptr && facts.prescription->best() != nullptr)
        m_layout->addWidget(actionPushButton(commands.fixAll, "link"), 0, Qt::AlignLeft);
    if (!notes.empty())
        addLessonNotes(notes);
}

void DoctorReport::addFairParts(const DoctorCommands& commands) {
    const std::optional<Par> par = m_facts.diagnosis->par();
    if (par)
        m_layout->addWidget(new ParRow(*par, m_workspace.view));
    else
        m_layout->addWidget(new DifficultyRow(*m_facts.diagnosis, commands.showCrashes));
    QPushButton* watch = actionPushButton(commands.watch);
    watch->setIcon(themedIcon("play", &Theme::accent));
    // The action may not have heard yet which level is selected.
    watch->setText(m_facts.diagnosis->balance ? tr("Watch a Round") : tr("Watch It Win"));
    m_layout->addWidget(watch);
    if (par)
        addPlanning();
}

void DoctorReport::addPlanning() {
    const Level& level = m_workspace.document.level();
    const Diagnosis& diagnosis = *m_facts.diagnosis;
    if (diagnosis.hastyWin) {
        QLabel* label =
            wrappingLabel(tr("It needs no planning: taking a quickest way each time can win it."), "muted");
        label->setObjectName("noPlanning");
        m_layout->addWidget(label);
    }
    if (!diagnosis.needsPlanning())
        return;
    auto* card = new FindingCard(m_workspace.view, "planning", describePlanning(diagnosis),
                                 {level.apples[diagnosis.stranding->eaten - 1]});
    addShowing(*card, tr("Show the Tempting Way"), "showTemptingWay", {});
    m_layout->addWidget(card);
}

QPushButton* DoctorReport::addShowing(FindingCard& card, const QString& text, const QString& name,
                                      const std::vector<Finding>& traps) {
    QPushButton* button = quietButton(text, name, "link");
    button->setIcon(themedIcon("play", &Theme::accent));
    connect(button, &QPushButton::clicked, this, [this, traps] { showTrap(*window(), m_workspace, traps); });
    card.add(button, Qt::AlignLeft);
    return button;
}

void DoctorReport::addCause(const std::vector<Finding>& findings, std::size_t firstIndex) {
    // Beside a proved trap, mere doubts add nothing: the same fix ends them.
    if (firstIndex > 0 && findings.front().code == Finding::Code::Undecided)
        return;
    FindingCard* card = FindingCard::of(m_workspace, findings);
    m_layout->addWidget(card);
    const QString keyword = keywordOf(findings.front());
    // A cure is for all the doubtful grass at once. It stands with the first cause, where it is in view.
    const bool isUneatable = findings.front().code == Finding::Code::UneatableApple;
    if (firstIndex == 0 &&
        (isUneatable || (findings.front().isDoubt() && !m_workspace.document.level().isPuzzle()))) {
        addCures(*card);
        addLowerGoal();
    }
    if (const Prescription* prescription = m_facts.prescription;
        prescription != nullptr && prescription->nextSteps.contains(firstIndex))
        card->add(new FixChooser(m_workspace, "fix-" + keyword, prescription->nextSteps.at(firstIndex)));
    if (findings.front().isTrap()) {
        addShowing(*card, tr("Show Me Why"), "why-" + keyword, findings)
            ->setToolTip(tr("Puts food there, and lets the snake go for it"));
    } else if (isUneatable && m_facts.diagnosis->stranding) {
        addShowing(*card, tr("Show Me Why"), "why-" + keyword, findings);
    }
}

void DoctorReport::addCures(FindingCard& card) {
    const Prescription* prescription = m_facts.prescription;
    if (prescription == nullptr) {
        QLabel* waiting = wrappingLabel(tr("Looking for a fix…"), "muted");
        waiting->setMinimumHeight(30);
        card.add(waiting);
    } else if (prescription->best() != nullptr) {
        card.add(new FixChooser(m_workspace, "cure", prescription->cures, prescription->dismissals));
    } else if (!prescription->lowerGoal) {
        card.add(wrappingLabel(
            describeLackOfCure(m_workspace.document.level(), *m_facts.diagnosis, *prescription), "muted"));
    }
}

void DoctorReport::addLowerGoal() {
    if (m_facts.prescription == nullptr || !m_facts.prescription->lowerGoal)
        return;
    const Fix& fix = *m_facts.prescription->lowerGoal;
    auto* card = new FindingCard(m_workspace.view, "provedGoal",
                                 fix.cells.empty() ? describeProvedGoal(fix.rules->goal)
                                                   : tr("It needs both a way round and a lower goal."));
    card->add(new FixChooser(m_workspace, "lowerGoal", {fix}));
    m_layout->addWidget(card);
}

void DoctorReport::addLessonNotes(const std::vector<std::vector<Finding>>& groups) {
    auto* notes = new QWidget;
    notes->setObjectName("lessonNoteCards");
    QVBoxLayout* column = tightColumn(notes);
    for (const std::vector<Finding>& group : groups) {
        const bool isAboutApples = group.front().code == Finding::Code::LessonApples;
        column->addWidget(isAboutApples ? makeApplesNote(m_workspace, group.front())
                                        : FindingCard::of(m_workspace, group));
    }
    m_notesFold = foldButton(tr("Your pupils' own game (%1)").arg(groups.size()), "lessonNotes", notes);
    m_layout->addWidget(m_notesFold, 0, Qt::AlignLeft);
    m_layout->addWidget(notes);
}

void showTrap(QWidget& window, Workspace& workspace, const std::vector<Finding>& traps) {
    if (!showMeWhy(workspace, traps)) {
        tell(&window, MessageBox::Tone::Question, DoctorReport::tr("This trap is hard to show"),
             {DoctorReport::tr(
                 "The Doctor found no game in which the snake lives long enough to meet it. Play the "
                 "level yourself, and steer into the hatched cells.")});
    }
}

} // namespace garden
