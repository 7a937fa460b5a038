#pragma once

#include "editor/document/workspace.h"

#include <QFrame>

class QGridLayout;
class QLabel;
class QPushButton;

namespace garden {

class BoardView;
class StarRow;

/// The card over the board for the title, "Level 2!", a pause, a crash and a win.
class PlayCard : public QFrame {
    Q_OBJECT
public:
    PlayCard(Workspace& workspace, BoardView& board);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// At the end of a round the buttons stand beside the headline, so that the card fits between two
    /// crashes.
    void arrange(bool isLow);
    void refresh();
    /// A title may hold line breaks and 200 letters, and must leave the buttons in view.
    void showShortened(QLabel& label, const QString& text);
    /// Under the board if there is room.
    void showStrip(const QString& line);
    /// How much a place hides of two snakes' crash, the heads, their targets and bodies, and the apples.
    int hiddenBy(const QRectF& place) const;
    QRectF clearerOf(const QRectF& preferred, const QRectF& other) const;
    /// Two snakes can be anywhere, so every height is tried. With one, the place stays.
    QRectF clearOfTwoSnakes(QRectF place) const;
    void place();

    const Workspace& m_workspace;
    PlayController& m_play;
    BoardView& m_board;
    QLabel* m_strip;
    QLabel* m_headline;
    StarRow* m_stars;
    QLabel* m_reason;
    QLabel* m_detail;
    QPushButton* m_button;
    QPushButton* m_again;
    QPushButton* m_back;
    QPushButton* m_next;
    QWidget* m_buttons;
    QGridLayout* m_layout;
};

} // namespace garden
