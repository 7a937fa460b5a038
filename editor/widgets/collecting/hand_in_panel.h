#pragma once

#include "editor/files/class_collection.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace garden {

class BoardView;
class ElidedLabel;

/// All about the chosen hand-in, and what can be done with it.
class HandInPanel : public QWidget {
    Q_OBJECT
public:
    HandInPanel();

    void showEntry(const ClassCollection& collection, const ClassCollection::Entry& entry);
    /// Plays it, or else mends it, if either can be done.
    void activate();

signals:
    void playWanted();
    void mendWanted();

private:
    ElidedLabel* m_title;
    BoardView* m_picture;
    QLabel* m_verdict;
    QLabel* m_details;
    QPushButton* m_play;
    QPushButton* m_mend;
};

} // namespace garden
