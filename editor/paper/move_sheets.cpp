#include "editor/paper/move_sheets.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/paper/puzzle_words.h"
#include "editor/paper/sheet_painter.h"
#include "editor/render/art.h"

#include <QPainter>

#include <set>

namespace garden {
namespace {

constexpr int moveTextSize = 32;
constexpr int moveBoxesInRow = 20;
constexpr double moveBoxSize = 86;
/// With the stars below the boxes.
constexpr double moveRowHeight = moveBoxSize + 38;
constexpr double moveSheetGap = 24;

QChar arrowOfMove(char move) {
    return QStringView(u"→↓←↑")[static_cast<int>(headingFromLetter(move).value())];
}

/// "3 × →, ↓, 2 × ←"
QString runsOfMoves(std::string_view moves) {
    QStringList runs;
    while (!moves.empty()) {
        const std::size_t count = std::min(moves.find_first_not_of(moves.front()), moves.size());
        const QString arrow = arrowOfMove(moves.front());
        runs << (count == 1 ? arrow : QString("%1 × %2").arg(count).arg(arrow).replace(' ', QChar::Nbsp));
        moves.remove_prefix(count);
    }
    return runs.join(", ");
}

/// The scene is made only when its page is drawn, since a pack may have thousands.
SheetItem boardWithWay(const SharedLevel& puzzle, const OwnPictures& pictures, QSizeF room,
                       const std::string& before = {}, const std::string& way = {}) {
    return {SheetPainter::sizeOfGrid(room, puzzle->grid).height(), [=](SheetPainter& sheet, QPointF corner) {
                Game game(*puzzle, 1);
                game.playAll(before);
                sheet.picture({corner, room}, Scene::ofGame(game, pictures), stepsOfWay(game, way));
            }};
}

/// `number` counts from 1.
void drawMoveBox(SheetPainter& sheet, const QRectF& box, int number, int stars = 0) {
    constexpr double starSize = 28;
    QPainter& painter = sheet.painter();
    painter.setPen(stars > 0 ? QPen(Qt::black, 6) : QPen(QColor(faintSheetInk), 2));
    painter.drawRect(box);
    sheet.text(box.adjusted(7, 3, 0, 0), QString::number(number), 18, SheetStyle::Faint);
    for (int star = 0; star < stars; ++star) {
        painter.save();
        painter.translate(box.center().x() + (star - (stars - 1) / 2.0) * starSize, box.bottom() + 11);
        painter.scale(starSize, starSize);
        art::drawStar(painter, true);
        painter.restore();
    }
}

/// In groups of five, which are easy to count.
SheetItem rowOfMoveBoxes(int first, Par par, double width) {
    constexpr int inGroup = 5;
    constexpr int gaps = moveBoxesInRow / inGroup - 1;
    const double gap = (width - moveBoxesInRow * moveBoxSize) / gaps;
    return {moveRowHeight, [=](SheetPainter& sheet, QPointF corner) {
                for (int number = first; number < first + moveBoxesInRow; ++number) {
                    const bool isLastForItsStars = starsFor(number, par) > starsFor(number + 1, par);
                    drawMoveBox(sheet, {corner, QSizeF(moveBoxSize, moveBoxSize)}, number,
                                isLastForItsStars ? starsFor(number, par) : 0);
                    corner.rx() += moveBoxSize + (number % inGroup == 0 ? gap : 0);
                }
            }};
}

SheetItem workedExampleOfMoves(const SolvedPuzzle& puzzle, double width) {
    constexpr std::string_view moves = "RRDL";
    constexpr double wordsLeft = 480;
    const Level example{.grid = Grid(5, 2),
                        .start = {{2, 1}, Heading::Right, 2},
                        .rules = {.food = puzzle.level->rules.food},
                        .apples = {{4, 1}, {3, 2}},
                        .scenery = puzzle.level->scenery};
    const double inner = width - 2 * SheetItem::panelPadding;
    const SheetItem boxes{moveBoxSize, [moves](SheetPainter& sheet, QPointF corner) {
                              QRectF box(corner, QSizeF(moveBoxSize, moveBoxSize));
                              int number = 0;
                              for (const char move : moves) {
                                  drawMoveBox(sheet, box, ++number);
                                  sheet.text(box.adjusted(0, 10, 0, 0), arrowOfMove(move), 54,
                                             SheetStyle::Plain, Qt::AlignCenter);
                                  box.translate(moveBoxSize, 0);
                              }
                          }};
    const double boxesLeft = inner - static_cast<double>(moves.size()) * moveBoxSize;
    const double wordsWidth = boxesLeft - wordsLeft - moveSheetGap;
    const SheetItem words = SheetItem::column(
        {SheetItem::text(Text::tr("An example"), moveTextSize, wordsWidth, SheetStyle::Bold),
         SheetItem::text(Text::tr("Two moves to the right take this snake to number 1. Then one down and one "
                                  "to the left take it to number 2."),
                         moveTextSize, wordsWidth)},
        8);
    return SheetItem::row({{0, boardWithWay(example, puzzle.pictures, {wordsLeft - moveSheetGap, 204}, {},
                                            std::string(moves))},
                           {wordsLeft, words},
                           {boxesLeft, SheetItem::column({SheetItem::space(60), boxes})}})
        .onPanel(width, 0xF6F6F0);
}

QString describeStarsOnPaper(Par par) {
    QStringList sentences{describeParOnPaper(par), Text::tr("Win by box %1 for three stars.").arg(par.moves)};
    if (movesForTwoStars(par) > par.moves)
        sentences << Text::tr("Win by box %1 for two stars.").arg(movesForTwoStars(par));
    sentences << Text::tr("Any win earns one star.");
    return sentences.join(' ');
}

/// The moves from one apple to the next, as places in a solution.
struct LegOfWay {
    /// The apple that it ends on, from 1.
    int number;
    std::size_t begin;
    std::size_t end;
};

/// The legs that can share a picture, because none goes along another.
std::vector<std::vector<LegOfWay>> legsByPicture(const Level& puzzle, const std::string& moves) {
    std::vector<std::vector<LegOfWay>> pictures(1);
    std::set<std::pair<int, int>> drawn;
    std::set<std::pair<int, int>> ofLeg;
    Game game(puzzle, 1);
    std::size_t begin = 0;
    for (std::size_t move = 0; move < moves.size(); ++move) {
        const int from = game.headIndex();
        const int eaten = game.score();
        game.play(moves[move]);
        ofLeg.emplace(std::min(from, game.headIndex()), std::max(from, game.headIndex()));
        if (game.score() == eaten)
            continue;
        if (std::ranges::any_of(ofLeg, [&](const auto& step) { return drawn.contains(step); })) {
            pictures.emplace_back();
            drawn.clear();
        }
        drawn.merge(std::exchange(ofLeg, {}));
        pictures.back().push_back({game.score(), std::exchange(begin, move + 1), move + 1});
    }
    return pictures;
}

SheetItem writtenLeg(const SolvedPuzzle& puzzle, const LegOfWay& leg, double width) {
    const QString heading = Text::tr("Number %1, in box %2").arg(leg.number).arg(leg.end);
    const std::string_view moves =
        std::string_view(puzzle.solution.moves).substr(leg.begin, leg.end - leg.begin);
    return SheetItem::column({SheetItem::text(heading, 26, width, SheetStyle::Bold),
                              SheetItem::text(runsOfMoves(moves), 34, width)});
}

/// A picture of some legs, and their moves: beside it while they fit there, and then below.
QList<SheetItem> answerInOnePicture(const SolvedPuzzle& puzzle, const std::vector<LegOfWay>& legs,
                                    double width) {
    constexpr double spacing = 12;
    const Grid& grid = puzzle.level->grid;
    const QSizeF room = isLargeOnPaper(grid)
                            ? QSizeF(width, 1400)
                            : QSizeF(width * 0.56, std::min(64.0 * (grid.height() + 1), 720.0));
    const std::string& moves = puzzle.solution.moves;
    const std::size_t begin = legs.front().begin;
    const SheetItem board = boardWithWay(puzzle.level, puzzle.pictures, room, moves.substr(0, begin),
                                         moves.substr(begin, legs.back().end - begin));
    const double left = SheetPainter::sizeOfGrid(room, grid).width() + 2 * moveSheetGap;
    QList<SheetItem> beside{SheetItem::space(moveSheetGap)};
    auto leg = legs.begin();
    for (; leg != legs.end() && !isLargeOnPaper(grid); ++leg) {
        const SheetItem written = writtenLeg(puzzle, *leg, width - left);
        if (SheetItem::column(beside, spacing).height + written.height > board.height + 200)
            break;
        beside << written;
    }
    QList<SheetItem> items{SheetItem::row({{0, board}, {left, SheetItem::column(beside, spacing)}})};
    for (; leg != legs.end(); ++leg)
        items << writtenLeg(puzzle, *leg, width);
    return items;
}

} // namespace

void addMoveSheet(PageFlow& flow, const SolvedPuzzle& puzzle, const QString& caption) {
    const Level& level = *puzzle.level;
    const Par par = puzzle.solution.par();
    const double width = flow.width();
    const SheetItem heading{80, [title = puzzle.title, width](SheetPainter& sheet, QPointF corner) {
                                sheet.headingWithName({corner, QSizeF(width, 80)}, title);
                            }};
    flow.newPage(caption, heading);
    flow.add(heading);
    flow.add(
        SheetItem::text(Text::tr("Write the moves: plan the snake's way, and draw one arrow in each box. "
                                 "Each arrow moves its head by one square."),
                        34, width),
        moveSheetGap);
    flow.add(workedExampleOfMoves(puzzle, width), moveSheetGap);
    flow.add(SheetItem::text(describePuzzleTask(level, puzzle.pictures) + ' ' + describeStarts(level),
                             moveTextSize, width, SheetStyle::Bold),
             8);
    flow.add(SheetItem::text(rulesOfMoving(level).join(' '), 30, width), moveSheetGap);

    QList<SheetItem> below;
    if (isLargeOnPaper(level.grid))
        below << SheetItem::text(describeApplePlaces(level), 26, width);
    below << SheetItem::text(describeStarsOnPaper(par), moveTextSize, width);
    // There is always a spare box, since a longer win is still a win.
    const int rows = movesForTwoStars(par) / moveBoxesInRow + 1;
    // The board gives way to keep all the boxes on its page, but only while it stays easy to draw on.
    const double spare = flow.roomLeft() - SheetItem::column(below, moveSheetGap).height - 2 * moveSheetGap -
                         rows * moveRowHeight;
    const double least = std::min(60.0 * (level.grid.height() + 1), flow.roomLeft());
    flow.add(boardWithWay(puzzle.level, puzzle.pictures, {width, std::max(spare - 1, least)}), moveSheetGap);
    for (const SheetItem& item : std::as_const(below))
        flow.add(item, moveSheetGap);
    for (int row = 0; row < rows; ++row)
        flow.add(rowOfMoveBoxes(row * moveBoxesInRow + 1, par, width));
}

void addMoveAnswers(PageFlow& flow, const SolvedPuzzle& puzzle) {
    const double width = flow.width();
    const SheetItem title =
        SheetItem::text(Text::tr("The moves: %1").arg(puzzle.title), 40, width, SheetStyle::Bold);
    const QString remark =
        describeParOnPaper(puzzle.solution.par()) + ' ' +
        Text::tr("Other answers can be right too. To check one, play its arrows in the game.");
    QList<SheetItem> items;
    for (const std::vector<LegOfWay>& legs : legsByPicture(*puzzle.level, puzzle.solution.moves))
        items << answerInOnePicture(puzzle, legs, width);
    flow.add(SheetItem::column({SheetItem::space(moveSheetGap), title,
                                SheetItem::text(remark, 30, width, SheetStyle::Faint), items.first()},
                               8),
             moveSheetGap);
    for (const SheetItem& item : items.mid(1)) {
        // A page that begins in the middle of an answer says whose it is.
        flow.add(item.height > flow.roomLeft() ? SheetItem::column({title, item}, 8) : item, moveSheetGap);
    }
}

} // namespace garden
