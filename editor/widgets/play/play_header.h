#pragma once

#include "editor/state/play_controller.h"

#include <QWidget>

namespace garden {

/// The score, length, speed and hint, above the board during play.
class PlayHeader : public QWidget {
    Q_OBJECT
public:
    explicit PlayHeader(const PlayController& play);
};

} // namespace garden
