#pragma once

#include "editor/marking/film.h"

#include <QDialog>
#include <QTimer>

class QToolButton;

namespace garden {

class GameInspector;
class GameScreen;
class ScrubSlider;

/// The run in which a check went wrong, or else some ordinary play. It opens at the fault, and can be wound
/// back and played.
class WatchDialog : public QDialog {
    Q_OBJECT
public:
    /// For the class, it fills the screen, speaks their language, and has no name or word that the pupil
    /// typed. A garden that may be their own is left out too.
    enum class Audience { Teacher, Class, ClassWithoutGarden };

    WatchDialog(QWidget* parent, const marking::Marks& marks, marking::Check check, const QString& title,
                Audience audience);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeTimeline(int iconSize);
    void showStill(int index);
    void setPlaying(bool isPlaying);
    void step(int stills);

    std::vector<marking::Still> m_film;
    GameScreen* m_screen;
    GameInspector* m_inspector;
    ScrubSlider* m_slider;
    QToolButton* m_playButton = nullptr;
    QTimer m_clock;
};

} // namespace garden
