#include "editor/paper/handouts.h"

#include "core/model/level.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/packs/writing.h"
#include "editor/paper/sheet_painter.h"

#include <QRectF>

#include <set>

namespace garden {
namespace {

constexpr double panelLegendRoom = 90;

bool needsWholeSheet(const Grid& grid) {
    return grid.width() > 24 || grid.height() > 18;
}

bool hasLongHint(const Level& level) {
    return characterCount(toQString(level.hint)) > 240;
}

std::vector<Tile> tilesInLegend(const Grid& grid) {
    std::vector<Tile> tiles;
    std::ranges::copy_if(allTiles, std::back_inserter(tiles),
                         [&](Tile tile) { return !grid.cellsOf(tile).empty(); });
    return tiles;
}

/// Takes a strip off the top of `box`.
QRectF takePanelStrip(QRectF& box, double height) {
    const QRectF strip(box.topLeft(), QSizeF(box.width(), height));
    box.setTop(strip.bottom());
    return strip;
}

/// Room for two grids: side by side, or one above the other for a large board.
std::pair<QRectF, QRectF> panelHalves(QRectF box, const Grid& grid, double firstShare) {
    if (needsWholeSheet(grid)) {
        const QRectF upper = takePanelStrip(box, box.height() / 2);
        return {upper.adjusted(0, 0, 0, -20), box.adjusted(0, 20, 0, 0)};
    }
    const double split = box.width() * firstShare;
    return {box.adjusted(0, 0, split - box.width() - 15, 0), box.adjusted(split + 15, 0, 0, 0)};
}

void drawPanelLegend(SheetPainter& sheet, const QRectF& box, double below, const std::vector<Tile>& tiles) {
    sheet.legend({box.left() + 44, below + 34, box.width() - 44, 52}, tiles);
}

/// A heading, a line for the pupil's name, and the task.
void drawTaskHeading(SheetPainter& sheet, QRectF& box, const QString& heading, const QString& task) {
    const QRectF top = takePanelStrip(box, 80);
    sheet.text(top.adjusted(0, 0, -680, 0), heading, 48, SheetStyle::Bold);
    sheet.text({top.right() - 660, top.top() + 20, 130, 44}, Text::tr("Name"), 30, SheetStyle::Faint,
               Qt::AlignRight);
    sheet.line({top.right() - 515, top.top() + 56}, {top.right(), top.top() + 56});
    sheet.text(takePanelStrip(box, 64), task, 34);
}

QString cardFacts(const Level& level) {
    const Rules& rules = level.rules;
    QStringList facts{rules.goal == 0             ? Text::tr("Eat as much as you can.")
                      : rules.food == Food::Mouse ? Text::tr("Mice to catch: %1.").arg(rules.goal)
                                                  : Text::tr("Apples to eat: %1.").arg(rules.goal),
                      level.isForTwo()
                          ? describeStarts(level)
                          : Text::tr("Start at %1, heading %2.")
                                .arg(describeCell(level.start.head), describeHeading(level.start.heading))};
    if (level.isForTwo())
        facts << Text::tr("Blue has spots and the arrow keys. Orange has stripes and W A S D.");
    if (level.isForTwo() && rules.bothCrash == BothCrash::LongerWins)
        facts << Text::tr("If both crash, the longer snake wins.");
    if (rules.edges == Edges::Wall)
        facts << Text::tr("The edge is a crash.");
    if (!level.author.empty())
        facts << Text::tr("By %1").arg(toQString(level.author));
    return facts.join(' ');
}

void drawLevelCard(SheetPainter& sheet, QRectF box, const Level& level, const QString& title) {
    sheet.text(takePanelStrip(box, 76), title, 54, SheetStyle::Bold);
    sheet.text(takePanelStrip(box, level.isForTwo() ? 96 : 56), cardFacts(level), 30, SheetStyle::Faint);
    const double hintRoom = hasLongHint(level) ? 620 : 100;
    const auto halves = panelHalves(box.adjusted(0, 0, 0, -panelLegendRoom - hintRoom), level.grid, 0.58);
    const double bottom = std::max(sheet.picture(halves.first, Scene::ofLevel(level)),
                                   sheet.letters(halves.second, level.grid));
    drawPanelLegend(sheet, box, bottom, tilesInLegend(level.grid));
    box.setTop(bottom + panelLegendRoom + 20);
    if (!level.hint.empty())
        sheet.text(box, Text::tr("Hint: %1").arg(toQString(level.hint)), 36);
}

void drawExercise(SheetPainter& sheet, QRectF box, HandoutPart part, const Level& level,
                  const QString& title) {
    const bool fromLetters = part == HandoutPart::LettersToPicture;
    drawTaskHeading(sheet, box, title,
                    fromLetters ? Text::tr("Letters to picture: draw this level in the empty grid.")
                                : Text::tr("Picture to letters: write the letter for each square."));
    const auto halves = panelHalves(box.adjusted(0, 0, 0, -panelLegendRoom), level.grid, 0.4);
    if (fromLetters)
        sheet.letters(halves.first, level.grid);
    else
        sheet.picture(halves.first, Scene(level.grid));
    drawPanelLegend(sheet, box, sheet.blankGrid(halves.second, level.grid), tilesInLegend(level.grid));
}

void drawEmptyGarden(SheetPainter& sheet, QRectF box, const Grid& grid) {
    drawTaskHeading(sheet, box, Text::tr("Design your own level"),
                    Text::tr("Write or draw in the squares. Portals come in pairs."));
    drawPanelLegend(sheet, box, sheet.blankGrid(box.adjusted(0, 0, 0, -panelLegendRoom), grid),
                    {Tile::Grass, Tile::Wall, Tile::Gravel, Tile::PortalO});
}

void drawAnswer(SheetPainter& sheet, QRectF box, const Level& level, const QString& title) {
    sheet.text(takePanelStrip(box, 62), Text::tr("Answers: %1").arg(title), 40, SheetStyle::Bold);
    const auto halves = panelHalves(box, level.grid, 0.5);
    sheet.picture(halves.first, Scene(level.grid));
    sheet.letters(halves.second, level.grid);
}

/// How much of a page's height that part needs for this level: a third, a half or all.
double handoutPanelShare(HandoutPart part, const Level& level) {
    if (needsWholeSheet(level.grid) || (part == HandoutPart::Cards && hasLongHint(level)))
        return 1;
    return part == HandoutPart::AnswerKey ? 1.0 / 3 : 0.5;
}

/// `index` counts from 0.
void drawHandoutPanel(SheetPainter& sheet, const QRectF& box, HandoutPart part, const Level& level,
                      int index) {
    const QString title = level.name.empty() ? levelTitle(level, index)
                                             : QString::number(index + 1) + ". " + toQString(level.name);
    switch (part) {
    case HandoutPart::Cards: drawLevelCard(sheet, box, level, title); break;
    case HandoutPart::BlankGrids: drawEmptyGarden(sheet, box, level.grid); break;
    case HandoutPart::LettersToPicture:
    case HandoutPart::PictureToLetters: drawExercise(sheet, box, part, level, title); break;
    case HandoutPart::AnswerKey: drawAnswer(sheet, box, level, title); break;
    }
}

constexpr double roomAroundCut = 40;

/// One level's card, exercise or answer: a half, a third or all of a page.
struct HandoutPanel {
    SharedLevel level;
    int levelIndex;
    /// Shares of the page's height.
    double top;
    double height;
};

std::vector<std::vector<HandoutPanel>> panelsByPage(const Pack& pack, HandoutPart part) {
    std::vector<std::vector<HandoutPanel>> pages;
    double used = 1;
    const auto add = [&](int index, double share) {
        if (used + share > 1.01) {
            pages.emplace_back();
            used = 0;
        }
        pages.back().push_back({pack.levels[index], index, used, share});
        used += share;
    };
    std::set<std::pair<int, int>> blankSizes;
    for (int index = 0; index < pack.levelCount(); ++index) {
        const Level& level = *pack.levels[index];
        const double share = handoutPanelShare(part, level);
        if (part != HandoutPart::BlankGrids) {
            add(index, share);
        } else if (blankSizes.emplace(level.grid.width(), level.grid.height()).second) {
            // A full page for each size, ready for the copier.
            add(index, share);
            if (share < 1)
                add(index, share);
        }
    }
    return pages;
}

void drawPanels(SheetPainter& sheet, const std::vector<HandoutPanel>& panels, HandoutPart part, QSizeF room) {
    const double height = room.height() + roomAroundCut;
    for (const HandoutPanel& panel : panels) {
        QRectF box(0, panel.top * height, room.width(), panel.height * height - roomAroundCut);
        if (panel.top > 0) {
            sheet.line(box.topLeft() - QPointF(0, 18), box.topRight() - QPointF(0, 18), Qt::DashLine);
            box.setTop(box.top() + 14);
        }
        drawHandoutPanel(sheet, box, part, *panel.level, panel.levelIndex);
    }
}

} // namespace

Booklet handoutPages(const Pack& pack, const WriteOptions& options) {
    Booklet booklet{.title = packTitle(pack), .paper = options.handouts.paper, .language = options.language};
    const QSizeF room = roomOnPage(booklet.paper);
    for (const HandoutPart part : options.handouts.parts) {
        const QString forTeacher = handoutPartTitle(part);
        const InLanguage forClass(options.language);
        for (const std::vector<HandoutPanel>& panels : panelsByPage(pack, part)) {
            booklet.pages << Booklet::Page{forTeacher, handoutPartTitle(part), [=](SheetPainter& sheet) {
                                               drawPanels(sheet, panels, part, room);
                                           }};
        }
    }
    return booklet;
}

Output writeHandoutsPdf(const Pack& pack, const WriteOptions& options) {
    return writePdf(handoutPages(pack, options), options.progress);
}

QString handoutPartTitle(HandoutPart part) {
    switch (part) {
    case HandoutPart::Cards: return Text::tr("Level cards");
    case HandoutPart::BlankGrids: return Text::tr("Blank grids");
    case HandoutPart::LettersToPicture: return Text::tr("Letters to picture");
    case HandoutPart::PictureToLetters: return Text::tr("Picture to letters");
    case HandoutPart::AnswerKey: return Text::tr("Answer key");
    }
    return {};
}

} // namespace garden
