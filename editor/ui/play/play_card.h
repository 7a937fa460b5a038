#pragma once

#include "editor/document/workspace.h"

#include <QFrame>

class QGridLayout;
class QLabel;
class QPushButton;

namespace garden {

class BoardView;
class StarRow;
class StoryText;

/// The card over the board for the title and the story, "Level 2!", a pause, a crash and a win.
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
    /// While a story has more to show, the button and Space turn its page, and the arrows scroll it.
    void nameButton();
    bool givesKeyToStory(const QKeyEvent& key);
    /// A title may hold line breaks and 200 letters, and must leave the buttons in view.
    void showShortened(QLabel& label, const QString& text);
    /// Under the board if there is room.
    void showStrip(const QString& line);
    /// As wide as its words, within the window.
    QSize fittingSize();
    /// Clear of the snakes. Where they leave no such place, the board makes room below itself.
    void place();

    const Workspace& m_workspace;
    PlayController& m_play;
    BoardView& m_board;
    QLabel* m_strip;
    QLabel* m_headline;
    StarRow* m_stars;
    StoryText* m_story;
    QLabel* m_reason;
    QLabel* m_detail;
    QPushButton* m_button;
    QPushButton* m_again;
    QPushButton* m_back;
    QPushButton* m_next;
    QWidget* m_buttons;
    QGridLayout* m_layout;
    QString m_buttonWords;
};

} // namespace garden
