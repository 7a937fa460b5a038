#include "editor/ui/exporting/format_list.h"

#include "editor/base/text.h"
#include "editor/ui/common/look.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace garden {
namespace {

class FormatRowDelegate : public QStyledItemDelegate {
public:
    FormatRowDelegate(const std::vector<const Format*>& formats, QObject* parent)
        : QStyledItemDelegate(parent), m_formats(formats) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int line = option.fontMetrics.height();
        return {0, m_formats[index.row()] == nullptr ? line + 8 : 2 * line + 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        if (m_formats[index.row()] == nullptr) {
            paintHeading(*painter, option, index.data().toString());
            return;
        }
        const Format& format = *m_formats[index.row()];
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->setPen(option.state.testFlag(QStyle::State_Selected) ? theme.accent : theme.accentWash);
            painter->setBrush(theme.accentWash);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
        const QRect words = option.rect.adjusted(14, 2, -6, -2);
        painter->setFont(option.font);
        painter->setPen(theme.mutedText);
        painter->drawText(words, Qt::AlignBottom, format.title());
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(theme.text);
        painter->drawText(words, Qt::AlignTop, format.audience());
        painter->restore();
    }

private:
    static void paintHeading(QPainter& painter, const QStyleOptionViewItem& option, const QString& text) {
        const QRect area = option.rect.adjusted(4, 5, -6, -2);
        QFont bold = option.font;
        bold.setBold(true);
        QRect words;
        painter.save();
        painter.setFont(bold);
        painter.setPen(currentTheme().accent);
        painter.drawText(area, Qt::AlignVCenter, text, &words);
        painter.setPen(currentTheme().line);
        painter.drawLine(words.right() + 8, area.center().y() + 1, area.right(), area.center().y() + 1);
        painter.restore();
    }

    const std::vector<const Format*>& m_formats;
};

struct FormatGroup {
    QString heading;
    std::vector<const Format*> formats;
};

std::vector<FormatGroup> groupedFormats(bool isForPrinting) {
    FormatGroup play{Text::tr("To play")};
    FormatGroup teach{Text::tr("To teach")};
    FormatGroup oneLevel{Text::tr("One level")};
    for (const Format& format : allFormats()) {
        FormatGroup& ofPacks = format.pages != nullptr ? teach : play;
        (format.holds == Format::Holds::OneLevel ? oneLevel : ofPacks).formats.push_back(&format);
    }
    if (isForPrinting)
        return {{{}, teach.formats}};
    return {play, teach, oneLevel};
}

} // namespace

FormatList::FormatList(bool isForPrinting) {
    setObjectName("formatList");
    setAccessibleName(isForPrinting ? Text::tr("What do you want to print?")
                                    : Text::tr("What does your class use?"));
    setItemDelegate(new FormatRowDelegate(m_formats, this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    QFont bold = font();
    bold.setBold(true);
    int widest = 0;
    for (const FormatGroup& group : groupedFormats(isForPrinting)) {
        if (!group.heading.isEmpty())
            addHeading(group.heading);
        for (const Format* each : group.formats) {
            m_formats.push_back(each);
            addItem(each->audience() + ": " + each->title());
            widest = std::max({widest, QFontMetrics(bold).horizontalAdvance(each->audience()),
                               fontMetrics().horizontalAdvance(each->title())});
        }
    }
    setFixedWidth(widest + 50);
    setCurrentRow(m_formats.front() == nullptr ? 1 : 0);
}

void FormatList::addHeading(const QString& text) {
    m_formats.push_back(nullptr);
    addItem(text);
    item(count() - 1)->setFlags(Qt::NoItemFlags);
}

const Format& FormatList::format() const {
    const Format* current = currentRow() < 0 ? nullptr : m_formats[currentRow()];
    return current != nullptr ? *current : bundleFormat();
}

void FormatList::select(const QString& formatName) {
    for (int row = 0; row < count(); ++row) {
        if (m_formats[row] != nullptr && m_formats[row]->name == formatName)
            setCurrentRow(row);
    }
}

} // namespace garden
