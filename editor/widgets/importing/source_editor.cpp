#include "editor/widgets/importing/source_editor.h"

#include "editor/widgets/look/look.h"

#include <QTextBlock>

namespace garden {

SourceEditor::SourceEditor(const QString& text) {
    setObjectName("importSource");
    setAccessibleName(tr("The text of the file"));
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    QFont letters = letterFont(17);
    letters.setLetterSpacing(QFont::AbsoluteSpacing, 1.5);
    setFont(letters);
    setTabStopDistance(2 * fontMetrics().horizontalAdvance('#'));
    setPlainText(text);
}

void SourceEditor::mark(const Note& problem) {
    const QTextBlock line = document()->findBlockByNumber(problem.row - 1);
    if (!line.isValid()) {
        setExtraSelections({});
        return;
    }
    const Theme& theme = currentTheme();
    QTextEdit::ExtraSelection row{QTextCursor(line), {}};
    row.format.setBackground(theme.dangerWash);
    row.format.setProperty(QTextFormat::FullWidthSelection, true);

    QTextEdit::ExtraSelection letter{QTextCursor(line), {}};
    letter.cursor.setPosition(line.position() + std::clamp(problem.column - 1, 0, line.length() - 1));
    if (problem.column > 0 && !letter.cursor.atBlockEnd())
        letter.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    letter.format.setBackground(theme.danger);
    letter.format.setForeground(theme.panel);
    setExtraSelections({row, letter});
}

void SourceEditor::goToMark() {
    const QList<QTextEdit::ExtraSelection> marks = extraSelections();
    if (marks.isEmpty())
        return;
    QTextCursor cursor = marks.last().cursor;
    cursor.clearSelection();
    setTextCursor(cursor);
    centerCursor();
}

} // namespace garden
