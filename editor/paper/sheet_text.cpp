#include "editor/paper/sheet_text.h"

#include "editor/render/theme.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QRawFont>
#include <QRegularExpression>

#include <algorithm>

namespace garden {
namespace {

/// Emoji are such pictures. Qt's PDF writer and its printers keep only a glyph's outline, and they have none.
/// Asking for one also leaves the font unable to draw new glyphs, so it must never reach them.
bool isMadeOfPictures(const QGlyphRun& run) {
    return std::ranges::any_of(QList<const char*>{"CBLC", "sbix", "COLR"},
                               [&](const char* table) { return !run.rawFont().fontTable(table).isEmpty(); });
}

void drawRunAsImage(QPainter& painter, QPointF corner, const QGlyphRun& run) {
    constexpr double sharpness = 2.5;
    const QRectF box = run.boundingRect().adjusted(-4, -4, 4, 4);
    QImage image((box.size() * sharpness).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter imagePainter(&image);
    imagePainter.setRenderHint(QPainter::SmoothPixmapTransform);
    imagePainter.scale(sharpness, sharpness);
    imagePainter.drawGlyphRun(-box.topLeft(), run);
    imagePainter.end();
    painter.drawImage(box.translated(corner), image);
}

/// Where a font has no bold, as Chinese ones often do not, Qt thickens it for its full size. In a small
/// preview that makes blots, which outlines do not.
void drawRunAsOutlines(QPainter& painter, QPointF corner, const QGlyphRun& run) {
    const QList<quint32> glyphs = run.glyphIndexes();
    const QList<QPointF> places = run.positions();
    for (qsizetype index = 0; index < glyphs.size(); ++index)
        painter.fillPath(run.rawFont().pathForGlyph(glyphs[index]).translated(corner + places[index]),
                         painter.pen().color());
}

} // namespace

QString asOneParagraph(QString words) {
    static const QRegularExpression spaces(R"([^\S\x{A0}\x{202F}]+)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    return words.replace(spaces, " ");
}

SheetText::SheetText(const QString& words, int size, SheetStyle style, double width, Qt::Alignment alignment)
    : m_layout(asOneParagraph(words).trimmed(), printFont(size, style == SheetStyle::Bold)), m_style(style) {
    QTextOption option((alignment & Qt::AlignHorizontal_Mask) | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LayoutDirectionAuto);
    option.setUseDesignMetrics(true);
    m_layout.setTextOption(option);
    m_layout.setCacheEnabled(true);
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, m_height + (line.lineNumber() > 0 ? size * 0.14 : 0)});
        m_height = line.y() + line.height();
    }
    m_layout.endLayout();
}

QStringList SheetText::missingLetters() const {
    QStringList missing;
    for (const char32_t code : m_layout.text().toStdU32String()) {
        // Emoji that are newer than Qt count as unassigned.
        const bool isSeen = QChar::isPrint(code) || QChar::category(code) == QChar::Other_NotAssigned;
        if (code >= 0x100 && isSeen && !QFontMetricsF(m_layout.font()).inFontUcs4(code))
            missing << QString::fromUcs4(&code, 1);
    }
    return missing;
}

void SheetText::draw(QPainter& painter, QPointF corner) const {
    painter.setPen(m_style == SheetStyle::Faint ? QColor(faintSheetInk) : QColor(Qt::black));
    const QList<QGlyphRun> runs = m_layout.glyphRuns();
    const bool isBoldPreview =
        m_style == SheetStyle::Bold && painter.paintEngine()->type() == QPaintEngine::Raster;
    if (!isBoldPreview && std::ranges::none_of(runs, isMadeOfPictures)) {
        m_layout.draw(&painter, corner);
        return;
    }
    for (const QGlyphRun& run : runs) {
        if (isMadeOfPictures(run))
            drawRunAsImage(painter, corner, run);
        else if (isBoldPreview)
            drawRunAsOutlines(painter, corner, run);
        else
            painter.drawGlyphRun(corner, run);
    }
}

} // namespace garden
