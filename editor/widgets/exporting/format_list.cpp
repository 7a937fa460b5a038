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
        const Format& format = *formatNamed(index.data(Qt::UserRole).toString());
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

FormatList::FormatList(bool isForPrinting) {
    setObjectName("formatList");
    setAccessibleName(isForPrinting ? Text::tr("What do you want to print?")
                                    : Text::tr("What does your class use?"));
    setItemDelegate(new FormatRowDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    QFont bold = font();
    bold.setBold(true);
    int widest = 0;
    for (const Format& each : allFormats()) {
        if (isForPrinting && each.pages == nullptr)
            continue;
        addItem(each.audience + ": " + each.title);
        item(count() - 1)->setData(Qt::UserRole, each.name);
        widest = std::max(widest, QFontMetrics(bold).horizontalAdvance(each.audience));
    }
    setFixedWidth(widest + 50);
    setCurrentRow(0);
}

const Format& FormatList::format() const {
    return *formatNamed(item(std::max(0, currentRow()))->data(Qt::UserRole).toString());
}

void FormatList::select(const QString& formatName) {
    for (int row = 0; row < count(); ++row) {
        if (item(row)->data(Qt::UserRole) == formatName)
            setCurrentRow(row);
    }
}

} // namespace garden
