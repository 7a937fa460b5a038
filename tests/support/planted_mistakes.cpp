#include "tests/support/made_up_games.h"

namespace garden {
namespace {

using marking::Check;
using marking::Fault;
using Mistakes = QList<PlantedMistake>;

MadeUpGame edited(int step, const QString& before, const QString& after = {}) {
    return MadeUpGame(step).edit(before, after);
}

/// With inputs of other names, the c and r below are the variables.
MadeUpGame withVariablesForInputs(int step, const QString& block) {
    return edited(step, "define " + block + " (c) (r)", "define " + block + " (across) (down)");
}

Pack packWithOwnStarts() {
    Level second = walledGarden();
    second.grid.set({8, 3}, Tile::Wall);
    second.start.head = {6, 8};
    return {.levels = {walledGarden(), second}};
}

const QString paintTail =
    "paint grass at (item (length of [xs v]) of [xs v]) (item (length of [ys v]) of [ys v])\n";
const QString dropTail = "delete (length of [xs v]) of [xs v]\ndelete (length of [ys v]) of [ys v]\n";

Mistakes usualMistakesOfFirstSteps() {
    const QString edge = "if <<<(c) < (1)> or <(c) > (16)>> or <<(r) < (1)> or <(r) > (12)>>> then\ngame "
                         "over [Hit the edge!]\nend\n";
    const char* const wrongPlace = "The snake is drawn in the wrong place, or all in one cell.";
    const char* const full = "It says “The garden is full!” at once.";
    const char* const swapped = "The walls lie on their side, or the snake hits walls that are not there.";
    const char* const races = "The snake shoots off at full speed.";
    const char* const slides = "The snake slides sideways, or crashes at once.";
    return {
        {MadeUpGame(0).slow("draw the snake"), Check::Moves, Fault::Flickers, 0, "Run without screen refresh",
         "The snake flickers, or is drawn bit by bit."},
        {withVariablesForInputs(0, "go to cell"), Check::Moves, Fault::DrawnWrong, 0, "go to x", wrongPlace},
        {MadeUpGame(1).empty("level"), Check::Moves, Fault::EndsAtOnce, 1, "“level” is empty", full},
        {withVariablesForInputs(1, "tile at"), Check::Moves, Fault::EndsAtOnce, 1, "set [tile", full},
        {edited(1, "letter (c) of (item (r)", "letter (r) of (item (c)"), Check::Walls, Fault::EndsOnGrass, 1,
         "set [tile", swapped},
        {edited(1, "letter (column) of (item (row)", "letter (row) of (item (column)"), Check::Walls,
         Fault::WallsMisplaced, 1, "set [tile", swapped},
        {edited(1, "broadcast (build v)", "broadcast (built v)"), Check::Walls, Fault::WallsMissing, 1,
         "broadcast (built", "There are no walls, and the snake leaves a trail."},
        {MadeUpGame(1).slow("build walls"), Check::Walls, Fault::WallsMissing, 1,
         "Run without screen refresh", "Only a few walls are drawn, and the snake has no body."},
        {edited(2, paintTail), Check::Drawing, Fault::Trail, 2, "paint grass", "The snake leaves a trail."},
        {withVariablesForInputs(2, "paint grass at"), Check::Drawing, Fault::Trail, 2, "go to cell",
         "The snake leaves a trail."},
        {edited(2, paintTail + dropTail, dropTail + paintTail), Check::Drawing, Fault::Gap, 2, "paint grass",
         "One part stays behind, and the snake looks too short."},
        {edited(3, "change [next v] by (gap)\n"), Check::Beat, Fault::Races, 3, "change [next", races},
        {edited(3, "change [next v] by (gap)", "set [next v] to (gap)"), Check::Beat, Fault::Races, 3,
         "set [next", races},
        {edited(3, "<(timer) > (next)>", "<(next) > (timer)>"), Check::Beat, Fault::Races, 3, "timer", races},
        {edited(3, "change [next v] by (gap)\nend", "end\nchange [next v] by (gap)"), Check::Beat,
         Fault::NeverMoves, 3, "change [next", "The snake never moves."},
        {edited(4, "\nwrap\n", '\n' + edge + "wrap\n"), Check::Wraps, Fault::StopsAtEdge, 4, "or",
         "It still says “Hit the edge!”"},
        {edited(4, "(((c) - (1)) mod (16))", "((c) mod (16))"), Check::Moves, Fault::Jumps, 4, "mod", slides},
        {edited(4, "((((c) - (1)) mod (16)) + (1))", "(((c) - (1)) mod (16))"), Check::Moves,
         Fault::EndsAtOnce, 4, "mod", slides},
        {edited(4, "((((r) - (1)) mod (12)) + (1))", "(((r) - ((1) mod (12))) + (1))"), Check::Wraps,
         Fault::LostAtEdge, 4, "mod", "The snake goes out at an edge, and does not come back."},
    };
}

Mistakes usualMistakesOfLastSteps() {
    const char* const rubs = "The snake rubs the portal out.";
    const char* const colours = "The snakes keep changing colour, or the keys steer the wrong one.";
    const char* const parts = "A snake is drawn in the wrong place, or the game ends at once.";
    return {
        {MadeUpGame(5).empty("levels"), Check::Moves, Fault::EndsAtOnce, 5, "“levels” is empty",
         "It says “You won every level!” at once."},
        {MadeUpGame(5, packWithOwnStarts()).empty("starts"), Check::Moves, Fault::EndsAtOnce, 5,
         "“starts” is empty", "The snake has no body, and crashes at once."},
        {edited(6, "if <(tile) = [O]> then\nswitch", "if <(tile) = [0]> then\nswitch"), Check::Portals,
         Fault::PortalsHidden, 6, "[0]", "The portals are not drawn."},
        {edited(6, "((column) + (dx))", "(column)").edit("((row) + (dy))", "(row)"), Check::Portals,
         Fault::WrongExit, 6, "set [c", rubs},
        {edited(6, "if <(tile) = [O]> then\njump", "if <(tile) = [0]> then\njump"), Check::Portals,
         Fault::NoJump, 6, "[0]", rubs},
        {edited(7, "change [next v] by ((timer) - (paused at))\n"), Check::Pause, Fault::PauseBurst, 7,
         "change [next", "After a pause the snake races, and crashes."},
        {edited(7, "set [paused at v] to (timer)\n"), Check::Pause, Fault::PauseWait, 7, "paused at",
         "After a pause the snake waits far too long."},
        {edited(8, "((180) - (mouse y))", "((180) + (mouse y))"), Check::Paints, Fault::WrongCell, 8,
         "mouse y", "The wall comes above or below the mouse."},
        {edited(8, "when stage clicked\nbroadcast (click v)\n"), Check::Paints, Fault::NoPaint, 8,
         "when stage clicked", "A click does nothing."},
        {edited(9, "judge\nswap\nend", "judge\nend\nswap"), Check::TwoSnakes, Fault::SnakesMix, 9, "swap",
         colours},
        {edited(9, "steer (way)\nswap\n\nwhen [w", "steer (way)\n\nwhen [w"), Check::TwoSnakes,
         Fault::SnakesMix, 9, "swap", colours},
        {edited(9, "add (item (1) of [xs2 v]) to", "add (item (1) of [xs v]) to"), Check::Moves,
         Fault::EndsAtOnce, 9, "add", parts},
        {edited(9, "aim\nswap\nend\nrepeat (2)\njudge", "aim\njudge"), Check::TwoSnakes, Fault::NoDraw, 9,
         "repeat", "When both want one cell, only Orange crashes."},
        {edited(9, "(2) ?> <[crashed v] contains (1)", "(1) ?> <[crashed v] contains (2)"), Check::TwoSnakes,
         Fault::WrongWinner, 9, "who won", "The snake that crashed wins."},
    };
}

Mistakes otherMistakesInKit() {
    return {
        {edited(0, "wait (0.2) seconds\n"), Check::Moves, Fault::Races, 0, "wait"},
        {edited(0, "seconds\nstep\n", "seconds\n"), Check::Moves, Fault::NeverMoves, 0, "step"},
        {edited(0, "change [part v] by (1)\n"), Check::Moves, Fault::NeverMoves, 0, "change [part"},
        {edited(0, "(item (1) of [ys v]) + (dy)", "(item (1) of [xs v]) + (dy)"), Check::Moves, Fault::Jumps,
         0, "set [r"},
        {edited(0, "- (255)) y", "- (225)) y"), Check::Moves, Fault::DrawnWrong, 0, "go to x"},
        {edited(0, "erase all\n"), Check::Drawing, Fault::Trail, 2, ""},
        {edited(0, "steer (0)", "steer (180)"), Check::Steers, Fault::WrongTurn, 0, "steer"},
        {edited(2, "when [left arrow v]", "when [right arrow v]"), Check::Steers, Fault::WrongTurn, 0,
         "arrow"},
        {edited(3, "((0) - ([cos v] of (item (1) of [turns v])))", "([cos v] of (item (1) of [turns v]))"),
         Check::Steers, Fault::WrongTurn, 0, "set [dy"},
        {edited(1, "mod (180)) = (90)>", "mod (90)) = (0)>"), Check::Steers, Fault::Reverses, 0, "mod"},
        {edited(0, "<(c) = (apple x)> and", "<(c) = (apple x)> or"), Check::Grows, Fault::GrowsAlone, 0,
         "or"},
        {edited(2, "<(r) = (apple y)>", "<(r) = (apple x)>"), Check::Grows, Fault::NotEaten, 0, "apple x"},
        {edited(4, "change [score v] by (1)\n"), Check::Grows, Fault::NoScore, 0, "change [score"},
        {edited(1, "change [score v] by (1)", "set [score v] to (1)"), Check::Grows, Fault::NoScore, 0,
         "set [score"},
        {edited(0, "by (1)\nnew apple\n", "by (1)\n"), Check::Grows, Fault::AppleStays, 0, "new apple"},
        {edited(0, "else\n" + dropTail + "end", "end\n" + dropTail), Check::Grows, Fault::NoGrowth, 0,
         "else"},
        {edited(0, dropTail), Check::Grows, Fault::GrowsAlone, 0, "delete"},
        {edited(3, "game over [Hit your own tail!]\n"), Check::OwnTail, Fault::CrossesItself, 0, "game over"},
        {edited(3, "game over [Hit your own tail!]\n")
             .edit("change [score v] by (1)\n", "change [score v] by (1)\nwait (0.7) seconds\n"),
         Check::OwnTail, Fault::CrossesItself, 0, "game over"},
        {edited(0, "stop [all v]\n"), Check::OwnTail, Fault::CrossesItself, 0, "stop"},
        {edited(1, "game over [Hit a wall!]\n"), Check::Walls, Fault::ThroughWall, 1, "game over"},
        {edited(5, "repeat (16)\ngo to", "repeat (15)\ngo to"), Check::Walls, Fault::WallsMissing, 1,
         "repeat"},
        {edited(1, "if <(tile) = [.]> then", "if <not <(tile) = []>> then"), Check::Apples,
         Fault::AppleOnWall, 1, "tile"},
        {edited(6, "if <(part) > (length of [xs v])> then\nbroad", "if <(part) > (0)> then\nbroad"),
         Check::Apples, Fault::AppleOnSnake, 0, "part"},
        {edited(2, "(body v)\nstamp\nend\ngo to cell (item (1)", "(body v)\nend\ngo to cell (item (1)"),
         Check::Drawing, Fault::Gap, 2, "stamp"},
        {edited(2, "forever\n", "forever\nbroadcast (build v)\n"), Check::Drawing, Fault::RedrawsAll, 2,
         "broadcast"},
        {edited(3, "change [next v] by (gap)", "set [next v] to ((timer) + (gap))"), Check::Beat,
         Fault::Drifts, 3, "set [next"},
        {edited(3, "draw changes\nwork out the gap\n", "draw changes\n"), Check::SpeedsUp, Fault::NoSpeedUp,
         3, "work out"},
        {edited(3, "((0.25) - ", "((0.25) + "), Check::SpeedsUp, Fault::SlowsDown, 3, ""},
        {edited(7, "set [gap v] to (0.08)\n"), Check::SpeedsUp, Fault::NoFloor, 3, "set [gap"},
        {edited(4, "mod (12)", "mod (16)"), Check::Wraps, Fault::LostAtEdge, 4, "mod"},
        {edited(5, "change [level no v] by (1)\n"), Check::NextLevel, Fault::SameLevel, 5, "level no"},
        {edited(5, "then\nnext level\n", "then\n"), Check::NextLevel, Fault::SameLevel, 5, "next level"},
        {edited(5, "(level no) + (1)", "(level no) + (2)"), Check::NextLevel, Fault::EndsAtGoal, 5,
         "length of"},
        {edited(5, "change [next v] by (1)\n", "wait (1) seconds\n"), Check::NextLevel, Fault::LevelBurst, 5,
         "wait"},
        {edited(5, "change [level no v] by (1)", "change [level no v] by (2)"), Check::NextLevel,
         Fault::EndsAtGoal, 5, "level no"},
        {edited(5, "delete all of [level v]\n"), Check::NextLevel, Fault::SameLevel, 5, "delete all"},
        {edited(3, "change [next v] by (gap)", "change [next v] by (0.25)"), Check::SpeedsUp,
         Fault::NoSpeedUp, 3, "0.25"},
        {edited(0, "<(c) = (apple x)> and <(r) = (apple y)>", "<(c) = (apple y)> and <(r) = (apple x)>"),
         Check::Grows, Fault::NotEaten, 0, "apple y"},
        {edited(2, "delete (length of [ys v]) of [ys v]\n"), Check::Drawing, Fault::Trail, 0, "delete"},
        {edited(9, "add (player) to [crashed v]", "add (1) to [crashed v]"), Check::TwoSnakes, Fault::NoDraw,
         9, "crashed"},
        {edited(8, "(180) - (mouse y)", "(180) - (mouse x)"), Check::Paints, Fault::WrongCell, 8, "mouse y"},
        {edited(6, "((row) + (dy))", "(row)"), Check::Portals, Fault::WrongExit, 6, "set [r"},
        {edited(7, "set [paused v] to (1)", "set [paused v] to (0)"), Check::Pause, Fault::NoPause, 7,
         "set [paused"},
        {edited(7, "(paused at))\nset [paused v] to (0)\n", "(paused at))\n"), Check::Pause, Fault::NoResume,
         7, "set [paused"},
        {edited(8, "write [.]\n"), Check::Paints, Fault::PaintStays, 8, "write"},
        {edited(8, "(mouse x) + (240)", "(mouse x) + (210)"), Check::Paints, Fault::WrongCell, 8, "mouse x"},
        {edited(9, "steer Orange (180)", "steer Orange (0)"), Check::TwoSnakes, Fault::SecondKey, 9,
         "steer Orange"},
        {edited(9, "steer Orange (0)", "steer (0)"), Check::TwoSnakes, Fault::KeysCross, 9, "steer"},
        {edited(9, "repeat (2)\njudge\nswap\nend\n"), Check::TwoSnakes, Fault::PassThrough, 9, "judge"},
    };
}

Mistakes mistakesInLessonGame() {
    const auto in = [](const QString& before, const QString& after = {}) {
        return edited(lessonGame, before, after);
    };
    return {
        {in("if <(last dy) = (0)> then", "if <(1) = (1)> then"), Check::Steers, Fault::Reverses, 0},
        {in("set [dx v] to (0)\nset [dy v] to (1)", "set [dy v] to (1)"), Check::Steers, Fault::WrongTurn, 0},
        {in("<<(free) = (0)> or ", "<<(free) = (2)> or "), Check::OwnTail, Fault::CrossesItself, 0},
        {in("pick random (2) to (15)", "pick random (1) to (15)"), Check::Apples, Fault::AppleOnWall, 1},
        {in("switch costume to (grass-light v)\n"), Check::Drawing, Fault::Trail, 2},
        {in("change [next v] by (gap)\n"), Check::Beat, Fault::Races, 3},
        {in("set [next v] to (timer)\n"), Check::NextLevel, Fault::LevelBurst, 5},
        {in("erase all\n"), Check::NextLevel, Fault::LevelNotDrawn, 5},
        {in("change [c v] by (dx)\n"), Check::Portals, Fault::WrongExit, 6},
        {in("change [next v] by ((timer) - (paused at))\n"), Check::Pause, Fault::PauseBurst, 7},
    };
}

} // namespace

QList<PlantedMistake> plantedMistakes() {
    return usualMistakesOfFirstSteps() + usualMistakesOfLastSteps() + otherMistakesInKit() +
           mistakesInLessonGame();
}

} // namespace garden
