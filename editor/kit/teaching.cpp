#include "editor/kit/teaching.h"

#include "editor/base/text.h"

namespace garden::kit {
namespace {

QList<Mistake> scratchMistakes(Step step) {
    switch (step) {
    case Start:
        return {
            {Text::tr("The snake flickers, or is drawn bit by bit."),
             Text::tr(
                 "A block lacks “Run without screen refresh”. Right-click its “define”, and choose Edit.")},
            {Text::tr("The snake is drawn in the wrong place, or all in one cell."),
             Text::tr("Under a “define”, the variable c or r was used in place of the input. Drag the input "
                      "from the “define” itself.")}};
    case Walls:
        return {{Text::tr("It says “The garden is full!” at once."),
                 Text::tr("The rows are not imported, or “tile at” uses the variables c and r in place of "
                          "its inputs.")},
                {Text::tr("The walls lie on their side, or the snake hits walls that are not there."),
                 Text::tr("Column and row are swapped. It is letter (c) of item (r).")},
                {Text::tr("There are no walls, and the snake leaves a trail."),
                 Text::tr("The green flag's script broadcasts “built” in place of “build”.")},
                {Text::tr("Only a few walls are drawn."),
                 Text::tr("“build walls” lacks “Run without screen refresh”.")}};
    case DrawChanges:
        return {{Text::tr("The snake leaves a trail."),
                 Text::tr("“paint grass” is missing, or uses the variables c and r in place of its inputs.")},
                {Text::tr("One part stays behind, and the snake looks too short."),
                 Text::tr("“paint grass” comes after the tail is deleted.")}};
    case Timer:
        return {
            {Text::tr("The snake shoots off at full speed."),
             Text::tr(
                 "“change next by gap” is missing or says “set”, or “timer > next” is the wrong way round.")},
            {Text::tr("The snake never moves."), Text::tr("“change next by gap” is outside the “if”.")}};
    case Wrap:
        return {
            {Text::tr("It still says “Hit the edge!”"),
             Text::tr("The old “if” for the edge is still there.")},
            {Text::tr("The snake slides sideways, or stops dead."),
             Text::tr("The − 1 or the + 1 is missing, or the green blocks are nested in another order.")}};
    case Levels:
        return {{Text::tr("It says “You won every level!” at once."),
                 Text::tr("Nothing is imported into “levels”.")},
                {Text::tr("The snake is stuck in the top left corner."),
                 Text::tr("If the card has a list “starts”, nothing is imported into it.")},
                {Text::tr("Rows typed into “level” are gone."),
                 Text::tr("“level” is now filled from “levels”. Type them there.")}};
    case Portals:
        return {
            {Text::tr("There are no portals."),
             Text::tr("The new levels are not imported, or the block has a zero for the letter O.")},
            {Text::tr("The snake rubs the portal out."),
             Text::tr("The + dx and + dy in “jump” are missing, or “step” has a zero for the letter O.")}};
    case Pause:
        return {{Text::tr("After a pause the snake races, and crashes."),
                 Text::tr("“next” was not moved on, so every missed move comes at once.")},
                {Text::tr("After a pause the snake waits far too long."),
                 Text::tr("“paused at” is not set when the pause begins.")}};
    case DrawYourOwn:
        return {
            {Text::tr("The wall comes above or below the mouse."),
             Text::tr("Rows count downwards, and y upwards. It is 180 − mouse y.")},
            {Text::tr("A click does nothing."),
             Text::tr("“when stage clicked” belongs to the Stage. The block is not there for a sprite.")}};
    case TwoSnakes:
        return {
            {Text::tr("The snakes keep changing colour, or the keys steer the wrong one."),
             Text::tr("A “swap” is missing or outside its “repeat 2”, so the lists are not swapped back.")},
            {Text::tr("A snake loses parts, or jumps about."),
             Text::tr("In “swap”, a menu has the wrong list, such as xs for xs2. Or a new block lacks “Run "
                      "without screen refresh”.")},
            {Text::tr("When both want one cell, only Orange crashes."),
             Text::tr("“aim” and “judge” share one “repeat”, so Blue is judged before Orange has aimed.")},
            {Text::tr("The snake that crashed wins."),
             Text::tr("The 2 and the 1 after “contains” are the wrong way round.")}};
    }
    return {};
}

QList<Mistake> pythonMistakes(Step step) {
    switch (step) {
    case Start:
        return {{Text::tr("An error says that a module “has no attribute”."),
                 Text::tr("A file in the folder is called turtle.py, pygame.py or random.py. Rename it.")},
                {Text::tr("“UnboundLocalError”"),
                 Text::tr("The function changes a name that its “global” line lacks.")},
                {Text::tr("“IndentationError” or “SyntaxError”, in any step."),
                 Text::tr("Spaces at the start of a line differ from the card, or a colon, quote or bracket "
                          "is missing.")},
                {Text::tr("The arrow keys do nothing."),
                 Text::tr("Another window has the keys. Click on the game.")}};
    case Walls:
        return {{Text::tr("“IndexError: string index out of range”"),
                 Text::tr("A row has fewer than 16 letters, or c and r are swapped.")},
                {Text::tr("“IndexError: list index out of range”"),
                 Text::tr("The comma after a row is missing, so two rows became one.")}};
    case DrawChanges:
        return {{Text::tr("The snake leaves a trail."),
                 Text::tr("paint_grass is missing, or comes after the tail is popped.")},
                {Text::tr("The garden is empty but for the snake and the apple."),
                 Text::tr("draw_everything() is no longer called at all. It belongs before the loop.")}};
    case Timer:
        return {
            {Text::tr("The snake shoots off at full speed."),
             Text::tr("next += gap is missing, or has = for +=.")},
            {Text::tr("The snake never moves."),
             Text::tr("next += gap is not indented under the “if”, so “next” runs away from the timer.")}};
    case Wrap:
        return {{Text::tr("The snake slides sideways, or stops dead."),
                 Text::tr("The − 1 or the + 1 is missing.")},
                {Text::tr("“IndexError” at the edge."),
                 Text::tr("wrap is called, but its answer is not put into c, r.")}};
    case Levels:
        return {{Text::tr("“NameError”, or a “TypeError” that speaks of a builtin function."),
                 Text::tr("A name is missing from the long “global” line of set_up.")},
                {Text::tr("At the goal, level 1 begins again."),
                 Text::tr("level_no += 1 is missing from next_level.")}};
    case Portals:
        return {{Text::tr("There are no portals."),
                 Text::tr("The new levels are not copied, or the code has a zero for the letter O.")},
                {Text::tr("The snake rubs the portal out."),
                 Text::tr("It landed on the portal. The + dx and + dy in jump are missing.")}};
    case Pause:
        return {{Text::tr("After a pause the snake races, and crashes."),
                 Text::tr("“next” was not moved on, so every missed move comes at once.")},
                {Text::tr("After a pause the snake never moves again."),
                 Text::tr("paused_at is not set when the pause begins.")}};
    case DrawYourOwn:
        return {{Text::tr("The whole level slides sideways, or there is an “IndexError”."),
                 Text::tr("write leaves the row with 15 or 17 letters. Check both slices.")},
                {Text::tr("The drawing is gone at the next run."),
                 Text::tr("The program does not save it. Space prints the rows, which pupils save as a text "
                          "file for you to collect.")}};
    case TwoSnakes:
        return {{Text::tr("Orange jumps about, or turns when Blue does."),
                 Text::tr("A 2 is missing from a name in one of Orange's lines, such as dx for dx2.")},
                {Text::tr("The snake that crashed wins."),
                 Text::tr("It is who_won(crashed2, crashed): Blue gets the point when Orange crashes.")},
                {Text::tr("The snakes run through each other."),
                 Text::tr("“taken” has only one snake in it, or head_on is not used.")},
                {Text::tr("“TypeError” at a portal."),
                 Text::tr("jump now takes dx and dy too, in its “def” and in both calls.")}};
    }
    return {};
}

QString challengeAnswer(Step step) {
    switch (step) {
    case Start: return Text::tr("A longer wait makes a slower snake.");
    case Walls: return Text::tr("Any shape will do, as long as it keeps off the snake's start.");
    case DrawChanges:
        return Text::tr(
            "The snake seems to grow for ever. It can cross its old trail, which is only a picture.");
    case Timer:
        return Text::tr("The first number is the gap at the start, the second comes off for each apple, and "
                        "the third is the smallest gap.");
    case Wrap: return Text::tr("It works at once, if rows 1 and 12 are both open in that column.");
    case Levels: return Text::tr("Start the level number at 2.");
    case Portals:
        return Text::tr("A portal next to a wall is a trap: going in one way comes out on that wall.");
    case Pause: return Text::tr("The timer has passed “next” by many gaps, so all those moves come at once.");
    case DrawYourOwn: return Text::tr("A dead end is a trap if an apple lands in it. The Doctor finds them.");
    case TwoSnakes:
        return Text::tr(
            "It is fair if it looks the same from both starts: give each wall a twin, as in a mirror.");
    }
    return {};
}

Teaching teachingWithoutMistakes(Step step, KitCode code) {
    switch (step) {
    case Start:
        return {
            10, Text::tr("Two lists can hold a snake."),
            Text::tr(
                "Hand out this step's file, and read it together: building it from the card takes a whole "
                "lesson. Line up three pupils as a snake. To move, a new one joins at the front and the "
                "last sits down.")};
    case Walls:
        return {25, Text::tr("A picture can be stored as letters."),
                Text::tr(
                    "Show the rows, and ask for the letter at some column and row. Then turn it round: point "
                    "at a wall, and ask where it is in the list.")};
    case DrawChanges:
        return {
            15, Text::tr("Less work can give the same picture."),
            Text::tr("Ask how many cells change in one move. Then count how many the game draws. The screen "
                     "will look much the same afterwards, and that is the point.")};
    case Timer:
        return {15, Text::tr("A clock keeps a beat better than waiting."),
                Text::tr(
                    "Have a pupil clap, write their name, count to two, and clap again. Have another clap at "
                    "every fifth second of a clock. Who keeps time, however long the name?")};
    case Wrap:
        return {10, Text::tr("“mod” makes numbers go round."),
                Text::tr(
                    "Start from a clock face: one hour after 12 is 1. Work out columns 17 and 0 on the board "
                    "before anyone builds.")};
    case Levels:
        return {25, Text::tr("One game can play many levels."),
                Text::tr(
                    "Ask what has to start afresh in a new level: the rows, the snake, the score, the apple, "
                    "and “next”. The last is the one that everybody forgets.")};
    case Portals:
        return {
            20, Text::tr("A loop in a loop can search a grid."),
            Text::tr(
                "Let the class guess where the head comes out, before you show it. Ask why the body needs "
                "no code at all.")};
    case Pause:
        return {
            15, Text::tr("The timer does not pause with the game."),
            Text::tr(
                "Do the card's challenge first, in front of the class, and let the snake race. Ask why it "
                "did, and by how much “next” is late.")};
    case DrawYourOwn:
        return {
            25, Text::tr("A place on the screen can become a cell."),
            Text::tr(
                "Work out one click together. Afterwards, collect the pupils' levels in Snake Garden, and "
                "let the Doctor check them.")};
    case TwoSnakes:
        return {code == KitCode::Scratch ? 60 : 45, Text::tr("In a fair game, nobody moves first."),
                Text::tr(
                    "Stand two pupils one step from the same chair, and let them move in turn. Who always "
                    "gets it? Now both point first, the class judges, and only then do they move. Let pupils "
                    "build in pairs. If time is short, hand out this step's file and do the last question.")};
    }
    return {};
}

} // namespace

Teaching teachingOf(Step step, KitCode code) {
    Teaching teaching = teachingWithoutMistakes(step, code);
    teaching.mistakes = code == KitCode::Scratch ? scratchMistakes(step) : pythonMistakes(step);
    teaching.challengeAnswer = challengeAnswer(step);
    return teaching;
}

} // namespace garden::kit
