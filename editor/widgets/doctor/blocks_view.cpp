#include "editor/widgets/doctor/blocks_view.h"

#include <QPainter>
#include <QtMath>

namespace garden {

BlocksView::BlocksView(const QString& script) : m_picture(script) {
    setAccessibleName(script);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

double BlocksView::scaleFor(int width) const {
    constexpr double largestLetters = 16;
    return std::min(width / m_picture.size().width(), largestLetters / scratch::BlockPicture::fontSize);
}

int BlocksView::heightForWidth(int width) const {
    return qCeil(m_picture.size().height() * scaleFor(width));
}

QSize BlocksView::sizeHint() const {
    return {width(), heightForWidth(width())};
}

void BlocksView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.scale(scaleFor(width()), scaleFor(width()));
    m_picture.draw(painter);
}

} // namespace garden
