#include "editor/base/job.h"
#include "editor/kit/lesson.h"
#include "editor/marking/explanation.h"
#include "editor/marking/mark_words.h"
#include "editor/scratch/scratch_writer.h"
#include "tests/support/dressed_packs.h"
#include "tests/support/kits.h"
#include "tests/support/made_up_games.h"
#include "tests/support/vm_replay.h"

namespace garden {

using marking::Check;
using marking::markScratchGame;
using marking::Result;

class VerdictsTest : public QObject {
    Q_OBJECT

private slots:
    void marksEachStepOfReleasedKit() {
        const KitFiles files = filesByName(fixture("kit/release-0.2.0.zip"));
        for (const kit::Step step : kit::allSteps) {
            const marking::MarkedGame game =
                markScratchGame(projectJsonIn(files["scratch/" + kit::stepName(step) + ".sb3"]));
            QCOMPARE(lettersOf(game), rightLetters(step));
            QCOMPARE(marking::Results(game.marks).step(), std::optional<int>(step));
            QCOMPARE(hintFor(game), QString());
        }
    }

    void marksLessonsOwnGame() {
        QCOMPARE(lettersOf(markScratchGame(MadeUpGame(lessonGame).json())), rightLetters(lessonGame));
    }

    void findsEachPlantedMistake() {
        QStringList faults;
        for (const PlantedMistake& planted : plantedMistakes()) {
            const marking::MarkedGame game = markScratchGame(planted.game.json());
            const marking::Finding& finding = game.marks[planted.check];
            const std::optional<Check> first = marking::Results(game.marks).first(Result::Fails);
            const QString hint = hintFor(game);
            const QString marked =
                first ? markedLines(game.marks[*first].run->explain(*first, false)) : QString();
            if (finding.result != Result::Fails || finding.fault != planted.fault ||
                game.marks[*first].card != planted.card ||
                marking::Results(game.marks).ofStep(planted.card) == Result::NotYet ||
                !QString(hint + marked).contains(planted.pointer))
                faults << QString("step %1, %2 “%3”: %4 %5 %6")
                              .arg(planted.game.step)
                              .arg(marking::checkWords[static_cast<int>(planted.check)], planted.pointer,
                                   lettersOf(game), hint, marked);
        }
        VERIFY_NONE(faults);
    }

    void plantsEveryUsualMistake() {
        const QList<PlantedMistake> planted = plantedMistakes();
        const kit::KitLevels levels({.levels = {walledGarden()}});
        QStringList inNotes;
        QStringList withGames;
        for (const kit::Step step : kit::allSteps) {
            for (const kit::Mistake& mistake : kit::lessonOf(step, KitCode::Scratch, levels).scratchMistakes)
                inNotes << QString("%1 %2").arg(step).arg(mistake.sight);
        }
        for (const PlantedMistake& mistake : planted) {
            if (!mistake.sight.isEmpty())
                withGames << QString("%1 %2").arg(mistake.game.step).arg(mistake.sight);
        }
        withGames.removeDuplicates();
        QCOMPARE(withGames, inNotes);
    }

    void harmlessChangesChangeNothing() {
        int unsure = 0;
        const int count = caseCount(33);
        QStringList faults;
        // Sprites that cross the snake, cover it or take a click, a long sound, and the highest speeds.
        std::vector<unsigned> seeds{10'082, 10'154, 10'155, 10'802, 10'909, 10'911, 11'015,
                                    11'098, 12'771, 14'563, 14'646, 16'111, 16'775, 16'785,
                                    18'047, 31'030, 60'196, 60'211, 60'609, 63'039, 70'697};
        for (unsigned seed = firstSeed(); seed < firstSeed() + count; ++seed)
            seeds.push_back(seed);
        for (const unsigned seed : seeds) {
            const auto [step, json, changes] = rightGameOf(seed);
            const marking::MarkedGame game = markScratchGame(json);
            unsure += seed < 10'000 && lettersOf(game).contains('?') ? 1 : 0;
            if (!QRegularExpression(lettersOf(game).replace('.', "\\.").replace('?', '.'))
                     .match(rightLetters(step))
                     .hasMatch())
                faults << QString("seed %1, %2: %3 %4")
                              .arg(seed)
                              .arg(changes.join("; "), lettersOf(game), hintFor(game));
        }
        VERIFY_NONE(faults);
        QVERIFY(unsure * 20 <= count);
    }

    void harmlessChangesHideNoMistake() {
        const QList<PlantedMistake> planted = plantedMistakes();
        QStringList faults;
        forEachSeed(
            [&](unsigned seed) {
                const PlantedMistake& mistake = planted[seed % planted.size()];
                const auto [step, json, changes] = withHarmlessChanges(mistake.game, seed);
                const marking::MarkedGame game = markScratchGame(json);
                if (game.marks[mistake.check].result == Result::Works)
                    faults << QString("seed %1, %2: %3").arg(seed).arg(changes.join("; "), lettersOf(game));
            },
            static_cast<int>(planted.size()));
        VERIFY_NONE(faults);
    }

    void findsMistakesThatOtherThingsNearlyHide() {
        using marking::Fault;
        // A wall ahead at the goal, a second speech, a variable that holds a row by chance, a sound before
        // the new apple, a floor that is far off, lucky apples, and a sprite in front of a portal.
        for (const auto& [step, fault, seed] : {std::tuple(lessonGame, Fault::LevelBurst, 20'330U),
                                                {lessonGame, Fault::LevelBurst, 50'650U},
                                                {9, Fault::WrongWinner, 20'132U},
                                                {0, Fault::DrawnWrong, 20'151U},
                                                {0, Fault::DrawnWrong, 53'443U},
                                                {0, Fault::DrawnWrong, 83'199U},
                                                {lessonGame, Fault::AppleOnWall, 50'217U},
                                                {6, Fault::AppleOnSnake, 50'280U},
                                                {7, Fault::NoFloor, 50'114U},
                                                {7, Fault::NoFloor, 54'070U},
                                                {2, Fault::NotEaten, 50'612U},
                                                {lessonGame, Fault::WrongExit, 53'318U},
                                                {lessonGame, Fault::WrongExit, 53'920U}}) {
            int tried = 0;
            for (const PlantedMistake& planted : plantedMistakes()) {
                if (planted.game.step != step || planted.fault != fault)
                    continue;
                const marking::MarkedGame game =
                    markScratchGame(withHarmlessChanges(planted.game, seed).json);
                QVERIFY2(game.marks[planted.check].result == Result::Fails, qPrintable(lettersOf(game)));
                QCOMPARE(game.marks[planted.check].fault, fault);
                ++tried;
            }
            QVERIFY(tried > 0);
        }
    }

    void noKitFailsOnTeachersLevels() {
        QStringList faults;
        const auto mark = [&](unsigned seed) {
            Dice dice(seed);
            Pack pack = randomKitPack(dice, dice.between(1, 4));
            pack.levels.emplace_back(randomKitLevelForTwo(dice));
            const int step = static_cast<int>(seed % 10);
            const QByteArray json = MadeUpGame(step, pack).json();
            const marking::MarkedGame game = markScratchGame(json);
            if (!game.isMarked() || lettersOf(game).contains('X'))
                faults << QString("seed %1: %2 %3").arg(seed).arg(lettersOf(game), hintFor(game));
        };
        forEachSeed(mark, 30);
        // A first move through a portal, a goal of one apple, an apple in front of a portal, and a snake
        // behind one.
        for (const unsigned seed : {3'059U, 3'518U, 21'799U, 40'929U})
            mark(seed);
        VERIFY_NONE(faults);
    }

    void noExportedGameFails() {
        QStringList faults;
        const auto mark = [&](unsigned seed) {
            Dice dice(seed);
            Level first = seed % 4 == 0 ? randomKitLevelForTwo(dice) : randomKitLevel(dice, dice.percent(40));
            const Level other = randomLevel(dice);
            const FirstApple firstApple = first.rules.firstApple;
            first.rules = other.rules;
            first.rules.firstApple = firstApple;
            const bool isStandard = seed % 5 != 0;
            const Pack pack{.levels = {isStandard ? first : other,
                                       dice.percent(50) ? other : randomKitLevel(dice, true)}};
            const QByteArray json = projectJsonIn(writeScratchProject(pack, {}).bytes);
            const marking::MarkedGame game = markScratchGame(json);
            const Grid& grid = pack.levels[0]->grid;
            if (game.isMarked() != (grid.width() == 16 && grid.height() == 12) ||
                lettersOf(game).contains('X'))
                faults << QString("seed %1: %2 %3").arg(seed).arg(lettersOf(game), hintFor(game));
        };
        forEachSeed(mark, 20);
        // Levels of other heights, second snakes that cannot be parked, first levels that are over at once, a
        // new round that starts where the last ended, turns at once in a fast game, and an apple that was
        // eaten by luck.
        for (const unsigned seed :
             {3'080U, 3'148U, 3'196U, 3'219U, 3'288U,  7'004U,  7'050U,  7'170U,  7'444U,  8'030U,
              8'344U, 8'347U, 9'232U, 9'668U, 21'032U, 21'216U, 21'508U, 40'604U, 41'028U, 60'153U})
            mark(seed);
        VERIFY_NONE(faults);
    }

    void sceneryStoryAndSoundChangeNoMark() {
        QStringList faults;
        const auto mark = [&](unsigned seed) {
            Dice dice(seed);
            Level first = seed % 4 == 0 ? randomKitLevelForTwo(dice) : randomKitLevel(dice, dice.percent(40));
            const FirstApple firstApple = first.rules.firstApple;
            first.rules = randomLevel(dice).rules;
            first.rules.firstApple = firstApple;
            Pack pack{.levels = {first}};
            if (dice.percent(70))
                pack.levels.emplace_back(dice.percent(30) ? randomPuzzle(dice) : randomKitLevel(dice, true));
            const auto marksOf = [](const Pack& one, bool hasSound) {
                return lettersOf(markScratchGame(
                    projectJsonIn(writeScratchProject(one, {.startsWithSound = hasSound}).bytes)));
            };
            const QString plain = marksOf(pack, false);
            if (const QString dressed = marksOf(dressedUp(pack, dice), true); dressed != plain)
                faults << QString("seed %1: %2 became %3").arg(seed).arg(plain, dressed);
        };
        forEachSeed(mark, 12);
        // Its snake faces a wall, so finding its start takes most of the keys that are tried.
        mark(47);
        VERIFY_NONE(faults);
    }

    void agreesWithGamesWrittenUnseen() {
        // Their mistakes show as "unsure", as "not-yet" or as another kind of game.
        const QStringList missed{"set-1/f12-eleven-rows.json", "set-2/f02-moves-20.json",
                                 "set-2/f08-misses-tail.json", "set-2/f16-gets-slower.json"};
        const QList<UnseenGame> games = unseenGames();
        QCOMPARE(games.size(), 129);
        QStringList faults;
        for (const UnseenGame& unseen : games) {
            const marking::MarkedGame game = markScratchGame(unseen.json);
            const marking::Results results(game.marks);
            const std::optional<Check> first = results.first(Result::Fails);
            const auto works = [&](Check check) { return results.of(check) == Result::Works; };
            const bool agrees =
                unseen.kind == "other"         ? !game.isMarked()
                : unseen.kind == "right"       ? !first && std::ranges::all_of(unseen.working, works)
                : missed.contains(unseen.name) ? !first && std::ranges::none_of(unseen.failing, works)
                                               : first && unseen.failing.contains(*first);
            if (!agrees)
                faults << unseen.name + ' ' + lettersOf(game);
        }
        VERIFY_NONE(faults);
    }

    void aBoardOfItsOwnIsNoFault() {
        const auto drawnBy = [](const QString& width, const QString& height, const QString& left,
                                const QString& top) {
            MadeUpGame game(2);
            game.scripts
                .replace("(30)) - (255)) y: ((195)", QString("(%1)) - (%2)) y: ((%3)").arg(width, left, top))
                .replace("(30)))", '(' + height + ")))");
            return lettersOf(markScratchGame(game.json()));
        };
        QCOMPARE(drawnBy("24", "24", "204", "132"), rightLetters(2));
        QCOMPARE(drawnBy("20", "20", "240", "180"), rightLetters(2));
        const QString squashed = drawnBy("30", "27", "255", "160");
        QVERIFY2(squashed.contains('?') && !squashed.contains('X'), qPrintable(squashed));
    }

    void whatHangsOnTouchingNeverFails() {
        const QJsonObject project =
            MadeUpGame(1).edit("<(tile) = [#]> then\ngame over", "<mouse down?> then\ngame over").project();
        QCOMPARE(markScratchGame(jsonOf(project)).marks[Check::Walls].result, Result::Fails);
        const marking::MarkedGame game =
            markScratchGame(jsonOf(project).replace("sensing_mousedown", "sensing_touchingcolor"));
        QCOMPARE(game.marks[Check::Walls].result, Result::Unsure);
        QCOMPARE(game.marks[Check::Walls].doubt, marking::Doubt::NeedsPixels);
        QVERIFY(!lettersOf(game).contains('X'));
    }

    void aSnakeThatStartsUpFromTheMiddleIsNotReadUpsideDown() {
        for (const int row : {7, 8}) {
            Level level = walledGarden();
            level.start = {.head = {8, row}, .heading = Heading::Up};
            QCOMPARE(lettersOf(markScratchGame(MadeUpGame(3, {.levels = {level}}).json())), rightLetters(3));
        }
    }

    void grassInTheColoursOfARainbowIsNoBomb() {
        for (const unsigned seed : {40'138U, 41'084U}) {
            const auto [step, json, changes] = rightGameOf(seed);
            QVERIFY(changes.contains("a rainbow"));
            QCOMPARE(lettersOf(markScratchGame(json)), rightLetters(step));
        }
    }

    void aPortalAtAnEdgeIsTriedOverThatEdge() {
        for (const Cell portal : {Cell{16, 9}, {1, 9}, {9, 1}, {9, 12}}) {
            Level open;
            open.grid.set({4, 3}, Tile::PortalO);
            Level inland = open;
            inland.grid.set({13, 10}, Tile::PortalO);
            open.grid.set(portal, Tile::PortalO);
            for (const Pack& pack : {Pack{.levels = {open, inland}}, Pack{.levels = {inland, open}}}) {
                QCOMPARE(lettersOf(markScratchGame(MadeUpGame(6, pack).json())), rightLetters(6));
                const marking::MarkedGame game =
                    markScratchGame(MadeUpGame(6, pack).edit("jump\nwrap\n", "jump\n").json());
                QCOMPARE(lettersOf(game), rightLetters(6).replace(static_cast<int>(Check::Portals), 1, 'X'));
                QVERIFY(markedLines(game.marks[Check::Portals].run->explain(Check::Portals, false))
                            .contains("wrap"));
            }
            open.rules.edges = Edges::Wall;
            const QByteArray solid = projectJsonIn(writeScratchProject({.levels = {open}}, {}).bytes);
            QCOMPARE(markScratchGame(solid).marks[Check::Portals].result, Result::Works);
        }
    }

    void aWallBehindAPortalEndsTheGame() {
        Level clear = walledGarden();
        clear.grid.set({4, 3}, Tile::PortalO);
        clear.grid.set({11, 9}, Tile::PortalO);
        Level blocked = clear;
        blocked.grid.set({12, 9}, Tile::Wall);
        Level overEdge;
        overEdge.grid.set({9, 3}, Tile::PortalO);
        overEdge.grid.set({16, 9}, Tile::PortalO);
        overEdge.grid.set({1, 9}, Tile::Wall);
        for (const Pack& pack : {Pack{.levels = {blocked, clear}}, Pack{.levels = {clear, blocked}},
                                 Pack{.levels = {overEdge, clear}}}) {
            QCOMPARE(lettersOf(markScratchGame(MadeUpGame(6, pack).json())), rightLetters(6));
            const marking::Finding finding =
                markScratchGame(
                    MadeUpGame(6, pack).edit("jump\nwrap\ntile at (c) (r)\n", "jump\nwrap\n").json())
                    .marks[Check::Portals];
            QCOMPARE(finding.result, Result::Fails);
            QCOMPARE(finding.fault, marking::Fault::ThroughWall);
        }
    }

    void aGameWithoutItsGreenFlagNeverMoves() {
        for (const int step : {0, 6}) {
            MadeUpGame gone(step);
            const qsizetype flag = gone.scripts.indexOf("when flag clicked\n");
            gone.scripts.remove(flag, gone.scripts.indexOf("\n\n", flag) - flag);
            for (const auto& [game, pointer] :
                 {std::pair(MadeUpGame(step).edit("when flag clicked\n", {}), "green flag block"),
                  {gone, "when flag"}}) {
                const marking::MarkedGame marked = markScratchGame(game.json());
                QCOMPARE(marked.marks[Check::Moves].result, Result::Fails);
                QCOMPARE(marked.marks[Check::Moves].fault, marking::Fault::NeverMoves);
                VERIFY_CONTAINS(hintFor(marked) +
                                    markedLines(marked.marks[Check::Moves].run->explain(Check::Moves, false)),
                                pointer);
            }
        }
    }

    void whatAnExtensionStartsNeverFails() {
        const QByteArray device = "makeymakey_whenMakeyKeyPressed";
        const marking::MarkedGame steered =
            markScratchGame(MadeUpGame(1).json().replace("event_whenkeypressed", device));
        QCOMPARE(steered.marks[Check::Steers].result, Result::Unsure);
        const MadeUpGame paused = MadeUpGame(7).edit("when [p v] key pressed", "when this sprite clicked");
        QCOMPARE(lettersOf(markScratchGame(paused.json().replace("event_whenthisspriteclicked", device))),
                 rightLetters(7).replace(static_cast<int>(Check::Pause), 1, '?'));
        const MadeUpGame game =
            MadeUpGame(0).edit("set up\nforever", "set up\n\nwhen this sprite clicked\nforever");
        const marking::MarkedGame started =
            markScratchGame(game.json().replace("event_whenthisspriteclicked", device));
        QCOMPARE(lettersOf(started),
                 rightLetters(0).replace('v', '?').replace(static_cast<int>(Check::Pause), 1, '?'));
    }

    void aGameThatIsWonAtItsFirstMoveDoesNotFail() {
        Level level = walledGarden();
        level.rules.goal = 1;
        level.rules.firstApple = FirstApple::at(moved(level.start.head, level.start.heading));
        const QByteArray json = projectJsonIn(writeScratchProject({.levels = {level}}, {}).bytes);
        QCOMPARE(markScratchGame(json).marks[Check::Moves].result, Result::Unsure);
    }

    void aGameThatCannotBeStartedIsInDoubt() {
        MadeUpGame game(0);
        game.edit("when flag clicked\n", "when I receive [never v]\n");
        game.scripts.replace("[xs v]", "[across v]")
            .replace("[ys v]", "[down v]")
            .replace("xs, ys", "across, down");
        const marking::MarkedGame marked = markScratchGame(game.json());
        QCOMPARE(lettersOf(marked), rightLetters(0).replace('v', '?'));
        QCOMPARE(marked.marks[Check::Moves].doubt, marking::Doubt::NoStart);
    }

    void aGameThatNeverStepsNeverMoves() {
        const marking::MarkedGame game =
            markScratchGame(MadeUpGame(1).edit("seconds\nstep\n", "seconds\n").json());
        QCOMPARE(game.marks[Check::Moves].result, Result::Fails);
        QCOMPARE(game.marks[Check::Moves].fault, marking::Fault::NeverMoves);
    }

    void letterKeysLeaveOnlyTheArrowsInDoubt() {
        MadeUpGame game(2);
        game.scripts.replace("up arrow", "w")
            .replace("left arrow", "a")
            .replace("down arrow", "s")
            .replace("right arrow", "d");
        const marking::MarkedGame marked = markScratchGame(game.json());
        QCOMPARE(lettersOf(marked), rightLetters(2).replace(1, 1, '?'));
        QCOMPARE(marked.marks[Check::Steers].doubt, marking::Doubt::OtherKeys);
    }

    void aScoreThatCountsDownIsNoFault() {
        MadeUpGame game(0);
        game.edit("change [score v] by (1)", "change [score v] by (-1)");
        QCOMPARE(markScratchGame(game.json()).marks[Check::Grows].result, Result::Fails);
        game.edit("set [score v] to (0)", "set [score v] to (20)");
        QCOMPARE(markScratchGame(game.json()).marks[Check::Grows].result, Result::Unsure);
    }

    void aGreetingIsWaitedFor() {
        for (const int step : {8, 9}) {
            const MadeUpGame game = MadeUpGame(step).edit("when flag clicked\n",
                                                          "when flag clicked\nsay [Hello] for (2) seconds\n");
            QCOMPARE(lettersOf(markScratchGame(game.json())), rightLetters(step));
        }
    }

    void aGameMayStartPausedOrSayGo() {
        QCOMPARE(lettersOf(markScratchGame(
                     MadeUpGame(7).edit("set [paused v] to (0)", "set [paused v] to (1)").json())),
                 rightLetters(7));
        const MadeUpGame game = MadeUpGame(7).edit("change [next v] by ((timer)",
                                                   "say [Go] for (1) seconds\nchange [next v] by ((timer)");
        QVERIFY(!lettersOf(markScratchGame(game.json())).contains('X'));
    }

    void whatIsNeverDrawnIsAFault() {
        const MadeUpGame oneSnake = MadeUpGame(9).edit("stamp\nswap\n", "stamp\n");
        QCOMPARE(markScratchGame(oneSnake.json()).marks[Check::TwoSnakes].result, Result::Fails);
        const MadeUpGame noWall =
            MadeUpGame(8).edit("write [#]\nend\nend\nset up\n", "write [#]\nend\nend\n");
        QCOMPARE(markScratchGame(noWall.json()).marks[Check::Paints].fault, marking::Fault::PaintHidden);
        const MadeUpGame onlyGrass = MadeUpGame(noWall).edit("write [.]\n", "write [.]\nset up\n");
        QCOMPARE(markScratchGame(onlyGrass.json()).marks[Check::Paints].fault, marking::Fault::PaintHidden);
    }

    void quickKeysEarnOnlyATip() {
        const marking::MarkedGame game = markScratchGame(MadeUpGame(lessonGame).json());
        QVERIFY(game.marks.tips.empty());
        MadeUpGame careless(lessonGame);
        careless.scripts.replace("(last dx)", "(dx)").replace("(last dy)", "(dy)");
        const marking::MarkedGame tipped = markScratchGame(careless.json());
        QCOMPARE(lettersOf(tipped), rightLetters(lessonGame));
        QCOMPARE(hintFor(tipped), describeTip(marking::Tip::QuickKeys));
    }

    void theSameFileGetsTheSameMoment() {
        const QByteArray json = gameWith(marking::Fault::AppleOnSnake).json();
        const marking::Finding first = markScratchGame(json).marks[Check::Apples];
        const marking::Finding again = markScratchGame(json).marks[Check::Apples];
        QCOMPARE(first.cells, again.cells);
        QCOMPARE(first.run->frameCount(), again.run->frameCount());
    }
};

const bool verdictsTestKnown = registerTest<VerdictsTest>(__FILE__);

} // namespace garden

#include "verdicts_test.moc"
