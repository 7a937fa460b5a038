#pragma once

#include "editor/state/workspace.h"

#include <QWidget>

namespace garden {

class BoardView;
class LevelHeader;

/// The window's centre: the board, with the level's fields or the score above it, the timeline below it
/// in play, and the projector's letters. Giving it the focus gives it to the board.
class BoardArea : public QWidget {
    Q_OBJECT
public:
    explicit BoardArea(Workspace& workspace);

    BoardView& view() { return *m_board; }
    void beginRename();

private:
    LevelHeader* m_levelHeader;
    BoardView* m_board;
    bool m_wasPlaying = false;
    bool m_wasEditable = true;
};

} // namespace garden
