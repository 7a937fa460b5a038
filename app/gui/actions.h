#pragma once

#include <QAction>
#include <QKeySequence>

#include <functional>

class QMenu;

namespace garden {

struct ActionSpec {
    /// The action's objectName. It never changes with the language.
    const char* name;
    QString text;
    std::function<void()> run;
    QKeySequence shortcut = {};
    const char* icon = nullptr;
    /// Asked again at each refresh().
    std::function<bool()> isEnabled = nullptr;
    /// Makes the action checkable.
    std::function<bool()> isChecked = nullptr;
};

/// The window's actions by name, kept enabled and checked as their specs say.
class Actions : public QObject {
    Q_OBJECT
public:
    /// Shortcuts work throughout `window`, also when its menu bar is hidden.
    explicit Actions(QWidget& window);

    /// `menu` may be null.
    QAction* add(QMenu* menu, const ActionSpec& spec);
    QAction* named(const char* name) const;
    void refresh();

signals:
    void refreshed();

private:
    QWidget& m_window;
};

} // namespace garden
