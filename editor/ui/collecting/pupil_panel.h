#pragma once

#include "editor/classroom/class_collector.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace garden {

class BoardView;
class ElidedLabel;
class GamePanel;
class HandInPanel;

/// The chosen pupil: who they are, one of their hand-ins, and the teacher's comment and mark. Whatever is
/// typed is noted at once.
class PupilPanel : public QWidget {
    Q_OBJECT
public:
    explicit PupilPanel(ClassCollector& collector);

    /// By their indices in the list. A pupil with no work has no hand-in. One that is both a game and a level
    /// is shown as either.
    void showPupil(int pupil, std::optional<int> handIn, bool prefersGame);
    /// Watches the game, or plays the level.
    void activate();
    GamePanel& gamePanel() { return *m_gamePanel; }
    HandInPanel& handInPanel() { return *m_handInPanel; }

signals:
    void nextWanted();
    /// Comes before a join, with a hand-in of the pupil that it makes.
    void joining(int handIn);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Pupil& pupil() const { return m_collector.list().pupils().at(m_index); }
    void arrange();
    void connectFields();
    void showNoWork();
    void showWhoTheyAre();
    void showRemarks();
    void noteRemarks();
    void join(int other);
    void chooseOtherPupil(bool isMove);

    ClassCollector& m_collector;
    int m_index = 0;
    std::optional<int> m_handIn;
    QLineEdit* m_name;
    std::array<QPushButton*, 2> m_suggestions;
    std::vector<int> m_suggested;
    QPushButton* m_join;
    QPushButton* m_move;
    HandInPanel* m_handInPanel;
    GamePanel* m_gamePanel;
    BoardView* m_goneWork;
    QLabel* m_noWork;
    ElidedLabel* m_commentTitle;
    QPlainTextEdit* m_comment;
    QLineEdit* m_mark;
};

} // namespace garden
