#pragma once

#include <QDockWidget>

#include <functional>

namespace garden {

/// A dock with a quiet title bar, which may hold a button. As one of several tabs it has no title bar.
class Dock : public QDockWidget {
    Q_OBJECT
public:
    Dock(const QString& objectName, const QString& title, QWidget* content, QWidget* titleButton = nullptr);
    /// For a dock that starts out of sight. Its content is made when it first shows, which shortens the
    /// launch.
    Dock(const QString& objectName, const QString& title, std::function<QWidget*()> makeContent);

    /// Call it when the window's docks have moved.
    void setTabbed(bool tabbed);

private:
    QWidget* m_title;
};

} // namespace garden
