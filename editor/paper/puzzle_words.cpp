#include "editor/paper/puzzle_words.h"

#include "core/edit/reshaping.h"
#include "editor/base/text.h"

namespace garden {

QString describePuzzleTask(const Level& puzzle, const OwnPictures& pictures) {
    const std::optional<Food> food = namedFood(puzzle, pictures);
    if (!food)
        return puzzle.goal() == 1
                   ? Text::tr("Get to number 1.")
                   : Text::tr("Collect the numbers in order, from 1 to %1.").arg(puzzle.goal());
    const bool isMouse = food == Food::Mouse;
    if (puzzle.goal() == 1)
        return isMouse ? Text::tr("Catch the mouse.") : Text::tr("Eat the apple.");
    return (isMouse ? Text::tr("Catch the mice in order, from 1 to %1.")
                    : Text::tr("Eat the apples in order, from 1 to %1."))
        .arg(puzzle.goal());
}

QString describeParOnPaper(Par par) {
    return par.isProved ? Text::tr("Par is %n moves.", nullptr, par.moves)
                        : Text::tr("The best win found has %n moves.", nullptr, par.moves);
}

QString describeApplePlaces(const Level& puzzle) {
    QStringList places;
    for (const Cell cell : puzzle.apples) {
        places << QString("%1 (%2, %3)")
                      .arg(places.size() + 1)
                      .arg(cell.column)
                      .arg(cell.row)
                      .replace(' ', QChar::Nbsp);
    }
    return Text::tr("Each number's column and row: %1.").arg(places.join(", "));
}

QStringList rulesOfMoving(const Level& puzzle) {
    const Grid& grid = puzzle.grid;
    const auto has = [&](Tile tile) { return !grid.cellsOf(tile).empty(); };
    QStringList rules{
        Text::tr("The snake must not hit a wall or itself. Its body follows its head."),
        Text::tr("Its head may take the square that its tail is just leaving, but the tail stays put on a "
                 "move that eats."),
        puzzle.start.length == 1
            ? Text::tr("Its first move can go any way. After that, it cannot turn straight back.")
            : Text::tr("It cannot turn straight back.")};
    if (puzzle.goal() > 1) {
        rules << Text::tr("It grows by one square each time that it eats.")
              << Text::tr("It may pass over a later number, but eats nothing there yet.");
    }
    if (std::ranges::any_of(portalTiles, has))
        rules << Text::tr("One move takes it into a portal and out to the square beyond its partner, "
                          "still going the same way.");
    if (!hasBorder(grid)) {
        rules << (puzzle.rules.edges == Edges::Wall
                      ? Text::tr("The edge is a crash.")
                      : Text::tr("One move takes it over the edge and in at the opposite side."));
    }
    if (has(Tile::Gravel))
        rules << Text::tr("Gravel is as safe as grass.");
    return rules;
}

} // namespace garden
