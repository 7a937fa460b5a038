#pragma once

#include "editor/document/play_controller.h"

#include <QWidget>

namespace garden {

/// Four arrows for a finger. While two people play, each has a row, and both can press at once.
class SteeringPad : public QWidget {
    Q_OBJECT
public:
    explicit SteeringPad(PlayController& play);
};

} // namespace garden
