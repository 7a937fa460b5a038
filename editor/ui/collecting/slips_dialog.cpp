#include "editor/ui/collecting/slips_dialog.h"

#include "core/model/limits.h"
#include "editor/base/text.h"
#include "editor/classroom/class_games.h"
#include "editor/classroom/pupils/pupil_names.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/exporting/export_choices.h"
#include "editor/ui/exporting/page_scroller.h"
#include "editor/ui/exporting/printing.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QRadioButton>

namespace garden {
namespace {

constexpr qsizetype mostPupilsNamed = 4;

QStringList cautionsOnGames(const ClassList& list, LevelsInGames levels) {
    QList<LaterText> several;
    QList<LaterText> unsettled;
    QList<LaterText> unmarked;
    QList<LaterText> notRun;
    for (const Pupil& pupil : list.pupils()) {
        const std::vector<int> games = countingGamesOf(list, pupil);
        if (games.empty() || list.mayBeSeveral(pupil))
            continue;
        const HandIn& game = list.handIns()[games.front()];
        const LaterText name = verbatim(nameOrQuestion(pupil));
        if (std::ranges::any_of(games,
                                [&](int index) { return isNotRun(list.fileOf(list.handIns()[index])); })) {
            notRun << name;
        } else if (games.size() > 1) {
            several << name;
        } else if (game.isMarked()) {
            if (game.results().first(marking::Result::Unsure) &&
                !game.results().first(marking::Result::Fails))
                unsettled << name;
        } else if (game.game->kind != marking::MarkedGame::Kind::NoGame &&
                   pupil.notes.remarks.comment.trimmed().isEmpty() &&
                   !(levels == LevelsInGames::All && game.level && !game.notes.isHandedOut)) {
            unmarked << name;
        }
    }
    QStringList sentences;
    const auto add = [&](const QString& sentence, const QList<LaterText>& names) {
        if (!names.isEmpty())
            sentences << sentence.arg(firstFewOf(names, mostPupilsNamed)());
    };
    add(SlipsDialog::tr("These Python games have not been run yet, so no slip speaks of them: %1."), notRun);
    add(SlipsDialog::tr("These get a slip for each game, until you choose the one that counts: %1."),
        several);
    add(SlipsDialog::tr("These slips name no next card, until you settle their question marks: %1."),
        unsettled);
    add(SlipsDialog::tr("These games could not be marked, and get a slip only with your comment: %1."),
        unmarked);
    return sentences;
}

} // namespace

SlipsDialog::SlipsDialog(QWidget* parent, const QString& title, QList<PupilSlips> pupils,
                         const ClassList& list)
    : QDialog(parent), m_list(list), m_title(new QLineEdit(title)),
      m_oneEach(new QRadioButton(tr("A file for each pupil, to send"))),
      m_forMoodle(new QRadioButton(tr("One zip, to upload to Moodle"))),
      m_withLevels(new QCheckBox(tr("Also answer the levels inside their games"))),
      m_count(wrappingLabel({}, "muted")), m_caution(wrappingLabel({}, "caution")),
      m_pages(new PageScroller) {
    setObjectName("slipsDialog");
    setWindowTitle(tr("Feedback Slips"));
    auto* together = new QRadioButton(tr("Several to a page, to cut up"));
    together->setChecked(true);
    m_oneEach->setObjectName("slipFileEach");
    m_forMoodle->setObjectName("slipsForMoodle");
    m_withLevels->setObjectName("levelsInGames");
    m_withLevels->setToolTip(tr("Tick this if you asked the class to make levels of their own"));
    m_title->setObjectName("classTitle");
    m_title->setAccessibleName(tr("Title"));
    m_title->setMaxLength(limits::nameLength);
    m_caution->setObjectName("slipCaution");
    // Long sentences must not take the preview's room.
    m_caution->setMaximumWidth(320);
    QComboBox* paper = makePaperChoice();
    QComboBox* language = makeClassLanguageChoice();
    m_count->setObjectName("slipCount");
    auto* buttons = new QDialogButtonBox;
    m_save = buttons->addButton(tr("Save…"), QDialogButtonBox::AcceptRole);
    m_save->setObjectName("accept");
    m_print = buttons->addButton(tr("Print…"), QDialogButtonBox::ActionRole);
    m_print->setObjectName("printSlips");
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setObjectName("cancel");

    auto* choices = new QVBoxLayout;
    choices->setSpacing(10);
    choices->addWidget(plainLabel(tr("Feedback slips"), "headline"));
    choices->addWidget(wrappingLabel(tr("Each shows what a pupil handed in, with a suggestion and your "
                                        "comment. None has a mark, or names another pupil."),
                                     "muted"));
    for (QWidget* choice : QList<QWidget*>{
             plainLabel(m_title->accessibleName()), m_title, together, m_oneEach, m_forMoodle, m_withLevels,
             paper, plainLabel(language->accessibleName()), language, m_count, m_caution})
        choices->addWidget(choice);
    choices->addStretch();
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 12, 16, 14);
    layout->setSpacing(12);
    layout->addLayout(choices, 0, 0);
    layout->addWidget(m_pages, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    resizeWithinScreen(*this, {1100, 660});

    m_withLevels->setVisible(hasGames(list));
    setPupils(std::move(pupils));
    for (const QRadioButton* choice : {together, m_oneEach, m_forMoodle})
        connect(choice, &QRadioButton::clicked, this, &SlipsDialog::refresh);
    connect(m_title, &QLineEdit::textChanged, this, &SlipsDialog::refresh);
    connect(m_print, &QPushButton::clicked, this, [this] {
        if (printOrOfferPdf(*this, pages()))
            accept();
    });
    connect(paper, &QComboBox::currentIndexChanged, this, &SlipsDialog::refresh);
    connect(language, &QComboBox::currentIndexChanged, this, &SlipsDialog::otherSlipsWanted);
    connect(m_withLevels, &QCheckBox::clicked, this, &SlipsDialog::otherSlipsWanted);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void SlipsDialog::setPupils(QList<PupilSlips> pupils) {
    m_pupils = std::move(pupils);
    m_forMoodle->setVisible(!pupilsInMoodle(m_pupils).isEmpty());
    refresh();
}

SlipSet SlipsDialog::slips() const {
    return {m_title->text().simplified(), m_pupils, preferredPaper()};
}

LevelsInGames SlipsDialog::levelsInGames() const {
    return m_withLevels->isChecked() ? LevelsInGames::All : LevelsInGames::Painted;
}

SlipFiles SlipsDialog::files() const {
    return m_forMoodle->isChecked() ? SlipFiles::ForMoodle
           : m_oneEach->isChecked() ? SlipFiles::OneEach
                                    : SlipFiles::OneForAll;
}

Booklet SlipsDialog::pages() const {
    const SlipSet set = slips();
    if (files() == SlipFiles::OneForAll)
        return slipPages(set.title, set.pupils, set.paper);
    Booklet all{.title = set.title, .paper = set.paper, .language = m_pupils.value(0).language};
    for (const PupilSlips& pupil : files() == SlipFiles::ForMoodle ? pupilsInMoodle(m_pupils) : m_pupils)
        all.pages << slipPages(set.title, {pupil}, set.paper).pages;
    return all;
}

QStringList SlipsDialog::cautions() const {
    QStringList sentences;
    const auto isLeftBehind = [this](const Pupil& pupil) {
        return pupil.handIns.empty() && m_list.needsSortingOut(pupil);
    };
    if (const auto waiting = std::ranges::count_if(m_list.pupils(), isLeftBehind); waiting > 0)
        sentences << tr("Comments on no slip, because that work is not here: %1.").arg(waiting);
    QList<LaterText> joined;
    for (const Pupil& pupil : m_list.pupils()) {
        if (m_list.mayBeSeveral(pupil))
            joined << verbatim(nameOrQuestion(pupil));
    }
    if (!joined.isEmpty())
        sentences << tr("These get no slip yet, since each may be several pupils: %1.")
                         .arg(firstFewOf(joined, mostPupilsNamed)());
    sentences << cautionsOnGames(m_list, levelsInGames());
    if (files() != SlipFiles::ForMoodle) {
        const auto stranger = std::ranges::find_if(m_list.pupils(), [this](const Pupil& pupil) {
            return !pupil.handIns.empty() && !pupil.shownName.isEmpty() && m_list.needsSortingOut(pupil) &&
                   !m_list.mayBeSeveral(pupil);
        });
        if (stranger != m_list.pupils().end())
            sentences << tr("Some slips have a name that is not on the register, such as %1.")
                             .arg(stranger->shownName);
        QStringList shared;
        for (const Pupil& pupil : m_list.pupils()) {
            if (pupil.shownName != pupil.notes.name && !shared.contains(pupil.notes.name))
                shared << pupil.notes.name;
        }
        QList<LaterText> namesakes;
        for (const QString& name : shared)
            namesakes << verbatim(name);
        if (!namesakes.isEmpty())
            sentences << tr("More than one pupil is called %1. Give them different names, so that each gets "
                            "the right slip.")
                             .arg(firstFewOf(namesakes, mostPupilsNamed)());
        if (const auto nameless = std::ranges::count(m_pupils, QString(), &PupilSlips::name); nameless > 0)
            sentences
                << tr("Pupils with no name yet: %1. Their slips have a line to write it on.").arg(nameless);
        return sentences;
    }
    const QList<PupilSlips> sent = pupilsInMoodle(m_pupils);
    QList<LaterText> leftOut;
    for (const PupilSlips& pupil : m_pupils) {
        const auto isThisOne = [&](const PupilSlips& one) {
            return one.name == pupil.name && one.moodlePrefix == pupil.moodlePrefix;
        };
        if (std::ranges::none_of(sent, isThisOne))
            leftOut << verbatim(pupil.name.isEmpty() ? pupil.slips.value(0).subject : pupil.name);
        else if (!pupil.moodleName.isEmpty() && !shareAWord(firstNameOf(pupil.name), pupil.moodleName) &&
                 sentences.size() < mostPupilsNamed)
            sentences << tr("The slip for %1 goes to %2 in Moodle.").arg(pupil.name, pupil.moodleName);
    }
    if (!leftOut.isEmpty())
        sentences.prepend(tr("The zip has no slip for those with no work of their own in Moodle: %1.")
                              .arg(firstFewOf(leftOut, mostPupilsNamed)()));
    return sentences;
}

void SlipsDialog::refresh() {
    Booklet shown = pages();
    const qsizetype pupils =
        files() == SlipFiles::ForMoodle ? pupilsInMoodle(m_pupils).size() : m_pupils.size();
    m_count->setText(tr("Pupils: %1. Pages: %2.").arg(pupils).arg(shown.pageCount()));
    m_caution->setText(cautions().join('\n'));
    m_caution->setHidden(m_caution->text().isEmpty());
    m_save->setEnabled(!slips().title.isEmpty() && pupils > 0);
    m_print->setEnabled(m_save->isEnabled() && files() != SlipFiles::ForMoodle);
    m_pages->setBooklet(std::move(shown));
}

} // namespace garden
