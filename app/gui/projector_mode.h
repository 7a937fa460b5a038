#pragma once

#include <QByteArray>
#include <QObject>

namespace garden {

class MainWindow;

/// Follows ViewOptions::projector: fills the screen and hides all but the board, and puts it all back.
class ProjectorMode : public QObject {
    Q_OBJECT
public:
    explicit ProjectorMode(MainWindow& window);

private:
    void follow();

    MainWindow& m_window;
    /// The docks and bars as they were. Empty while the mode is off.
    QByteArray m_layout;
};

} // namespace garden
