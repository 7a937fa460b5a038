#include "editor/ui/marking/blocks_beside.h"

#include "editor/base/text.h"
#include "editor/ui/common/look.h"

#include <QPainter>

namespace garden {

BlocksBeside::BlocksBeside() {
    setObjectName("blocksBeside");
    setAccessibleName(tr("Their blocks, beside the card's"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

void BlocksBeside::setBlocks(const marking::Explanation& explanation, const QString& theirTitle) {
    m_titles = {theirTitle, Text::tr("On the card")};
    m_pictures.clear();
    QStringList words;
    for (const QList<scratch::ShownLine>& lines : {explanation.theirs, explanation.cards}) {
        if (lines.isEmpty())
            break;
        m_pictures.emplace_back(lines).frameAddedLines();
        words << m_titles[std::ssize(m_pictures) - 1];
        for (const scratch::ShownLine& line : lines)
            words << line.text.trimmed();
    }
    setAccessibleDescription(words.join('\n'));
    setVisible(!m_pictures.empty());
    update();
}

void BlocksBeside::paintEvent(QPaintEvent* /*event*/) {
    constexpr double padding = 8;
    if (m_pictures.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont bold = font();
    bold.setBold(true);
    const double titleHeight = fontMetrics().height() + 4;
    const QSizeF left = m_pictures[0].size();
    const QSizeF right = m_pictures[1].size();
    const double largest = std::max(15, fontInfo().pixelSize()) * 1.0 / scratch::BlockPicture::fontSize;
    const auto scaleFor = [&](double across, double down, int rows) {
        return std::min({largest, (width() - (rows == 1 ? 5 : 2) * padding) / across,
                         (height() - rows * (titleHeight + 2 * padding)) / down});
    };
    // Long lines are larger one above the other.
    const double beside = scaleFor(left.width() + right.width(), std::max(left.height(), right.height()), 1);
    const double stacked = scaleFor(std::max(left.width(), right.width()), left.height() + right.height(), 2);
    const bool isStacked = stacked > 1.25 * beside;
    const double scale = std::max(0.05, isStacked ? stacked : beside);
    const double spare = (width() - 5 * padding - scale * (left.width() + right.width())) / 2;
    QPointF corner;
    for (std::size_t side = 0; side < m_pictures.size(); ++side) {
        const QSizeF size = m_pictures[side].size() * scale;
        const QRectF card(corner + QPointF(0, titleHeight),
                          isStacked ? QSizeF(width(), size.height() + 2 * padding)
                                    : QSizeF(size.width() + spare + 2 * padding,
                                             scale * std::max(left.height(), right.height()) + 2 * padding));
        painter.setFont(bold);
        painter.setPen(currentTheme().mutedText);
        painter.drawText(QRectF(corner, QSizeF(card.width(), titleHeight)), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(m_titles[static_cast<qsizetype>(side)],
                                                          Qt::ElideRight, static_cast<int>(card.width())));
        // Scratch's own workspace is light in any theme.
        painter.setPen(currentTheme().line);
        painter.setBrush(QColor(0xF9F9F9));
        painter.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
        painter.save();
        painter.translate(card.topLeft() + QPointF(padding, padding));
        painter.scale(scale, scale);
        m_pictures[side].draw(painter);
        painter.restore();
        corner = isStacked ? card.bottomLeft() : QPointF(card.right() + padding, 0);
    }
}

} // namespace garden
