#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QGridLayout;

namespace garden {

class BoardView;
class LevelHeader;

/// The window's centre: the board, with the level's fields or the score above it, the timeline below it
/// in play, and the projector's panel and buttons. Giving it the focus gives it to the board.
class BoardArea : public QWidget {
    Q_OBJECT
public:
    explicit BoardArea(Workspace& workspace);

    BoardView& view() { return *m_board; }
    void beginRename();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    /// They are made when they are first needed, which shortens the launch.
    void addPlayParts();
    void addProjectorParts();
    void scaleToScreen();

    Workspace& m_workspace;
    QGridLayout* m_layout;
    LevelHeader* m_levelHeader;
    BoardView* m_board;
    QList<QWidget*> m_playParts;
    QList<QWidget*> m_projectorParts;
    QWidget* m_sidePanel = nullptr;
    /// Zero outside projector mode.
    double m_scale = 0;
    bool m_wasPlaying = false;
    bool m_wasEditable = true;
};

} // namespace garden
