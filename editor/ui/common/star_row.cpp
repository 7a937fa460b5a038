#include "editor/ui/common/star_row.h"

#include "editor/render/art.h"

#include <QPainter>

namespace garden {

StarRow::StarRow(int earned, int shown) {
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    setStars(earned, shown);
}

void StarRow::setStars(int earned, int shown) {
    m_earned = earned;
    m_shown = shown;
    setAccessibleName(tr("Stars: %1").arg(earned));
    updateGeometry();
    update();
}

QSize StarRow::sizeHint() const {
    return QSize(m_shown, 1) * fontMetrics().height();
}

void StarRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(height(), height());
    painter.translate((1 - m_shown) / 2.0, 0);
    for (int star = 0; star < m_shown; ++star) {
        art::drawStar(painter, star < m_earned);
        painter.translate(1, 0);
    }
}

} // namespace garden
