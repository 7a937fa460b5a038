#pragma once

#include "editor/state/play_controller.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace garden {

class BoardView;

/// The card over the board for the title, "Level 2!", a pause, a crash and a win.
class PlayCard : public QFrame {
    Q_OBJECT
public:
    PlayCard(PlayController& play, BoardView& board);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Words {
        QString headline;
        QString detail;
        QString button;
    };

    Words words(const PlaySession& session) const;
    void refresh();
    void place();

    PlayController& m_play;
    BoardView& m_board;
    QLabel* m_headline;
    QLabel* m_detail;
    QPushButton* m_button;
};

} // namespace garden
