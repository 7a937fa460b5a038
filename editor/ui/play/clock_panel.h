#pragma once

#include "editor/document/play_controller.h"

#include <QWidget>

class QButtonGroup;
class QLabel;

namespace garden {

class BlocksView;

/// The three clocks to choose from, what the chosen one does to the beat, and its blocks.
class ClockPanel : public QWidget {
    Q_OBJECT
public:
    /// The objectNames of its controls begin with `prefix`.
    ClockPanel(PlayController& play, const QString& prefix);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeWorkRow(const QString& prefix);
    void refresh();

    PlayController& m_play;
    QButtonGroup* m_kinds;
    QWidget* m_workRow;
    QLabel* m_sentence;
    BlocksView* m_blocks;
    std::optional<Clock::Kind> m_drawnKind;
};

} // namespace garden
