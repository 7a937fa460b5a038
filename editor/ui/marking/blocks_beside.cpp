#include "editor/ui/marking/blocks_beside.h"

#include "editor/base/text.h"
#include "editor/scratch/script_text.h"
#include "editor/ui/common/look.h"

#include <QPainter>

namespace garden {
namespace {

using scratch::ShownLine;

constexpr double blocksPadding = 8;

QStringList differingIn(const QList<ShownLine>& lines) {
    QStringList differing;
    for (const ShownLine& line : lines) {
        if (line.look == ShownLine::Look::Added && line.text.trimmed() != scratch::missingLine)
            differing << line.text.trimmed();
    }
    return differing;
}

/// The hat and the first few lines that differ, without what lies between and around them. With `showsPlace`,
/// a short line before them stays.
QList<ShownLine> briefly(const QList<ShownLine>& lines, bool showsPlace) {
    constexpr int mostLines = 4;
    constexpr int shortLine = 30;
    QList<ShownLine> brief;
    qsizetype last = -1;
    for (qsizetype index = 0; index < lines.size() && brief.size() < mostLines; ++index) {
        const QString text = lines[index].text.trimmed();
        const bool isPlace = showsPlace && last == 0 && index + 1 < lines.size() &&
                             lines[index + 1].look == ShownLine::Look::Added && text.size() <= shortLine &&
                             !scratch::opensBranch(text) && text != "end";
        if ((index > 0 && lines[index].look != ShownLine::Look::Added && !isPlace) || text == "else")
            continue;
        if (last == 0 && index > 1)
            brief << ShownLine{scratch::skippedLines, ShownLine::Look::Kept};
        brief << ShownLine{text, lines[index].look};
        if (scratch::opensBranch(text))
            brief << ShownLine{scratch::skippedLines, ShownLine::Look::Kept}
                  << ShownLine{"end", ShownLine::Look::Kept};
        last = index;
    }
    return brief;
}

QList<ShownLine> onlyDiffering(const QList<ShownLine>& lines) {
    QList<ShownLine> differing = lines;
    differing.removeIf([](const ShownLine& line) { return line.look != ShownLine::Look::Added; });
    return differing.isEmpty() || differingIn(lines).isEmpty() ? lines : differing;
}

} // namespace

BlocksBeside::BlocksBeside(QString standIn) : m_standIn(std::move(standIn)) {
    setObjectName("blocksBeside");
    setAccessibleName(tr("Their blocks, beside the card's"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

void BlocksBeside::setBlocks(const marking::Explanation& explanation, const QString& theirTitle) {
    m_titles = {theirTitle, Text::tr("On the card")};
    m_pictures.clear();
    m_briefPictures.clear();
    // Where a line has only moved, its place is the difference.
    const QStringList cards = differingIn(explanation.cards);
    const bool hasMoved = std::ranges::any_of(differingIn(explanation.theirs), [&](const QString& line) {
        return cards.contains(line) && !line.startsWith("define");
    });
    QStringList words;
    for (const QList<scratch::ShownLine>& lines : {explanation.theirs, explanation.cards}) {
        if (lines.isEmpty())
            break;
        m_pictures.emplace_back(lines, explanation.isPython);
        m_briefPictures.emplace_back(hasMoved ? lines
                                     : explanation.isPython
                                         ? onlyDiffering(lines)
                                         : briefly(lines, differingIn(explanation.theirs).isEmpty()),
                                     explanation.isPython);
        words << m_titles[std::ssize(m_pictures) - 1];
        for (const scratch::ShownLine& line : lines)
            words << line.text.trimmed();
    }
    setAccessibleDescription(words.join('\n'));
    setVisible(!m_pictures.empty());
    update();
}

std::pair<double, bool> BlocksBeside::fitOf(const Pictures& pictures) const {
    const QSizeF left = pictures[0].size();
    const QSizeF right = pictures.back().size();
    const double largest = std::max(15, fontInfo().pixelSize()) * 1.0 / scratch::BlockPicture::fontSize;
    const auto scaleFor = [&](double across, double down, int rows) {
        return std::min({largest, (width() - (rows == 1 ? 5 : 2) * blocksPadding) / across,
                         (height() - rows * (fontMetrics().height() + 4 + 2 * blocksPadding)) / down});
    };
    if (pictures.size() == 1)
        return {std::max(0.05, scaleFor(left.width(), left.height(), 1)), true};
    // Long lines are larger one above the other.
    const double beside = scaleFor(left.width() + right.width(), std::max(left.height(), right.height()), 1);
    const double stacked = scaleFor(std::max(left.width(), right.width()), left.height() + right.height(), 2);
    return {std::max(0.05, stacked > 1.2 * beside ? stacked : beside), stacked > 1.2 * beside};
}

void BlocksBeside::paintEvent(QPaintEvent* /*event*/) {
    constexpr double padding = blocksPadding;
    if (m_pictures.empty())
        return;
    const bool isTooSmall =
        fitOf(m_pictures).first * scratch::BlockPicture::fontSize < 0.85 * fontInfo().pixelSize();
    const Pictures& pictures = isTooSmall && fitOf(m_briefPictures).first > 1.15 * fitOf(m_pictures).first
                                   ? m_briefPictures
                                   : m_pictures;
    const auto [scale, isStacked] = fitOf(pictures);
    QPainter painter(this);
    if (!m_standIn.isEmpty() && scale * scratch::BlockPicture::fontSize < 0.5 * fontInfo().pixelSize()) {
        painter.setPen(currentTheme().mutedText);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_standIn);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    QFont bold = font();
    bold.setBold(true);
    const double titleHeight = fontMetrics().height() + 4;
    const QSizeF left = pictures[0].size();
    const QSizeF right = pictures.back().size();
    const double spare = (width() - 5 * padding - scale * (left.width() + right.width())) / 2;
    QPointF corner;
    for (std::size_t side = 0; side < pictures.size(); ++side) {
        const QSizeF size = pictures[side].size() * scale;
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
        pictures[side].draw(painter);
        painter.restore();
        corner = isStacked ? card.bottomLeft() : QPointF(card.right() + padding, 0);
    }
}

} // namespace garden
