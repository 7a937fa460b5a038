#include "editor/ui/importing/level_ticks.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/render/board_painter.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/common/look.h"

#include <QPainter>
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

} // namespace garden
