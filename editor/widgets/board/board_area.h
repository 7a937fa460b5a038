#pragma once

#include "editor/state/workspace.h"

#include <QWidget>

namespace garden {

class LevelHeader;

/// The window's centre: the board, with the level's fields or the score above it.
/// Giving it the focus gives it to the board.
class BoardArea : public QWidget {
    Q_OBJECT
public:
    explicit BoardArea(Workspace& workspace);

    void beginRename();

private:
    LevelHeader* m_levelHeader;
    bool m_wasPlaying = false;
};

} // namespace garden
