#include "editor/ui/importing/adding_levels.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/packs/shipped_packs.h"
#include "editor/render/board_painter.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/common/look.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/files/file_dialogs.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QPainter>
#include <QStackedWidget>
#include <QStyledItemDelegate>

namespace garden {
namespace {

class TickCard : public QStyledItemDelegate {
public:
    TickCard(const std::vector<SharedLevel>& levels, QObject* parent)
        : QStyledItemDelegate(parent), m_levels(levels) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return pictureSize + QSize(2 * padding, 2 * padding + option.fontMetrics.height() + 10);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        const bool isTicked = option.state.testFlag(QStyle::State_Selected);
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isTicked || hasFocus ? QPen(theme.accent, hasFocus ? 2 : 1) : QPen(Qt::NoPen));
        painter->setBrush(isTicked ? theme.accentWash : theme.panel);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -2.5), 8, 8);
        const QRect picture(option.rect.topLeft() + QPoint(padding, padding), pictureSize);
        m_thumbnails.draw(*painter, Scene::ofLevel(*m_levels[index.row()]), picture, theme);

        const QRect line(picture.left(), picture.bottom() + 5, picture.width(),
                         option.fontMetrics.height() + 6);
        const QRect box(line.left(), line.center().y() - 7, 16, 16);
        paintTickBox(*painter, box, isTicked);
        const QRect name = line.adjusted(box.width() + 6, 0, 0, 0);
        painter->setPen(theme.text);
        painter->drawText(
            name, Qt::AlignVCenter,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, name.width()));
        painter->restore();
    }

private:
    static constexpr QSize pictureSize{144, 108};
    static constexpr int padding = 10;

    const std::vector<SharedLevel>& m_levels;
    mutable ThumbnailPainter m_thumbnails;
};

} // namespace

LevelTicks::LevelTicks(std::vector<SharedLevel> levels) : m_levels(std::move(levels)) {
    setAccessibleName(Text::tr("Levels"));
    showAsCards(*this);
    setSelectionMode(MultiSelection);
    setItemDelegate(new TickCard(m_levels, this));
    for (int index = 0; index < std::ssize(m_levels); ++index) {
        const Level& level = *m_levels[index];
        auto* card = new QListWidgetItem(levelTitle(level, index).simplified());
        card->setToolTip(plainToolTip((card->text() + '\n' + toQString(level.hint)).trimmed()));
        addItem(card);
    }
}

std::vector<SharedLevel> LevelTicks::tickedLevels() const {
    QModelIndexList indexes = selectedIndexes();
    std::sort(indexes.begin(), indexes.end());
    std::vector<SharedLevel> ticked;
    for (const QModelIndex& index : std::as_const(indexes))
        ticked.push_back(m_levels[index.row()]);
    return ticked;
}

void LevelTicks::tickAll(bool ticked) {
    if (ticked)
        selectAll();
    else
        clearSelection();
}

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

Imported askForLevelsToAdd(QWidget& parent) {
    Imported added;
    AddLevelsDialog dialog(&parent);
    QObject::connect(&dialog, &AddLevelsDialog::fileWanted, [&] {
        const QStringList paths = askFilesToOpen(dialog);
        if (paths.isEmpty())
            return;
        const Imported read = importFiles(dialog, paths, Text::tr("Show the Levels"));
        if (!hasLevelsOrTellWhy(dialog, read, Text::tr("This could not be opened")))
            return;
        dialog.addSource(paths.size() == 1 ? QFileInfo(paths.first()).fileName()
                                           : Text::tr("%n files", nullptr, static_cast<int>(paths.size())),
                         read.pack.levels);
        added.inputs << read.inputs;
        added.notes << read.notes;
        if (!read.losses.isEmpty())
            tell(&dialog, MessageBox::Tone::Question, Text::tr("Opened, but not all of it"), read.losses);
    });
    added.wasCancelled = dialog.exec() != QDialog::Accepted;
    if (!added.wasCancelled)
        added.pack.levels = dialog.tickedLevels();
    return added;
}

} // namespace garden
