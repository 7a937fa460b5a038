#pragma once

#include "editor/document/workspace.h"

#include <QHash>
#include <QWidget>

class QLabel;

namespace garden {

class ElidedLabel;

/// The game under the names that the Scratch lesson uses, with what the last tick changed highlighted and
/// explained. Before play it shows the start.
class VariablesView : public QWidget {
    Q_OBJECT
public:
    /// A few seconds into a pause the timer can rest, so that a paused editor costs nothing.
    enum class Timer { RestsInPause, RunsOn };

    /// Each value's objectName is `prefix` and the variable's name.
    VariablesView(const Workspace& workspace, const QString& prefix, Timer timer);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    QHash<QString, QString> valuesOf(const Game& game) const;
    void showTimer();

    const Workspace& m_workspace;
    Timer m_timer;
    QHash<QString, ElidedLabel*> m_values;
    /// The second snake's names and values need room, which some others give up.
    QList<QWidget*> m_forOne;
    QList<QWidget*> m_forTwo;
    QLabel* m_explanation;
    QTimer m_timerClock;
    Time m_lastChange{};
};

} // namespace garden
