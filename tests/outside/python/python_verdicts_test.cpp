#include "editor/base/job.h"
#include "editor/exporting/format_table.h"
#include "editor/marking/film.h"
#include "editor/marking/mark_words.h"
#include "editor/packs/shipped_packs.h"
#include "editor/render/picture_files.h"
#include "editor/render/scenery.h"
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

    void sceneryPicturesStoryAndSoundChangeNoMarkOfAnExportedGame() {
        const auto lettersFor = [](const Pack& pack, const WriteOptions& options) {
            return lettersOf(markProgram(formatNamed("pygame")->write(pack, options).bytes, KitCode::Pygame));
        };
        const Pack plain = shippedPack("starter");
        const QString wanted = lettersFor(plain, {});
        QCOMPARE(wanted, "vvvvvv.vvvvvv..");
        QImage image(32, 32, QImage::Format_RGB32);
        image.fill(Qt::red);
        const OwnPicture picture = ownPictureIn(pngBytes(image)).value();
        VERIFY_NONE(faultsAmong(std::ssize(allSceneries()), [&](int index) {
            Pack pack = plain;
            for (SharedLevel& shared : pack.levels) {
                Level level = *shared;
                level.scenery = allSceneries()[index].word;
                level.rules.waitForKey = index % 2 == 0;
                shared = level;
            }
            pack.opening = pack.ending =
                QString("A short line.\n").repeated(1 + 33 * (index % 4)).toStdString();
            pack.pictures = index == 1 ? OwnPictures{picture, picture, picture} : OwnPictures();
            const QString letters = lettersFor(pack, {.startsWithSound = true});
            return letters == wanted ? QString() : QString("%1: %2").arg(allSceneries()[index].word, letters);
        }));
    }

    void anExportedGameForTwoIsStartedBehindALongOpening() {
        Pack pack = shippedPack("two-snakes");
        pack.opening = QString("A short line.\n").repeated(100).toStdString();
        const QByteArray game = formatNamed("pygame")->write(pack, {.startsWithSound = true}).bytes;
        const QString letters = lettersOf(markProgram(game, KitCode::Pygame));
        QVERIFY2(letters.startsWith("vvvvvv.vvv") && letters.endsWith("v.v"), qPrintable(letters));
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
