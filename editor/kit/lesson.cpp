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

QString howToPlay(bool isScratch) {
    return isScratch ? Text::tr("Click the green flag, and steer with the arrow keys.")
                     : Text::tr("Run your program, and steer with the arrow keys. For another go, close the "
                                "window and run it again.");
}

Lesson startLesson(const KitLevels& levels, bool isScratch) {
    return {
        .idea = Text::tr(
            "The garden has 16 columns and 12 rows. The list “xs” holds the column of each part of the "
            "snake, and “ys” holds its row. To move, add a new head and drop the tail."),
        .trial = howToPlay(isScratch),
        .sight = Text::tr(
            "You should now see the snake move by itself, and grow when it eats. At the edge it stops, "
            "and says “Hit the edge!”"),
        .challenge =
            Text::tr("Find the 0.2 in your code. What happens if you make it bigger? Guess first, then try."),
        .picture = {.start = levels.first().start},
        .minutes = 10,
        .aim = Text::tr("Two lists can hold a snake."),
        .approach = Text::tr(
            "Hand out this step's file, and read it together: building it from the card takes a whole "
            "lesson. Line up three pupils as a snake. To move, a new one joins at the front and the "
            "last sits down."),
        .scratchMistakes =
            {{Text::tr("The snake flickers, or is drawn bit by bit."),
              Text::tr(
                  "A block lacks “Run without screen refresh”. Right-click its “define”, and choose Edit.")},
             {Text::tr("The snake is drawn in the wrong place, or all in one cell."),
              Text::tr("Under a “define”, the variable c or r was used in place of the input. Drag the input "
                       "from the “define” itself.")}},
        .pythonMistakes =
            {{Text::tr("An error says that a module “has no attribute”."),
              Text::tr("A file in the folder is called turtle.py, pygame.py or random.py. Rename it.")},
             {Text::tr("“UnboundLocalError”"),
              Text::tr("The function changes a name that its “global” line lacks.")},
             {Text::tr("“IndentationError” or “SyntaxError”, in any step."),
              Text::tr("Spaces at the start of a line differ from the card, or a colon, quote or bracket "
                       "is missing.")},
             {Text::tr("The arrow keys do nothing."),
              Text::tr("Another window has the keys. Click on the game.")}},
        .challengeAnswer = Text::tr("A longer wait makes a slower snake."),
    };
}

Lesson wallsLesson(const KitLevels& levels, bool isScratch) {
    Lesson lesson{
        .idea = Text::tr(
            "A level is a list of 12 rows, with 16 letters in each. A dot is grass, and # is a wall. "
            "The game reads the letters to draw the walls, and to know when you hit one."),
        .trial = Text::tr("Start the game, and steer into a wall."),
        .sight = Text::tr(
            "You should now see a wall on every #, and the words “Hit a wall!” Apples land only on grass."),
        .challenge = Text::tr(
            "In “level”, build the first letter of your name out of walls. Keep 16 letters in every row."),
        .picture = levels.first(),
        .minutes = 25,
        .aim = Text::tr("A picture can be stored as letters."),
        .approach = Text::tr(
            "Show the rows, and ask for the letter at some column and row. Then turn it round: point "
            "at a wall, and ask where it is in the list."),
        .scratchMistakes =
            {{Text::tr("It says “The garden is full!” at once."),
              Text::tr("The rows are not imported, or “tile at” uses the variables c and r in place of "
                       "its inputs.")},
             {Text::tr("The walls lie on their side, or the snake hits walls that are not there."),
              Text::tr("Column and row are swapped. It is letter (c) of item (r).")},
             {Text::tr("There are no walls, and the snake leaves a trail."),
              Text::tr("The green flag's script broadcasts “built” in place of “build”.")},
             {Text::tr("Only a few walls are drawn, and the snake has no body."),
              Text::tr("“build walls” lacks “Run without screen refresh”.")}},
        .pythonMistakes = {{Text::tr("“IndexError: string index out of range”"),
                            Text::tr("A row has fewer than 16 letters.")},
                           {Text::tr("“IndexError: list index out of range”"),
                            Text::tr("c and r are swapped, or there are fewer than 12 rows. A missing comma "
                                     "makes two rows into one.")}},
        .challengeAnswer = Text::tr("Any shape will do, as long as it keeps off the snake's start."),
    };
    if (levels.hasGravel())
        lesson.idea += ' ' + Text::tr("The sign “:” is gravel, where the snake can go but no apple lands.");
    if (const std::optional<Cell> cell = placeForWall(levels.first())) {
        lesson.trial = Text::tr("In row %1 of “level”, change letter %2 to #. Start the game, and let the "
                                "snake run into it. Then change it back.")
                           .arg(cell->row)
                           .arg(cell->column);
        lesson.picture.grid.set(*cell, Tile::Wall);
    }
    if (isScratch)
        lesson.trial.prepend(Text::tr("To type in a list, tick its box, drag the = in its corner to make it "
                                      "wide, and click a row. Untick it before you play.") +
                             ' ');
    return lesson;
}

Lesson drawChangesLesson(const KitLevels& levels, bool isScratch) {
    return {
        .idea =
            Text::tr("The game draws every wall again at every move. But walls never move! Only three cells "
                     "change: the new head, the old head and the old tail. Draw just those."),
        .trial = howToPlay(isScratch),
        .sight = Text::tr(
            "You should now see the snake move as before, and leave no trail. The grass behind it is "
            "light and dark, like a chess board."),
        .challenge = Text::tr(
            "Take out the part that paints grass over the tail. What do you think you will see? Put it "
            "back afterwards."),
        .picture = levels.first(),
        .minutes = 15,
        .aim = Text::tr("Less work can give the same picture."),
        .approach =
            Text::tr("Ask how many cells change in one move. Then count how many the game draws. The screen "
                     "will look much the same afterwards, and that is the point."),
        .scratchMistakes =
            {{Text::tr("The snake leaves a trail."),
              Text::tr("“paint grass” is missing, or uses the variables c and r in place of its inputs.")},
             {Text::tr("One part stays behind, and the snake looks too short."),
              Text::tr("“paint grass” comes after the tail is deleted.")}},
        .pythonMistakes =
            {{Text::tr("The snake leaves a trail."),
              Text::tr("paint_grass is missing, or comes after the tail is popped.")},
             {Text::tr("The garden is empty but for the snake and the apple."),
              Text::tr("draw_everything() is no longer called at all. It belongs before the loop.")}},
        .challengeAnswer = Text::tr(
            "The snake seems to grow for ever. It can cross its old trail, which is only a picture."),
    };
}

Lesson timerLesson(const KitLevels& levels, bool isScratch) {
    const Rules& rules = levels.rules();
    const bool speedsUp = rules.gapMsAt(1) < rules.gapMs;
    return {
        .idea = Text::tr(
            "Waiting is not a steady beat, because drawing takes time too. So write down the time of "
            "the next move in “next”, and watch the timer. The time between two moves is the “gap”."),
        .trial = isScratch
                     ? Text::tr("Tick the boxes of “gap” and “next”. Then play, and eat some apples.")
                     : Text::tr("Put print(round(gap, 3)) below next += gap, with the same spaces in front. "
                                "Play, and eat some apples. Afterwards, take that line out again."),
        .sight =
            speedsUp
                ? Text::tr("You should now see the gap start at %1. After one apple it is %2, so the snake "
                           "is faster.")
                      .arg(asTyped(rules.gapMs), asTyped(rules.gapMsAt(1)))
                : Text::tr("You should now see the snake move on a steady beat, with a gap of %1 seconds.")
                      .arg(asTyped(rules.gapMs)),
        .challenge =
            speedsUp
                ? Text::tr("Make a slow game for a younger child. Which numbers did you change?")
                : Text::tr("This snake does not get faster yet. Change the numbers in the gap's sum so that "
                           "it does."),
        .picture = levels.first(),
        .minutes = 15,
        .aim = Text::tr("A clock keeps a beat better than waiting."),
        .approach = Text::tr(
            "Have a pupil clap, write their name, count to two, and clap again. Have another clap at "
            "every fifth second of a clock. Who keeps time, however long the name?"),
        .scratchMistakes = {{Text::tr("The snake shoots off at full speed."),
                             Text::tr("“change next by gap” is missing or says “set”, or “timer > next” is "
                                      "the wrong way round.")},
                            {Text::tr("The snake never moves."),
                             Text::tr("“change next by gap” is outside the “if”.")}},
        .pythonMistakes =
            {{Text::tr("The snake shoots off at full speed."),
              Text::tr("next += gap is missing, or has = for +=.")},
             {Text::tr("The snake never moves."),
              Text::tr("next += gap is not indented under the “if”, so “next” runs away from the timer.")}},
        .challengeAnswer =
            Text::tr("The first number is the gap at the start, the second comes off for each apple, and "
                     "the third is the smallest gap."),
    };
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

Lesson wrapLesson(const KitLevels& levels, bool isScratch) {
    Lesson lesson{
        .idea =
            Text::tr("After column 16, the snake should come back at column 1. “mod” gives what is left over "
                     "after dividing: 16 mod 16 is 0. We count from 1, so take 1 away first and add it back "
                     "after."),
        .trial = wrapTrial(levels.first(), isScratch),
        .sight = Text::tr("You should now see the snake go out on one side, and come back in on the other."),
        .challenge =
            Text::tr("Can you go out at the top, and come in at the bottom? If walls are in the way, change "
                     "them to dots."),
        .picture = levels.first(),
        .minutes = 10,
        .aim = Text::tr("“mod” makes numbers go round."),
        .approach = Text::tr(
            "Start from a clock face: one hour after 12 is 1. Work out columns 17 and 0 on the board "
            "before anyone builds."),
        .scratchMistakes = {{Text::tr("It still says “Hit the edge!”"),
                             Text::tr("The old “if” for the edge is still there.")},
                            {Text::tr("The snake slides sideways, or crashes at once."),
                             Text::tr("The − 1 or the + 1 is missing.")},
                            {Text::tr("The snake goes out at an edge, and does not come back."),
                             Text::tr("The green blocks are nested in another order.")}},
        .pythonMistakes = {{Text::tr("The snake slides sideways, or stops dead."),
                            Text::tr("The − 1 or the + 1 is missing.")},
                           {Text::tr("“IndexError” at the edge."),
                            Text::tr("wrap is called, but its answer is not put into c, r.")}},
        .challengeAnswer = Text::tr("It works at once, if rows 1 and 12 are both open in that column."),
    };
    if (const std::optional<int> row = rowForDoors(levels.first())) {
        for (const int column : {1, lesson.picture.grid.width()})
            lesson.picture.grid.set({column, *row}, Tile::Grass);
    }
    return lesson;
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

Lesson levelsLesson(const KitLevels& levels, bool isScratch) {
    return {
        .idea = Text::tr(
            "One long list, “levels”, holds all the gardens. The level number says which one goes "
            "into “level”. Each level starts with a fresh snake, and its beat starts from the timer."),
        .trial = levelsTrial(levels.first(), isScratch),
        .sight =
            Text::tr("You should now see level 2, with a fresh snake. It waits for a second, then sets off."),
        .challenge =
            Text::tr("Make the game start at level 2. What is the smallest change that does it? Put it back "
                     "afterwards."),
        .picture = *levels.at(Levels).at(1),
        .minutes = 25,
        .aim = Text::tr("One game can play many levels."),
        .approach =
            Text::tr(
                "Ask what has to start afresh in a new level: the rows, the snake, the score, the apple, "
                "and “next”. The last is the one that everybody forgets.") +
            (isScratch
                 ? ' ' + Text::tr(
                             "“level” is now filled from “levels”, so pupils' own rows must be typed there.")
                 : QString()),
        .scratchMistakes = {{Text::tr("It says “You won every level!” at once."),
                             Text::tr("Nothing is imported into “levels”.")},
                            {Text::tr("The snake has no body, and crashes at once."),
                             Text::tr("If the card has a list “starts”, nothing is imported into it.")}},
        .pythonMistakes = {{Text::tr("“NameError”, or a “TypeError” that speaks of a builtin function."),
                            Text::tr("A name is missing from the long “global” line of set_up.")},
                           {Text::tr("At the goal, level 1 begins again."),
                            Text::tr("level_no += 1 is missing from next_level.")}},
        .challengeAnswer = Text::tr("Start the level number at 2."),
    };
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

Lesson portalsLesson(const KitLevels& levels, bool isScratch) {
    return {
        .idea =
            Text::tr("Two letters O are a pair of portals. When the head would land on one, find the other, "
                     "and come out one cell past it. The body follows by itself."),
        .trial = portalTrial(levels.portalIndex() + 1, isScratch),
        .sight = Text::tr(
            "You should now see the snake go in at one portal and come out past the other, still going "
            "the same way."),
        .challenge =
            Text::tr("In the list “levels”, put two portals into a level that has none. Where do they make a "
                     "short cut? Where would they be a trap?"),
        .picture = *levels.at(Portals).at(levels.portalIndex()),
        .minutes = 20,
        .aim = Text::tr("A loop in a loop can search a grid."),
        .approach = Text::tr(
            "Let the class guess where the head comes out, before you show it. Ask why the body needs "
            "no code at all."),
        .scratchMistakes =
            {{Text::tr("The portals are not drawn."),
              Text::tr("“build walls” has a zero for the letter O. Or the new levels are not imported, so no "
                       "level has any.")},
             {Text::tr("The snake rubs the portal out."),
              Text::tr("The + dx and + dy in “jump” are missing, or “step” has a zero for the letter O.")}},
        .pythonMistakes = {{Text::tr("There are no portals."),
                            Text::tr(
                                "The new levels are not copied, or the code has a zero for the letter O.")},
                           {Text::tr("The snake rubs the portal out."),
                            Text::tr("It landed on the portal. The + dx and + dy in jump are missing.")}},
        .challengeAnswer =
            Text::tr("A portal next to a wall is a trap: going in one way comes out on that wall."),
    };
}

Lesson pauseLesson(const KitLevels& levels, bool /*isScratch*/) {
    return {
        .idea = Text::tr(
            "In a pause the snake stands still, but the timer runs on. Afterwards the game would rush "
            "to catch up. So move “next” on by the length of the pause."),
        .trial = Text::tr("Play, and press P. Count to five. Press P again."),
        .sight = Text::tr("You should now see the snake stop, and then go on at its usual speed."),
        .challenge = Text::tr(
            "Take out the part that moves “next” on. Pause for two seconds. What happens, and why? Put "
            "it back afterwards."),
        .picture = *levels.at(Pause).front(),
        .minutes = 15,
        .aim = Text::tr("The timer does not pause with the game."),
        .approach = Text::tr(
            "Do the card's challenge first, in front of the class, and let the snake race. Ask why it "
            "did, and by how much “next” is late."),
        .scratchMistakes = {{Text::tr("After a pause the snake races, and crashes."),
                             Text::tr("“next” was not moved on, so every missed move comes at once.")},
                            {Text::tr("After a pause the snake waits far too long."),
                             Text::tr("“paused at” is not set when the pause begins.")}},
        .pythonMistakes = {{Text::tr("After a pause the snake races, and crashes."),
                            Text::tr("“next” was not moved on, so every missed move comes at once.")},
                           {Text::tr("After a pause the snake never moves again."),
                            Text::tr("paused_at is not set when the pause begins.")}},
        .challengeAnswer =
            Text::tr("The timer has passed “next” by many gaps, so all those moves come at once."),
    };
}

Lesson drawYourOwnLesson(const KitLevels& levels, bool isScratch) {
    return {
        .idea =
            Text::tr("A click gives you a place in pixels. A cell is 30 pixels wide, so divide by 30 to find "
                     "its column and row. Then swap that letter between a dot and #."),
        .trial =
            Text::tr("Start the game, and click on some grass. Click there again. Draw a garden, then press "
                     "Space."),
        .sight =
            Text::tr("You should now see a wall come and go where you click. The snake waits until you press "
                     "Space."),
        .challenge =
            isScratch
                ? Text::tr("Draw a level for a friend, with a way out of every corner. The green flag goes "
                           "back to it. To hand it in, choose File, then Save to your computer.")
                : Text::tr(
                      "Draw a level for a friend, with a way out of every corner. Closing the window loses "
                      "it, so press Space, and save the 12 printed rows in a text file to hand in."),
        .picture = *levels.at(DrawYourOwn).front(),
        .minutes = 25,
        .aim = Text::tr("A place on the screen can become a cell."),
        .approach = Text::tr(
            "Work out one click together. Afterwards, collect the pupils' levels in Snake Garden, and "
            "let the Doctor check them."),
        .scratchMistakes =
            {{Text::tr("The wall comes above or below the mouse."),
              Text::tr("Rows count downwards, and y upwards. It is 180 − mouse y.")},
             {Text::tr("A click does nothing."),
              Text::tr("“when stage clicked” belongs to the Stage. The block is not there for a sprite.")}},
        .pythonMistakes =
            {{Text::tr("The whole level slides sideways, or there is an “IndexError”."),
              Text::tr("write leaves the row with 15 or 17 letters. Check both slices.")},
             {Text::tr("The drawing is gone at the next run."),
              Text::tr("The program does not save it. Space prints the rows, which pupils save as a text "
                       "file for you to collect.")}},
        .challengeAnswer = Text::tr("A dead end is a trap if an apple lands in it. The Doctor finds them."),
    };
}

Lesson twoSnakesLesson(const KitLevels& levels, bool isScratch) {
    Lesson lesson{
        .idea = Text::tr(
            "Blue has the arrows, and Orange has W, A, S and D. If one snake moved first, it would always "
            "win a race to a cell. So each step aims both, then judges both, and only then moves both."),
        .trial = Text::tr(
            "Find a partner, start the game, and press Space. Steer one snake into the other's side. Press "
            "Space again, and this time crash head-on."),
        .sight = Text::tr(
            "You should now see both snakes stop at a crash. The one that did not crash wins, and head-on "
            "is “A draw!” With no crash, the first to reach the goal wins."),
        .challenge = Text::tr(
            "Click to draw a garden that is fair to both players. How can you be sure that it is? Swap "
            "keys, and play again."),
        .picture = levels.forTwo(),
        .minutes = isScratch ? 60 : 45,
        .aim = Text::tr("In a fair game, nobody moves first."),
        .approach = Text::tr(
            "Stand two pupils one step from the same chair, and let them move in turn. Who always "
            "gets it? Now both point first, the class judges, and only then do they move. Let pupils "
            "build in pairs. If time is short, hand out this step's file and do the last question."),
        .scratchMistakes =
            {{Text::tr("The snakes keep changing colour, or the keys steer the wrong one."),
              Text::tr("A “swap” is missing or outside its “repeat 2”, so the lists are not swapped back.")},
             {Text::tr("A snake is drawn in the wrong place, or the game ends at once."),
              Text::tr("In “swap”, a menu has the wrong list, such as xs for xs2.")},
             {Text::tr("When both want one cell, only Orange crashes."),
              Text::tr("“aim” and “judge” share one “repeat”, so Blue is judged before Orange has aimed.")},
             {Text::tr("The snake that crashed wins."),
              Text::tr("The 2 and the 1 after “contains” are the wrong way round.")}},
        .pythonMistakes =
            {{Text::tr("Orange jumps about, or turns when Blue does."),
              Text::tr("A 2 is missing from a name in one of Orange's lines, such as dx for dx2.")},
             {Text::tr("The snake that crashed wins."),
              Text::tr("It is who_won(crashed2, crashed): Blue gets the point when Orange crashes.")},
             {Text::tr("The snakes run through each other."),
              Text::tr("“taken” has only one snake in it, or head_on is not used.")},
             {Text::tr("“TypeError” at a portal."),
              Text::tr("jump now takes dx and dy too, in its “def” and in both calls.")}},
        .challengeAnswer = Text::tr(
            "It is fair if it looks the same from both starts: give each wall a twin, as in a mirror."),
    };
    if (isScratch)
        lesson.idea +=
            ' ' + Text::tr("Your blocks know only “xs” and “ys”, so the snakes take turns in those lists.");
    return lesson;
}

struct StepRecord {
    /// In the names of the step's files.
    const char* name;
    LaterText title;
    Lesson (*lesson)(const KitLevels& levels, bool isScratch);
};

const StepRecord& recordOf(Step step) {
    static const std::array<StepRecord, allSteps.size()> records{
        StepRecord{"start", Text::later("A snake in two lists"), startLesson},
        StepRecord{"walls", Text::later("Walls are letters"), wallsLesson},
        StepRecord{"draw-changes", Text::later("Draw only what changed"), drawChangesLesson},
        StepRecord{"timer", Text::later("Keep a steady beat"), timerLesson},
        StepRecord{"wrap", Text::later("Out one side, in the other"), wrapLesson},
        StepRecord{"levels", Text::later("On to the next level"), levelsLesson},
        StepRecord{"portals", Text::later("Portals"), portalsLesson},
        StepRecord{"pause", Text::later("Pause the game"), pauseLesson},
        StepRecord{"draw-your-own", Text::later("Draw your own level"), drawYourOwnLesson},
        StepRecord{"two-snakes", Text::later("Two snakes"), twoSnakesLesson},
    };
    return records.at(step);
}

} // namespace

QString stepName(Step step) {
    return QString::number(step) + '-' + recordOf(step).name;
}

QString stepTitle(Step step) {
    return recordOf(step).title();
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

Lesson lessonOf(Step step, KitCode code, const KitLevels& levels) {
    Lesson lesson = recordOf(step).lesson(levels, code == KitCode::Scratch);
    // The pupils' game has none of the rules that a picture would show, such as kerbs at the edges.
    lesson.picture.rules = {};
    return lesson;
}

} // namespace garden::kit
