#pragma once

#include "editor/document/play_controller.h"

#include <QWidget>

namespace garden {

/// The last few seconds of play: each tick as a dot against the lines of the ideal beat, with pauses shaded.
/// A long pause is drawn short, so that the class can talk about what came before it.
class BeatStrip : public QWidget {
    Q_OBJECT
public:
    explicit BeatStrip(const PlayController& play);

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Axis;

    void paintPauses(QPainter& painter, const Axis& axis, const BeatRecord& record) const;
    void paintTicks(QPainter& painter, const Axis& axis, const BeatRecord& record) const;

    const PlayController& m_play;
    /// Each paint sets it again for as long as the strip moves, so a hidden strip costs nothing.
    QTimer m_nextFrame;
};

} // namespace garden
