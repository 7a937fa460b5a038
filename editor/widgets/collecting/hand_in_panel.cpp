#include "editor/widgets/collecting/hand_in_panel.h"

#include "editor/messages/doctor_messages.h"
#include "editor/widgets/board/board_view.h"
#include "editor/widgets/collecting/hand_in_words.h"
#include "editor/widgets/common/controls.h"
#include "editor/widgets/doctor/verdict_art.h"
#include "editor/widgets/importing/import_preview.h"
#include "editor/widgets/look/icons.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace garden {

HandInPanel::HandInPanel()
    : m_title(new ElidedLabel("dockTitle")), m_picture(new BoardView), m_verdict(wrappingLabel({}, "good")),
      m_details(wrappingLabel()), m_play(quietButton(tr("Play"), "playHandIn")),
      m_mend(quietButton(tr("Fix…"), "mendHandIn")) {
    setFixedWidth(330);
    m_picture->setFixedHeight(240);
    m_verdict->setObjectName("handInVerdict");
    m_details->setObjectName("handInDetails");
    m_details->setAlignment(Qt::AlignTop);
    m_play->setIcon(themedIcon("play", &Theme::accent));
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidget(m_details);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_play);
    buttons->addWidget(m_mend);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->addWidget(m_title);
    layout->addWidget(m_picture);
    layout->addWidget(m_verdict);
    layout->addLayout(buttons);
    layout->addWidget(scroller, 1);

    connect(m_play, &QPushButton::clicked, this, &HandInPanel::playWanted);
    connect(m_mend, &QPushButton::clicked, this, &HandInPanel::mendWanted);
}

void HandInPanel::showEntry(const ClassCollection& collection, const ClassCollection::Entry& entry) {
    m_title->setFullText(collection.titleOf(entry));
    m_details->setText(handInDetails(collection, entry).join("\n\n"));
    m_mend->setVisible(ImportPreview::draftOf(collection.inputOf(entry)) != nullptr);
    m_picture->setVisible(entry.level.has_value());
    m_play->setVisible(entry.level && collection.diagnosisOf(entry).verdict != Verdict::Broken);
    if (!entry.level) {
        m_verdict->setText(handInStatus(collection, entry));
        setRole(m_verdict, "danger");
        return;
    }
    const Level& level = collection.levelOf(entry);
    const Diagnosis& diagnosis = collection.diagnosisOf(entry);
    m_verdict->setText(describeVerdict(level, diagnosis));
    setRole(m_verdict, roleOf(diagnosis.verdict));
    m_picture->setScene(sceneOfFindings(level, diagnosis));
}

void HandInPanel::activate() {
    if (m_play->isVisible())
        m_play->click();
    else if (m_mend->isVisible())
        m_mend->click();
}

} // namespace garden
