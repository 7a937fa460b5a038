#include "editor/ui/levels/surprise_dialog.h"

#include "core/doctor/surprise.h"
#include "editor/doctor/doctor_messages.h"
#include "editor/ui/board/board_view.h"
#include "editor/ui/common/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QRandomGenerator>

namespace garden {

SurpriseDialog::SurpriseDialog(QWidget* parent)
    : FormDialog(parent, tr("Surprise Me"), tr("Add This Garden")), m_difficulty(new QComboBox),
      m_portals(new QCheckBox(tr("With portals"))), m_forTwo(new QCheckBox(tr("For two snakes"))),
      m_status(wrappingLabel({}, "muted")) {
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

    form().addRow(tr("Difficulty"), m_difficulty);
    form().addRow(m_portals);
    form().addRow(m_forTwo);
    form().addRow(another);
    form().addRow(m_status);
    connect(m_difficulty, &QComboBox::currentIndexChanged, this, &SurpriseDialog::grow);
    connect(m_portals, &QCheckBox::toggled, this, &SurpriseDialog::grow);
    connect(m_forTwo, &QCheckBox::toggled, this, &SurpriseDialog::grow);
    connect(another, &QPushButton::clicked, this, &SurpriseDialog::grow);

    grow();
}

void SurpriseDialog::grow() {
    acceptButton().setEnabled(false);
    const int difficulty = m_difficulty->currentIndex() + 1;
    const bool withPortals = m_portals->isChecked();
    const bool forTwo = m_forTwo->isChecked();
    const int seed = QRandomGenerator::global()->bounded(limits::seed.highest) + 1;
    m_growing.start([=](const Progress&) { return surpriseLevel(difficulty, withPortals, seed, forTwo); },
                    [this](std::optional<Level> garden) { showGarden(std::move(garden)); });
}

void SurpriseDialog::showGarden(std::optional<Level> garden) {
    m_garden = std::move(garden);
    acceptButton().setEnabled(m_garden.has_value());
    if (!m_garden) {
        m_status->setText(tr("No garden came up this time. Try another."));
        return;
    }
    m_garden->name = tr("Surprise garden").toStdString();
    preview().setScene(Scene::ofLevel(*m_garden));
    m_status->setText(
        m_garden->isForTwo()
            ? tr("The Doctor has proved that the starts are even, and that each snake alone can always win.")
            : tr("The Doctor has proved that this garden can always be won."));
}

} // namespace garden
