#include "editor/base/job.h"
#include "editor/exporting/format_table.h"
#include "editor/marking/film.h"
#include "editor/marking/mark_words.h"
#include "tests/support/gardens.h"
#include "tests/support/kits.h"
#include "tests/support/made_up_games.h"
#include "tests/support/made_up_programs.h"

#include <mutex>

namespace garden {
namespace {

using marking::Check;
using marking::Result;

/// Runs them on every core. Each gives its fault, or nothing.
QStringList faultsAmong(qsizetype count, const std::function<QString(int index)>& faultOf) {
    QStringList faults;
    std::mutex noting;
    forEachInParallel(static_cast<int>(count), [&](int index) {
        const QString fault = faultOf(index);
        const std::lock_guard lock(noting);
        faults << (fault.isEmpty() ? QStringList() : QStringList{fault});
    });
    return faults;
}

QString unlessRight(const QString& name, const marking::MarkedGame& game, int step) {
    return lettersOf(game) == rightLetters(step) ? QString()
                                                 : name + ": " + lettersOf(game) + ' ' + hintFor(game);
}

} // namespace

class PythonVerdictsTest : public QObject {
    Q_OBJECT

private slots:
    void marksEachStepOfReleasedKit() {
        const KitFiles files = filesByName(fixture("kit/release-0.2.0.zip"));
        const QStringList names = files.keys().filter(".py");
        QCOMPARE(names.size(), 20);
        VERIFY_NONE(faultsAmong(names.size(), [&](int index) {
            const QString& name = names[index];
            return unlessRight(
                name, markProgram(files[name], name.startsWith("turtle") ? KitCode::Turtle : KitCode::Pygame),
                name.section('/', 1).first(1).toInt());
        }));
    }

    void harmlessChangesChangeNothing() {
        VERIFY_NONE(faultsAmong(caseCount(40), [](int index) {
            const auto [program, changes] = rightProgramOf(firstSeed() + 100 + index);
            return unlessRight(changes.join(", "), markProgram(program), program.step);
        }));
    }

    void noGameOnRandomLevelsFails() {
        VERIFY_NONE(faultsAmong(caseCount(16), [](int index) {
            const unsigned seed = firstSeed() + index;
            Dice dice(seed);
            const KitCode code = pythonCodes[seed % 2];
            Pack pack = randomKitPack(dice, 2);
            if (dice.percent(30))
                pack.levels.insert(pack.levels.begin(), randomKitLevelForTwo(dice));
            const QByteArray program = seed % 4 < 2
                                           ? MadeUpProgram(dice.between(1, 9), code, pack).bytes()
                                           : formatNamed(kitCodeWords[1 + seed % 2])->write(pack, {}).bytes;
            const marking::MarkedGame game = markProgram(program, code);
            return game.isMarked() && !lettersOf(game).contains('X')
                       ? QString()
                       : QString("seed %1: %2 %3").arg(seed).arg(lettersOf(game), hintFor(game));
        }));
    }

    void agreesWithUnseenPrograms() {
        const QList<UnseenGame> games = unseenGames("unseen-programs.zip");
        QVERIFY(games.size() > 60);
        VERIFY_NONE(faultsAmong(games.size(), [&](int index) {
            const UnseenGame& unseen = games[index];
            const marking::MarkedGame game =
                markProgram(unseen.json, unseen.json.contains("pygame") ? KitCode::Pygame : KitCode::Turtle);
            const marking::Results results(game.marks);
            const auto has = [&](Result result) {
                return [&, result](Check check) { return results.of(check) == result; };
            };
            const bool agrees =
                unseen.kind == "faulty"   ? std::ranges::any_of(unseen.failing, has(Result::Fails))
                : unseen.kind == "missed" ? std::ranges::none_of(unseen.failing, has(Result::Works))
                : unseen.kind == "unsure" ? !results.first(Result::Fails)
                                          : !results.first(Result::Fails) &&
                                                std::ranges::all_of(unseen.working, has(Result::Works));
            return agrees ? QString() : unseen.name + ' ' + lettersOf(game);
        }));
    }

    void callThatIsLackingIsNoFault() {
        MadeUpProgram late =
            MadeUpProgram(1, KitCode::Turtle).edit("message = \"Hit a wall!\"", "pen.undo()");
        const marking::MarkedGame game = markProgram(late);
        QCOMPARE(lettersOf(game), "vvvv?v.........");
        VERIFY_CONTAINS(hintFor(game), QString("Line %1 uses something").arg(late.lineWith("undo")));
        for (const char* line : {"pygame.sprite.Group()", "pygame.gfxdraw.pixel(screen)",
                                 "screen.get_at((1, 1))", "pen.union(pen)", "pygame.Vector2(1, 1) / 2",
                                 "time.strftime('%H')", "pygame.display.set_gamma(1)", "pen.copy(1)",
                                 "try:\n    pygame.joystick.init()\nexcept:\n    pass"})
            QCOMPARE(line + lettersOf(markProgram(MadeUpProgram(0, KitCode::Pygame).add(line))),
                     line + QString(15, '?'));
    }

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
        VERIFY_NONE(faultsAmong(additions.size(), [&](int index) {
            const QString letters =
                lettersOf(markProgram(MadeUpProgram(0, KitCode::Turtle).add(additions[index])));
            return letters.startsWith('?') && !letters.contains('X') ? QString() : additions[index] + letters;
        }));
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

    void bombThatIsDrawnIsNoGrass() {
        MadeUpProgram program =
            MadeUpProgram(2, KitCode::Pygame)
                .edit("elif tile_at(c, r) == \"#\":", "elif (c, r) == (10, 9) or tile_at(c, r) == \"#\":");
        QCOMPARE(markProgram(program).marks[Check::Walls].fault, marking::Fault::EndsOnGrass);
        program.edit("    build_walls()\n", "    build_walls()\n    spot(10, 9, 'black')\n");
        QVERIFY(!lettersOf(markProgram(program)).contains('X'));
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
        QCOMPARE(growsWith("score += len(xs) % 2", "{score}"), Result::Unsure);
    }

    void gameThatCannotBeSavedIsPlayedAgain() {
        const MadeUpProgram program =
            MadeUpProgram(0, KitCode::Pygame).add("colours = (name for name in ['red'])");
        QCOMPARE(lettersOf(markProgram(program)), rightLetters(0));
    }

    void errorAtAWallOverTheEdgeIsAFault() {
        Level level = walledGarden();
        level.grid.set({16, 4}, Tile::PortalO);
        level.grid.set({8, 9}, Tile::PortalO);
        MadeUpProgram program(6, KitCode::Turtle, {.levels = {level, walledGarden()}});
        QCOMPARE(lettersOf(markProgram(program)), rightLetters(6));
        program.edit("wrap(column + dx, row + dy)", "column + dx, row + dy");
        VERIFY_CONTAINS(hintFor(markProgram(program)), "IndexError");
    }

    void clockIsNotBlamedForAGameThatWaits() {
        const MadeUpProgram program = MadeUpProgram(8, KitCode::Pygame).edit("\"space\"", "\"Space\"");
        QCOMPARE(lettersOf(markProgram(program)), "X?????????????.");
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

    void laterCheckThatMetAnErrorDoesNotWork() {
        const MadeUpProgram program = MadeUpProgram(6, KitCode::Turtle).edit("darkviolet", "darkvoilet");
        QCOMPARE(lettersOf(markProgram(program)), "vvvvvvvvvvX?...");
    }

    void keyMayHaveASpaceAfterItsName() {
        QCOMPARE(lettersOf(markProgram(MadeUpProgram(0, KitCode::Turtle).edit("\"Left\"", "\"Left \""))),
                 rightLetters(0));
    }

    void grassUnderASnakeThatIsNotDrawnIsNoSnake() {
        const marking::MarkedGame game = markProgram(
            MadeUpProgram(4, KitCode::Turtle).edit("\"################\",", "\"################\""));
        const Scene scene = sceneOf(*game.marks[Check::Moves].run, -1);
        for (int index = 0; index < marking::cellCount; ++index)
            QVERIFY(scene.at(marking::cellAt(index)).piece.kind != Piece::Kind::SquareBody);
    }

    void tellsOtherKindsAndEmptyFiles() {
        using Kind = marking::MarkedGame::Kind;
        QCOMPARE(markProgram("import turtle\n", KitCode::Turtle).kind, Kind::NoGame);
        const MadeUpProgram larger = MadeUpProgram(0, KitCode::Turtle)
                                         .edit("randint(1, 16)", "randint(1, 30)")
                                         .edit("c > 16", "c > 30");
        QCOMPARE(markProgram(larger).kind, Kind::AnotherKind);
    }

    void faultCanBeWatchedWithoutPython() {
        const MadeUpProgram program =
            MadeUpProgram(2, KitCode::Turtle).edit("            paint_grass(xs[-1], ys[-1])\n", "");
        const marking::MarkedGame game = markProgram(program);
        const marking::Finding& trail = game.marks[Check::Drawing];
        const std::vector<marking::Still> film = filmOf(*trail.run, game.marks.appleSprite);
        QVERIFY(film.size() > 10);
        QVERIFY(film.back().scene.differences(sceneOf(*trail.run, game.marks.appleSprite)).empty());
        QCOMPARE(film.back().scene.at(trail.cells.front()).piece.kind, Piece::Kind::SquareBody);
        QCOMPARE(film.front().scene.at({1, 1}).ground.tile, Tile::Wall);
        QCOMPARE(markProgram(program).marks[Check::Drawing].cells, trail.cells);
    }
};

const bool pythonVerdictsTestKnown = registerTest<PythonVerdictsTest>(__FILE__);

} // namespace garden

#include "python_verdicts_test.moc"
