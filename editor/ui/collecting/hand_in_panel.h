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

/// All about the chosen hand-in, and what can be done with it. A name or a comment is noted as it is typed.
class HandInPanel : public QWidget {
    Q_OBJECT
public:
    explicit HandInPanel(ClassCollector& collector);

    /// By its index in the list.
    void showHandIn(int index);
    /// Plays it, or else fixes it, if either can be done.
    void activate();

signals:
    void nextWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const HandIn& handIn() const { return m_collector.list().handIns().at(m_index); }
    void arrange();
    void showNotes();
    void noteComment();
    void fix();
    void putBack();

    ClassCollector& m_collector;
    int m_index = 0;
    QLineEdit* m_pupil;
    QPushButton* m_renameOthers;
    QPushButton* m_countAsOwn;
    ElidedLabel* m_title;
    BoardView* m_picture;
    QLabel* m_verdict;
    QLabel* m_details;
    QPushButton* m_play;
    QPushButton* m_fix;
    QPushButton* m_putBack;
    ElidedLabel* m_commentTitle;
    QPlainTextEdit* m_comment;
};

} // namespace garden
