#pragma once

#include "editor/marking/film.h"

#include <QDialog>
#include <QTimer>

class QLabel;

namespace garden {

class GameInspector;
class GameScreen;

/// A pupil's game in our interpreter, for the teacher to play with the keys and the mouse. It stands still
/// until her first key or click.
class PlayGameDialog : public QDialog {
    Q_OBJECT
public:
    PlayGameDialog(QWidget* parent, const marking::Marks& marks, const QString& title);

    /// The dialog's timer calls it thirty times a second.
    void runFrame();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void startAgain();
    void letRun();
    /// False for a key that Scratch does not have.
    bool passKey(const QKeyEvent& event, bool isDown);

    const marking::Marks& m_marks;
    std::unique_ptr<marking::Runner> m_run;
    GameScreen* m_screen;
    GameInspector* m_inspector;
    QLabel* m_hint;
    QTimer m_clock;
};

} // namespace garden
