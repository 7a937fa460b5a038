#include "editor/widgets/exporting/format_list.h"

#include "editor/messages/text.h"
#include "editor/widgets/look/look.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace garden {
namespace {

class FormatRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, 2 * option.fontMetrics.height() + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        const Format& format = allFormats()[index.row()];
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->setPen(option.state.testFlag(QStyle::State_Selected) ? theme.accent : theme.accentWash);
            painter->setBrush(theme.accentWash);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
        const QRect words = option.rect.adjusted(10, 3, -6, -3);
        painter->setFont(option.font);
        painter->setPen(theme.mutedText);
        painter->drawText(words, Qt::AlignBottom, format.title);
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(theme.text);
        painter->drawText(words, Qt::AlignTop, format.audience);
        painter->restore();
    }
};

} // namespace

FormatList::FormatList() {
    setObjectName("formatList");
    setAccessibleName(Text::tr("What does your class use?"));
    setItemDelegate(new FormatRowDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    QFont bold = font();
    bold.setBold(true);
    int widest = 0;
    for (const Format& each : allFormats()) {
        addItem(each.audience + ": " + each.title);
        widest = std::max(widest, QFontMetrics(bold).horizontalAdvance(each.audience));
    }
    setFixedWidth(widest + 50);
    setCurrentRow(0);
}

const Format& FormatList::format() const {
    return allFormats()[std::max(0, currentRow())];
}

void FormatList::select(const Format& format) {
    setCurrentRow(static_cast<int>(&format - allFormats().data()));
}

} // namespace garden
