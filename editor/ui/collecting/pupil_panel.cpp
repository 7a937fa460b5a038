#include "editor/ui/collecting/pupil_panel.h"

#include "editor/base/text.h"
#include "editor/classroom/class_games.h"
#include "editor/classroom/suggestions.h"
#include "editor/ui/board/board_view.h"
#include "editor/ui/collecting/hand_in_panel.h"
#include "editor/ui/collecting/hand_in_words.h"
#include "editor/ui/collecting/pupil_chooser.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/marking/game_panel.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace garden {
namespace {

constexpr int pupilPanelWidth = 380;
constexpr int widthWithGames = 560;

} // namespace

PupilPanel::PupilPanel(ClassCollector& collector)
    : m_collector(collector),
      m_name(new QLineEdit), m_suggestions{quietButton({}, "firstSuggestion", "fix"),
                                           quietButton({}, "secondSuggestion", "fix")},
      m_join(quietButton(tr("Same Pupil As…"), "joinPupil", "link")),
      m_move(quietButton(tr("This Is Another Pupil's…"), "moveHandIn", "link")),
      m_handInPanel(new HandInPanel(collector)), m_gamePanel(new GamePanel(collector)),
      m_goneWork(new BoardView), m_noWork(wrappingLabel({}, "muted")),
      m_commentTitle(new ElidedLabel("dockTitle")), m_comment(new QPlainTextEdit), m_mark(new QLineEdit) {
    m_name->setObjectName("pupil");
    m_name->setAccessibleName(tr("Pupil"));
    m_name->setProperty("role", "title");
    m_name->setMaxLength(limits::nameLength);
    m_goneWork->setMaximumHeight(230);
    m_noWork->setObjectName("noWork");
    m_noWork->setAlignment(Qt::AlignCenter);
    m_comment->setObjectName("comment");
    m_comment->setAccessibleName(tr("Comment"));
    m_comment->setPlaceholderText(
        tr("It goes on the feedback slip. %1 moves on to the next pupil.")
            .arg(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText)));
    m_comment->setTabChangesFocus(true);
    m_mark->setObjectName("mark");
    m_mark->setAccessibleName(Text::tr("Mark", "what a teacher gives for work"));
    m_mark->setToolTip(tr("It goes into the markbook, and not on the slip"));
    for (QWidget* field : QList<QWidget*>{m_name, m_comment, m_mark, m_suggestions[0], m_suggestions[1]})
        field->installEventFilter(this);
    arrange();
    connectFields();
}

void PupilPanel::arrange() {
    setFixedWidth(pupilPanelWidth);
    m_comment->setFixedHeight(3 * fontMetrics().lineSpacing() + 18);
    m_mark->setFixedWidth(70);
    auto* name = new QHBoxLayout;
    name->addWidget(plainLabel(tr("Pupil"), "dockTitle"));
    name->addWidget(m_name, 1);
    auto* links = new QHBoxLayout;
    links->addWidget(m_join);
    links->addStretch();
    links->addWidget(m_move);
    auto* remarks = new QGridLayout;
    remarks->addWidget(m_commentTitle, 0, 0);
    remarks->addWidget(plainLabel(m_mark->accessibleName(), "dockTitle"), 0, 1);
    remarks->addWidget(m_comment, 1, 0);
    remarks->addWidget(m_mark, 1, 1, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(name);
    for (QPushButton* suggestion : m_suggestions)
        layout->addWidget(suggestion);
    layout->addLayout(links);
    layout->addWidget(m_handInPanel, 1);
    layout->addWidget(m_gamePanel, 1);
    layout->addWidget(m_goneWork, 2);
    layout->addWidget(m_noWork, 1);
    layout->addLayout(remarks);
    // These are never all shown, and together they would make the window taller than a small screen.
    for (QWidget* part :
         QList<QWidget*>{m_suggestions[0], m_suggestions[1], m_gamePanel, m_goneWork, m_noWork})
        part->hide();
}

void PupilPanel::connectFields() {
    const auto noteName = [this](const QString& name) {
        m_collector.notePupil(m_index, [&](ClassList& list, int index) { list.rename(index, name); });
    };
    // Only on Enter, since rows that moved at a click would put another pupil under the pointer.
    const auto matchRegister = [this] {
        if (!m_collector.list().classRegister().names.isEmpty())
            m_collector.regroup(&ClassList::regroup);
    };
    connect(m_name, &QLineEdit::textEdited, this, noteName);
    connect(m_name, &QLineEdit::returnPressed, this, matchRegister, Qt::QueuedConnection);
    for (std::size_t place = 0; place < m_suggestions.size(); ++place)
        connect(m_suggestions[place], &QPushButton::clicked, this,
                [this, place] { join(m_suggested.at(place)); });
    connect(m_join, &QPushButton::clicked, this, [this] { chooseOtherPupil(false); });
    connect(m_move, &QPushButton::clicked, this, [this] { chooseOtherPupil(true); });
    connect(m_comment, &QPlainTextEdit::textChanged, this, &PupilPanel::noteRemarks);
    connect(m_mark, &QLineEdit::textEdited, this, &PupilPanel::noteRemarks);
    connect(&m_collector, &ClassCollector::notesChanged, this, [this] {
        if (m_index < std::ssize(m_collector.list().pupils()))
            showWhoTheyAre();
    });
}

void PupilPanel::showPupil(int pupil, std::optional<int> handIn, bool prefersGame) {
    m_index = pupil;
    m_handIn = handIn;
    const Pupil& shown = this->pupil();
    m_name->setText(shown.notes.name);
    m_name->setCursorPosition(0);
    m_name->setPlaceholderText(shown.usualName.isEmpty() ? tr("Whose is this? Type their name.")
                                                         : shown.usualName);
    // A name of the register is changed in the register.
    m_name->setReadOnly(!handIn && shown.line >= 0);
    // What goes is hidden first, or the window would grow to hold both.
    m_goneWork->hide();
    m_noWork->hide();
    showWhoTheyAre();
    showRemarks();
    const ClassList& list = m_collector.list();
    const bool isGame =
        handIn && list.handIns()[*handIn].game && (prefersGame || isGameAlone(list, list.handIns()[*handIn]));
    setFixedWidth(hasGames(list) ? widthWithGames : pupilPanelWidth);
    (isGame ? static_cast<QWidget*>(m_handInPanel) : m_gamePanel)->hide();
    m_handInPanel->setVisible(handIn && !isGame);
    m_gamePanel->setVisible(isGame);
    m_noWork->setVisible(!handIn);
    if (isGame)
        m_gamePanel->showGame(*handIn);
    else if (handIn)
        m_handInPanel->showHandIn(*handIn);
    else
        showNoWork();
}

void PupilPanel::activate() {
    if (m_gamePanel->isVisible())
        m_gamePanel->watch();
    else
        m_handInPanel->activate();
}

void PupilPanel::showNoWork() {
    if (pupil().line >= 0) {
        m_noWork->setText(tr("Nothing has been handed in under this name. If you write a comment, they get a "
                             "slip with that."));
        return;
    }
    const ClassNotes::Item gone = pupil().gone.value(pupil().gone.size() - 1);
    if (gone.file.isEmpty()) {
        m_noWork->setText(describeNoWork(pupil()));
        return;
    }
    if (gone.isSenderLasting) {
        m_noWork->setText(
            tr("Their work is not in this download. Your comment is kept until they hand in again."));
        return;
    }
    if (gone.seen) {
        m_goneWork->setScene(Scene::ofLevel(**gone.seen));
        m_goneWork->show();
    }
    m_noWork->setText(tr("This was \"%1\" in an earlier download, and it is not certain which hand-in it is "
                         "now. Click Same Pupil As… and choose their work, and your comment goes there.")
                          .arg(QString(gone.file).remove("../")));
}

void PupilPanel::showWhoTheyAre() {
    const ClassList& list = m_collector.list();
    m_suggested = suggestionsFor(list, m_index);
    for (std::size_t place = 0; place < m_suggestions.size(); ++place) {
        m_suggestions[place]->setVisible(place < m_suggested.size());
        if (place >= m_suggested.size())
            continue;
        const Pupil& other = list.pupils()[m_suggested[place]];
        const QString name =
            fontMetrics().elidedText(other.shownName, Qt::ElideRight, pupilPanelWidth / 2).replace('&', "&&");
        m_suggestions[place]->setText(other.handIns.empty() ? tr("This Is %1").arg(name)
                                                            : tr("Join with %1").arg(name));
        m_suggestions[place]->setToolTip(plainToolTip(describePupil(list, other)));
    }
    m_join->setVisible(list.pupils().size() > 1 && (m_handIn || pupil().line < 0));
    m_move->setVisible(m_handIn &&
                       (pupil().handIns.size() > 1 || pupil().line >= 0 || !pupil().gone.isEmpty()));
    m_commentTitle->setFullText(
        pupil().shownName.isEmpty() ? tr("Your comment") : tr("Your comment for %1").arg(pupil().shownName));
}

void PupilPanel::showRemarks() {
    // Undo in a box must not bring back what was typed for another pupil, and setting the text forgets that.
    const QSignalBlocker quiet(m_comment);
    m_comment->setPlainText(pupil().notes.remarks.comment);
    m_comment->moveCursor(QTextCursor::End);
    m_mark->setMaxLength(std::max<int>(longestMark, pupil().notes.remarks.mark.size()));
    m_mark->setText(pupil().notes.remarks.mark);
}

void PupilPanel::noteRemarks() {
    const Remarks remarks{m_comment->toPlainText(), m_mark->text()};
    const Remarks& before = pupil().notes.remarks;
    if (remarks == before)
        return;
    if (characterCount(remarks.comment) >
        std::max<qsizetype>(longestComment, characterCount(before.comment))) {
        showRemarks();
        m_commentTitle->setFullText(tr("That is past the limit of 2,000 characters."));
        return;
    }
    m_collector.notePupil(m_index, [&](ClassList& list, int index) { list.setRemarks(index, remarks); });
}

void PupilPanel::join(int other) {
    const Pupil& chosen = m_collector.list().pupils()[other];
    if (!m_handIn && !chosen.handIns.empty())
        emit joining(chosen.handIns.front());
    // A pupil who is only a name and a comment keeps that name for the new work.
    // So does "Ben Tully", beside "maze - Ben Tully".
    const bool isInOtherName =
        !pupil().shownName.isEmpty() && chosen.shownName.endsWith(" - " + pupil().shownName);
    const bool keepsOwnName = (!m_handIn || isInOtherName) && chosen.line < 0;
    const int guest = keepsOwnName ? other : m_index;
    const int host = keepsOwnName ? m_index : other;
    m_collector.regroup([guest, host](ClassList& list) { list.join(guest, host); }, tr("Undo Join"));
}

void PupilPanel::chooseOtherPupil(bool isMove) {
    PupilChooser chooser(this, m_collector.list(), m_index, isMove ? m_handIn : std::nullopt);
    if (chooser.exec() != QDialog::Accepted)
        return;
    if (!isMove) {
        join(*chooser.chosenPupil());
        return;
    }
    m_collector.regroup([&](ClassList& list) { chooser.makeMove(list); }, tr("Undo Move"));
}

bool PupilPanel::eventFilter(QObject* watched, QEvent* event) {
    // After a join, the same button may offer another child.
    if (qobject_cast<QPushButton*>(watched) != nullptr)
        return event->type() == QEvent::MouseButtonDblClick;
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter) ||
        !(key->modifiers().testFlag(Qt::ControlModifier) || watched == m_mark))
        return QWidget::eventFilter(watched, event);
    emit nextWanted();
    return true;
}

} // namespace garden
