#include "editor/kit/kit_pages.h"

#include "editor/base/text.h"
#include "editor/kit/lesson.h"
#include "editor/kit/listings.h"
#include "editor/kit/preparations.h"
#include "editor/kit/step_files.h"
#include "editor/paper/sheet_painter.h"

namespace garden::kit {
namespace {

SheetItem cardHeading(const Kit& kit, Step step, double width) {
    const double inner = width - 2 * SheetItem::panelPadding;
    const SheetItem from =
        step == Start
            ? SheetItem::text(
                  Text::tr("Open %1, and save it under your own name. Read its code on this card, and go to "
                           "“Try it”. The numbered list is only for building it all yourself.")
                      .arg(stepFileName(kit.code, step)),
                  smallSize, inner, SheetStyle::Bold)
            : SheetItem::text(Text::tr("Go on with your own game. If you were away, open %1.")
                                  .arg(stepFileName(kit.code, allSteps.at(step - 1))),
                              smallSize, inner, SheetStyle::Faint);
    return SheetItem::column({SheetItem::text(stepHeading(step), titleSize, inner, SheetStyle::Bold),
                              SheetItem::text(lessonOf(step, kit.code, kit.levels).idea, pupilSize, inner),
                              from},
                             12)
        .onPanel(width, greenTint);
}

/// How to read the listing.
QStringList listingKey(const QList<Passage>& passages, Step step, KitCode code) {
    const bool isScratch = code == KitCode::Scratch;
    const QString spaces = Text::tr("Type the spaces at the start of each line too: they come in fours. You "
                                    "need not type a comment, which starts with #.");
    if (step == Start)
        return {isScratch ? Text::tr("Build these scripts.") : spaces};
    QString key =
        isScratch
            ? Text::tr(
                  "Add the bright blocks. The pale ones are there already, and … stands for more of them.")
            : Text::tr(
                  "Add the lines with +. The grey ones are there already, and … stands for more of them.");
    const auto removes = [](const Passage& passage) {
        return std::ranges::count(passage.lines, ShownLine::Look::Removed, &ShownLine::look) > 0;
    };
    if (std::ranges::any_of(passages, removes))
        key += ' ' + Text::tr("Take out any with ×.");
    return step == Walls && !isScratch ? QStringList{key, spaces} : QStringList{key};
}

SheetItem taskList(const QStringList& tasks, double width) {
    QList<SheetItem> items;
    for (const QString& task : tasks)
        items << SheetItem::point(QString::number(items.size() + 1) + '.', task, smallSize + 1, width);
    return SheetItem::column(items, 8);
}

SheetItem lettersBesidePicture(const Grid& grid, const Artwork& artwork, double width) {
    const QSizeF size(588, 452);
    return {size.height(), [=](SheetPainter& sheet, QPointF corner) {
                const QRectF middle(corner + QPointF(width / 2 - 60, 44), QSizeF(120, size.height() - 44));
                sheet.letters({QPointF(middle.left() - size.width(), corner.y()), size}, grid);
                sheet.text(middle, "→", titleSize, SheetStyle::Bold, Qt::AlignCenter);
                sheet.picture({QPointF(middle.right(), corner.y()), size}, Scene(grid, artwork));
            }};
}

SheetItem cardEnding(const Kit& kit, Step step, double width) {
    const QSizeF pictureSize(476, 368);
    const double wordsWidth = width - 2 * SheetItem::panelPadding - pictureSize.width() - 30;
    const Lesson lesson = lessonOf(step, kit.code, kit.levels);
    const auto heading = [&](const QString& text) {
        return SheetItem::text(text, headingSize, wordsWidth, SheetStyle::Bold);
    };
    const auto body = [&](const QString& text) { return SheetItem::text(text, pupilSize - 2, wordsWidth); };
    const SheetItem picture{pictureSize.height(),
                            [pictureSize, scene = Scene::ofLevel(lesson.picture).drawnWith(kit.artwork)](
                                SheetPainter& sheet, QPointF corner) {
                                sheet.picture({corner, pictureSize}, scene);
                            }};
    const SheetItem text =
        SheetItem::column({heading(Text::tr("Try it")), body(lesson.trial), body(lesson.sight),
                           SheetItem::space(2), heading(Text::tr("Challenge")), body(lesson.challenge)},
                          8);
    return SheetItem::row({{0, text}, {wordsWidth + 30, picture}}).onPanel(width, 0xFFFFFF);
}

} // namespace

Booklet cardPages(const Kit& kit) {
    const StepSource source(kit.code, kit.levels);
    PageFlow flow(kit.title, kit.paper);
    for (const Step step : kit.cardSteps) {
        QList<Passage> passages = changedPassages(source, step);
        const QStringList tasks = preparations(source, step, kit.levels) +
                                  listingKey(passages, step, kit.code) + tidyingUp(passages);
        passages.removeIf(std::mem_fn(&Passage::isDeletedScript));
        const SheetItem ending = cardEnding(kit, step, flow.width());
        flow.newPage(Text::tr("Cards"), SheetItem::text(Text::tr("%1 (continued)").arg(stepHeading(step)),
                                                        headingSize, flow.width(), SheetStyle::Faint));
        flow.add(cardHeading(kit, step, flow.width()), 26);
        if (step == Walls)
            flow.add(lettersBesidePicture(kit.levels.first().grid, kit.artwork, flow.width()), 26);
        flow.add(taskList(tasks, flow.width()), 26);
        // The code is as large as it can be on the fewest pages.
        QList<PageFlow> tries;
        for (const double scale : {1.25, 1.12, 1.0, 0.92}) {
            tries << flow;
            (kit.code == KitCode::Scratch ? addScratchListing : addPythonListing)(tries.last(), passages,
                                                                                  scale);
            tries.last().add(ending);
        }
        flow = std::ranges::min(tries, {}, &PageFlow::pageCount);
    }
    return flow.booklet();
}

} // namespace garden::kit
