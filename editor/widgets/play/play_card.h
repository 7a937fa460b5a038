#pragma once

#include "editor/state/workspace.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace garden {

class BoardView;

/// The card over the board for the title, "Level 2!", a pause, a crash and a win.
class PlayCard : public QFrame {
    Q_OBJECT
public:
    PlayCard(Workspace& workspace, BoardView& board);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Words {
        QString headline;
        QString detail;
        QString button;
    };

    /// The sentences that name keys are left out on a projector, which may have none.
    QString withKeys(const QString& words, const QString& keys) const;
    QString pilotsLine() const;
    /// Whether a demonstration has just come to its end.
    bool hasShownTrap(const PlaySession& session) const;
    Words lessonOfTrap() const;
    /// One line at the top edge, which leaves the board free for painting or watching.
    QString strip(const PlaySession& session) const;
    Words words(const PlaySession& session) const;
    void refresh();
    /// A title may hold line breaks and 200 letters, and must leave the buttons in view.
    void showShortened(QLabel& label, const QString& text);
    /// Under the board if there is room.
    void showStrip(const QString& line);
    /// The place that hides less of the head and the apple.
    QRectF clearerOf(const QRectF& preferred, const QRectF& other) const;
    void place();

    const PackDocument& m_document;
    const ViewState& m_view;
    PlayController& m_play;
    BoardView& m_board;
    QLabel* m_strip;
    QLabel* m_headline;
    QLabel* m_detail;
    QPushButton* m_button;
    QPushButton* m_again;
};

} // namespace garden
