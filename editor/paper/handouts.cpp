#include "editor/paper/handouts.h"

#include "core/model/level.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/packs/writing.h"
#include "editor/paper/move_sheets.h"
#include "editor/paper/puzzle_words.h"
#include "editor/paper/sheet_painter.h"

#include <QRectF>

#include <set>

namespace garden {
namespace {

constexpr double panelLegendRoom = 90;

/// One level's card, exercise or answer: a half, a third or all of a page.
struct HandoutPanel {
    SharedLevel level;
    int levelIndex;
    /// Shares of the page's height.
    double top;
    double height;
    std::optional<Par> par;
    OwnPictures pictures;
};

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
    if (isLargeOnPaper(grid)) {
        const QRectF upper = takePanelStrip(box, box.height() / 2);
        return {upper.adjusted(0, 0, 0, -20), box.adjusted(0, 20, 0, 0)};
    }
    const double split = box.width() * firstShare;
    return {box.adjusted(0, 0, split - box.width() - 15, 0), box.adjusted(split + 15, 0, 0, 0)};
}

void drawPanelLegend(SheetPainter& sheet, const QRectF& box, double below, const std::vector<Tile>& tiles,
                     const HandoutPanel& panel) {
    sheet.legend({box.left() + 44, below + 34, box.width() - 44, 52}, tiles,
                 Artwork::of(*panel.level, panel.pictures));
}

/// A heading, a line for the pupil's name, and the task.
void drawTaskHeading(SheetPainter& sheet, QRectF& box, const QString& heading, const QString& task) {
    sheet.headingWithName(takePanelStrip(box, 80), heading);
    sheet.text(takePanelStrip(box, 64), task, 34);
}

QString cardTask(const HandoutPanel& panel) {
    const Level& level = *panel.level;
    if (level.isPuzzle()) {
        const QString task = describePuzzleTask(level, panel.pictures);
        return panel.par ? task + ' ' + describeParOnPaper(*panel.par) : task;
    }
    if (level.goal() == 0)
        return Text::tr("Eat as much as you can.");
    const std::optional<Food> food = namedFood(level, panel.pictures);
    return (!food                 ? Text::tr("Score to win: %1.")
            : food == Food::Mouse ? Text::tr("Mice to catch: %1.")
                                  : Text::tr("Apples to eat: %1."))
        .arg(level.goal());
}

QString cardFacts(const HandoutPanel& panel) {
    const Level& level = *panel.level;
    const Rules& rules = level.rules;
    QStringList facts{cardTask(panel), level.isForTwo() ? describeStarts(level)
                                                        : Text::tr("Start at %1, heading %2.")
                                                              .arg(describeCell(level.start.head),
                                                                   describeHeading(level.start.heading))};
    if (level.isForTwo())
        facts << Text::tr("Blue has spots and the arrow keys. Orange has stripes and W A S D.");
    if (level.isForTwo() && rules.bothCrash == BothCrash::LongerWins)
        facts << Text::tr("If both crash, the longer snake wins.");
    if (level.isPuzzle() && level.turning() == Turning::OnlyWhenSteered)
        facts << Text::tr("The snake moves only when you steer.");
    if (rules.edges == Edges::Wall)
        facts << Text::tr("The edge is a crash.");
    if (!level.author.empty())
        facts << Text::tr("By %1").arg(toQString(level.author));
    return facts.join(' ');
}

void drawLevelCard(SheetPainter& sheet, QRectF box, const HandoutPanel& panel, const QString& title) {
    const Level& level = *panel.level;
    sheet.text(takePanelStrip(box, 76), title, 54, SheetStyle::Bold);
    sheet.text(takePanelStrip(box, level.isForTwo() || level.isPuzzle() ? 96 : 56), cardFacts(panel), 30,
               SheetStyle::Faint);
    if (level.isPuzzle() && isLargeOnPaper(level.grid)) {
        const SheetItem places = SheetItem::text(describeApplePlaces(level), 26, box.width());
        places.draw(sheet, takePanelStrip(box, places.height + 16).topLeft());
    }
    const double hintRoom = hasLongHint(level) ? 620 : 100;
    const auto halves = panelHalves(box.adjusted(0, 0, 0, -panelLegendRoom - hintRoom), level.grid, 0.58);
    const double bottom = std::max(sheet.picture(halves.first, Scene::ofLevel(level, panel.pictures)),
                                   sheet.letters(halves.second, level.grid));
    drawPanelLegend(sheet, box, bottom, tilesInLegend(level.grid), panel);
    box.setTop(bottom + panelLegendRoom + 20);
    if (!level.hint.empty())
        sheet.text(box, Text::tr("Hint: %1").arg(toQString(level.hint)), 36);
}

void drawExercise(SheetPainter& sheet, QRectF box, HandoutPart part, const HandoutPanel& panel,
                  const QString& title) {
    const Level& level = *panel.level;
    const bool fromLetters = part == HandoutPart::LettersToPicture;
    drawTaskHeading(sheet, box, title,
                    fromLetters ? Text::tr("Letters to picture: draw this level in the empty grid.")
                                : Text::tr("Picture to letters: write the letter for each square."));
    const auto halves = panelHalves(box.adjusted(0, 0, 0, -panelLegendRoom), level.grid, 0.4);
    if (fromLetters)
        sheet.letters(halves.first, level.grid);
    else
        sheet.picture(halves.first, Scene::ofTiles(level, panel.pictures));
    drawPanelLegend(sheet, box, sheet.blankGrid(halves.second, level.grid), tilesInLegend(level.grid), panel);
}

void drawEmptyGarden(SheetPainter& sheet, QRectF box, const HandoutPanel& panel) {
    drawTaskHeading(sheet, box, Text::tr("Design your own level"),
                    Text::tr("Write or draw in the squares. Portals come in pairs."));
    drawPanelLegend(sheet, box, sheet.blankGrid(box.adjusted(0, 0, 0, -panelLegendRoom), panel.level->grid),
                    {Tile::Grass, Tile::Wall, Tile::Gravel, Tile::PortalO}, panel);
}

void drawAnswer(SheetPainter& sheet, QRectF box, const HandoutPanel& panel, const QString& title) {
    const Level& level = *panel.level;
    sheet.text(takePanelStrip(box, 62), Text::tr("Answers: %1").arg(title), 40, SheetStyle::Bold);
    const auto halves = panelHalves(box, level.grid, 0.5);
    sheet.picture(halves.first, Scene::ofTiles(level, panel.pictures));
    sheet.letters(halves.second, level.grid);
}

/// How much of a page's height that part needs for this level: a third, a half or all.
double handoutPanelShare(HandoutPart part, const Level& level) {
    if (isLargeOnPaper(level.grid) || (part == HandoutPart::Cards && hasLongHint(level)))
        return 1;
    return part == HandoutPart::AnswerKey ? 1.0 / 3 : 0.5;
}

/// `index` counts from 0.
QString handoutTitle(const Level& level, int index) {
    return level.name.empty() ? levelTitle(level, index)
                              : QString::number(index + 1) + ". " + toQString(level.name);
}

constexpr double roomAroundCut = 40;

void drawHandoutPanel(SheetPainter& sheet, const QRectF& box, HandoutPart part, const HandoutPanel& panel) {
    const QString title = handoutTitle(*panel.level, panel.levelIndex);
    switch (part) {
    case HandoutPart::Cards: drawLevelCard(sheet, box, panel, title); break;
    case HandoutPart::BlankGrids: drawEmptyGarden(sheet, box, panel); break;
    case HandoutPart::LettersToPicture:
    case HandoutPart::PictureToLetters: drawExercise(sheet, box, part, panel, title); break;
    case HandoutPart::AnswerKey: drawAnswer(sheet, box, panel, title); break;
    case HandoutPart::WriteTheMoves: break;
    }
}

/// One for each level of the pack.
using HandoutSolutions = std::vector<std::optional<Solution>>;

std::vector<std::vector<HandoutPanel>> panelsByPage(const Pack& pack, const HandoutSolutions& solutions,
                                                    HandoutPart part) {
    // Its sheets are as long as their solutions, and so are no panels.
    if (part == HandoutPart::WriteTheMoves)
        return {};
    std::vector<std::vector<HandoutPanel>> pages;
    double used = 1;
    const auto add = [&](int index, double share) {
        if (used + share > 1.01) {
            pages.emplace_back();
            used = 0;
        }
        const std::optional<Solution>& solution = solutions[index];
        pages.back().push_back({pack.levels[index], index, used, share,
                                solution ? std::optional(solution->par()) : std::nullopt, pack.pictures});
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
        drawHandoutPanel(sheet, box, part, panel);
    }
}

bool fitsOnPaper(const Solution& solution) {
    return solution.par().moves <= mostMovesOnPaper;
}

/// The pupils' sheets of moves or their answers, if the part has either.
QList<Booklet::Page> movePages(const Pack& pack, const HandoutSolutions& solutions, HandoutPart part,
                               Paper paper) {
    if (!pack.hasPuzzle() || (part != HandoutPart::WriteTheMoves && part != HandoutPart::AnswerKey))
        return {};
    PageFlow flow({}, paper);
    for (int index = 0; index < pack.levelCount(); ++index) {
        if (!solutions[index] || !fitsOnPaper(*solutions[index]))
            continue;
        const SolvedPuzzle puzzle{pack.levels[index], handoutTitle(*pack.levels[index], index),
                                  *solutions[index], pack.pictures};
        if (part == HandoutPart::WriteTheMoves) {
            addMoveSheet(flow, puzzle, handoutPartTitle(part));
            continue;
        }
        if (flow.pageCount() == 0)
            flow.newPage(handoutPartTitle(part));
        addMoveAnswers(flow, puzzle);
    }
    return flow.booklet().pages;
}

/// Names the puzzles that get no sheet of moves.
QList<Note> notesOnMoveSheets(const Pack& pack, const HandoutSolutions& solutions,
                              const HandoutOptions& options) {
    constexpr qsizetype mostNamed = 3;
    if (!options.parts.contains(HandoutPart::WriteTheMoves))
        return {};
    QList<LaterText> unsolved;
    QList<LaterText> tooLong;
    for (int index = 0; index < pack.levelCount(); ++index) {
        const Level& level = *pack.levels[index];
        if (level.isPuzzle() && (!solutions[index] || !fitsOnPaper(*solutions[index])))
            (solutions[index] ? tooLong : unsolved) << levelReference(level, index);
    }
    QList<Note> notes;
    if (!unsolved.isEmpty())
        notes << Note{Text::later("\"Write the moves\" leaves out puzzles with no known win: %1.")
                          .arg(firstFewOf(unsolved, mostNamed))};
    if (!tooLong.isEmpty())
        notes << Note{Text::later("\"Write the moves\" leaves out puzzles whose par is over %2: %1.")
                          .arg(firstFewOf(tooLong, mostNamed), mostMovesOnPaper)};
    return notes;
}

} // namespace

Booklet handoutPages(const Pack& pack, const WriteOptions& options) {
    Booklet booklet{.title = packTitle(pack), .paper = options.handouts.paper, .language = options.language};
    const QSizeF room = roomOnPage(booklet.paper);
    const HandoutSolutions solutions = solutionsOf(pack, options);
    for (const Note& note : notesOnMoveSheets(pack, solutions, options.handouts))
        booklet.caveat = QString(booklet.caveat + ' ' + note.message()).simplified();
    for (const HandoutPart part : options.handouts.parts) {
        const QString forTeacher = handoutPartTitle(part);
        const InLanguage forClass(options.language);
        for (const std::vector<HandoutPanel>& panels : panelsByPage(pack, solutions, part)) {
            booklet.pages << Booklet::Page{forTeacher, handoutPartTitle(part), [=](SheetPainter& sheet) {
                                               drawPanels(sheet, panels, part, room);
                                           }};
        }
        for (const Booklet::Page& page : movePages(pack, solutions, part, booklet.paper))
            booklet.pages << Booklet::Page{forTeacher, page.caption, page.draw};
    }
    return booklet;
}

Output writeHandoutsPdf(const Pack& pack, const WriteOptions& options) {
    const WriteOptions known = withPuzzlesSolved(pack, options);
    const Booklet booklet = handoutPages(pack, known);
    const QList<Note> notes = notesOnMoveSheets(pack, solutionsOf(pack, known), options.handouts);
    if (booklet.pages.isEmpty() && !notes.isEmpty())
        throw FileError(Text::later("There are no pages to print.").then(notes.first().message));
    Output output = writePdf(booklet, options.progress);
    output.notes << notes;
    return output;
}

QString handoutPartTitle(HandoutPart part) {
    switch (part) {
    case HandoutPart::Cards: return Text::tr("Level cards");
    case HandoutPart::BlankGrids: return Text::tr("Blank grids");
    case HandoutPart::LettersToPicture: return Text::tr("Letters to picture");
    case HandoutPart::PictureToLetters: return Text::tr("Picture to letters");
    case HandoutPart::AnswerKey: return Text::tr("Answer key");
    case HandoutPart::WriteTheMoves: return Text::tr("Write the moves");
    }
    return {};
}

} // namespace garden
