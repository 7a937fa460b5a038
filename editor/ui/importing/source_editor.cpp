#include "editor/ui/importing/source_editor.h"

#include "editor/ui/common/look.h"

#include <QPainter>
#include <QTextBlock>

namespace garden {

SourceEditor::SourceEditor(const QString& text) : m_margin(new QWidget(this)) {
    setObjectName("importSource");
    setAccessibleName(tr("The text of the file"));
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    QFont letters = letterFont(17);
    letters.setLetterSpacing(QFont::AbsoluteSpacing, 1.5);
    setFont(letters);
    setTabStopDistance(2 * fontMetrics().horizontalAdvance('#'));
    setPlainText(text);

    constexpr int marginWidth = 30;
    setViewportMargins(marginWidth, 0, 0, 0);
    m_margin->setFixedWidth(marginWidth);
    m_margin->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));
}

void SourceEditor::mark(const QList<Note>& faults) {
    // More would slow down the typing, and come up as the first are mended.
    constexpr qsizetype mostMarks = 300;
    const Theme& theme = currentTheme();
    QList<QTextEdit::ExtraSelection> marks;
    m_faultyLines.clear();
    for (const Note& fault : faults.mid(0, mostMarks)) {
        const QTextBlock line = document()->findBlockByNumber(fault.row - 1);
        if (!line.isValid())
            continue;
        QTextEdit::ExtraSelection row{QTextCursor(line), {}};
        row.format.setBackground(theme.dangerWash);
        row.format.setProperty(QTextFormat::FullWidthSelection, true);
        // A second wash would cover the line's first letter.
        if (!m_faultyLines.contains(fault.row))
            marks << row;
        m_faultyLines << fault.row;

        QTextEdit::ExtraSelection letter{QTextCursor(line), {}};
        letter.cursor.setPosition(line.position() + std::clamp(fault.column - 1, 0, line.length() - 1));
        if (fault.column > 0 && !letter.cursor.atBlockEnd())
            letter.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        letter.format.setBackground(theme.danger);
        letter.format.setForeground(theme.panel);
        marks << letter;
    }
    setExtraSelections(marks);
}

void SourceEditor::goToMark() {
    const QList<QTextEdit::ExtraSelection> marks = extraSelections();
    if (marks.isEmpty())
        return;
    QTextCursor cursor = marks.at(1).cursor;
    cursor.clearSelection();
    setTextCursor(cursor);
    centerCursor();
}

void SourceEditor::numberRows(const std::map<int, int>& rowNumbers) {
    m_rowNumbers = rowNumbers;
    m_margin->update();
}

void SourceEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    const QRect text = viewport()->geometry();
    m_margin->setGeometry(text.left() - m_margin->width(), text.top(), m_margin->width(), text.height());
}

bool SourceEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_margin || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintMargin();
    return true;
}

void SourceEditor::paintMargin() {
    const Theme& theme = currentTheme();
    QPainter painter(m_margin);
    painter.setFont(letterFont(13));
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const QRectF box = blockBoundingGeometry(line).translated(contentOffset());
        if (box.top() > m_margin->height())
            break;
        const auto number = m_rowNumbers.find(line.blockNumber() + 1);
        if (number == m_rowNumbers.end())
            continue;
        painter.setPen(m_faultyLines.contains(number->first) ? theme.danger : theme.mutedText);
        painter.drawText(QRectF(0, box.top(), m_margin->width() - 6, fontMetrics().height()),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(number->second));
    }
}

} // namespace garden
