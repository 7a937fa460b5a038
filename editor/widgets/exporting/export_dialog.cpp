#include "editor/widgets/exporting/export_dialog.h"

#include "editor/messages/level_messages.h"
#include "editor/widgets/common/controls.h"
#include "editor/widgets/exporting/export_preview.h"
#include "editor/widgets/exporting/format_list.h"
#include "editor/widgets/exporting/handout_choices.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QRandomGenerator>
#include <QSettings>

namespace garden {

ExportDialog::ExportDialog(QWidget* parent, Pack pack, int levelIndex, Purpose purpose)
    : QDialog(parent), m_pack(std::move(pack)), m_levelIndex(levelIndex), m_purpose(purpose),
      m_seed(QRandomGenerator::global()->bounded(1, 10000)), m_formats(new FormatList),
      m_preview(new ExportPreview), m_handouts(new HandoutChoices), m_levels(new QComboBox),
      m_sameApples(new QCheckBox(tr("Same apples for everyone"))), m_title(plainLabel({}, "dockTitle")),
      m_advice(wrappingLabel({}, "good")), m_go(new QPushButton) {
    const bool printing = purpose == Purpose::Print;
    setObjectName("exportDialog");
    setWindowTitle(printing ? tr("Print") : tr("Export"));

    auto* question = new QWidget;
    auto* questionLayout = new QVBoxLayout(question);
    questionLayout->setContentsMargins({});
    questionLayout->addWidget(plainLabel(tr("What does your class use?"), "dockTitle"));
    questionLayout->addWidget(m_formats);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(16);
    layout->addWidget(question);
    layout->addLayout(makeDetails(), 1);
    question->setHidden(printing);

    m_go->setText(printing ? tr("Print…") : tr("Export…"));
    if (const Format* format = formatNamed(printing ? "pdf" : QSettings().value("export/format").toString()))
        m_formats->select(*format);
    connect(m_formats, &QListWidget::currentRowChanged, this, &ExportDialog::refresh);
    connect(m_levels, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_handouts, &HandoutChoices::changed, this, &ExportDialog::refresh);
    refresh();
    resize(printing ? 820 : 960, 590);
}

QLayout* ExportDialog::makeDetails() {
    m_levels->setObjectName("exportLevels");
    m_levels->setAccessibleName(tr("Levels"));
    const QString name = levelTitle(*m_pack.levels[m_levelIndex], m_levelIndex).simplified();
    m_levels->addItems(
        {tr("Every level"), tr("Only \"%1\"").arg(fontMetrics().elidedText(name, Qt::ElideRight, 200))});
    m_sameApples->setObjectName("sameApples");
    m_sameApples->setToolTip(tr("Apples land in the same places each time, which makes a fair race."));
    m_advice->setObjectName("exportAdvice");
    m_advice->setMinimumHeight(3 * fontMetrics().lineSpacing() + 14);
    m_go->setObjectName("exportGo");

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    buttons->addButton(m_go, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    auto* choices = new QHBoxLayout;
    choices->addWidget(m_levels);
    choices->addWidget(m_sameApples);
    choices->addStretch();

    auto* layout = new QVBoxLayout;
    layout->setSpacing(8);
    layout->addWidget(m_title);
    layout->addWidget(m_preview, 1);
    layout->addWidget(m_handouts);
    layout->addLayout(choices);
    layout->addWidget(m_advice);
    layout->addWidget(buttons);
    return layout;
}

ExportJob ExportDialog::job() const {
    ExportJob chosen{.format = &m_formats->format()};
    if (chosen.format->holds == Format::Holds::OneLevel || m_levels->currentIndex() == 1)
        chosen.levelIndex = m_levelIndex;
    if (chosen.format->holdsGames && m_sameApples->isChecked())
        chosen.options.seed = m_seed;
    chosen.options.handouts.paper = preferredPaper();
    if (chosen.format->takesSheets)
        chosen.options.handouts = m_handouts->options();
    return chosen;
}

void ExportDialog::accept() {
    if (m_purpose == Purpose::Export)
        QSettings().setValue("export/format", m_formats->format().name);
    QDialog::accept();
}

QString ExportDialog::obstacle(const ExportJob& chosen) const {
    if (chosen.options.handouts.parts.isEmpty())
        return tr("Tick at least one kind of sheet.");
    try {
        if (chosen.format->refusesBrokenLevels)
            refuseBrokenLevels(m_pack, chosen.levelIndex);
    } catch (const FileError& error) {
        return error.note().message;
    }
    return {};
}

void ExportDialog::refresh() {
    const ExportJob chosen = job();
    const Format& format = *chosen.format;
    const bool oneLevel = format.holds == Format::Holds::OneLevel;
    m_title->setText(oneLevel ? tr("%1 of level %2").arg(format.title).arg(m_levelIndex + 1) : format.title);
    m_handouts->setVisible(format.takesSheets);
    m_levels->setVisible(!oneLevel && m_pack.levelCount() > 1);
    m_sameApples->setVisible(format.holdsGames);
    m_preview->showFormat(format, chosenLevels(m_pack, chosen.levelIndex),
                          chosen.levelIndex ? 0 : m_levelIndex, chosen.options);

    const QString trouble = obstacle(chosen);
    const QString next = m_purpose == Purpose::Print ? tr("The sheets are clear in black and white too.")
                                                     : tr("Next: %1").arg(format.nextStep);
    m_advice->setText(trouble.isEmpty() ? next : trouble);
    setRole(m_advice, trouble.isEmpty() ? "good" : "caution");
    m_go->setEnabled(trouble.isEmpty());
    m_go->setDefault(true);
}

} // namespace garden
