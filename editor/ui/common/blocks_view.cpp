#include "editor/ui/common/blocks_view.h"

#include <QPainter>
#include <QtMath>

namespace garden {
namespace {

constexpr double roomBetweenScripts = 10;

} // namespace

BlocksView::BlocksView() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

BlocksView::BlocksView(const QString& script) : m_scriptToDraw(script) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAccessibleName(script);
}

void BlocksView::setScripts(std::vector<scratch::BlockPicture> scripts) {
    m_scripts = std::move(scripts);
    updateGeometry();
    update();
}

QSizeF BlocksView::fullSize() const {
    if (m_scripts.empty() && !m_scriptToDraw.isEmpty())
        m_scripts.emplace_back(m_scriptToDraw);
    QSizeF full(1, 0);
    for (const scratch::BlockPicture& script : m_scripts)
        full = {std::max(full.width(), script.size().width()),
                full.height() + script.size().height() + roomBetweenScripts};
    return {full.width(), std::max(1.0, full.height() - roomBetweenScripts)};
}

double BlocksView::scaleFor(int width) const {
    const double largestLetters = std::max(16, fontInfo().pixelSize());
    return std::min(width / fullSize().width(), largestLetters / scratch::BlockPicture::fontSize);
}

int BlocksView::heightForWidth(int width) const {
    return qCeil(fullSize().height() * scaleFor(width));
}

QSize BlocksView::sizeHint() const {
    return hasHeightForWidth() ? QSize(width(), heightForWidth(width())) : minimumSizeHint();
}

QSize BlocksView::minimumSizeHint() const {
    constexpr double smallestLetters = 10;
    return {0, qCeil(fullSize().height() * smallestLetters / scratch::BlockPicture::fontSize)};
}

void BlocksView::paintEvent(QPaintEvent* /*event*/) {
    const double scale = std::min(scaleFor(width()), height() / fullSize().height());
    QPainter painter(this);
    painter.scale(scale, scale);
    for (const scratch::BlockPicture& script : m_scripts) {
        script.draw(painter);
        painter.translate(0, script.size().height() + roomBetweenScripts);
    }
}

} // namespace garden
