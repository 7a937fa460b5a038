#include "editor/ui/play/story_text.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QtMath>

namespace garden {

StoryText::StoryText() {
    setObjectName("cardStory");
    setAccessibleName(tr("Story"));
    setReadOnly(true);
    setFocusPolicy(Qt::TabFocus);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setContextMenuPolicy(Qt::NoContextMenu);
    document()->setDocumentMargin(0);
}

void StoryText::tell(const QString& story) {
    // Setting it again would scroll back to its start.
    if (story != std::exchange(m_story, story))
        setPlainText(story);
    setVisible(!story.isEmpty());
}

std::unique_ptr<QTextDocument> StoryText::laidOutAt(int textWidth) const {
    ensurePolished();
    std::unique_ptr<QTextDocument> text(document()->clone());
    text->setDefaultFont(font());
    text->setTextWidth(textWidth);
    return text;
}

int StoryText::wantedWidth() const {
    return std::min(qCeil(laidOutAt(-1)->idealWidth()), 80 * fontMetrics().averageCharWidth());
}

void StoryText::fitInto(QSize room) {
    const std::unique_ptr<QTextDocument> text = laidOutAt(room.width());
    const int needed = qCeil(text->size().height());
    m_lineHeight = qCeil(text->firstBlock().layout()->lineAt(0).height());
    // A single line stands in the middle, like the card's other words.
    setAlignment(needed > m_lineHeight ? Qt::AlignLeft : Qt::AlignHCenter);
    setFixedHeight(std::min(needed, room.height() / m_lineHeight * m_lineHeight));
}

bool StoryText::hasMoreBelow() const {
    return !isHidden() && verticalScrollBar()->value() < verticalScrollBar()->maximum();
}

void StoryText::scrollByLines(int lines) {
    verticalScrollBar()->setValue(verticalScrollBar()->value() + lines * m_lineHeight);
}

} // namespace garden
