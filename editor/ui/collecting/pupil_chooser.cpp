#include "editor/ui/collecting/pupil_chooser.h"

#include "editor/base/text.h"
#include "editor/classroom/pupils/pupil_names.h"
#include "editor/ui/collecting/hand_in_words.h"
#include "editor/ui/collecting/remark_shares.h"
#include "editor/ui/common/controls.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QRadioButton>
#include <QVBoxLayout>

namespace garden {

PupilChooser::PupilChooser(QWidget* parent, const ClassList& list, int pupil, std::optional<int> moving)
    : QDialog(parent), m_list(list), m_pupil(pupil), m_scopeButtons(new QButtonGroup(this)),
      m_nameButtons(new QButtonGroup(this)), m_pupils(new QListWidget) {
    setObjectName("pupilChooser");
    setWindowTitle(moving ? tr("Whose Is This?") : tr("Same Pupil As"));
    const Pupil& from = list.pupils()[pupil];
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 14);
    layout->setSpacing(8);
    auto* subject = new ElidedLabel("dockTitle");
    subject->setFullText(moving ? shortTitleOf(list, list.handIns()[*moving]) : describePupil(list, from));
    layout->addWidget(subject);
    if (moving) {
        addScopes(*layout, list.handIns()[*moving]);
        addNameQuestion(*layout);
    } else {
        layout->addWidget(wrappingLabel(
            tr("The two become one pupil, with the name that you choose here and both comments."), "muted"));
    }
    addPupils(*layout, moving.has_value());
    if (moving && !from.notes.remarks.isEmpty())
        addShares(*layout);

    QDialogButtonBox* buttons = dialogButtons(*this);
    QPushButton* accept = buttons->addButton(moving ? tr("Move") : tr("Join"), QDialogButtonBox::AcceptRole);
    accept->setObjectName("accept");
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setObjectName("cancel");
    layout->addWidget(buttons);
    const auto enable = [this, accept, moving] {
        accept->setEnabled(!m_pupils->selectedItems().isEmpty() && !(moving && awaitsAnswer()) &&
                           (m_shares == nullptr || m_shares->isAgreed()));
    };
    runNowAndOn(m_pupils, &QListWidget::itemSelectionChanged, accept, enable);
    connect(this, &PupilChooser::partingChanged, accept, enable);
    // With a comment to share out, a double click would skip that.
    if (m_shares == nullptr)
        connect(m_pupils, &QListWidget::doubleClicked, accept, &QPushButton::click);
    else
        connect(m_shares, &RemarkShares::agreementChanged, accept, enable);
    resizeWithinScreen(*this, {600, m_shares == nullptr ? 480 : 640});
}

void PupilChooser::addScopes(QVBoxLayout& layout, const HandIn& handIn) {
    const std::vector<int>& all = m_list.pupils()[m_pupil].handIns;
    QList<QRadioButton*> buttons;
    const auto add = [&](const QString& text, const auto& isIn) {
        std::vector<int> scope;
        std::ranges::copy_if(all, std::back_inserter(scope),
                             [&](int index) { return isIn(m_list.handIns()[index]); });
        // To move all that a pupil has is to join, unless that is one hand-in.
        if ((scope.size() == all.size() && all.size() > 1 && m_list.pupils()[m_pupil].line < 0) ||
            std::ranges::count(m_scopes, scope) > 0)
            return;
        buttons << new QRadioButton(text, this);
        m_scopeButtons->addButton(buttons.last(), static_cast<int>(m_scopes.size()));
        m_scopes.push_back(scope);
    };
    if (!handIn.notes.sender.isEmpty())
        add(tr("Everything from this account or folder"),
            [&](const HandIn& other) { return other.notes.sender == handIn.notes.sender; });
    add(tr("This file"), [&](const HandIn& other) { return other.file == handIn.file; });
    add(tr("Only this level"), [&](const HandIn& other) { return &other == &handIn; });
    // All that the pupil has moves only if the teacher asks for that.
    buttons[m_scopes.front().size() == all.size() && buttons.size() > 1 ? 1 : 0]->setChecked(true);
    for (QRadioButton* button : std::as_const(buttons)) {
        layout.addWidget(button);
        button->setVisible(buttons.size() > 1);
    }
}

void PupilChooser::addNameQuestion(QVBoxLayout& layout) {
    auto* question = new QFrame;
    question->setObjectName("nameQuestion");
    question->setProperty("role", "litCard");
    auto* lines = new QVBoxLayout(question);
    lines->setSpacing(2);
    lines->addWidget(wrappingLabel(tr("Which work belongs to %1?").arg(m_list.pupils()[m_pupil].notes.name)));
    for (const char* name : {"nameStays", "nameMoves"}) {
        auto* answer = new QRadioButton;
        answer->setObjectName(name);
        m_nameButtons->addButton(answer, static_cast<int>(m_nameButtons->buttons().size()));
        lines->addWidget(answer);
    }
    layout.addWidget(question);
    runNowAndOn(m_scopeButtons, &QButtonGroup::idClicked, this, [this, question] {
        question->setVisible(m_list.isNameInDoubt(movingHandIns()));
        std::vector<int> staying;
        std::ranges::set_difference(m_list.pupils()[m_pupil].handIns, movingHandIns(),
                                    std::back_inserter(staying));
        m_nameButtons->button(0)->setText(tr("The work that stays: %1").arg(describeWork(staying)));
        m_nameButtons->button(1)->setText(tr("The work that moves: %1").arg(describeWork(movingHandIns())));
    });
    for (const QButtonGroup* buttons : {m_scopeButtons, m_nameButtons})
        connect(buttons, &QButtonGroup::idClicked, this, &PupilChooser::partingChanged);
}

QString PupilChooser::describeWork(const std::vector<int>& handIns) const {
    constexpr int widestTitle = 280;
    if (handIns.empty())
        return {};
    QString title =
        fontMetrics()
            .elidedText(shortTitleOf(m_list, m_list.handIns()[handIns.front()]), Qt::ElideLeft, widestTitle)
            .replace('&', "&&");
    if (handIns.size() > 1)
        title += " · " + Text::tr("and %n more", nullptr, static_cast<int>(handIns.size() - 1));
    return title;
}

void PupilChooser::addPupils(QVBoxLayout& layout, bool offersNew) {
    auto* search = new QLineEdit;
    search->setObjectName("pupilSearch");
    search->setPlaceholderText(tr("Type a name to find it"));
    search->setAccessibleName(search->placeholderText());
    m_pupils->setObjectName("otherPupils");
    m_pupils->setAccessibleName(tr("Pupils"));
    m_pupils->setProperty("role", "roomy");
    m_pupils->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pupils->setUniformItemSizes(true);
    layout.addWidget(search);
    layout.addWidget(m_pupils, 1);
    m_pupils->ensurePolished();
    if (offersNew)
        m_pupils->addItem(QString());
    // Whose work this is, is most likely one of those who have none.
    for (const bool hasWork : {false, true}) {
        for (int index = 0; index < std::ssize(m_list.pupils()); ++index) {
            if (const Pupil& other = m_list.pupils()[index];
                index != m_pupil && other.handIns.empty() != hasWork)
                (new QListWidgetItem(describePupil(m_list, other), m_pupils))->setData(Qt::UserRole, index);
        }
    }
    if (offersNew) {
        runNowAndOn(this, &PupilChooser::partingChanged, this, [this, search] {
            m_formerName = m_list.namesAfterMoving(movingHandIns(), nameGoes()).second;
            const bool isAsBefore = m_formerName == m_list.namesAfterMoving(movingHandIns()).second;
            m_pupils->item(0)->setText(m_formerName.isEmpty() ? tr("A pupil who is not in this list")
                                       : isAsBefore           ? tr("%1, as before the join").arg(m_formerName)
                                                              : m_formerName);
            filter(search->text());
        });
    }
    search->setFocus();
    connect(search, &QLineEdit::textChanged, this, [this](const QString& typed) {
        const QList<QListWidgetItem*> found = filter(typed);
        m_pupils->clearSelection();
        if (found.size() == 1)
            m_pupils->setCurrentItem(found.first());
    });
}

QList<QListWidgetItem*> PupilChooser::filter(const QString& typed) {
    const QStringList words = wordsOfName(typed);
    QList<QListWidgetItem*> found;
    for (int row = 0; row < m_pupils->count(); ++row) {
        QListWidgetItem* item = m_pupils->item(row);
        const QVariant index = item->data(Qt::UserRole);
        const Pupil* pupil = index.isValid() ? &m_list.pupils()[index.toInt()] : nullptr;
        const QString name = wordsOfName(pupil != nullptr ? pupil->shownName : m_formerName).join(' ');
        // A join has left that pupil's line of the register empty, and the first row leads back to it.
        const bool isRepeated = pupil != nullptr && pupil->handIns.empty() && pupil->gone.isEmpty() &&
                                pupil->notes.remarks.isEmpty() && pupil->shownName == m_formerName &&
                                m_list.classRegister().names.count(m_formerName) == 1;
        const auto isInName = [&](const QString& word) { return name.contains(word); };
        const bool matches = !isRepeated && std::ranges::all_of(words, isInName);
        item->setHidden(pupil != nullptr && !matches);
        if (matches)
            found << item;
    }
    return found;
}

void PupilChooser::addShares(QVBoxLayout& layout) {
    m_shares = new RemarkShares;
    layout.addWidget(m_shares);
    const auto showNames = [this] {
        const std::optional<int> other = m_pupils->selectedItems().isEmpty() ? std::nullopt : chosenPupil();
        const auto [staying, leaving] = awaitsAnswer() ? std::pair<QString, QString>()
                                                       : m_list.namesAfterMoving(movingHandIns(), nameGoes());
        m_shares->setNames(staying, other ? m_list.pupils()[*other].shownName : leaving);
    };
    connect(m_pupils, &QListWidget::itemSelectionChanged, this, showNames);
    runNowAndOn(this, &PupilChooser::partingChanged, this, [this, showNames] {
        showNames();
        m_shares->propose(m_list.sharesOf(movingHandIns(), nameGoes()));
    });
}

std::optional<int> PupilChooser::chosenPupil() const {
    const QVariant pupil = m_pupils->selectedItems().first()->data(Qt::UserRole);
    return pupil.isValid() ? std::optional(pupil.toInt()) : std::nullopt;
}

void PupilChooser::makeMove(ClassList& list) const {
    list.move(movingHandIns(), chosenPupil(),
              m_shares != nullptr ? m_shares->shares() : std::pair<Remarks, Remarks>(), nameGoes());
}

NameGoes PupilChooser::nameGoes() const {
    const int answer = m_nameButtons->checkedId();
    return answer < 0 ? NameGoes::Unasked : answer == 0 ? NameGoes::WithTheRest : NameGoes::WithThese;
}

bool PupilChooser::awaitsAnswer() const {
    return nameGoes() == NameGoes::Unasked && m_list.isNameInDoubt(movingHandIns());
}

const std::vector<int>& PupilChooser::movingHandIns() const {
    return m_scopes.at(m_scopeButtons->checkedId());
}

} // namespace garden
