#include "editor/ui/levels/surprise_dialog.h"

#include "core/doctor/surprise.h"
#include "editor/base/words/level_messages.h"
#include "editor/doctor/doctor_messages.h"
#include "editor/ui/common/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QRandomGenerator>

namespace garden {
namespace {

QString describeSurprise(const Level& garden) {
    if (garden.isPuzzle())
        return SurpriseDialog::tr("It needs planning, and its shortest win has %n moves.", nullptr,
                                  diagnose(garden).par()->moves);
    return garden.isForTwo()
               ? SurpriseDialog::tr("The Doctor has proved that the starts are even, and that each snake "
                                    "alone can always win.")
               : SurpriseDialog::tr("The Doctor has proved that this garden can always be won.");
}

/// Empty if apples can be placed in it.
QString faultOfOwnGarden(Level own) {
    if (own.isForTwo())
        return SurpriseDialog::tr("A puzzle is for one snake, and this level has two.");
    own.apples.clear();
    own.rules.firstApple = {};
    return describeProblems(own);
}

} // namespace

SurpriseDialog::SurpriseDialog(QWidget* parent, Level own, OwnPictures pictures)
    : FormDialog(parent, tr("Surprise Me"), {}, std::move(pictures)), m_own(std::move(own)),
      m_kind(new QComboBox), m_difficulty(new QComboBox), m_portals(new QCheckBox(tr("With portals"))),
      m_forTwo(new QCheckBox(tr("For two snakes"))), m_status(wrappingLabel({}, "muted")) {
    m_kind->setObjectName("kind");
    m_kind->setAccessibleName(tr("Make"));
    m_kind->addItems({tr("A new garden"), tr("A new puzzle"), tr("A puzzle in this garden")});
    m_difficulty->setObjectName("difficulty");
    m_difficulty->setAccessibleName(tr("Difficulty"));
    for (int difficulty = 1; difficulty <= 5; ++difficulty)
        m_difficulty->addItem(tr("%1: %2").arg(difficulty).arg(difficultyLabel(difficulty)));
    m_difficulty->setCurrentIndex(1);
    m_portals->setObjectName("withPortals");
    m_forTwo->setObjectName("forTwo");
    // With a fixed width, the form would work out its height for a wider row and cut the last line off.
    m_status->setMinimumWidth(210);
    QPushButton* another = quietButton(tr("Show Me Another"), "another");
    another->setAutoDefault(false);

    form().addRow(tr("Make"), m_kind);
    form().addRow(tr("Difficulty"), m_difficulty);
    form().addRow(m_portals);
    form().addRow(m_forTwo);
    form().addRow(another);
    form().addRow(m_status);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &SurpriseDialog::grow);
    connect(m_difficulty, &QComboBox::currentIndexChanged, this, &SurpriseDialog::grow);
    connect(m_portals, &QCheckBox::toggled, this, &SurpriseDialog::grow);
    connect(m_forTwo, &QCheckBox::toggled, this, &SurpriseDialog::grow);
    connect(another, &QPushButton::clicked, this, &SurpriseDialog::grow);

    grow();
    m_kind->setFocus();
}

SurpriseDialog::Kind SurpriseDialog::kind() const {
    return static_cast<Kind>(m_kind->currentIndex());
}

void SurpriseDialog::grow() {
    const Kind wanted = kind();
    acceptButton().setEnabled(false);
    acceptButton().setText(QStringList{tr("Add This Garden"), tr("Add This Puzzle"),
                                       tr("Place This Food")}[m_kind->currentIndex()]);
    m_portals->setEnabled(wanted != Kind::OwnPuzzle);
    m_forTwo->setEnabled(wanted == Kind::Garden);
    if (const QString fault = changesOwn() ? faultOfOwnGarden(m_own) : QString(); !fault.isEmpty()) {
        m_growing.cancel();
        showGarden({.status = fault});
        return;
    }
    const int difficulty = m_difficulty->currentIndex() + 1;
    const bool withPortals = m_portals->isChecked();
    const bool forTwo = m_forTwo->isChecked();
    const int seed = QRandomGenerator::global()->bounded(limits::seed.highest) + 1;
    const auto make = [=, own = m_own](const Progress& progress) {
        if (wanted == Kind::OwnPuzzle)
            return surpriseApples(own, difficulty, seed, [&] { return progress.isCancelled(); });
        return wanted == Kind::Puzzle ? surprisePuzzle(difficulty, withPortals, seed)
                                      : surpriseLevel(difficulty, withPortals, seed, forTwo);
    };
    const QString failure = changesOwn() ? tr("No puzzle that needs planning came up. Try another, or give "
                                              "the garden a loop of narrow paths, or a longer snake.")
                                         : tr("No garden came up this time. Try another.");
    m_growing.start(
        [make, failure](const Progress& progress) {
            const std::optional<Level> garden = make(progress);
            return Grown{garden, garden ? describeSurprise(*garden) : failure};
        },
        [this](Grown grown) { showGarden(std::move(grown)); });
}

void SurpriseDialog::showGarden(Grown grown) {
    m_garden = std::move(grown.garden);
    acceptButton().setEnabled(m_garden.has_value());
    m_status->setText(grown.status);
    if (m_garden)
        m_garden->scenery = m_own.scenery;
    if (m_garden && !changesOwn())
        m_garden->name = (m_garden->isPuzzle() ? tr("Surprise puzzle") : tr("Surprise garden")).toStdString();
    if (m_garden || changesOwn())
        showPreview(m_garden.value_or(m_own));
}

} // namespace garden
