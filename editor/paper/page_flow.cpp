#include "editor/paper/page_flow.h"

#include "editor/paper/sheet_painter.h"

namespace garden {

SheetItem SheetItem::text(const QString& words, int size, double width, SheetStyle style) {
    const double height = SheetText(words, size, style, width).height();
    return {height, [=](SheetPainter& sheet, QPointF corner) {
                sheet.text({corner, QSizeF(width, height + 1)}, words, size, style);
            }};
}

SheetItem SheetItem::point(const QString& mark, const QString& words, int size, double width) {
    const double indent = size * std::max(1.5, 0.75 * static_cast<double>(mark.size()));
    return row(
        {{0, text(mark, size, indent, SheetStyle::Bold)}, {indent, text(words, size, width - indent)}});
}

SheetItem SheetItem::column(const QList<SheetItem>& items, double spacing) {
    double height = 0;
    for (const SheetItem& item : items)
        height += item.height + spacing;
    return {std::max(0.0, height - spacing), [=](SheetPainter& sheet, QPointF corner) {
                for (const SheetItem& item : items) {
                    item.draw(sheet, corner);
                    corner.ry() += item.height + spacing;
                }
            }};
}

SheetItem SheetItem::row(const QList<std::pair<double, SheetItem>>& items) {
    double height = 0;
    for (const auto& placed : items)
        height = std::max(height, placed.second.height);
    return {height, [=](SheetPainter& sheet, QPointF corner) {
                for (const auto& [left, item] : items)
                    item.draw(sheet, corner + QPointF(left, 0));
            }};
}

SheetItem SheetItem::onPanel(double width, QRgb tint) const {
    const QSizeF size(width, height + 2 * panelPadding);
    return {size.height(), [size, tint, inner = draw](SheetPainter& sheet, QPointF corner) {
                sheet.panel({corner, size}, tint);
                inner(sheet, corner + QPointF(panelPadding, panelPadding));
            }};
}

PageFlow::PageFlow(const QString& title, Paper paper) : m_booklet{title, paper}, m_room(roomOnPage(paper)) {
    requireFont();
}

void PageFlow::newPage(const QString& caption, const SheetItem& continuation) {
    m_booklet.pages << Booklet::Page{.caption = caption, .draw = [](SheetPainter&) {}};
    m_continuation = continuation;
    m_used = 0;
}

void PageFlow::turnPage() {
    newPage(QString(m_booklet.pages.last().caption), m_continuation);
    add(m_continuation, m_continuation.height / 2);
}

void PageFlow::add(const SheetItem& item, double spaceAfter) {
    if (item.height > roomLeft() && m_used > 0)
        turnPage();
    auto& draw = m_booklet.pages.last().draw;
    draw = [above = std::move(draw), item, top = m_used](SheetPainter& sheet) {
        above(sheet);
        item.draw(sheet, {0, top});
    };
    m_used += item.height + spaceAfter;
}

} // namespace garden
