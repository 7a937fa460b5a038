#pragma once

#include <QSlider>

namespace garden {

/// Goes straight to where it is clicked, touched or dragged, as a video's timeline does. It leaves the keys
/// with the board.
class ScrubSlider : public QSlider {
public:
    ScrubSlider();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
};

} // namespace garden
