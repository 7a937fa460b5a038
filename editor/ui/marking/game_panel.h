#pragma once

#include "editor/classroom/class_collector.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace garden {

class BlocksBeside;
class ElidedLabel;
class GameScreen;

/// One check of the chosen hand-in's game: the moment at which it goes wrong, the blocks, and the teacher's
/// own result.
class GamePanel : public QWidget {
    Q_OBJECT
public:
    explicit GamePanel(ClassCollector& collector);

    /// By its index in the list. It shows the first fault.
    void showGame(int index);
    /// The check of that step which says most.
    void showStep(int step);
    void watch();

signals:
    /// The level that the same file holds.
    void levelWanted();
    /// Another file of the same pupil's.
    void handInChosen(int index);

private:
    const HandIn& handIn() const { return m_collector.list().handIns().at(m_index); }
    marking::Check check() const;
    /// A Python game that cannot start has nothing to watch.
    bool isPlayable() const;
    /// The first hand-in of each of the pupil's files that is in view.
    std::vector<int> theirFiles() const;
    void arrange();
    void showTellingCheck(const std::function<bool(marking::Check)>& isAllowed);
    void showCheck();
    void settleUpTo(int step);
    QString windowTitleOfGame() const;

    ClassCollector& m_collector;
    int m_index = 0;
    ElidedLabel* m_title;
    QPushButton* m_choose;
    QPushButton* m_other;
    QPushButton* m_level;
    GameScreen* m_screen;
    QComboBox* m_check;
    QLabel* m_sentence;
    QLabel* m_advice;
    QLabel* m_resultTitle;
    QComboBox* m_result;
    /// Settles a whole game at once, where nothing of it could be seen.
    QComboBox* m_reached;
    BlocksBeside* m_blocks;
    QPushButton* m_watch;
    QPushButton* m_play;
};

} // namespace garden
