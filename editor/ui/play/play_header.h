#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

namespace garden {

/// The score, length, speed and hint, above the board during play; for two, both scores and the rounds won. A
/// faulty clock is marked in place of the speed.
class PlayHeader : public QWidget {
    Q_OBJECT
public:
    explicit PlayHeader(const Workspace& workspace);
};

} // namespace garden
