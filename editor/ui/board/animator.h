#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/board/board_view.h"

namespace garden {

/// Gives the board its frames between ticks. It only reads the game and its clock, and rests whenever nothing
/// moves.
class Animator : public QObject {
    Q_OBJECT
public:
    Animator(const Workspace& workspace, BoardView& board);

    /// Its own timer calls this.
    void showFrame();

private:
    struct Glide {
        Time start;
        Time length;
        PerPlayer<bool> hasEaten;
    };
    struct Seen {
        int tick;
        PerPlayer<int> scores;
    };

    void followPlay();
    void startTick(const PlaySession& session, const Seen& before);

    const Workspace& m_workspace;
    BoardView& m_board;
    std::optional<Seen> m_seen;
    std::optional<Glide> m_glide;
    std::vector<Flourish> m_flourishes;
    Time m_flourishStart{};
    QTimer m_frames;
};

} // namespace garden
