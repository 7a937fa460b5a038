#include "editor/kit/listings.h"

#include "editor/base/text.h"
#include "editor/kit/kit_pages.h"
#include "editor/paper/sheet_painter.h"
#include "editor/render/theme.h"

#include <QPainter>

namespace garden::kit {
namespace {

constexpr double markRoom = 36;
constexpr double roomBetweenScripts = 36;

/// `middle` is at the left of the margin.
void drawChangeMark(QPainter& painter, QPointF middle, ShownLine::Look look) {
    if (look == ShownLine::Look::Kept)
        return;
    const bool isAdded = look == ShownLine::Look::Added;
    painter.setPen(isAdded ? QColor(Qt::black) : QColor(scratch::removedInk));
    painter.setFont(printFont(30, true));
    painter.drawText(middle + QPointF(0, 11), isAdded ? "+" : "×");
}

bool isAllNew(const Passage& passage) {
    return std::ranges::all_of(passage.lines,
                               [](const ShownLine& line) { return line.look == ShownLine::Look::Added; });
}

struct ScriptItem {
    double width;
    SheetItem item;
};

ScriptItem scriptItem(const Passage& passage, double widest, double largestScale) {
    constexpr double narrowestCaption = 480;
    const scratch::BlockPicture picture(passage.lines);
    const bool hasMarks = !isAllNew(passage);
    const double margin = hasMarks ? markRoom : 0;
    const double scale = std::min(largestScale, (widest - margin) / picture.size().width());
    SheetItem blocks{picture.size().height() * scale, [=](SheetPainter& sheet, QPointF corner) {
                         QPainter& painter = sheet.painter();
                         for (const scratch::BlockPicture::Row& row : picture.rows()) {
                             if (hasMarks)
                                 drawChangeMark(painter, corner + QPointF(0, row.box.center().y() * scale),
                                                row.line.look);
                         }
                         painter.save();
                         painter.translate(corner + QPointF(margin, 0));
                         painter.scale(scale, scale);
                         picture.draw(painter);
                         painter.restore();
                     }};
    const double width = margin + picture.size().width() * scale;
    if (passage.caption.isEmpty())
        return {width, blocks};
    const double wider = std::max(width, narrowestCaption);
    return {wider, SheetItem::column({SheetItem::text(passage.caption, smallSize, wider), blocks}, 8)};
}

/// As high up as it can go below those placed so far, and then as far left.
QPointF freePlace(const QList<QRectF>& placed, double itemWidth, double width) {
    QList<double> lefts{0};
    for (const QRectF& box : placed)
        lefts << box.right() + roomBetweenScripts;
    std::ranges::sort(lefts);
    std::optional<QPointF> best;
    for (const double left : lefts) {
        double top = 0;
        for (const QRectF& box : placed) {
            if (box.left() < left + itemWidth + roomBetweenScripts && left < box.right() + roomBetweenScripts)
                top = std::max(top, box.bottom() + roomBetweenScripts);
        }
        if (!best || (left + itemWidth <= width && top < best->y()))
            best = {left, top};
    }
    return best.value_or(QPointF());
}

/// Takes as many scripts as fit, and at least one. Unless it `keepsOrder`, later ones fill the gaps.
SheetItem takePackedScripts(QList<ScriptItem>& scripts, QSizeF room, bool keepsOrder = false) {
    QList<QRectF> placed;
    QList<std::pair<double, SheetItem>> packed;
    QList<ScriptItem> left;
    for (const ScriptItem& script : std::as_const(scripts)) {
        const QRectF box(freePlace(placed, script.width, room.width()),
                         QSizeF(script.width, script.item.height));
        if ((box.bottom() > room.height() && !placed.isEmpty()) || (keepsOrder && !left.isEmpty())) {
            left << script;
        } else {
            placed << box;
            packed << std::pair(box.left(), SheetItem::column({SheetItem::space(box.top()), script.item}));
        }
    }
    scripts = left;
    return SheetItem::row(packed);
}

/// In the order given, unless it saves much room to take the tallest or the widest first.
SheetItem takeBestPacked(QList<ScriptItem>& scripts, QSizeF room) {
    std::array orders{scripts, scripts};
    std::ranges::stable_sort(orders[0], std::greater(),
                             [](const ScriptItem& script) { return script.item.height; });
    std::ranges::stable_sort(orders[1], std::greater(), &ScriptItem::width);
    SheetItem best = takePackedScripts(scripts, room);
    for (QList<ScriptItem>& order : orders) {
        const SheetItem packed = takePackedScripts(order, room);
        if (order.isEmpty() && (!scripts.isEmpty() || packed.height < 0.85 * best.height)) {
            best = packed;
            scripts.clear();
        }
    }
    return best;
}

SheetItem pythonLine(const ShownLine& line, double width, double scale, bool hasMarks) {
    const int size = qRound(29 * scale);
    const double height = 40 * scale;
    const QString code = line.text.trimmed();
    const QFontMetricsF metrics(printFixedFont(size));
    const double left = markRoom + 6 + metrics.horizontalAdvance(line.indent());
    // A long line gets smaller letters, but keeps its indentation.
    const int fitting =
        std::min(size, static_cast<int>(size * (width - left - 6) / metrics.horizontalAdvance(code)));
    return {height, [=](SheetPainter& sheet, QPointF corner) {
                using Look = ShownLine::Look;
                QPainter& painter = sheet.painter();
                const bool isComment = code.startsWith('#');
                const bool isNewCode = line.look == Look::Added && !isComment;
                if (line.look == Look::Added && hasMarks)
                    painter.fillRect(QRectF(corner, QSizeF(width, height + 0.5)), QColor(yellowTint));
                if (hasMarks && !isComment)
                    drawChangeMark(painter, corner + QPointF(4, height / 2), line.look);
                QFont font = printFixedFont(fitting, isNewCode && hasMarks);
                font.setStrikeOut(line.look == Look::Removed);
                painter.setFont(font);
                painter.setPen(line.look == Look::Removed ? scratch::removedInk
                               : line.look == Look::Kept  ? 0x707070
                               : isComment                ? 0x1B5230
                                                          : 0x000000);
                painter.drawText(corner + QPointF(left, 0.75 * height), code);
            }};
}

} // namespace

void addScratchListing(PageFlow& flow, const QList<Passage>& changed, double scale) {
    QList<Passage> passages = changed;
    // Over several pages, a pupil needs the building order: first the new scripts, which the others use.
    constexpr int mostInAnyOrder = 16;
    const bool isLong = passages.size() > mostInAnyOrder;
    if (isLong)
        std::stable_partition(passages.begin(), passages.end(), isAllNew);
    for (auto first = passages.begin(); first != passages.end();) {
        const QString sprite = first->sprite;
        QList<ScriptItem> scripts;
        for (; first != passages.end() && first->sprite == sprite; ++first)
            scripts << scriptItem(*first, flow.width(), scale);
        const SheetItem heading = SheetItem::text(
            sprite == "Stage" ? Text::tr("In the Stage") : Text::tr("In the sprite %1").arg(sprite),
            headingSize, flow.width(), SheetStyle::Bold);
        while (!scripts.isEmpty()) {
            const double above = heading.height + 10;
            const auto fits = [&](const ScriptItem& script) {
                return above + script.item.height <= flow.roomLeft();
            };
            if (!fits(scripts.first()))
                flow.turnPage();
            const QSizeF room(flow.width(), flow.roomLeft() - above);
            const SheetItem packed =
                isLong ? takePackedScripts(scripts, room, true) : takeBestPacked(scripts, room);
            flow.add(SheetItem::column({heading, packed}, 10), roomBetweenScripts);
        }
    }
}

void addPythonListing(PageFlow& flow, const QList<Passage>& passages, double scale) {
    const bool hasMarks = !std::ranges::all_of(passages, isAllNew);
    for (const Passage& passage : passages) {
        QList<SheetItem> lines;
        for (const ShownLine& line : passage.lines)
            lines << pythonLine(line, flow.width(), scale, hasMarks);
        flow.add(SheetItem::column(lines), 22);
    }
}

} // namespace garden::kit
