#include "editor/widgets/common/blocks_view.h"

#include <QPainter>
#include <QtMath>

namespace garden {
namespace {

constexpr double roomBetweenScripts = 10;

} // namespace

BlocksView::BlocksView() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

BlocksView::BlocksView(const QString& script) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setScripts({scratch::BlockPicture(script)});
    setAccessibleName(script);
}

void BlocksView::setScripts(std::vector<scratch::BlockPicture> scripts) {
    m_scripts = std::move(scripts);
    m_size = {1, -roomBetweenScripts};
    for (const scratch::BlockPicture& script : m_scripts)
        m_size = {std::max(m_size.width(), script.size().width()),
                  m_size.height() + roomBetweenScripts + script.size().height()};
    updateGeometry();
    update();
}

double BlocksView::scaleFor(int width) const {
    const double largestLetters = std::max(16, fontInfo().pixelSize());
    return std::min(width / m_size.width(), largestLetters / scratch::BlockPicture::fontSize);
}

int BlocksView::heightForWidth(int width) const {
    return qCeil(m_size.height() * scaleFor(width));
}

QSize BlocksView::sizeHint() const {
    return hasHeightForWidth() ? QSize(width(), heightForWidth(width())) : minimumSizeHint();
}

QSize BlocksView::minimumSizeHint() const {
    constexpr double smallestLetters = 10;
    return {0, qCeil(m_size.height() * smallestLetters / scratch::BlockPicture::fontSize)};
}

void BlocksView::paintEvent(QPaintEvent* /*event*/) {
    const double scale = std::min(scaleFor(width()), height() / m_size.height());
    QPainter painter(this);
    painter.scale(scale, scale);
    for (const scratch::BlockPicture& script : m_scripts) {
        script.draw(painter);
        painter.translate(0, script.size().height() + roomBetweenScripts);
    }
}

} // namespace garden
