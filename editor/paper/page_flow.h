#pragma once

#include "editor/paper/booklet.h"
#include "editor/paper/sheet_text.h"

namespace garden {

/// Something of a known height, to draw in a box of the width that it was made for.
struct SheetItem {
    using Draw = std::function<void(SheetPainter& sheet, QPointF corner)>;

    double height = 0;
    Draw draw = [](SheetPainter&, QPointF) {};

    static SheetItem space(double height) { return {height}; }
    static SheetItem text(const QString& words, int size, double width, SheetStyle style = SheetStyle::Plain);
    /// With a mark such as "•" or "b." before it.
    static SheetItem point(const QString& mark, const QString& words, int size, double width);
    /// One below another.
    static SheetItem column(const QList<SheetItem>& items, double spacing = 0);
    /// Side by side, each so far from the left.
    static SheetItem row(const QList<std::pair<double, SheetItem>>& items);
    /// On a tinted panel of this width. The item is `panelPadding` from each edge.
    SheetItem onPanel(double width, QRgb tint) const;

    static constexpr double panelPadding = 24;
};

/// Fills a booklet's pages from the top down. No item is split.
class PageFlow {
public:
    PageFlow(const QString& title, Paper paper);

    double width() const { return m_room.width(); }
    double roomLeft() const { return m_room.height() - m_used; }

    /// The pages from here on have this caption, and those after the first begin with `continuation`.
    void newPage(const QString& caption, const SheetItem& continuation = {});
    void turnPage();
    /// Goes on to a new page if it does not fit.
    void add(const SheetItem& item, double spaceAfter = 0);
    int pageCount() const { return m_booklet.pageCount(); }
    const Booklet& booklet() const { return m_booklet; }

private:
    Booklet m_booklet;
    QSizeF m_room;
    SheetItem m_continuation;
    double m_used = 0;
};

} // namespace garden
