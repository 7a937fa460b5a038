#pragma once

#include <QTextEdit>

namespace garden {

/// A pack's opening or ending on a card: plain text, which scrolls if it is long. It is hidden while empty.
class StoryText : public QTextEdit {
    Q_OBJECT
public:
    StoryText();

    void tell(const QString& story);
    /// That of its longest line, up to what is easy to read.
    int wantedWidth() const;
    /// Takes the height that the story needs at this width, or as many whole lines as fit.
    void fitInto(QSize room);

    bool hasMoreBelow() const;
    void turnPage() { scrollByLines(std::max(1, viewport()->height() / m_lineHeight)); }
    void scrollByLines(int lines);

private:
    /// Laid out apart, since the widget's own follows its present size.
    std::unique_ptr<QTextDocument> laidOutAt(int textWidth) const;

    QString m_story;
    int m_lineHeight = 1;
};

} // namespace garden
