#include "editor/ui/importing/add_levels_dialog.h"

#include "editor/packs/shipped_packs.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/importing/level_ticks.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QStackedWidget>

namespace garden {

AddLevelsDialog::AddLevelsDialog(QWidget* parent)
    : QDialog(parent), m_sources(new QListWidget), m_pages(new QStackedWidget),
      m_tickAll(quietButton({}, "tickAll", "link")), m_add(quietButton({}, "accept")) {
    setWindowTitle(tr("Add Levels"));
    m_sources->setObjectName("levelSources");
    m_sources->setProperty("role", "roomy");
    m_sources->setAccessibleName(tr("Take levels from"));
    m_sources->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_sources->setTextElideMode(Qt::ElideMiddle);
    m_sources->setFixedWidth(220);
    QPushButton* file = quietButton(tr("Choose a File…"), "chooseFile");
    file->setIcon(themedIcon("open"));
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_add, QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 12, 16, 14);
    layout->setHorizontalSpacing(14);
    layout->addWidget(plainLabel(m_sources->accessibleName(), "dockTitle"), 0, 0);
    layout->addWidget(plainLabel(tr("Tick the levels that you want"), "dockTitle"), 0, 1);
    layout->addWidget(m_tickAll, 0, 2);
    layout->addWidget(m_sources, 1, 0);
    layout->addWidget(m_pages, 1, 1, 1, 2);
    layout->addWidget(file, 2, 0);
    layout->addWidget(buttons, 2, 1, 1, 2);
    layout->setColumnStretch(1, 1);

    connect(m_sources, &QListWidget::currentRowChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_pages, &QStackedWidget::currentChanged, this, &AddLevelsDialog::refresh);
    connect(file, &QPushButton::clicked, this, &AddLevelsDialog::fileWanted);
    connect(m_tickAll, &QPushButton::clicked, this,
            [this] { shownLevels().tickAll(!shownLevels().isAllTicked()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const ExamplePack& example : examplePacks())
        addSource(plainWordsOf(example.menuText), shippedPack(example.name).levels);
    // The starter pack is the one that most teachers have already.
    m_sources->setCurrentRow(1);
    m_sources->setFocus();
    m_add->setDefault(true);
    resizeWithinScreen(*this, {960, 580});
}

void AddLevelsDialog::addSource(const QString& title, const std::vector<SharedLevel>& levels) {
    auto* ticks = new LevelTicks(levels);
    connect(ticks, &QListWidget::itemSelectionChanged, this, &AddLevelsDialog::refresh);
    m_pages->addWidget(ticks);
    m_sources->addItem(title.simplified());
    m_sources->setCurrentRow(m_sources->count() - 1);
    ticks->tickAll(levels.size() == 1);
}

std::vector<SharedLevel> AddLevelsDialog::tickedLevels() const {
    std::vector<SharedLevel> levels;
    for (int page = 0; page < m_pages->count(); ++page)
        std::ranges::move(static_cast<LevelTicks*>(m_pages->widget(page))->tickedLevels(),
                          std::back_inserter(levels));
    return levels;
}

LevelTicks& AddLevelsDialog::shownLevels() const {
    return *static_cast<LevelTicks*>(m_pages->currentWidget());
}

void AddLevelsDialog::refresh() {
    const std::size_t count = tickedLevels().size();
    m_add->setEnabled(count > 0);
    m_add->setText(count == 0 ? tr("Add") : tr("Add %n Levels", nullptr, static_cast<int>(count)));
    m_tickAll->setText(shownLevels().isAllTicked() ? tr("Untick All") : tr("Tick All"));
}

} // namespace garden
