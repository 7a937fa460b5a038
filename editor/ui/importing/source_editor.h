#pragma once

#include "editor/base/note.h"

#include <QPlainTextEdit>
#include <QSet>

#include <map>

namespace garden {

/// A file's text to correct, in even columns, with its rows numbered and its faults marked.
class SourceEditor : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit SourceEditor(const QString& text);

    /// Marks the line and the letter of each fault that has a place.
    void mark(const QList<Note>& faults);
    /// Puts the cursor at the first mark.
    void goToMark();

    /// The numbers to show beside the lines, which count from 1.
    void numberRows(const std::map<int, int>& rowNumbers);
    const std::map<int, int>& rowNumbers() const { return m_rowNumbers; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paintMargin();

    QWidget* m_margin;
    std::map<int, int> m_rowNumbers;
    QSet<int> m_faultyLines;
};

} // namespace garden
