#pragma once

#include "editor/formats/note.h"
#include "editor/state/workspace.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace garden {

/// The level's rows as text, live in both directions.
///
/// Each good row goes to the board as it is typed. A faulty row is marked, and stays as typed while
/// the board keeps that row's last good tiles, also when the user paints or visits another level.
class LevelTextPanel : public QWidget {
    Q_OBJECT
public:
    explicit LevelTextPanel(Workspace& workspace);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Draft {
        Level level;
        QString text;
    };

    QStringList typedRows() const;
    QList<Note> faults() const;
    void applyTyping();
    void followLevel();
    void switchLevel();
    void showText(const QString& text);
    void showFaults();
    void showHighlights();
    void fitFont();

    Workspace& m_workspace;
    QPlainTextEdit* m_text;
    QLabel* m_note;
    /// The level that the text was last matched with.
    Level m_shown;
    QList<Draft> m_drafts;
    bool m_updating = false;
};

} // namespace garden
