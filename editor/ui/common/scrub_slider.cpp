#include "editor/ui/common/scrub_slider.h"

#include <QMouseEvent>
#include <QStyle>

namespace garden {

ScrubSlider::ScrubSlider() : QSlider(Qt::Horizontal) {
    setFocusPolicy(Qt::TabFocus);
}

void ScrubSlider::mousePressEvent(QMouseEvent* event) {
    emit sliderPressed();
    mouseMoveEvent(event);
}

void ScrubSlider::mouseMoveEvent(QMouseEvent* event) {
    constexpr int handle = 18;
    if (event->buttons().testFlag(Qt::LeftButton))
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handle / 2,
                                                 width() - handle));
}

} // namespace garden
