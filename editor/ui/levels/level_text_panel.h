#pragma once

#include "editor/base/note.h"
#include "editor/document/workspace.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace garden {

/// The level's rows as text, live in both directions.
///
/// Unfinished text is marked, and stays as typed: see typed_text.h.
class LevelTextPanel : public QWidget {
    Q_OBJECT
public:
    explicit LevelTextPanel(Workspace& workspace);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QList<Note> faults() const;
    /// What Undo and Redo mean here, where that differs from the document's; otherwise null.
    std::function<void()> ownMeaningOf(const QKeyEvent& key) const;
    bool showsDocumentsText() const;
    void noteSelection();
    void applyTyping();
    void showText();
    void showFaults();
    void showHighlights();
    void fitFont();

    Workspace& m_workspace;
    QPlainTextEdit* m_text;
    QLabel* m_note;
    QPushButton* m_discard;
    /// The history's index when the user last came into the text.
    int m_stepOnEntering = -1;
    /// The next letter or paste replaces all of the text.
    bool m_isAllSelected = false;
    bool m_updating = false;
};

} // namespace garden
