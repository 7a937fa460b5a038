#pragma once

#include <QDockWidget>

namespace garden {

/// A dock with a quiet title bar, which may hold a button. As one of several tabs it has no title bar.
class Dock : public QDockWidget {
    Q_OBJECT
public:
    Dock(const QString& objectName, const QString& title, QWidget* content, QWidget* titleButton = nullptr);

    /// Call it when the window's docks have moved.
    void setTabbed(bool tabbed);

private:
    QWidget* m_title;
};

} // namespace garden
