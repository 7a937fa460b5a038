#pragma once

#include <QAction>
#include <QKeySequence>

#include <functional>

class QMenu;

namespace garden {

class PackDocument;

struct ActionSpec {
    /// The action's objectName. It never changes with the language.
    const char* name;
    QString text;
    std::function<void()> run;
    QKeySequence shortcut = {};
    const char* icon = nullptr;
    /// It changes the document, so it is disabled while that is locked.
    bool edits = false;
    /// Asked again at each refresh().
    std::function<bool()> isEnabled = nullptr;
    /// Makes the action checkable.
    std::function<bool()> isChecked = nullptr;
};

/// The window's actions by name, kept enabled and checked as their specs say. Pending input is committed
/// before any of them runs.
class Actions : public QObject {
    Q_OBJECT
public:
    /// Shortcuts work throughout `window`, also when its menu bar is hidden.
    Actions(QWidget& window, PackDocument& document);

    /// `menu` may be null.
    QAction* add(QMenu* menu, const ActionSpec& spec);
    QAction* named(const char* name) const;
    void refresh();

signals:
    void refreshed();

private:
    QWidget& m_window;
    PackDocument& m_document;
};

} // namespace garden
