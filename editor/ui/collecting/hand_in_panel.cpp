#include "editor/ui/collecting/hand_in_panel.h"

#include "editor/doctor/doctor_messages.h"
#include "editor/ui/board/board_view.h"
#include "editor/ui/collecting/hand_in_words.h"
#include "editor/ui/collecting/level_dialogs.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/doctor/verdict_art.h"
#include "editor/ui/importing/import_preview.h"

#include <QCheckBox>
#include <QScrollArea>
#include <QVBoxLayout>

namespace garden {

namespace {

QToolButton* turningButton(const QString& icon, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(icon + "HandIn");
    button->setIcon(themedIcon(icon));
    button->setText(text);
    button->setToolTip(text);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

HandInPanel::HandInPanel(ClassCollector& collector)
    : m_collector(collector), m_previous(turningButton("left", tr("Their previous hand-in"))),
      m_place(plainLabel({}, "dockTitle")), m_next(turningButton("right", tr("Their next hand-in"))),
      m_game(quietButton(tr("Its Game"), "showGameOfLevel", "link")),
      m_countAsOwn(quietButton(tr("Count It as the Pupil's Own"), "countAsOwn", "link")),
      m_title(new ElidedLabel("muted", Qt::ElideLeft)), m_picture(new BoardView),
      m_verdict(wrappingLabel({}, "good")), m_details(wrappingLabel()),
      m_play(quietButton(tr("Play"), "playHandIn")), m_fix(quietButton(tr("Fix…"), "mendHandIn")),
      m_putBack(quietButton(tr("Undo Fix"), "putBack")), m_tick(new QCheckBox(tr("In the class pack"))) {
    m_tick->setObjectName("inClassPack");
    m_tick->setFocusPolicy(Qt::TabFocus);
    m_verdict->setObjectName("handInVerdict");
    m_details->setObjectName("handInDetails");
    m_details->setAlignment(Qt::AlignTop);
    m_play->setIcon(themedIcon("play", &Theme::accent));
    m_putBack->setToolTip(tr("Goes back to what the pupil handed in"));
    arrange();

    connect(m_previous, &QToolButton::clicked, this, [this] { turn(-1); });
    connect(m_next, &QToolButton::clicked, this, [this] { turn(1); });
    connect(m_tick, &QCheckBox::clicked, this, [this](bool isTicked) {
        m_collector.note([&](ClassList& list) { list.setTick(m_index, isTicked); });
    });
    connect(&collector, &ClassCollector::notesChanged, this, [this] {
        if (m_index < std::ssize(m_collector.list().handIns()))
            m_tick->setChecked(handIn().isTicked());
    });
    connect(m_play, &QPushButton::clicked, this,
            [this] { TryOutDialog(this, *handIn().current(), m_collector.list().titleOf(handIn())).exec(); });
    connect(m_countAsOwn, &QPushButton::clicked, this,
            [this] { m_collector.rework([index = m_index](ClassList& list) { list.countAsOwn(index); }); });
    connect(m_game, &QPushButton::clicked, this, &HandInPanel::gameWanted);
    connect(m_fix, &QPushButton::clicked, this, &HandInPanel::fix);
    connect(m_putBack, &QPushButton::clicked, this, &HandInPanel::putBack);
}

void HandInPanel::arrange() {
    m_picture->setMinimumHeight(120);
    m_picture->setMaximumHeight(264);
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(m_details);

    auto* title = new QHBoxLayout;
    title->setSpacing(2);
    title->addWidget(m_title, 1);
    for (QWidget* part : QList<QWidget*>{m_game, m_previous, m_place, m_next})
        title->addWidget(part);
    auto* links = new QHBoxLayout;
    links->addWidget(m_tick);
    links->addStretch();
    links->addWidget(m_countAsOwn);
    auto* buttons = new QHBoxLayout;
    for (QWidget* button : {m_play, m_fix, m_putBack})
        buttons->addWidget(button);
    auto* layout = tightLayout<QVBoxLayout>(this, 4);
    layout->addLayout(title);
    layout->addWidget(m_picture, 5);
    layout->addWidget(m_verdict);
    layout->addWidget(scroller, 2);
    layout->addLayout(links);
    layout->addLayout(buttons);
}

void HandInPanel::showHandIn(int index) {
    m_index = index;
    const ClassCollection& collection = m_collector.collection();
    const HandIn& shown = handIn();
    showPlace();
    m_game->setVisible(shown.game != nullptr);
    m_tick->setVisible(shown.level.has_value());
    m_tick->setChecked(shown.isTicked());
    m_title->setFullText(shortTitleOf(collection.list(), shown));
    m_title->setToolTip(plainToolTip(collection.list().titleOf(shown)));
    m_details->setText(handInDetails(collection, shown).join("\n\n"));
    m_fix->setVisible(shown.level || ImportPreview::draftOf(collection.list().inputOf(shown)) != nullptr);
    m_countAsOwn->setVisible(shown.notes.isHandedOut);
    m_putBack->setVisible(shown.notes.fixed || shown.isMended);
    m_picture->setVisible(shown.level.has_value());
    m_play->setVisible(shown.level && !isBroken(*shown.current()));
    if (!shown.level) {
        m_verdict->setText(handInStatus(collection, shown));
        setRole(m_verdict, "danger");
        return;
    }
    const Diagnosis& diagnosis = collection.diagnosisOf(shown.current());
    m_verdict->setText(describeVerdict(*shown.current(), diagnosis));
    setRole(m_verdict, roleOf(diagnosis.verdict));
    m_picture->setScene(Scene::ofFindings(*shown.current(), diagnosis));
}

void HandInPanel::showPlace() {
    const ClassList& list = m_collector.list();
    const std::vector<int> all = handInsInView(list, list.pupilOf(handIn()), m_showsFolded);
    m_place->setText(tr("%1 of %2").arg(std::ranges::find(all, m_index) - all.begin() + 1).arg(all.size()));
    for (QWidget* part : QList<QWidget*>{m_previous, m_place, m_next})
        part->setVisible(all.size() > 1);
}

void HandInPanel::turn(int step) {
    const ClassList& list = m_collector.list();
    const std::vector<int> all = handInsInView(list, list.pupilOf(handIn()), m_showsFolded);
    const auto place = std::ranges::find(all, m_index) - all.begin();
    emit handInChosen(all[(place + step + std::ssize(all)) % std::ssize(all)]);
}

void HandInPanel::fix() {
    const Input& input = m_collector.list().inputOf(handIn());
    if (const std::shared_ptr<const Draft> draft = ImportPreview::draftOf(input);
        draft && !handIn().isMended) {
        ImportPreview preview(this, *draft, tr("Fix \"%1\"").arg(input.name), tr("Add to the Gallery"));
        if (preview.exec() == QDialog::Accepted)
            m_collector.rework([index = m_index, levels = preview.levels().pack.levels](ClassList& list) {
                list.mendFile(index, levels);
            });
        return;
    }
    FixLevelDialog dialog(this, handIn().current(),
                          tr("Fix \"%1\"").arg(m_collector.list().titleOf(handIn())));
    if (dialog.exec() == QDialog::Accepted && dialog.level() != handIn().current())
        m_collector.rework(
            [index = m_index, level = dialog.level()](ClassList& list) { list.setFixed(index, level); });
}

void HandInPanel::putBack() {
    if (confirmDiscarding(this, tr("Discard your fix?"),
                          tr("The level goes back to what the pupil handed in.")))
        m_collector.rework([index = m_index](ClassList& list) { list.putBack(index); });
}

void HandInPanel::activate() {
    if (m_play->isVisible())
        m_play->click();
    else if (m_fix->isVisible())
        m_fix->click();
}

} // namespace garden
