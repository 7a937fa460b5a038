#include "editor/ui/collecting/gallery_page.h"

#include "editor/ui/collecting/hand_in_gallery.h"
#include "editor/ui/collecting/hand_in_panel.h"
#include "editor/ui/collecting/hand_in_words.h"
#include "editor/ui/collecting/kept_piles.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/doctor/fix_review.h"

#include <QGridLayout>

namespace garden {

GalleryPage::GalleryPage(ClassCollector& collector)
    : m_collector(collector), m_title(new ElidedLabel("headline")), m_summary(wrappingLabel({}, "muted")),
      m_notes(wrappingLabel({}, "muted")),
      m_deleteNotes(quietButton(tr("Delete Notes…"), "deleteNotes", "link")),
      m_showFolded(quietButton({}, "showFolded", "link")), m_gallery(new HandInGallery(collector)),
      m_fixAll(quietButton(tr("Fix All…"), "fixAllHandIns")), m_ticked(plainLabel({}, "muted")),
      m_makePack(quietButton(tr("Make Class Pack"), "makeClassPack", "primary")) {
    auto* panel = new HandInPanel(collector);
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_gallery, 1);
    middle->addWidget(panel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(makeHeading());
    layout->addLayout(middle, 1);
    layout->addSpacing(4);
    layout->addLayout(makeButtons());
    setFocusProxy(m_gallery);

    connect(m_gallery, &HandInGallery::choiceChanged, panel, [this, panel] {
        if (const std::optional<int> index = m_gallery->chosen())
            panel->showHandIn(*index);
    });
    connect(m_gallery, &HandInGallery::activated, panel, &HandInPanel::activate);
    connect(panel, &HandInPanel::nextWanted, m_gallery, &HandInGallery::chooseNext);
    connect(&collector, &ClassCollector::collectionChanged, this, &GalleryPage::refresh);
    connect(&collector, &ClassCollector::collectionChanged, this,
            [this] { m_fixAll->setEnabled(!m_collector.collection().levelsToFix().empty()); });
    connect(&collector, &ClassCollector::notesChanged, this, &GalleryPage::refresh);
}

QLayout* GalleryPage::makeHeading() {
    m_summary->setObjectName("collectSummary");
    m_notes->setObjectName("notesSentence");
    m_notes->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_showFolded->setCheckable(true);
    connect(m_showFolded, &QPushButton::toggled, m_gallery, &HandInGallery::showFolded);
    connect(m_showFolded, &QPushButton::toggled, this, &GalleryPage::refresh);
    connect(m_deleteNotes, &QPushButton::clicked, this, [this] {
        deleteNotesIfAgreed(*this, m_collector.collection().title(), [this] { m_collector.deleteNotes(); });
    });
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_notes, 2);
    top->addWidget(m_deleteNotes);
    auto* counts = new QHBoxLayout;
    counts->addWidget(m_summary, 1);
    counts->addWidget(m_showFolded);
    auto* heading = new QVBoxLayout;
    heading->setSpacing(0);
    heading->addLayout(top);
    heading->addLayout(counts);
    return heading;
}

QLayout* GalleryPage::makeButtons() {
    const auto button = [this](const QString& text, const char* name, const char* role, const auto& act) {
        QPushButton* made = quietButton(text, name, role);
        connect(made, &QPushButton::clicked, this, act);
        return made;
    };
    QPushButton* report = button(tr("Save Report…"), "saveReport", "", &GalleryPage::reportWanted);
    report->setToolTip(tr("A table of every hand-in, for a spreadsheet"));
    QPushButton* slips = button(tr("Feedback Slips…"), "feedbackSlips", "", &GalleryPage::slipsWanted);
    slips->setToolTip(tr("An answer for each pupil, to print or to send"));
    m_fixAll->setToolTip(tr("Shows how the Doctor would fix each level, before anything changes"));
    m_ticked->setObjectName("tickCount");
    connect(m_fixAll, &QPushButton::clicked, this, &GalleryPage::fixAll);
    connect(m_makePack, &QPushButton::clicked, this, &GalleryPage::packWanted);

    auto* row = new QHBoxLayout;
    for (QWidget* part : {m_fixAll, slips, report})
        row->addWidget(part);
    row->addStretch();
    row->addWidget(m_ticked);
    row->addWidget(button(tr("All"), "tickAll", "link", [this] { tickAll(true); }));
    row->addWidget(button(tr("None"), "tickNone", "link", [this] { tickAll(false); }));
    row->addWidget(m_makePack);
    row->addWidget(button(tr("Close"), "closeGallery", "", &GalleryPage::closeWanted));
    return row;
}

void GalleryPage::refresh() {
    const ClassCollection& collection = m_collector.collection();
    const std::vector<HandIn>& handIns = collection.list().handIns();
    m_title->setFullText(collection.title());
    m_summary->setText(collectionSummary(collection));
    m_notes->setText(notesSentence());
    setRole(m_notes, m_collector.keepingFault().isEmpty() ? "muted" : "danger");
    m_deleteNotes->setVisible(m_collector.hasNotes());

    const auto folded = std::ranges::count_if(handIns, &HandIn::isFolded);
    m_showFolded->setVisible(folded > 0);
    m_showFolded->setText(m_showFolded->isChecked() ? tr("Hide the Levels You Handed Out")
                                                    : tr("Show the Levels You Handed Out (%1)").arg(folded));
    const auto ticked = std::ranges::count_if(handIns, &HandIn::isTicked);
    m_ticked->setText(tr("Ticked: %1").arg(ticked));
    m_makePack->setEnabled(ticked > 0);
}

QString GalleryPage::notesSentence() const {
    if (!m_collector.keepingFault().isEmpty())
        return tr("Your names, ticks, fixes and comments cannot be kept. %1").arg(m_collector.keepingFault());
    const KeptNotes& kept = m_collector.collection().keptNotes();
    if (kept.file.isEmpty())
        return tr("Your names, ticks, fixes and comments are kept on this computer.");
    const auto late = std::ranges::count_if(m_collector.list().handIns(),
                                            [](const HandIn& one) { return one.isLate && !one.canFold; });
    return late == 0 ? tr("Your notes of %1 are back.").arg(whenKept(kept))
                     : tr("Your notes of %1 are back. New hand-ins: %2.").arg(whenKept(kept)).arg(late);
}

void GalleryPage::tickAll(bool isTicked) {
    m_collector.note([isTicked](ClassList& list) {
        for (int index = 0; index < std::ssize(list.handIns()); ++index) {
            if (const HandIn& handIn = list.handIns()[index];
                handIn.level && (handIn.isTicked() || !handIn.notes.isHandedOut))
                list.setTick(index, isTicked);
        }
    });
}

void GalleryPage::fixAll() {
    const std::optional<FixPlan> agreed =
        reviewFixes(*window(), m_collector.collection().levelsToFix(), FixPurpose::Collect);
    if (!agreed)
        return;
    m_collector.rework([plan = *agreed](ClassList& list) {
        for (const PlannedFix& planned : plan) {
            if (planned.fix)
                list.setFixed(planned.index, withFix(*planned.level, *planned.fix));
        }
    });
}

} // namespace garden
