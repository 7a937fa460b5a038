#include "editor/ui/collecting/gallery_page.h"

#include "editor/ui/collecting/class_heading.h"
#include "editor/ui/collecting/hand_in_gallery.h"
#include "editor/ui/collecting/hand_in_panel.h"
#include "editor/ui/collecting/hand_in_words.h"
#include "editor/ui/collecting/pupil_panel.h"
#include "editor/ui/collecting/pupil_table.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/doctor/fix_review.h"
#include "editor/ui/marking/game_panel.h"
#include "editor/ui/marking/python_banner.h"
#include "editor/ui/marking/stuck_line.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace garden {

GalleryPage::GalleryPage(ClassCollector& collector)
    : m_collector(collector), m_heading(new ClassHeading(collector)), m_views(new QStackedWidget),
      m_table(new PupilTable(collector)), m_gallery(new HandInGallery(collector)),
      m_panel(new PupilPanel(collector)), m_fixAll(quietButton(tr("Fix All…"), "fixAllHandIns")),
      m_ticked(plainLabel({}, "muted")),
      m_makePack(quietButton(tr("Make Class Pack"), "makeClassPack", "primary")) {
    m_views->addWidget(m_table);
    m_views->addWidget(m_gallery);
    auto* middle = new QHBoxLayout;
    auto* left = new QVBoxLayout;
    left->addWidget(m_views, 1);
    left->addWidget(new StuckLine(collector));
    middle->addLayout(left, 1);
    middle->addWidget(m_panel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_heading);
    layout->addWidget(new PythonBanner(collector));
    layout->addLayout(middle, 1);
    layout->addSpacing(4);
    layout->addLayout(makeButtons());
    setFocusProxy(m_table);

    HandInPanel* const work = &m_panel->handInPanel();
    connect(m_heading, &ClassHeading::viewChosen, this, &GalleryPage::showView);
    connect(m_heading, &ClassHeading::foldingChanged, this, &GalleryPage::reload);
    connect(m_heading, &ClassHeading::sortingOutWanted, this, &GalleryPage::chooseNextToSortOut);
    connect(m_table, &PupilTable::pupilChosen, this, &GalleryPage::choosePupil);
    connect(m_gallery, &HandInGallery::handInChosen, this, &GalleryPage::chooseHandIn);
    connect(work, &HandInPanel::handInChosen, this, &GalleryPage::chooseHandIn);
    connect(m_table, &PupilTable::activated, m_panel, &PupilPanel::activate);
    connect(m_gallery, &HandInGallery::activated, m_panel, &PupilPanel::activate);
    connect(m_table, &PupilTable::stepChosen, this, [this](int step) {
        choosePupil(m_pupil);
        if (m_panel->gamePanel().isVisible())
            m_panel->gamePanel().showStep(step);
    });
    connect(&m_panel->gamePanel(), &GamePanel::handInChosen, this, &GalleryPage::chooseHandIn);
    connect(&m_panel->gamePanel(), &GamePanel::levelWanted, this,
            [this] { m_panel->showPupil(m_pupil, m_handIn, false); });
    connect(work, &HandInPanel::gameWanted, this, [this] { m_panel->showPupil(m_pupil, m_handIn, true); });
    connect(m_panel, &PupilPanel::nextWanted, this, &GalleryPage::chooseNext);
    connect(m_panel, &PupilPanel::joining, this, [this](int handIn) { m_handIn = handIn; });
    connect(&collector, &ClassCollector::collectionChanged, this, &GalleryPage::reload);
    connect(&collector, &ClassCollector::collected, this, [this] {
        m_pupil = 0;
        m_handIn.reset();
    });
    connect(&collector, &ClassCollector::gamesRun, this, [this] { m_handIn.reset(); });
    connect(&collector, &ClassCollector::notesChanged, this, &GalleryPage::showTicks);
}

QLayout* GalleryPage::makeButtons() {
    const auto button = [this](const QString& text, const char* name, const char* role, const auto& act) {
        QPushButton* made = quietButton(text, name, role);
        connect(made, &QPushButton::clicked, this, act);
        return made;
    };
    QPushButton* markbook = button(tr("Markbook…"), "saveMarkbook", "", &GalleryPage::markbookWanted);
    markbook->setToolTip(tr("A spreadsheet with a row for each pupil"));
    QPushButton* slips = button(tr("Feedback Slips…"), "feedbackSlips", "", &GalleryPage::slipsWanted);
    slips->setToolTip(tr("An answer for each pupil, to print or to send"));
    m_fixAll->setToolTip(tr("Shows how the Doctor would fix each level, before anything changes"));
    m_ticked->setObjectName("tickCount");
    connect(m_fixAll, &QPushButton::clicked, this, &GalleryPage::fixAll);
    connect(m_makePack, &QPushButton::clicked, this, &GalleryPage::packWanted);

    auto* row = new QHBoxLayout;
    for (QWidget* part : {m_fixAll, slips, markbook})
        row->addWidget(part);
    row->addStretch();
    row->addWidget(m_ticked);
    row->addWidget(button(tr("All"), "tickAll", "link", [this] { tickAll(true); }));
    row->addWidget(button(tr("None"), "tickNone", "link", [this] { tickAll(false); }));
    row->addWidget(m_makePack);
    row->addWidget(button(tr("Close"), "closeGallery", "", &GalleryPage::closeWanted));
    return row;
}

void GalleryPage::showView(bool isLevels) {
    m_views->setCurrentIndex(isLevels ? 1 : 0);
    setFocusProxy(m_views->currentWidget());
    // A pupil with no work has no card.
    if (isLevels && !m_handIn)
        chooseHandIn(m_gallery->nextAfter(-1).value_or(0));
    else if (!m_collector.list().pupils().empty())
        showChoice();
    setFocus();
}

void GalleryPage::reload() {
    const ClassList& list = m_collector.list();
    m_table->reload();
    m_gallery->reload(m_heading->showsFolded());
    m_panel->handInPanel().showFolded(m_heading->showsFolded());
    m_fixAll->setEnabled(!m_collector.collection().levelsToFix().empty());
    showTicks();
    if (list.pupils().empty())
        return;
    if (!m_handIn || *m_handIn >= std::ssize(list.handIns()))
        choosePupil(std::min<int>(m_pupil, list.pupils().size() - 1));
    else if (list.handIns()[*m_handIn].isFolded() && !m_heading->showsFolded())
        choosePupil(list.handIns()[*m_handIn].pupil);
    else
        chooseHandIn(*m_handIn);
}

void GalleryPage::choosePupil(int pupil) {
    const ClassList& list = m_collector.list();
    if (pupil >= std::ssize(list.pupils()))
        return;
    const std::vector<int> inView = handInsInView(list, list.pupils()[pupil]);
    m_pupil = pupil;
    m_handIn = inView.empty() ? std::nullopt : std::optional(inView.front());
    showChoice();
}

void GalleryPage::chooseHandIn(int handIn) {
    m_pupil = m_collector.list().handIns().at(handIn).pupil;
    m_handIn = handIn;
    showChoice();
}

void GalleryPage::showChoice() {
    m_table->showPupil(m_pupil);
    if (m_handIn)
        m_gallery->showHandIn(*m_handIn);
    m_panel->showPupil(m_pupil, m_handIn, m_views->currentWidget() == m_table);
}

void GalleryPage::chooseNext() {
    if (m_views->currentWidget() == m_table)
        choosePupil(m_pupil + 1);
    else if (const std::optional<int> next = m_gallery->nextAfter(m_handIn.value_or(-1)))
        chooseHandIn(*next);
}

void GalleryPage::chooseNextToSortOut() {
    const ClassList& list = m_collector.list();
    const int count = static_cast<int>(list.pupils().size());
    for (int step = 1; step <= count; ++step) {
        if (const int pupil = (m_pupil + step) % count; list.needsSortingOut(list.pupils()[pupil])) {
            choosePupil(pupil);
            return;
        }
    }
}

void GalleryPage::showTicks() {
    const auto ticked = std::ranges::count_if(m_collector.list().handIns(), &HandIn::isTicked);
    m_ticked->setText(tr("Ticked: %1").arg(ticked));
    m_makePack->setEnabled(ticked > 0);
}

void GalleryPage::tickAll(bool isTicked) {
    m_collector.note([isTicked](ClassList& list) {
        for (int index = 0; index < std::ssize(list.handIns()); ++index) {
            if (const HandIn& handIn = list.handIns()[index];
                handIn.level && (handIn.isTicked() || (!handIn.notes.isHandedOut && !handIn.isOutdated)))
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
