#include "editor/classroom/feedback/slips.h"

#include "editor/base/text.h"
#include "editor/marking/excerpt_picture.h"
#include "editor/paper/page_flow.h"
#include "editor/paper/sheet_painter.h"

#include <QPainter>

namespace garden {
namespace {

constexpr double slipPictureWidth = 572;
constexpr double slipPictureHeight = 440;
constexpr double slipGap = 36;
constexpr QRgb slipCommentTint = 0xFFF6D9;

SheetItem slipPicture(const Scene& scene) {
    return {slipPictureHeight, [scene](SheetPainter& sheet, QPointF corner) {
                sheet.picture({corner, QSizeF(slipPictureWidth, slipPictureHeight)}, scene);
            }};
}

/// Words that would be higher than `most` run on in one paragraph, in smaller type.
SheetItem slipParagraphs(const QString& words, int size, double width, double most) {
    QList<SheetItem> paragraphs;
    for (const QString& line : words.split('\n', Qt::SkipEmptyParts))
        paragraphs << SheetItem::text(line, size, width);
    SheetItem column = SheetItem::column(paragraphs, 10);
    if (column.height <= most)
        return column;
    const double height = std::min(most, SheetItem::text(words, size, width).height + 1);
    return {height, [=](SheetPainter& sheet, QPointF corner) {
                sheet.text({corner, QSizeF(width, height)}, words, size);
            }};
}

/// Both at one size, so that they are easy to compare. Long blocks stand one above the other.
SheetItem slipBlocks(const Slip& slip, double width, double room) {
    constexpr double heightOfTitles = 120;
    constexpr double usualHeight = 900;
    constexpr double legibleScale = 0.95;
    const auto scaleFor = [&](double widthShare, double height) {
        return std::min({1.15, widthShare, std::max(usualHeight / height, legibleScale),
                         std::max(200.0, room - heightOfTitles) / height});
    };
    const double half = (width - slipGap) / 2;
    const std::array pictures{marking::ExcerptPicture(slip.code.theirs, slip.code.isPython),
                              marking::ExcerptPicture(slip.code.cards, slip.code.isPython)};
    const QSizeF size = pictures[0].size().expandedTo(pictures[1].size());
    const double beside = scaleFor(half / size.width(), size.height());
    const double above =
        scaleFor(width / size.width(), pictures[0].size().height() + pictures[1].size().height());
    const bool isStacked = slip.code.cards.isEmpty() || (beside < 0.8 && above > beside);
    const double scale = isStacked ? above : beside;
    const std::array titles{slip.code.isPython ? Text::tr("Your lines") : Text::tr("Your blocks"),
                            Text::tr("On the card")};
    QList<SheetItem> sides;
    for (std::size_t side = 0; side < (slip.code.cards.isEmpty() ? 1 : 2); ++side) {
        const SheetItem blocks{pictures[side].size().height() * scale,
                               [picture = pictures[side], scale](SheetPainter& sheet, QPointF corner) {
                                   sheet.painter().save();
                                   sheet.painter().translate(corner);
                                   sheet.painter().scale(scale, scale);
                                   picture.draw(sheet.painter());
                                   sheet.painter().restore();
                               }};
        sides << SheetItem::column({SheetItem::text(titles[side], 28, half, SheetStyle::Bold), blocks}, 8);
    }
    return isStacked ? SheetItem::column(sides, 12)
                     : SheetItem::row({{0, sides[0]}, {half + slipGap, sides[1]}});
}

SheetItem slipItem(const Slip& slip, const QString& title, const QString& pupil, const QString& comment,
                   QSizeF page) {
    const double width = page.width();
    const double left = slip.picture ? slipPictureWidth + slipGap : 0;
    const double wordsWidth = width - left - (slip.fixed ? slipPictureWidth + slipGap / 2 : 0);
    const SheetItem words = SheetItem::column(
        {SheetItem::space(24), SheetItem::text(slip.sentence, 32, wordsWidth), SheetItem::space(8),
         SheetItem::text(slip.adviceTitle, 32, wordsWidth, SheetStyle::Bold),
         slipParagraphs(slip.advice, 32, wordsWidth, 700)},
        6);
    QList<std::pair<double, SheetItem>> middle{{left, words}};
    if (slip.picture)
        middle.append({0, slipPicture(*slip.picture)});
    if (slip.fixed)
        middle.append({width - slipPictureWidth, slipPicture(*slip.fixed)});

    // The page's own title is cut off with its foot.
    const QString subject = slip.subject.isEmpty() ? title : QString(title + " · " + slip.subject);
    const double nameWidth = width * 0.55;
    QList<SheetItem> parts{
        SheetItem::row(
            {{0, SheetItem::text(Text::tr("For %1").arg(pupil.isEmpty() ? QString(14, '_') : pupil), 44,
                                 nameWidth - slipGap, SheetStyle::Bold)},
             {nameWidth,
              {SheetItem::text(subject, 32, width - nameWidth).height + 12,
               [=](SheetPainter& sheet, QPointF corner) {
                   sheet.text({corner + QPointF(0, 12), QSizeF(width - nameWidth, 1000)}, subject, 32,
                              SheetStyle::Faint, Qt::AlignRight);
               }}}}),
    };
    if (!slip.sentence.isEmpty())
        parts << SheetItem::row(middle);
    const qsizetype placeOfBlocks = parts.size();
    if (!comment.trimmed().isEmpty()) {
        const double inner = width - 2 * SheetItem::panelPadding;
        parts << SheetItem::space(8)
              << SheetItem::column(
                     {SheetItem::text(Text::tr("From your teacher"), 28, inner, SheetStyle::Bold),
                      slipParagraphs(comment, 32, inner, 1000)},
                     4)
                     .onPanel(width, slipCommentTint);
    }
    parts << SheetItem{slipGap, [width](SheetPainter& sheet, QPointF corner) {
                           sheet.line(corner + QPointF(0, slipGap), corner + QPointF(width, slipGap),
                                      Qt::DashLine);
                       }};
    if (!slip.code.theirs.isEmpty())
        parts.insert(placeOfBlocks,
                     slipBlocks(slip, width, page.height() - SheetItem::column(parts, 4).height));
    return SheetItem::column(parts, 4);
}

} // namespace

Booklet slipPages(const QString& title, const QList<PupilSlips>& pupils, Paper paper) {
    requireFont();
    const InLanguage forClass(pupils.value(0).language);
    PageFlow flow(title, paper);
    flow.newPage(Text::tr("Feedback"));
    for (const PupilSlips& pupil : pupils) {
        for (const Slip& slip : pupil.slips)
            flow.add(slipItem(slip, title, pupil.name,
                              &slip == &pupil.slips.first() ? pupil.comment : QString(), roomOnPage(paper)),
                     slipGap);
    }
    return flow.booklet();
}

} // namespace garden
