#include "editor/ui/collecting/class_heading.h"

#include "editor/base/text.h"
#include "editor/ui/collecting/hand_in_words.h"
#include "editor/ui/collecting/kept_piles.h"
#include "editor/ui/collecting/register_choice.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/common/message_boxes.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QShortcut>

namespace garden {
namespace {

QString firstFewFolders(const QStringList& folders) {
    constexpr qsizetype mostNamed = 12;
    QList<LaterText> names;
    for (const QString& name : folders)
        names << verbatim(name.simplified().left(40));
    return firstFewOf(names, mostNamed)();
}

} // namespace

ClassHeading::ClassHeading(ClassCollector& collector)
    : m_collector(collector), m_title(new ElidedLabel("headline")), m_summary(wrappingLabel({}, "muted")),
      m_notes(wrappingLabel({}, "muted")),
      m_deleteNotes(quietButton(tr("Delete Notes…"), "deleteNotes", "link")),
      m_sortOut(quietButton({}, "sortOut", "link")), m_undo(quietButton({}, "undoJoin", "link")),
      m_askAgain(quietButton(tr("Ask About Folders Again"), "askAboutFolders", "link")),
      m_showFolded(quietButton({}, "showFolded", "link")), m_folders(wrappingLabel()) {
    m_summary->setObjectName("collectSummary");
    m_notes->setObjectName("notesSentence");
    m_notes->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_notes, 1);
    top->addWidget(m_deleteNotes);
    auto* layout = tightLayout<QVBoxLayout>(this, 3);
    layout->addLayout(top);
    layout->addLayout(makeCounts());
    layout->addWidget(m_folderQuestion = makeFolderQuestion());

    connect(m_deleteNotes, &QPushButton::clicked, this, [this] {
        deleteNotesIfAgreed(*this, m_collector.collection().pileName(),
                            [this] { m_collector.deleteNotes(); });
    });
    connect(&collector, &ClassCollector::collectionChanged, this, &ClassHeading::refresh);
    connect(&collector, &ClassCollector::collectionChanged, this, &ClassHeading::askAboutFolders);
    connect(&collector, &ClassCollector::notesChanged, this, &ClassHeading::refresh);
}

QLayout* ClassHeading::makeCounts() {
    m_sortOut->setIcon(themedIcon("question", &Theme::caution));
    m_sortOut->setToolTip(tr("Goes to the next hand-in whose pupil is not known"));
    m_undo->setIcon(themedIcon("undo", &Theme::accent));
    m_askAgain->setToolTip(tr("Takes back your answer to \"Is each folder one pupil?\""));
    m_showFolded->setCheckable(true);
    m_showFolded->setToolTip(tr("Older versions, and levels as you handed them out"));
    connect(m_sortOut, &QPushButton::clicked, this, &ClassHeading::sortingOutWanted);
    connect(m_undo, &QPushButton::clicked, &m_collector, &ClassCollector::undo);
    connect(m_askAgain, &QPushButton::clicked, this,
            [this] { m_collector.regroup(&ClassList::forgetFolderAnswers, tr("Keep the Answer")); });
    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, &m_collector,
            &ClassCollector::undo);
    connect(m_showFolded, &QPushButton::toggled, this, &ClassHeading::foldingChanged);
    connect(m_showFolded, &QPushButton::toggled, this, &ClassHeading::refresh);

    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(m_sortOut);
    row->addWidget(m_summary, 1);
    row->addWidget(m_undo);
    row->addWidget(m_askAgain);
    row->addWidget(m_showFolded);
    row->addWidget(new RegisterChoice(m_collector));
    auto* views = new QButtonGroup(this);
    for (QPushButton* button :
         {quietButton(tr("Pupils"), "pupilsView", "page"), quietButton(tr("Levels"), "levelsView", "page")}) {
        button->setCheckable(true);
        button->setChecked(views->buttons().isEmpty());
        button->setMinimumWidth(std::max(70, button->sizeHint().width()));
        views->addButton(button, static_cast<int>(views->buttons().size()));
        row->addWidget(button);
    }
    connect(views, &QButtonGroup::idClicked, this, [this](int view) { emit viewChosen(view == 1); });
    return row;
}

QWidget* ClassHeading::makeFolderQuestion() {
    auto* frame = new QFrame;
    frame->setObjectName("folderQuestion");
    frame->setProperty("role", "litCard");
    m_folders->setObjectName("foldersInDoubt");
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(10, 6, 8, 6);
    QLabel* question = plainLabel(tr("Is each folder one pupil?"));
    question->setStyleSheet("font-weight: bold");
    row->addWidget(question);
    row->addWidget(m_folders, 1);
    for (const bool isOnePupil : {true, false}) {
        QPushButton* answer = isOnePupil ? quietButton(tr("Yes, One Pupil Each"), "foldersArePupils")
                                         : quietButton(tr("No"), "foldersAreNotPupils");
        row->addWidget(answer);
        connect(answer, &QPushButton::clicked, this, [this, isOnePupil] { answerFolders(isOnePupil); });
    }
    return frame;
}

void ClassHeading::answerFolders(bool isEachOnePupil) {
    QStringList joined;
    m_collector.regroup([&](ClassList& list) { joined = list.answerFolders(isEachOnePupil); },
                        tr("Undo Answer"));
    if (joined.isEmpty())
        return;
    tell(
        this, MessageBox::Tone::Trouble, tr("Some folders are still one pupil"),
        {tr("Collect cannot tell whose work your words were for in these: %1.").arg(firstFewFolders(joined)),
         tr("Find that work, and click This Is Another Pupil's… to take it out with your words. Collect then "
            "asks about the rest again.")});
}

bool ClassHeading::showsFolded() const {
    return m_showFolded->isChecked();
}

void ClassHeading::refresh() {
    const ClassCollection& collection = m_collector.collection();
    const ClassList& list = collection.list();
    m_title->setFullText(list.title().isEmpty() ? collection.pileName() : list.title());
    m_summary->setText(collectionSummary(collection));
    m_notes->setText(notesSentence());
    setRole(m_notes, m_collector.keepingFault().isEmpty() ? "muted" : "danger");
    m_deleteNotes->setVisible(m_collector.hasNotes());
    const auto waiting =
        std::ranges::count_if(list.pupils(), std::bind_front(&ClassList::needsSortingOut, &list));
    m_sortOut->setVisible(waiting > 0);
    m_sortOut->setText(tr("%n to sort out", nullptr, static_cast<int>(waiting)));
    m_undo->setVisible(!m_collector.undoText().isEmpty());
    m_undo->setText(m_collector.undoText());
    m_askAgain->setVisible(m_collector.undoText().isEmpty() && list.hasFolderAnswers());
    const auto folded = std::ranges::count_if(list.handIns(), &HandIn::isFolded);
    m_showFolded->setVisible(folded > 0);
    m_showFolded->setText(showsFolded() ? tr("Hide Older and Unchanged")
                                        : tr("Show Older and Unchanged (%1)").arg(folded));
}

void ClassHeading::askAboutFolders() {
    const QStringList folders = m_collector.list().foldersInDoubt().values();
    m_folderQuestion->setVisible(!folders.isEmpty());
    m_folders->setText(tr("These have several hand-ins: %1.").arg(firstFewFolders(folders)));
}

QString ClassHeading::notesSentence() const {
    if (!m_collector.keepingFault().isEmpty())
        return tr("Your names, ticks, fixes and comments cannot be kept. %1").arg(m_collector.keepingFault());
    const KeptNotes& kept = m_collector.collection().keptNotes();
    if (kept.file.isEmpty() && m_collector.collection().damagedNotesCount() > 0)
        return tr("Some of your earlier notes cannot be read. The first page of Collect lists them.");
    if (kept.file.isEmpty())
        return tr("Your names, ticks, fixes and comments are kept on this computer.");
    const auto late = std::ranges::count_if(m_collector.list().handIns(),
                                            [](const HandIn& one) { return one.isLate && !one.canFold; });
    return late == 0 ? tr("Your notes of %1 are back.").arg(whenKept(kept))
                     : tr("Your notes of %1 are back. New hand-ins: %2.").arg(whenKept(kept)).arg(late);
}

} // namespace garden
