#include "editor/marking/excerpt_picture.h"

#include "editor/render/theme.h"

#include <QPainter>

namespace garden::marking {
namespace {

using scratch::ShownLine;

constexpr double codeLineHeight = 42;
constexpr double codePadding = 10;

QFont codeFont() {
    return printFixedFont(scratch::BlockPicture::fontSize);
}

} // namespace

ExcerptPicture::ExcerptPicture(const QList<ShownLine>& lines, bool isPython) : m_lines(lines) {
    if (!isPython)
        m_blocks.emplace(lines).frameAddedLines();
}

QSizeF ExcerptPicture::size() const {
    if (m_blocks)
        return m_blocks->size();
    double width = 1;
    for (const ShownLine& line : m_lines)
        width = std::max(width, QFontMetricsF(codeFont()).horizontalAdvance(line.text));
    return {width + 2 * codePadding, codeLineHeight * static_cast<double>(m_lines.size()) + 4};
}

void ExcerptPicture::draw(QPainter& painter) const {
    if (m_blocks) {
        m_blocks->draw(painter);
        return;
    }
    const auto topOf = [](qsizetype line) { return 2 + codeLineHeight * static_cast<double>(line); };
    const auto differs = [this](qsizetype line) {
        return line >= 0 && line < m_lines.size() && m_lines[line].look == ShownLine::Look::Added;
    };
    painter.save();
    painter.setFont(codeFont());
    for (qsizetype line = 0; line < m_lines.size(); ++line) {
        if (differs(line) && !differs(line - 1)) {
            qsizetype end = line;
            while (differs(end))
                ++end;
            painter.setPen(QPen(QColor(scratch::removedInk), 3));
            painter.setBrush(QColor(0xFFF6D9));
            painter.drawRoundedRect(QRectF(QPointF(2, topOf(line)), QPointF(size().width() - 2, topOf(end))),
                                    6, 6);
        }
        const bool isMissing = m_lines[line].text == scratch::missingLine;
        painter.setPen(QColor(differs(line) ? 0x000000 : 0x666666));
        painter.drawText(
            QPointF(isMissing ? size().width() / 2 : codePadding, topOf(line) + 0.7 * codeLineHeight),
            m_lines[line].text);
    }
    painter.restore();
}

} // namespace garden::marking
