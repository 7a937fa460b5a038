#include "editor/ui/collecting/hand_in_panel.h"

#include "editor/base/text.h"
#include "editor/doctor/doctor_messages.h"
#include "editor/ui/board/board_view.h"
#include "editor/ui/collecting/hand_in_words.h"
#include "editor/ui/collecting/level_dialogs.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/doctor/verdict_art.h"
#include "editor/ui/importing/import_preview.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QVBoxLayout>

namespace garden {

HandInPanel::HandInPanel(ClassCollector& collector)
    : m_collector(collector), m_pupil(new QLineEdit), m_renameOthers(quietButton({}, "renameOthers", "link")),
      m_countAsOwn(quietButton(tr("Count It as the Pupil's Own"), "countAsOwn", "link")),
      m_title(new ElidedLabel("muted")), m_picture(new BoardView), m_verdict(wrappingLabel({}, "good")),
      m_details(wrappingLabel()), m_play(quietButton(tr("Play"), "playHandIn")),
      m_fix(quietButton(tr("Fix…"), "mendHandIn")), m_putBack(quietButton(tr("Undo Fix"), "putBack")),
      m_commentTitle(new ElidedLabel("dockTitle")), m_comment(new QPlainTextEdit) {
    m_pupil->setObjectName("pupil");
    m_pupil->setAccessibleName(tr("Pupil"));
    m_pupil->setProperty("role", "title");
    m_pupil->setMaxLength(limits::nameLength);
    m_verdict->setObjectName("handInVerdict");
    m_details->setObjectName("handInDetails");
    m_details->setAlignment(Qt::AlignTop);
    m_play->setIcon(themedIcon("play", &Theme::accent));
    m_putBack->setToolTip(tr("Goes back to what the pupil handed in"));
    m_comment->setObjectName("comment");
    m_comment->setAccessibleName(tr("Comment"));
    m_comment->setPlaceholderText(
        tr("It goes on the feedback slip. %1 moves on to the next card.")
            .arg(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText)));
    m_comment->setTabChangesFocus(true);
    m_comment->installEventFilter(this);
    arrange();

    connect(m_pupil, &QLineEdit::textEdited, this, [this](const QString& name) {
        m_collector.note([&](ClassList& list) { list.rename({m_index}, name); });
    });
    connect(m_renameOthers, &QPushButton::clicked, this, [this] {
        m_collector.note([this](ClassList& list) {
            list.rename(list.namesakesOf(m_index), QString(handIn().notes.pupil));
        });
    });
    connect(m_comment, &QPlainTextEdit::textChanged, this, &HandInPanel::noteComment);
    connect(&collector, &ClassCollector::notesChanged, this, &HandInPanel::showNotes);
    connect(m_play, &QPushButton::clicked, this,
            [this] { TryOutDialog(this, *handIn().current(), m_collector.list().titleOf(handIn())).exec(); });
    connect(m_countAsOwn, &QPushButton::clicked, this,
            [this] { m_collector.rework([index = m_index](ClassList& list) { list.countAsOwn(index); }); });
    connect(m_fix, &QPushButton::clicked, this, &HandInPanel::fix);
    connect(m_putBack, &QPushButton::clicked, this, &HandInPanel::putBack);
}

void HandInPanel::arrange() {
    setFixedWidth(350);
    m_picture->setMinimumHeight(120);
    m_picture->setMaximumHeight(264);
    m_comment->setFixedHeight(4 * fontMetrics().lineSpacing() + 16);
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(m_details);

    auto* name = new QHBoxLayout;
    name->addWidget(plainLabel(tr("Pupil"), "dockTitle"));
    name->addWidget(m_pupil, 1);
    auto* buttons = new QHBoxLayout;
    for (QWidget* button : {m_play, m_fix, m_putBack})
        buttons->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->setSpacing(5);
    layout->addLayout(name);
    layout->addWidget(m_renameOthers);
    layout->addWidget(m_title);
    layout->addWidget(m_picture, 5);
    layout->addWidget(m_verdict);
    layout->addWidget(scroller, 2);
    layout->addWidget(m_countAsOwn);
    layout->addLayout(buttons);
    layout->addWidget(m_commentTitle);
    layout->addWidget(m_comment);
}

void HandInPanel::showHandIn(int index) {
    m_index = index;
    const ClassCollection& collection = m_collector.collection();
    const HandIn& shown = handIn();
    m_pupil->setText(shown.notes.pupil);
    m_pupil->setCursorPosition(0);
    m_pupil->setPlaceholderText(shown.usualPupil);
    showNotes();
    {
        // Undo in the box must not bring back what was typed for another card.
        const QSignalBlocker quiet(m_comment);
        m_comment->setPlainText(collection.list().commentFor(shown.notes.pupil));
        m_comment->moveCursor(QTextCursor::End);
    }
    m_title->setFullText(collection.list().titleOf(shown));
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

void HandInPanel::showNotes() {
    const ClassList& list = m_collector.list();
    if (m_index >= std::ssize(list.handIns()))
        return;
    const std::size_t others = list.namesakesOf(m_index).size();
    m_renameOthers->setText(tr("Rename Their %n Other Hand-ins Too", nullptr, static_cast<int>(others)));
    m_renameOthers->setVisible(others > 0);
    m_commentTitle->setFullText(tr("Your comment for %1").arg(handIn().notes.pupil));
    if (const QString comment = list.commentFor(handIn().notes.pupil); comment != m_comment->toPlainText()) {
        const QSignalBlocker quiet(m_comment);
        m_comment->setPlainText(comment);
    }
}

void HandInPanel::noteComment() {
    const QString comment = m_comment->toPlainText();
    const QString before = m_collector.list().commentFor(handIn().notes.pupil);
    if (comment == before)
        return;
    if (characterCount(comment) > std::max<qsizetype>(longestComment, characterCount(before))) {
        showNotes();
        m_comment->moveCursor(QTextCursor::End);
        m_commentTitle->setFullText(tr("That is past the limit of 2,000 characters."));
        return;
    }
    m_collector.note([&](ClassList& list) { list.setComment(m_index, comment); });
}

bool HandInPanel::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || !key->modifiers().testFlag(Qt::ControlModifier) ||
        (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter))
        return QWidget::eventFilter(watched, event);
    emit nextWanted();
    return true;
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
    FixLevelDialog dialog(this, handIn().current(), tr("Fix %1's Level").arg(handIn().notes.pupil));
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
