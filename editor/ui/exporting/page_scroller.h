#pragma once

#include "editor/paper/booklet.h"

#include <QAbstractScrollArea>
#include <QCache>

namespace garden {

/// A booklet's pages one below another, as wide as there is room for. It draws only those in view.
class PageScroller : public QAbstractScrollArea {
public:
    PageScroller();

    /// It stays scrolled to where it was.
    void setBooklet(Booklet booklet);
    /// Does nothing if the booklet has no such part.
    void scrollTo(const QString& part);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QSize pageSize() const;
    void layOutPages();

    Booklet m_booklet;
    QCache<int, QImage> m_images{4};
};

} // namespace garden
