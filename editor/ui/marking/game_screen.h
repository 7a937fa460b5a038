#pragma once

#include "editor/marking/film.h"

#include <QWidget>

class QTreeWidget;

namespace garden {

class BoardView;
class ElidedLabel;

/// One frame of a pupil's game on our board, with what it says below.
class GameScreen : public QWidget {
    Q_OBJECT
public:
    GameScreen();

    BoardView& board() { return *m_board; }
    void showStill(const marking::Still& still);
    /// Their speech may have their name in it.
    void hideSpeech();

private:
    BoardView* m_board;
    ElidedLabel* m_speech;
};

/// The variables and lists of a pupil's game. Those that have just changed are bold.
class GameInspector : public QWidget {
    Q_OBJECT
public:
    GameInspector();

    void showStill(const marking::Still& still);

private:
    QTreeWidget* m_rows;
};

} // namespace garden
