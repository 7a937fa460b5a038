#pragma once

#include "editor/classroom/class_collector.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace garden {

class BoardView;
class ElidedLabel;

/// All about the chosen hand-in, and what can be done with it.
class HandInPanel : public QWidget {
    Q_OBJECT
public:
    explicit HandInPanel(ClassCollector& collector);

    /// By its index in the list.
    void showHandIn(int index);
    /// Whether the arrows also lead to the pupil's folded hand-ins.
    void showFolded(bool isShown) { m_showsFolded = isShown; }
    /// Plays it, or else fixes it, if either can be done.
    void activate();

signals:
    /// Another of the same pupil's.
    void handInChosen(int index);
    /// The game that this level is in.
    void gameWanted();

private:
    const HandIn& handIn() const { return m_collector.list().handIns().at(m_index); }
    void arrange();
    void showPlace();
    void turn(int step);
    void fix();
    void putBack();

    ClassCollector& m_collector;
    int m_index = 0;
    bool m_showsFolded = false;
    QToolButton* m_previous;
    QLabel* m_place;
    QToolButton* m_next;
    QPushButton* m_game;
    QPushButton* m_countAsOwn;
    ElidedLabel* m_title;
    BoardView* m_picture;
    QLabel* m_verdict;
    QLabel* m_details;
    QPushButton* m_play;
    QPushButton* m_fix;
    QPushButton* m_putBack;
    QCheckBox* m_tick;
};

} // namespace garden
