#include "tests/support/made_up_games.h"
#include "tests/support/made_up_programs.h"
#include "tests/support/testing.h"

namespace garden {

using marking::Check;
using marking::Result;

/// What pupils add to a Python game of their own accord: questions, menus, scores and things in the garden.
class PythonExtrasTest : public QObject {
    Q_OBJECT

private slots:
    void whatHangsOnAnAnswerNeverFails() {
        const QStringList additions{
            "if input('Ready? ').lower() != 'yes':\n    quit()",
            "if str(input('Ready? ')) != 'yes':\n    quit()",
            "if input('Ready? ') not in 'yY':\n    quit()",
            "if not screen.textinput('Snake', 'Name?').isalpha():\n    quit()",
            "def ask():\n    return input('Name? ')\nif len(ask()) < 2:\n    quit()",
            "def go(word):\n    if f'{word}' != 'go':\n        quit()\ngo(input('Type go. '))",
            "dx = int(input('Cells at a time? ')) * 2",
            "first, last = input('Name? ').split()",
            "pen.color('dark' + input('Colour? '))"};
        for (const QString& addition : additions) {
            const QString letters = lettersOf(markProgram(MadeUpProgram(0, KitCode::Turtle).add(addition)));
            QVERIFY2(letters.startsWith('?') && !letters.contains('X'), qPrintable(addition));
        }
    }

    void answerThatIsOnlyShownHidesNoFault() {
        const MadeUpProgram program =
            MadeUpProgram(0, KitCode::Turtle)
                .edit("            score += 1\n", "")
                .add("def greet(size, words):\n    writer.write(words * size)\n"
                     "name = str(input('Name? ')).strip() or 'You'\nif name == '':\n    name = 'You'\n"
                     "greet(1, f'Hello {name.title()[:9]}')\nprint('*' * len(name))");
        QCOMPARE(markProgram(program).marks[Check::Grows].result, Result::Fails);
    }

    void turtlesWriteIsNotTheKitsOwn() {
        const MadeUpProgram program = MadeUpProgram(8, KitCode::Turtle)
                                          .edit("            score += 1\n", "")
                                          .add("writer.write(input('Name? '))");
        QCOMPARE(markProgram(program).marks[Check::Grows].result, Result::Fails);
    }

    void nameMayBeKeptInAnObject() {
        const MadeUpProgram program =
            MadeUpProgram(0, KitCode::Pygame)
                .edit("            score += 1\n", "")
                .add("class Player:\n    def __init__(self, typed):\n        self.name = typed\n"
                     "me = Player(input('Name? '))\nprint(me.name)");
        QCOMPARE(markProgram(program).marks[Check::Grows].result, Result::Fails);
    }

    void answerTakesItsTime() {
        const QString question = "input('Press Enter. ')\n";
        QCOMPARE(lettersOf(markProgram(MadeUpProgram(3, KitCode::Turtle).add(question.repeated(9)))),
                 rightLetters(3));
        const MadeUpProgram late = MadeUpProgram(3, KitCode::Turtle).edit("try:\n", question + "try:\n");
        QCOMPARE(markProgram(late).marks[Check::Beat].result, Result::Fails);
    }

    void rulesThatWeMayHaveChosenAreNoFaults() {
        const MadeUpProgram asking =
            MadeUpProgram(1, KitCode::Turtle)
                .edit("message = \"Hit a wall!\"", "message = 'Bye' if input('Give up? ') == 'y' else ''");
        QVERIFY(!lettersOf(markProgram(asking)).contains('X'));
        const MadeUpProgram ghost =
            MadeUpProgram(3, KitCode::Turtle)
                .edit("(c, r) in zip(xs[:-1]", "mode == 2 and (c, r) in zip(xs[:-1]")
                .edit("0.01 * (len", "0.01 * (mode - 1) * (len")
                .add("mode = 0\ndef pick(number):\n    global mode\n    mode = number\n"
                     "screen.onkeypress(lambda: pick(1), '1')\nscreen.onkeypress(lambda: pick(2), '2')\n"
                     "while not mode:\n    screen.update()\n    time.sleep(0.1)");
        QCOMPARE(lettersOf(markProgram(ghost)), "vvv?vvvv?......");
    }

    void menuMayAskForALevelAndThenAKey() {
        const MadeUpProgram program =
            MadeUpProgram(7, KitCode::Turtle)
                .add("message = 'Choose a level.'\ndef pick(number):\n    global level_no, message\n"
                     "    level_no = number\n    set_up()\n    message = 'Space starts.'\n"
                     "def go():\n    global message\n    if message.startswith('Space'):\n"
                     "        message = ''\n        set_up()\nfor n in (1, 2, 3):\n"
                     "    screen.onkeypress(lambda n=n: pick(n), str(n))\nscreen.onkeypress(go, 'space')");
        QCOMPARE(lettersOf(markProgram(program)), rightLetters(7));
    }

    void gameBehindAButtonThatIsNotFoundIsUnsure() {
        const marking::MarkedGame game = markProgram(
            MadeUpProgram(6, KitCode::Pygame)
                .add("def menu():\n    button = pygame.Rect(170, 260, 40, 30)\n    while True:\n"
                     "        for e in pygame.event.get():\n"
                     "            if e.type == pygame.MOUSEBUTTONDOWN and button.collidepoint(e.pos):\n"
                     "                return\n        time.sleep(0.02)\nmenu()"));
        QCOMPARE(game.marks[Check::Moves].result, Result::Unsure);
        QVERIFY(!lettersOf(game).contains('X'));
    }

    void countdownIsNoWaitBetweenMoves() {
        for (const KitCode code : pythonCodes) {
            const auto lettersWith = [code](const QString& wait) {
                return lettersOf(markProgram(MadeUpProgram(0, code)
                                                 .edit("        time.sleep(0.2)\n", wait)
                                                 .add("for count in (3, 2, 1):\n    time.sleep(1)")));
            };
            QCOMPARE(lettersWith({}).first(1), "X");
            QCOMPARE(lettersWith("        time.sleep(0.02)\n"), rightLetters(0));
        }
    }

    void nextLevelMayWaitForAKey() {
        const MadeUpProgram program =
            MadeUpProgram(7, KitCode::Turtle)
                .edit("        set_up()\n        next += 1", "        message = 'Well done! Press Space.'")
                .add("def carry_on():\n    global message\n    if message.startswith('Well'):\n"
                     "        message = ''\n        set_up()\nscreen.onkeypress(carry_on, 'space')");
        QCOMPARE(lettersOf(markProgram(program)), rightLetters(7));
    }

    void nextLevelThatCannotBeReachedOrSteeredIsUnsure() {
        const auto resultWith = [](const QString& atGoal) {
            const MadeUpProgram program =
                MadeUpProgram(5, KitCode::Pygame)
                    .edit("        level_no += 1\n", "        " + atGoal + "\n        level_no += 1\n")
                    .add("def wait(words, is_wanted):\n    global message\n    message = words\n    show()\n"
                         "    while not any(map(is_wanted, pygame.event.get())):\n        time.sleep(0.02)\n"
                         "    message = ''\ndef is_key(key):\n    return lambda e: e.type == pygame.KEYDOWN "
                         "and e.key == key");
            return markProgram(program).marks[Check::NextLevel].result;
        };
        const QString space = "wait('Space!', is_key(pygame.K_SPACE))";
        QCOMPARE(resultWith(space), Result::Works);
        QCOMPARE(resultWith(space + "; wait('Ready?', is_key(pygame.K_y))"), Result::Unsure);
        QCOMPARE(resultWith("wait('Click!', lambda e: e.type == pygame.MOUSEBUTTONDOWN and e.pos[0] > 400)"),
                 Result::Unsure);
        const MadeUpProgram deaf =
            MadeUpProgram(5, KitCode::Turtle)
                .edit("        level_no += 1\n",
                      "        screen.textinput('Snake', 'Well done')\n        level_no += 1\n");
        QCOMPARE(markProgram(deaf).marks[Check::NextLevel].result, Result::Unsure);
    }

    void otherNumberThatRisesHidesNoStuckScore() {
        const auto growsWith = [](const QString& atApple, const QString& shown) {
            const MadeUpProgram program = MadeUpProgram(0, KitCode::Pygame)
                                              .edit("score += 1", atApple)
                                              .edit("global dx, dy,", "global eaten, dx, dy,")
                                              .edit("{score}", shown)
                                              .add("eaten = 0");
            return markProgram(program).marks[Check::Grows].result;
        };
        QCOMPARE(growsWith("pass", "{len(xs) - 3}"), Result::Works);
        QCOMPARE(growsWith("pass", "{eaten} of {len('apples')}"), Result::Fails);
        QCOMPARE(growsWith("pass", "{score}  Length: {len(xs)}"), Result::Fails);
        QCOMPARE(growsWith("eaten += 1", "{eaten}"), Result::Works);
        QCOMPARE(growsWith("eaten += 1", "{score}"), Result::Unsure);
        QCOMPARE(growsWith("score += 1", "0"), Result::Unsure);
        QCOMPARE(growsWith("score += 1; print('!' * score)", "0"), Result::Unsure);
        QCOMPARE(growsWith("score += 1; print('!' * score)", "{{score}}"), Result::Fails);
        QCOMPARE(growsWith("score += 1; print('{score}')", "{score}"), Result::Works);
        QCOMPARE(growsWith("score += 1 if len(xs) > 9 else 0", "{score}"), Result::Unsure);
        QCOMPARE(growsWith("eaten += 1 if len(xs) > 9 else 0", "{eaten}"), Result::Unsure);
        QCOMPARE(growsWith("score += 1; print(score)", "{{score}}"), Result::Fails);
        QCOMPARE(growsWith("score += 1; print(score)", "0"), Result::Unsure);
        QCOMPARE(growsWith("score += 1", "5 of 5"), Result::Unsure);
        QCOMPARE(growsWith("score += 1; print(f'Score {score}')", "5 of 5"), Result::Unsure);
        QCOMPARE(growsWith("score += 1; print(f'Score {score}')", "000"), Result::Unsure);
        QCOMPARE(growsWith("score += len(xs) % 2", "{score}"), Result::Unsure);
        QCOMPARE(growsWith("score += 1 if len(xs) < 6 else -1", "{score}"), Result::Unsure);
        QCOMPARE(growsWith("score = 1; eaten += 1", "{score} {eaten}"), Result::Unsure);
    }

    void crashIsNoFaultWhereThePupilHasDrawnSomething() {
        const auto lettersWith = [](const QString& cells, const QString& drawing) {
            return lettersOf(
                markProgram(MadeUpProgram(1, KitCode::Turtle)
                                .edit("elif tile_at(c, r) ==", "elif (c, r) in bombs or tile_at(c, r) ==")
                                .edit("    build_walls()\n",
                                      "    build_walls()\n    for a, b in bombs:\n        " + drawing + '\n')
                                .add("bombs = [" + cells + ']')));
        };
        for (const char* cells : {"(10, 9)", "(6, 5), (6, 7)"}) {
            QVERIFY(lettersWith(cells, "pass").contains('X'));
            QCOMPARE(lettersWith(cells, "spot(a, b, 'black')"), rightLetters(1));
            QVERIFY(!lettersWith(cells, "go_to_cell(a, b); pen.write('X')").contains('X'));
        }
        QCOMPARE(lettersWith("(4, 6), (10, 9)", "spot(a, b, 'black')"), rightLetters(1));
        const QString meteor = "spot(a, b, 'orange'); bombs[0] = (a, b % 12 + 1)";
        QVERIFY(!lettersWith("(9, 2)", meteor).contains('X'));
    }

    void powerUpInTheSnakesWayIsNoFault() {
        const MadeUpProgram program =
            MadeUpProgram(0, KitCode::Pygame)
                .edit("    pygame.display.flip()", "    spot(8, 6, 'purple')\n    pygame.display.flip()")
                .edit("        ys.insert(0, r)\n", "        ys.insert(0, r)\n        if (c, r) == (8, 6):\n  "
                                                   "          del xs[-1], ys[-1]\n");
        QCOMPARE(lettersOf(markProgram(program)), rightLetters(0));
    }

    void doorToTheNextLevelIsNoFault() {
        const MadeUpProgram program =
            MadeUpProgram(5, KitCode::Pygame)
                .edit("if score == goal:", "if score >= goal:\n                square(8, 2, 'gold')\n"
                                           "            if score >= goal and (xs[0], ys[0]) == (8, 2):");
        QVERIFY(!lettersOf(markProgram(program)).contains('X'));
    }

    void questionMayBeThePause() {
        const MadeUpProgram program =
            MadeUpProgram(6, KitCode::Turtle)
                .add("def rest():\n    global next\n    input('Paused. ')\n    next = timer() + gap\n"
                     "screen.onkeypress(rest, 'p')");
        QCOMPARE(markProgram(program).marks[Check::Pause].result, Result::Unsure);
    }

    void pauseThatStartsTheRoundAgainDoesNotWork() {
        const MadeUpProgram program =
            MadeUpProgram(7, KitCode::Turtle).edit("next += timer() - paused_at", "set_up()");
        QCOMPARE(markProgram(program).marks[Check::Pause].result, Result::Unsure);
    }

    void crashThatOnlyStallsTwoSnakesIsAFault() {
        for (const KitCode code : pythonCodes) {
            const marking::MarkedGame game =
                markProgram(MadeUpProgram(9, code).edit("who_won(crashed2, crashed)", "pass"));
            for (const Check check : {Check::OwnTail, Check::Walls}) {
                QCOMPARE(game.marks[check].result, Result::Fails);
                QCOMPARE(game.marks[check].fault, marking::Fault::OnlyStalls);
            }
        }
    }

    void secondSnakesCrashEndsTheRoundToo() {
        const marking::MarkedGame game =
            markProgram(MadeUpProgram(9, KitCode::Pygame)
                            .edit("who_won(crashed2, crashed)", "crashed and who_won(crashed2, crashed)"));
        QCOMPARE(game.marks[Check::TwoSnakes].result, Result::Fails);
        QCOMPARE(game.marks[Check::TwoSnakes].fault, marking::Fault::OnlyStalls);
    }

    void secondSnakeMayHaveLives() {
        const MadeUpProgram program =
            MadeUpProgram(9, KitCode::Pygame)
                .edit("global dx2, dy2,", "global lives, dx2, dy2,")
                .edit("    if crashed or crashed2:",
                      "    if crashed2 and not crashed and lives > 1:\n        lives -= 1\n"
                      "    elif crashed or crashed2:")
                .edit("{message}", "{lives} {message}")
                .add("lives = 30");
        QVERIFY(!lettersOf(markProgram(program)).contains('X'));
    }

    void crashMayCostALifeWhileThereAreLives() {
        const auto resultWith = [](const QString& isAlive, const QString& atCrash, bool goesThrough = false) {
            MadeUpProgram program = MadeUpProgram(0, KitCode::Turtle)
                                        .edit("if message == \"\":", "if " + isAlive + ':')
                                        .edit("global dx, dy,", "global lives, dx, dy,")
                                        .edit("message = \"Hit your own tail!\"", atCrash)
                                        .edit("{message}", "{lives} {message}")
                                        .add("lives = 20");
            if (goesThrough)
                program.edit("elif c < 1", "if c < 1");
            return markProgram(program).marks[Check::OwnTail].result;
        };
        QCOMPARE(resultWith("lives > 0", "message = 'Ouch!'"), Result::Fails);
        QCOMPARE(resultWith("lives > 0", "lives -= 1"), Result::Works);
        QCOMPARE(resultWith("True", "lives -= 1"), Result::Fails);
        QCOMPARE(resultWith("lives > 0", "lives -= 1", true), Result::Unsure);
        QCOMPARE(resultWith("lives > 0", "pass", true), Result::Fails);
    }
};

const bool pythonExtrasTestKnown = registerTest<PythonExtrasTest>(__FILE__);

} // namespace garden

#include "python_extras_test.moc"
