#pragma once

#include <QStringList>
#include <QTextLayout>

namespace garden {

enum class SheetStyle { Plain, Bold, Faint };

/// One space for each run of white space. The spaces that keep French punctuation with its word stay.
QString asOneParagraph(QString words);

/// A paragraph on paper, broken into lines in the same places on every device.
class SheetText {
public:
    SheetText(const QString& words, int size, SheetStyle style, double width,
              Qt::Alignment alignment = Qt::AlignLeft);

    double height() const { return m_height; }
    /// The letters that no font has, which come out as boxes.
    QStringList missingLetters() const;
    void draw(QPainter& painter, QPointF corner) const;

private:
    QTextLayout m_layout;
    SheetStyle m_style;
    double m_height = 0;
};

inline constexpr QRgb faintSheetInk = 0x505050;

} // namespace garden
