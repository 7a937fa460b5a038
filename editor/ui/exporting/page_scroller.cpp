#include "editor/ui/exporting/page_scroller.h"

#include "editor/ui/common/look.h"

#include <QPainter>
#include <QScrollBar>

namespace garden {
namespace {

constexpr int roomBetweenPages = 8;

} // namespace

PageScroller::PageScroller() {
    setProperty("role", "card");
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(40);
}

void PageScroller::setBooklet(Booklet booklet) {
    m_booklet = std::move(booklet);
    layOutPages();
}

void PageScroller::scrollTo(const QString& part) {
    const auto first = std::ranges::find(m_booklet.pages, part, &Booklet::Page::part);
    if (first != m_booklet.pages.end()) {
        const auto page = static_cast<int>(first - m_booklet.pages.begin());
        verticalScrollBar()->setValue(page * (pageSize().height() + roomBetweenPages));
    }
}

QSize PageScroller::pageSize() const {
    const QSizeF paper = pageLayout(m_booklet.paper).fullRect().size();
    return (paper * std::max(viewport()->width() - 2 * roomBetweenPages, 1) / paper.width()).toSize();
}

void PageScroller::layOutPages() {
    m_images.clear();
    const int height = m_booklet.pageCount() * (pageSize().height() + roomBetweenPages) + roomBetweenPages;
    verticalScrollBar()->setRange(0, std::max(0, height - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

void PageScroller::resizeEvent(QResizeEvent* /*event*/) {
    layOutPages();
}

void PageScroller::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setPen(currentTheme().line);
    const QSize size = pageSize();
    for (int page = 0; page < m_booklet.pageCount(); ++page) {
        const int top = roomBetweenPages + page * (size.height() + roomBetweenPages);
        const QRect place(QPoint(roomBetweenPages, top - verticalScrollBar()->value()), size);
        if (!place.intersects(viewport()->rect()))
            continue;
        if (!m_images.contains(page))
            m_images.insert(page,
                            new QImage(m_booklet.preview(page, qRound(size.height() * devicePixelRatio()))));
        painter.drawImage(place, *m_images[page]);
        painter.drawRect(place.adjusted(-1, -1, 0, 0));
    }
}

} // namespace garden
