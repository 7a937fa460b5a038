#include "tests/support/made_up_programs.h"

namespace garden {
namespace {

using marking::Check;
using marking::Fault;

class Planter {
public:
    explicit Planter(KitCode code) : m_code(code) {}

    QList<PlantedSlip> all() && {
        plantSyntaxErrors();
        plantOtherErrors();
        plantFirstSteps();
        plantLaterSteps();
        plantTwoSnakes();
        return std::move(m_slips);
    }

private:
    bool isTurtle() const { return m_code == KitCode::Turtle; }

    MadeUpProgram edited(int step, const QString& before, const QString& after = {}) const {
        return MadeUpProgram(step, m_code).edit(before, after);
    }

    void plant(const MadeUpProgram& program, Check check, Fault fault, int card, const QString& pointer,
               const QString& sight = {}) {
        m_slips << PlantedSlip{program, check, fault, card, pointer, sight};
    }

    /// `words` has %1 for the line with `after`.
    void plantError(int step, const QString& before, const QString& after, int card, const QString& words,
                    const QString& sight = {}, Check check = Check::Moves) {
        const MadeUpProgram program = edited(step, before, after);
        const int line = MadeUpProgram(step, m_code).lineWith(before);
        plant(program, check, Fault::Error, card, words.contains("%1") ? words.arg(line) : words, sight);
    }

    void plantSyntaxErrors() {
        const QString syntax = "“IndentationError” or “SyntaxError”, in any step.";
        plantError(0, "def step():", "def step()", 0, "Line %1 needs a colon", syntax);
        plantError(4, "if gap < 0.08:", "if gap < 0.08", 3, "Line %1 needs a colon");
        plantError(2, "    else:\n        square", "    else\n        square", 2, "Line %1 needs a colon");
        plantError(0, "xs.insert(0, c)", "xs.insert(0 c)", 0, "A comma is missing in line %1");
        plantError(6, "for row in range(1, 13)", "for row in range(1 13)", 6,
                   "A comma is missing in line %1");
        plantError(0, "turns.append((x, y))", "turns.append((x, y)", 0, "A bracket in line %1", syntax);
        plantError(1, "level[r - 1][c - 1]", "level[r - 1][c - 1]]", 1, "A bracket in line %1");
        plantError(0, "\"Hit the edge!\"", "\"Hit the edge!", 0, "line %1 need a straight", syntax);
        plantError(1, "== \"#\":\n        message", "== “#”:\n        message", 1, "line %1 need a straight");
        plantError(0, "        ys.insert(0, r)", "         ys.insert(0, r)", 0, "start of line %1", syntax);
        plantError(3, "    return time.perf_counter()", "return time.perf_counter()", 3,
                   "must start further in");
        plantError(0, "xs.insert(0, c)", "xs.insert(0，c)", 0, "Line %1 has a sign or a space");
        plantError(0, "ys.insert(0, r)", "ys.insert(0,\u00a0r)", 0, "Line %1 has a sign or a space");
        plantError(0, "import ", "Python 3.11.2 on win32\n>>> import ", 0, "words of the Shell");
        plantError(5, "if score == goal:", "if score = goal:", 5, "line %1 needs == and not =");
        plantError(1, "if tile_at(c, r) == \"#\":", "if tile_at(c, r) = \"#\":", 1,
                   "line %1 needs == and not =");
        plantError(1, "elif c < 1", "elseif c < 1", 0, "Did you mean “elif”");
    }

    void plantOtherErrors() {
        const QString list = "“IndexError: list index out of range”";
        plantError(0, "score += 1", "scroe += 1", 0, "Did you mean “score”", {}, Check::Grows);
        plantError(0, "random.randint(1, 16)", "random.randit(1, 16)", 0, "Did you mean “randint”");
        plantError(2, "xs.insert(0, c)", "xs.insret(0, c)", 0, "Did you mean “insert”");
        plantError(1, "    build_walls()", "    build_wall()", 1, "Did you mean “build_walls”");
        plantError(1, "\"darkgreen\"", "\"darkgren\"", 1, "square(c, r, \"darkgren\")");
        plantError(0, "import random", "import randon", 0, "Did you mean “random”");
        plantError(0, "import time\n", "", 0, "“import time”");
        plantError(0, "turns.append((x, y))", "turns.append(x, y)", 0, "takes exactly one argument", {},
                   Check::Steers);
        plantError(0, "randint(1, 12)", "randint(12)", 0, "missing 1 required");
        plantError(6, "\"darkviolet\"", "\"darkvoilet\"", 6, "Did you mean “darkviolet”", {},
                   Check::NextLevel);
        plantError(5, "if level_no == len(levels):", "if level_no > len(levels):", 5, "IndexError", {},
                   Check::NextLevel);
        plantError(5, "\"goal\": 5},", "\"goal\": 5}", 5, "A comma is missing in line %1");
        plantError(0, "\"red\"", "\"rainbow\"", 0, "or choose another");
        plantError(0, "sleep(0.2)", "sleep(0,2)", 0, "line %1 with a dot");
        plantError(0, "sleep(0.2)", "sleep(\"0.2\")", 0, "no quotation marks");
        plant(MadeUpProgram(3, m_code).add("timer = 60"), Check::Moves, Fault::Error, 3,
              "“timer” is a variable");
        plantError(0, "while True:", "while true:", 0, "Did you mean “True”");
        plantError(0, "global dx, dy, score, message", "global dx, dy, message", 0, "changes “score”",
                   "“UnboundLocalError”", Check::Grows);
        plantError(0, "global dx, dy, score, message", "global score, message", 0, "changes “dx”",
                   "“UnboundLocalError”");
        plantError(7, "global paused, paused_at, next", "global paused, paused_at", 7, "changes “next”", {},
                   Check::Pause);
        const QString global = "“NameError”, or a “TypeError” that speaks of a builtin function.";
        plantError(5, "global level, goal, xs", "global level, xs", 5, "changes “goal”", global);
        plantError(5, "start_length, next", "start_length", 5, "changes “next”", global);
        plantError(1, "level[r - 1][c - 1]", "level[c - 1][r - 1]", 1, "c and r, swapped", list);
        plant(edited(1, "elif tile_at(c, r)", "elif tile_at(r, c)"), Check::Walls, Fault::EndsOnGrass, 1,
              "tile_at(r, c)");
        plantError(1, "\"################\",", "\"################\"", 1, "A comma is missing in line %1",
                   list);
        plantError(1, "\"################\",", "\"###############\",", 1, "line %1 has fewer than 16",
                   "“IndexError: string index out of range”");
        plantError(1, "    \"################\",\n", "", 1, "needs 12 rows", list);
        plantError(4, "    c, r = wrap(c, r)", "    wrap(c, r)", 4, "outside the garden",
                   "“IndexError” at the edge.", Check::Wraps);
        plantError(0, "message = \"Hit your own tail!\"", "message = \"Score: \" + score", 0, "Put str( )",
                   {}, Check::OwnTail);
        plantError(9, "c, r = jump(c, r, dx, dy)", "c, r = jump(c, r)", 9, "“jump” gets more or fewer",
                   "“TypeError” at a portal.", Check::Portals);
        plantError(4, "    return (c - 1) % 16", "    (c - 1) % 16", 4, "“return” missing");
        if (isTurtle()) {
            plantError(0, "align=\"center\"", "align=\"centre\"", 0, "Did you mean “center”");
            plantError(0, "\"bold\"", "\"blod\"", 0, "Did you mean “bold”");
            plantError(0, "13, \"bold\"", "\"bold\", 13", 0, "expected integer");
            plantError(0, "fill=\"#c5e796\"", "fill=\"#c5e79\"", 0, "unknown color name");
            plantError(0, "pen.dot(28, colour)", "pen.dot(colour, 28)", 0, "bad color arguments");
            plantError(0, "\"Up\")", "\"up\")", 0, "Did you mean “Up”");
            plantError(1, "pen.stamp()", "pen.stmap()", 1, "Did you mean “stamp”");
        } else {
            plantError(0, "pygame.display.flip()", "pygame.dispaly.flip()", 0, "Did you mean “display”");
            plantError(0, "Font(None,", "Font(\"Arial\",", 0, "use SysFont");
            plantError(0, "set_mode((480, 400))", "set_mode(480, 400)", 0, "two numbers");
            plantError(0, "words, True, ", "words, ", 0, "3 arguments");
            plantError(0, "event.type == pygame.KEYDOWN:", "event.type:", 0, "no attribute 'key'");
            plantError(0, "pygame.init()\n", "", 0, "font not initialized");
        }
    }

    void plantFirstSteps() {
        const QString up = isTurtle() ? "steer(0, -1), \"Up\"" : "\"up\": (0, -1)";
        plant(edited(0, "            step()\n", "            pass\n"), Check::Moves, Fault::NeverMoves, 0,
              "step()");
        plant(edited(0, "c < 1 or c > 16", "c > 1 or c > 16"), Check::Moves, Fault::EndsAtOnce, 0, "c > 1");
        plant(edited(0, "xs[0] + dx,", "xs[0] + dx + dx,"), Check::Moves, Fault::Jumps, 0, "dx + dx");
        plant(edited(0, "        time.sleep(0.2)\n"), Check::Moves, Fault::Races, 0, "time.sleep");
        plant(edited(0, isTurtle() ? "    pen.clear()\n" : "    screen.fill(\"#c5e796\")\n"), Check::Drawing,
              Fault::Trail, 0, isTurtle() ? "pen.clear" : "screen.fill");
        plant(edited(0, "spot(c, r, \"royalblue\")", "spot(r, c, \"royalblue\")"), Check::Moves,
              Fault::DrawnWrong, 0, "spot(r, c");
        plant(edited(0, up, QString(up).replace("-1", "1")), Check::Steers, Fault::WrongTurn, 0, "(0, 1)");
        plant(edited(0, " and abs(x) != abs(last_x)"), Check::Steers, Fault::Reverses, 0, "len(turns)");
        plant(edited(0, isTurtle() ? "screen.listen()\n" : "        read_keys()\n"), Check::Steers,
              Fault::WrongTurn, 0, isTurtle() ? "listen" : "read_keys");
        plant(edited(0, "global apple_x, apple_y, message", "global message"), Check::Grows,
              Fault::AppleMissing, 0, "global apple_x");
        if (isTurtle()) {
            plant(edited(4, "screen.tracer(0)\n"), Check::Moves, Fault::Flickers, 0, "tracer(0)");
            plant(MadeUpProgram(0, m_code).add("screen.textinput('Snake', 'Name?')"), Check::Steers,
                  Fault::WrongTurn, 0, "does not turn");
        } else {
            plant(edited(4, "display.flip()", "display.flip"), Check::Moves, Fault::DrawnWrong, 0, "flip()");
        }
        plant(edited(0, "            score += 1\n"), Check::Grows, Fault::NoScore, 0, "score += 1");
        plant(edited(0, "words = f\"", "words = \""), Check::Grows, Fault::NoScore, 0, "words = f");
        plant(edited(0, "score += 1", "score =+ 1"), Check::Grows, Fault::NoScore, 0, "score =+ 1");
        plant(edited(0, "            new_apple()\n"), Check::Grows, Fault::AppleStays, 0, "new_apple()");
        plant(edited(0, "== (apple_x, apple_y):", "== (apple_y, apple_x):"), Check::Grows, Fault::NotEaten, 0,
              "apple_y, apple_x");
        plant(edited(0, "        else:\n            xs.pop()\n            ys.pop()",
                     "        xs.pop()\n        ys.pop()"),
              Check::Grows, Fault::NoGrowth, 0, "xs.pop()");
        plant(edited(0, "in zip(xs[:-1], ys[:-1])", "in zip(xs[:1], ys[:1])"), Check::OwnTail,
              Fault::CrossesItself, 0, "xs[:1]");
        plant(edited(1, "global dx, dy, score, message", "global dx, dy, score"), Check::OwnTail,
              Fault::OnlyStalls, 0, "global dx");
        plant(edited(1, "message = \"Hit a wall!\"", "mesage = \"Hit a wall!\""), Check::Walls,
              Fault::OnlyStalls, 1, "mesage");
        plant(edited(1, "    build_walls()\n"), Check::Walls, Fault::WallsMissing, 1, "build_walls()");
        plant(edited(1, "for c in range(1, 17)", "for c in range(1, 16)"), Check::Walls, Fault::WallsMissing,
              1, "range(1, 16)");
        plant(edited(1, "square(c, r, \"darkgreen\")", "square(r, c, \"darkgreen\")"), Check::Walls,
              Fault::WallsMisplaced, 1, "square(r, c");
        plant(edited(2, "    elif tile_at(c, r) == \"#\":\n        message = \"Hit a wall!\"\n"),
              Check::Walls, Fault::ThroughWall, 1, "elif tile_at");
        plant(edited(1, "            continue", "            pass"), Check::Apples, Fault::AppleOnWall, 1,
              "pass");
        plant(edited(2, "if (apple_x, apple_y) not in zip(xs, ys):", "if True:"), Check::Apples,
              Fault::AppleOnSnake, 0, "if True");
        const QString trail = "The snake leaves a trail.";
        const QString paint = "            paint_grass(xs[-1], ys[-1])\n";
        plant(edited(2, paint), Check::Drawing, Fault::Trail, 2, "paint_grass", trail);
        plant(edited(2, paint).edit("            ys.pop()\n", "            ys.pop()\n" + paint),
              Check::Drawing, Fault::Gap, 2, "paint_grass", trail);
        plant(edited(2, "\ndraw_everything()\n", "\n"), Check::Walls, Fault::WallsMissing, 2,
              "draw_everything()", "The garden is empty but for the snake and the apple.");
    }

    void plantLaterSteps() {
        const QString races = "The snake shoots off at full speed.";
        const QString beat = "            next += gap\n";
        plant(edited(3, beat), Check::Beat, Fault::Races, 3, "next += gap", races);
        plant(edited(3, "next += gap", "next = gap"), Check::Beat, Fault::Races, 3, "next = gap", races);
        plant(edited(3, beat, beat.mid(4)), Check::Beat, Fault::NeverMoves, 3, "next += gap",
              "The snake never moves.");
        plant(edited(3, "next += gap", "next = timer() + gap"), Check::Beat, Fault::Drifts, 3,
              "timer() + gap");
        plant(edited(3, "            work_out_the_gap()\n"), Check::SpeedsUp, Fault::NoSpeedUp, 3,
              "work_out_the_gap()");
        plant(edited(3, " - 0.01 * ", " + 0.01 * "), Check::SpeedsUp, Fault::SlowsDown, 3, "+ 0.01");
        plant(edited(3, "    if gap < 0.08:\n        gap = 0.08\n"), Check::SpeedsUp, Fault::NoFloor, 3,
              "if gap <");
        const QString slides = "The snake slides sideways, or stops dead.";
        plant(edited(4, "(r - 1) % 12 + 1", "r % 12 + 1"), Check::Moves, Fault::Jumps, 4, "r % 12", slides);
        plant(edited(4, "(c - 1) % 16 + 1", "(c - 1) % 16"), Check::Moves, Fault::Jumps, 4, "% 16,", slides);
        plant(edited(4, "% 16 + 1", "% 15 + 1"), Check::Wraps, Fault::LostAtEdge, 4, "% 15");
        plant(edited(5, "        level_no += 1\n"), Check::NextLevel, Fault::SameLevel, 5, "level_no += 1",
              "At the goal, level 1 begins again.");
        plant(edited(5, "                next_level()", "                next_level"), Check::NextLevel,
              Fault::SameLevel, 5, "next_level()");
        plant(edited(5, "        next += 1\n", "        time.sleep(3)\n"), Check::NextLevel,
              Fault::LevelBurst, 5, "next += 1");
        plant(edited(6, "== \"O\":\n        c, r = jump", "== \"0\":\n        c, r = jump"), Check::Portals,
              Fault::NoJump, 6, "\"0\"", "There are no portals.");
        plant(edited(6, "== \"O\":\n                square", "== \"0\":\n                square"),
              Check::Portals, Fault::PortalsHidden, 6, "\"0\"", "There are no portals.");
        plant(edited(6, "wrap(column + dx, row + dy)", "wrap(column, row)"), Check::Portals, Fault::WrongExit,
              6, "wrap(column, row)", "The snake rubs the portal out.");
        plant(edited(7, "        next += timer() - paused_at\n"), Check::Pause, Fault::PauseBurst, 7,
              "paused_at", "After a pause the snake races, and crashes.");
        plant(edited(7, "        paused_at = timer()\n"), Check::Pause, Fault::NoResume, 7,
              "paused_at = timer()", "After a pause the snake never moves again.");
        plant(edited(7, " and not paused and ", " and "), Check::Pause, Fault::NoPause, 7, "not paused");
        plant(edited(7, "        paused = False", "        paused == False"), Check::Pause, Fault::NoResume,
              7, "== False");
        const QString slices = "The whole level slides sideways, or there is an “IndexError”.";
        plant(edited(8, "row[:c - 1] + letter", "row[:c] + letter"), Check::Paints, Fault::WrongCell, 8,
              "row[:c]", slices);
        plant(edited(8, "letter + row[c:]", "letter + row[c + 1:]"), Check::Paints, Fault::Error, 8,
              "row[c + 1:]", slices);
        plant(edited(8, "write(c, r, \"#\")", "write(c, r, \"X\")"), Check::Paints, Fault::PaintHidden, 8,
              "\"X\"");
        plant(edited(8, "global message, paused, level_no", "global paused, level_no"), Check::Moves,
              Fault::NeverMoves, 8, "global message");
        plant(edited(8, isTurtle() ? "screen.onkeypress(play, \"space\")\n" : "\"space\"",
                     isTurtle() ? "" : "\"Space\""),
              Check::Moves, Fault::NeverMoves, 8, "\"space\"");
        plant(edited(8, "write(c, r, \".\")", "write(c, r, \"#\")"), Check::Paints, Fault::PaintStays, 8,
              "write(c, r");
        plant(edited(8, isTurtle() ? "// 30) + 1" : "x // 30 + 1", isTurtle() ? "// 30)" : "x // 30"),
              Check::Paints, Fault::WrongCell, 8, "// 30");
    }

    void plantTwoSnakes() {
        const QString mixed = "Orange jumps about, or turns when Blue does.";
        const QString through = "The snakes run through each other.";
        plant(edited(9, "xs2[0] + dx2, ys2[0] + dy2", "xs2[0] + dx2, ys2[0] + dy"), Check::TwoSnakes,
              Fault::SecondKey, 9, "+ dy)", mixed);
        plantError(9, "global dx2, dy2, score2", "global dx2, dy2", 9, "changes “score2”", {},
                   Check::TwoSnakes);
        plant(edited(9, " or tile_at(c2, r2) == \"#\""), Check::TwoSnakes, Fault::ThroughWall, 9,
              "crashed2 = ");
        plant(edited(9, "turns2.append((x, y))", "turns.append((x, y))"), Check::TwoSnakes, Fault::KeysCross,
              9, "turns.append", mixed);
        plant(edited(9, "\"w\": (0, -1), \"s\": (0, 1)", "\"w\": (0, 1), \"s\": (0, -1)"), Check::TwoSnakes,
              Fault::SecondKey, 9, "\"w\": (0, 1)");
        plant(edited(9, "who_won(crashed2, crashed)", "who_won(crashed, crashed2)"), Check::TwoSnakes,
              Fault::WrongWinner, 9, "who_won(crashed,", "The snake that crashed wins.");
        plant(edited(9, "crashed = head_on or (c, r) in taken or ", "crashed = ")
                  .edit("crashed2 = head_on or (c2, r2) in taken or ", "crashed2 = "),
              Check::TwoSnakes, Fault::PassThrough, 9, "crashed = ", through);
        plant(edited(9, "crashed2 = head_on or ", "crashed2 = "), Check::TwoSnakes, Fault::NoDraw, 9,
              "crashed2 = ");
    }

    KitCode m_code;
    QList<PlantedSlip> m_slips;
};

} // namespace

QList<PlantedSlip> plantedSlips() {
    return Planter(KitCode::Turtle).all() + Planter(KitCode::Pygame).all();
}

} // namespace garden
