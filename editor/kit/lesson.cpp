#include "editor/kit/lesson.h"

#include "editor/base/text.h"
#include "editor/kit/step_values.h"

namespace garden::kit {
namespace {

/// Grass a little in front of the snake, for a first wall.
std::optional<Cell> placeForWall(const Level& level) {
    std::optional<Cell> place;
    for (int ahead = 1; ahead <= 4; ++ahead) {
        const Cell cell = moved(level.start.head, level.start.heading, ahead);
        if (!level.grid.contains(cell) || !isOpen(level.grid.at(cell)))
            break;
        if (level.grid.at(cell) == Tile::Grass)
            place = cell;
    }
    return place;
}

/// A garden with walls down its sides needs two doors before it can show the wrap.
std::optional<int> rowForDoors(const Level& level) {
    const Grid& grid = level.grid;
    const auto areOpen = [&](Cell one, Cell other) { return isOpen(grid.at(one)) && isOpen(grid.at(other)); };
    int doorRow = level.start.head.row;
    for (int row = grid.height(); row >= 1; --row) {
        if (areOpen({1, row}, {grid.width(), row}))
            return std::nullopt;
        if (!areOpen({2, doorRow}, {grid.width() - 1, doorRow}))
            doorRow = row;
    }
    return doorRow;
}

StepCardWords wallsWords(const KitLevels& levels, bool isScratch) {
    StepCardWords words{
        Text::tr("A level is a list of 12 rows, with 16 letters in each. A dot is grass, and # is a wall. "
                 "The game reads the letters to draw the walls, and to know when you hit one."),
        Text::tr("Start the game, and steer into a wall."),
        Text::tr(
            "You should now see a wall on every #, and the words “Hit a wall!” Apples land only on grass."),
        Text::tr(
            "In “level”, build the first letter of your name out of walls. Keep 16 letters in every row.")};
    if (levels.hasGravel())
        words.idea += ' ' + Text::tr("The sign “:” is gravel, where the snake can go but no apple lands.");
    if (const std::optional<Cell> cell = placeForWall(levels.first())) {
        words.trial = Text::tr("In row %1 of “level”, change letter %2 to #. Start the game, and let the "
                               "snake run into it. Then change it back.")
                          .arg(cell->row)
                          .arg(cell->column);
    }
    if (isScratch)
        words.trial.prepend(Text::tr("To type in a list, tick its box, drag the = in its corner to make it "
                                     "wide, and click a row. Untick it before you play.") +
                            ' ');
    return words;
}

StepCardWords timerWords(const Rules& rules, bool isScratch) {
    const bool speedsUp = rules.gapMsAt(1) < rules.gapMs;
    return {
        Text::tr("Waiting is not a steady beat, because drawing takes time too. So write down the time of "
                 "the next move in “next”, and watch the timer. The time between two moves is the “gap”."),
        isScratch ? Text::tr("Tick the boxes of “gap” and “next”. Then play, and eat some apples.")
                  : Text::tr("Put print(round(gap, 3)) below next += gap, with the same spaces in front. "
                             "Play, and eat some apples. Afterwards, take that line out again."),
        speedsUp
            ? Text::tr(
                  "You should now see the gap start at %1. After one apple it is %2, so the snake is faster.")
                  .arg(asTyped(rules.gapMs), asTyped(rules.gapMsAt(1)))
            : Text::tr("You should now see the snake move on a steady beat, with a gap of %1 seconds.")
                  .arg(asTyped(rules.gapMs)),
        speedsUp ? Text::tr("Make a slow game for a younger child. Which numbers did you change?")
                 : Text::tr("This snake does not get faster yet. Change the numbers in the gap's sum so that "
                            "it does.")};
}

QString wrapTrial(const Level& level, bool isScratch) {
    if (const std::optional<int> row = rowForDoors(level)) {
        if (isScratch) {
            return Text::tr("Your garden needs two doors. In “level”, change the first and last letter of "
                            "row %1 to a dot. Untick the list, and steer out through a door.")
                .arg(*row);
        }
        return Text::tr("Your garden needs two doors. In “level”, change the first and last letter of row %1 "
                        "to a dot. Then steer out through a door.")
            .arg(*row);
    }
    return Text::tr("Steer off the left or right edge, in a row with no wall at its ends.");
}

QString levelsTrial(const Level& level, bool isScratch) {
    constexpr int mostForATrial = 10;
    if (kitGoal(level) <= mostForATrial)
        return Text::tr("Play until your score is %1.").arg(kitGoal(level));
    return isScratch ? Text::tr("Level 1 takes long to win. So put “set goal to 2” at the end of “set up”, "
                                "and score 2. Afterwards, take that block out again.")
                     : Text::tr("Level 1 takes long to win. So change its goal in “levels” to 2, and score "
                                "2. Afterwards, change it back to %1.")
                           .arg(kitGoal(level));
}

QString portalTrial(int levelNumber, bool isScratch) {
    if (levelNumber == 1)
        return Text::tr("Steer into a portal.");
    return isScratch ? Text::tr("Level %1 has portals. So set “level no” to %1 under the green flag, and "
                                "steer into a portal. Afterwards, set it back to 1.")
                           .arg(levelNumber)
                     : Text::tr("Level %1 has portals. So start with level_no = %1, and steer into a portal. "
                                "Afterwards, change it back to 1.")
                           .arg(levelNumber);
}

StepCardWords twoSnakesWords(bool isScratch) {
    StepCardWords words{
        Text::tr(
            "Blue has the arrows, and Orange has W, A, S and D. If one snake moved first, it would always "
            "win a race to a cell. So each step aims both, then judges both, and only then moves both."),
        Text::tr(
            "Find a partner, start the game, and press Space. Steer one snake into the other's side. Press "
            "Space again, and this time crash head-on."),
        Text::tr(
            "You should now see both snakes stop at a crash. The one that did not crash wins, and head-on "
            "is “A draw!” With no crash, the first to reach the goal wins."),
        Text::tr("Click to draw a garden that is fair to both players. How can you be sure that it is? Swap "
                 "keys, and play again.")};
    if (isScratch)
        words.idea +=
            ' ' + Text::tr("Your blocks know only “xs” and “ys”, so the snakes take turns in those lists.");
    return words;
}

} // namespace

QString stepTitle(Step step) {
    switch (step) {
    case Start: return Text::tr("A snake in two lists");
    case Walls: return Text::tr("Walls are letters");
    case DrawChanges: return Text::tr("Draw only what changed");
    case Timer: return Text::tr("Keep a steady beat");
    case Wrap: return Text::tr("Out one side, in the other");
    case Levels: return Text::tr("On to the next level");
    case Portals: return Text::tr("Portals");
    case Pause: return Text::tr("Pause the game");
    case DrawYourOwn: return Text::tr("Draw your own level");
    case TwoSnakes: return Text::tr("Two snakes");
    }
    return {};
}

QString stepHeading(Step step) {
    return Text::tr("Step %1: %2").arg(QString::number(step), stepTitle(step));
}

QString codeTitle(KitCode code) {
    switch (code) {
    case KitCode::Scratch: return Text::tr("Scratch");
    case KitCode::Turtle: return Text::tr("Python with turtle");
    case KitCode::Pygame: return Text::tr("Python with pygame");
    }
    return {};
}

StepCardWords cardWords(Step step, KitCode code, const KitLevels& levels) {
    const bool isScratch = code == KitCode::Scratch;
    const QString play = isScratch ? Text::tr("Click the green flag, and steer with the arrow keys.")
                                   : Text::tr("Run your program, and steer with the arrow keys. For another "
                                              "go, close the window and run it again.");
    switch (step) {
    case Start:
        return {
            Text::tr(
                "The garden has 16 columns and 12 rows. The list “xs” holds the column of each part of the "
                "snake, and “ys” holds its row. To move, add a new head and drop the tail."),
            play,
            Text::tr(
                "You should now see the snake move by itself, and grow when it eats. At the edge it stops, "
                "and says “Hit the edge!”"),
            Text::tr(
                "Find the 0.2 in your code. What happens if you make it bigger? Guess first, then try.")};
    case Walls: return wallsWords(levels, isScratch);
    case DrawChanges:
        return {
            Text::tr("The game draws every wall again at every move. But walls never move! Only three cells "
                     "change: the new head, the old head and the old tail. Draw just those."),
            play,
            Text::tr(
                "You should now see the snake move as before, and leave no trail. The grass behind it is "
                "light and dark, like a chess board."),
            Text::tr(
                "Take out the part that paints grass over the tail. What do you think you will see? Put it "
                "back afterwards.")};
    case Timer: return timerWords(levels.rules(), isScratch);
    case Wrap:
        return {
            Text::tr("After column 16, the snake should come back at column 1. “mod” gives what is left over "
                     "after dividing: 16 mod 16 is 0. We count from 1, so take 1 away first and add it back "
                     "after."),
            wrapTrial(levels.first(), isScratch),
            Text::tr("You should now see the snake go out on one side, and come back in on the other."),
            Text::tr("Can you go out at the top, and come in at the bottom? If walls are in the way, change "
                     "them to dots.")};
    case Levels:
        return {
            Text::tr(
                "One long list, “levels”, holds all the gardens. The level number says which one goes "
                "into “level”. Each level starts with a fresh snake, and its beat starts from the timer."),
            levelsTrial(levels.first(), isScratch),
            Text::tr("You should now see level 2, with a fresh snake. It waits for a second, then sets off."),
            Text::tr("Make the game start at level 2. What is the smallest change that does it? Put it back "
                     "afterwards.")};
    case Portals:
        return {
            Text::tr("Two letters O are a pair of portals. When the head would land on one, find the other, "
                     "and come out one cell past it. The body follows by itself."),
            portalTrial(levels.portalIndex() + 1, isScratch),
            Text::tr(
                "You should now see the snake go in at one portal and come out past the other, still going "
                "the same way."),
            Text::tr("In the list “levels”, put two portals into a level that has none. Where do they make a "
                     "short cut? Where would they be a trap?")};
    case Pause:
        return {
            Text::tr(
                "In a pause the snake stands still, but the timer runs on. Afterwards the game would rush "
                "to catch up. So move “next” on by the length of the pause."),
            Text::tr("Play, and press P. Count to five. Press P again."),
            Text::tr("You should now see the snake stop, and then go on at its usual speed."),
            Text::tr(
                "Take out the part that moves “next” on. Pause for two seconds. What happens, and why? Put "
                "it back afterwards.")};
    case DrawYourOwn:
        return {
            Text::tr("A click gives you a place in pixels. A cell is 30 pixels wide, so divide by 30 to find "
                     "its column and row. Then swap that letter between a dot and #."),
            Text::tr("Start the game, and click on some grass. Click there again. Draw a garden, then press "
                     "Space."),
            Text::tr("You should now see a wall come and go where you click. The snake waits until you press "
                     "Space."),
            isScratch
                ? Text::tr("Draw a level for a friend, with a way out of every corner. The green flag goes "
                           "back to it. To hand it in, choose File, then Save to your computer.")
                : Text::tr(
                      "Draw a level for a friend, with a way out of every corner. Closing the window loses "
                      "it, so press Space, and save the 12 printed rows in a text file to hand in.")};
    case TwoSnakes: return twoSnakesWords(isScratch);
    }
    return {};
}

Level levelOnCard(Step step, const KitLevels& levels) {
    Level level = *levels.at(step).at(step == Levels ? 1 : step == Portals ? levels.portalIndex() : 0);
    level.rules = {};
    if (step == Start)
        level.grid = Grid();
    if (const std::optional<Cell> cell = placeForWall(level); cell && step == Walls)
        level.grid.set(*cell, Tile::Wall);
    if (const std::optional<int> row = rowForDoors(level); row && step == Wrap) {
        for (const int column : {1, level.grid.width()})
            level.grid.set({column, *row}, Tile::Grass);
    }
    return level;
}

} // namespace garden::kit
