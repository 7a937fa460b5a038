#pragma once

#include "core/game/play_session.h"
#include "editor/document/tool_controller.h"

#include <QByteArray>
#include <QObject>

class QWidget;

namespace garden {

class MainWindow;

/// Follows ViewOptions::projector: fills the screen and hides all but the board, and puts it all back.
class ProjectorMode : public QObject {
    Q_OBJECT
public:
    ProjectorMode(MainWindow& window, QWidget& toolBar);

private:
    void follow();
    void enter();
    void leave();

    MainWindow& m_window;
    QWidget& m_toolBar;
    /// The docks and bars as they were. Empty while the mode is off.
    QByteArray m_layout;
    // The tools as they were. A touch screen has no way to switch a mirror off, for one.
    Brush m_brush;
    Tool m_tool = Tool::Brush;
    Mirror m_mirror = Mirror::None;
    /// A speed that was chosen for a class is not meant for the next play-test.
    PlayOptions m_playOptions;
};

} // namespace garden
