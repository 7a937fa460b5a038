#include "editor/base/archive.h"
#include "editor/base/json_text.h"
#include "editor/importing/scratch_reader.h"
#include "editor/packs/pack_file.h"
#include "editor/packs/rows.h"
#include "editor/scratch/scratch_insert.h"
#include "editor/scratch/scratch_writer.h"
#include "editor/scratch/script_compiler.h"
#include "editor/scratch/script_marks.h"
#include "tests/support/random_levels.h"
#include "tests/support/scratch_projects.h"
#include "tests/support/testing.h"
#include "tests/support/vm_replay.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamReader>

namespace garden {
namespace {

ReadResult readSb3(const QByteArray& sb3) {
    return readScratchProject(projectJsonIn(sb3), "Class 5/snake.sb3");
}

QStringList gardenRowsWithWallAt(int column) {
    Grid grid = walledGarden().grid;
    grid.set({column, 3}, Tile::Wall);
    return gridRows(grid);
}

QJsonObject blocksOfLastSprite(const QByteArray& sb3) {
    return QJsonDocument::fromJson(projectJsonIn(sb3))["targets"].toArray().last()["blocks"].toObject();
}

/// The ids of blocks whose neighbours do not point back at them.
QStringList badlyLinkedBlocks(const QJsonObject& blocks) {
    QStringList faulty;
    for (const QString& id : blocks.keys()) {
        const QJsonValue block = blocks[id];
        const QJsonValue parent = blocks[block["parent"].toString()];
        const bool held = parent["next"] == id || jsonText(parent["inputs"]).contains(jsonText(id));
        const bool holds = block["next"].isNull() || blocks[block["next"].toString()]["parent"] == id;
        if (held == block["topLevel"].toBool() || !holds)
            faulty << id;
    }
    return faulty;
}

QString allScratchNotes(const QList<Note>& notes) {
    QString text;
    for (const Note& note : notes)
        text += note.message() + '\n';
    return text;
}

Pack awkwardScratchPack() {
    Pack pack{"</text>\x01 & \xE8\x9B\x87" + std::string(150, 'W'), "= me"};
    Dice dice(3);
    for (const char* name : {"</script>", "\"\"\"", "=1+1", "level 2", " Сад ", "007", "yes", "a\nb", ""}) {
        Level level = randomLevel(dice);
        level.name = level.hint = level.author = name;
        pack.levels.emplace_back(level);
    }
    while (pack.levelCount() < 20)
        pack.levels.emplace_back(randomPuzzle(dice, 8, 6));
    while (pack.levelCount() < 60)
        pack.levels.emplace_back(dice.percent(50) ? randomLevelForTwo(dice) : randomLevel(dice));
    return pack;
}

Level gardenForTwoInScratch() {
    Level level = walledGarden();
    level.secondStart = {{12, 9}, Heading::Left, 2};
    return level;
}

Level gardenPuzzleInScratch() {
    Level level = walledGarden();
    level.rules.turning = Turning::OnlyWhenSteered;
    level.apples = {{9, 6}, {9, 3}};
    return level;
}

} // namespace

class ScratchTest : public QObject {
    Q_OBJECT
private slots:
    void ourExportComesBackWhole() {
        const Pack pack = awkwardScratchPack();
        const QByteArray bytes = writeScratchProject(pack, {}).bytes;
        const ReadResult result = readSb3(bytes);
        QVERIFY(result.pack == pack);
        QCOMPARE(allScratchNotes(result.notes), "");
        QVERIFY(!result.isPackFile);
        QVERIFY(writeScratchProject(pack, {}).bytes == bytes);

        Archive archive(bytes);
        for (const QString& name : archive.names().filter(".svg")) {
            QXmlStreamReader svg(archive.read(archive.names().indexOf(name)));
            while (!svg.atEnd())
                svg.readNext();
            QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        }
    }

    void theFirstVersionStillOpensAfterScratchHasSavedIt() {
        const Pack original = readPackFile(fixture("packs/version-1.snakepack")).pack;
        for (const char* name : {"scratch/version-1.sb3", "scratch/version-1-resaved.sb3"}) {
            const Pack pack = readSb3(fixture(name)).pack;
            QCOMPARE(pack.title, original.title);
            QCOMPARE(pack.levelCount(), 2);
            QVERIFY(pack.levels[0] == original.levels[0]);
            QCOMPARE(pack.levels[1]->rules.firstApple.kind, FirstApple::Kind::OffLine);
        }
    }

    void aGameForTwoStillOpensAfterScratchHasSavedIt() {
        const ReadResult result = readSb3(fixture("scratch/version-2-resaved.sb3"));
        QVERIFY(result.pack == readPackFile(fixture("packs/version-2.snakepack")).pack);
        QCOMPARE(allScratchNotes(result.notes), "");
    }

    void aPupilsEditsToASecondSnakeShow() {
        const QByteArray json =
            projectJsonIn(writeScratchProject({.levels = {gardenForTwoInScratch()}}, {}).bytes);
        const auto edited = [&](const char* before, const char* after) {
            return readScratchProject(QByteArray(json).replace(before, after), "f");
        };
        QCOMPARE(edited("\"heading2 = left\",\"length2 = 2\"", "\"Row 2=4\"").pack.levels[0]->secondStart,
                 (Start{{12, 4}}));
        const ReadResult half = edited("\"row2 = 9\",", "");
        QVERIFY(!half.pack.hasLevelForTwo());
        VERIFY_CONTAINS(allScratchNotes(half.notes), "Level 1: A second snake needs both");
        VERIFY_CONTAINS(errorFrom([&] { edited("heading2 = left", "heading2 = back"); }), "heading");
    }

    void aPackForOneCarriesNothingForTwo() {
        const QByteArray forOne = projectJsonIn(writeScratchProject({.levels = {walledGarden()}}, {}).bytes);
        const QByteArray forTwo = projectJsonIn(
            writeScratchProject({.levels = {walledGarden(), gardenForTwoInScratch()}}, {}).bytes);
        for (const char* word : {"xs2", "ys2", "score2", "winner", "player", "orange", "Orange", "for two",
                                 "round over", "both_crash", "[\"z\"", "[\"enter\""}) {
            QVERIFY2(!forOne.contains(word), word);
            QVERIFY2(forTwo.contains(word), word);
        }
    }

    void aPlainPackCarriesNothingForPuzzles() {
        // A level for two ignores the rule.
        Level forTwo = gardenForTwoInScratch();
        forTwo.rules.turning = Turning::OnlyWhenSteered;
        const QByteArray plain =
            projectJsonIn(writeScratchProject({.levels = {walledGarden(), forTwo}}, {}).bytes);
        const QByteArray puzzle =
            projectJsonIn(writeScratchProject({.levels = {gardenPuzzleInScratch()}}, {}).bytes);
        for (const char* word : {"puzzle", "-steered\"]", "apple xs", "past", "clone", "faint", "later 99",
                                 "solved", "Bar", "header"}) {
            QVERIFY2(!plain.contains(word), word);
            QVERIFY2(puzzle.contains(word), word);
        }
    }

    void puzzlesStillOpenAfterScratchHasSavedThem() {
        const ReadResult result = readSb3(fixture("scratch/version-3-resaved.sb3"));
        QVERIFY(result.pack ==
                (Pack{.title = "Puzzles", .levels = {gardenPuzzleInScratch(), walledGarden()}}));
        QCOMPARE(allScratchNotes(result.notes), "");
    }

    void aPupilsEditsToTheApplesShow() {
        const QByteArray json =
            projectJsonIn(writeScratchProject({.levels = {gardenPuzzleInScratch()}}, {}).bytes);
        const auto edited = [&](const char* line) {
            return readScratchProject(QByteArray(json).replace("apple = 9, 6", line), "f");
        };
        QCOMPARE(edited("Apple=2,2\",\"apple = 10 , 4").pack.levels[0]->apples,
                 (std::vector<Cell>{{2, 2}, {10, 4}, {9, 3}}));
        for (const char* line : {"apple = 9 6", "apple = 9, 6, 1", "apple =", "apple = -1, 6"})
            VERIFY_CONTAINS(errorFrom([&] { edited(line); }),
                            QString("Level 1: The line \"%1\" needs").arg(line));
        VERIFY_CONTAINS(errorFrom([&] { edited("apple = 0, 6"); }), "from [1, 1] to [96, 72]");
    }

    void aSteeredLevelIsNeverTooFast() {
        Level level = gardenPuzzleInScratch();
        level.rules.gapMs = 20;
        QCOMPARE(allScratchNotes(writeScratchProject({.levels = {level}}, {}).notes), "");
        level.rules.turning = Turning::NextTick;
        VERIFY_CONTAINS(allScratchNotes(writeScratchProject({.levels = {level}}, {}).notes),
                        "30 moves a second");
    }

    void marksGiveTheScriptsForPuzzles() {
        const QString text = "#once per press\nwhen [u v] key pressed\n#for puzzles\nshow\n#end\n#without "
                             "puzzles\nhide\n#end\n\n#end";
        QCOMPARE(scratch::parseGameSprite(text, {}).scripts[0].lines.join('|'),
                 "when [u v] key pressed|hide");
        QCOMPARE(scratch::parseGameSprite(text, {.forPuzzles = true}).scripts[0].lines.join('|'),
                 "when [u v] key pressed|show|wait until <not <key (u v) pressed?>>");
    }

    void marksGiveTheScriptsOfEachGame() {
        const QString text = "lists: xs, ys\n#for two\nlists: xs2\n#end\nshow\n#for one\nhide\n#end\n"
                             "#every snake\n#own\nadd (length of [xs v]) to [ys v]\n#end\n#end";
        QCOMPARE(scratch::parseGameSprite(text, {}).scripts[0].lines.join('|'),
                 "show|hide|add (length of [xs v]) to [ys v]");
        QCOMPARE(
            scratch::parseGameSprite(text, {.forTwo = true}).scripts[0].lines.join('|'),
            "show|set [player v] to (0)|repeat (players)|change [player v] by (1)|if <(player) = (1)> then|"
            "add (length of [xs v]) to [ys v]|else|add (length of [xs2 v]) to [ys v]|end|end");
        for (const char* faulty : {"#own\nshow", "show\n#end", "#for three\nshow\n#end"})
            QVERIFY_THROWS_EXCEPTION(std::logic_error, scratch::parseGameSprite(faulty, {}));
    }

    void aPupilsEditsToOurListShow() {
        const QByteArray json = projectJsonIn(fixture("scratch/version-1.sb3"));
        const auto edited = [&](const char* before, const char* after) {
            return readScratchProject(QByteArray(json).replace(before, after), "f");
        };
        QCOMPARE(edited("#...#\",\"#...#", "#...#\",\"#.:.#").pack.levels[1]->grid.at({3, 3}), Tile::Gravel);
        QCOMPARE(edited("goal = 5", "Goal=9").pack.levels[1]->rules.goal, 9);
        QCOMPARE(edited(",\"level 2\"", ",\"level 2\",\"....\",\"\",\"....\",\"....\",\"....\",\"level 3\"")
                     .pack.levelCount(),
                 3);
        VERIFY_CONTAINS(allScratchNotes(edited("goal = 5", "gaol = 5").notes), "gaol");
        VERIFY_CONTAINS(allScratchNotes(edited(",\"level 2\"", ",\"level 7\"").notes), "not numbered");
        const Pack typed = edited("[\"O....P", "[\"O#...P").pack;
        QCOMPARE(typed.levelCount(), 3);
        QCOMPARE(typed.levels[2]->grid.at({2, 1}), Tile::Wall);
        VERIFY_CONTAINS(allScratchNotes(edited("[\"O....P", "[\"O...P").notes),
                        "The list \"level\": Row 1 is too short");
        VERIFY_CONTAINS(errorFrom([&] { edited("goal = 5", "goal = lots"); }), "Level 2 \"Plain\"");
        VERIFY_CONTAINS(errorFrom([&] { edited("#...#\",\"#...#", "#...#\",\"#..#"); }),
                        "Row 3 is too short");
    }

    void exportSaysWhatScratchCannotDo() {
        Level level = walledGarden();
        QCOMPARE(allScratchNotes(writeScratchProject({.levels = {level}}, {}).notes), "");
        level.hint = std::string(2000, 'x');
        level.rules.gapMs = 20;
        const QString notes =
            allScratchNotes(writeScratchProject({.levels = std::vector<SharedLevel>(2100, level)}, {}).notes);
        for (const char* part : {"330 letters", "30 moves a second", "5 MB"})
            QVERIFY2(notes.contains(part), part);
        const Pack tall{.levels = std::vector<SharedLevel>(2400, Level{.grid = Grid(6, 72)})};
        VERIFY_CONTAINS(errorFrom([&] { writeScratchProject(tall, {}); }), "200,000");
        level.grid.set({9, 9}, Tile::PortalP);
        VERIFY_CONTAINS(errorFrom([&] {
                            writeScratchProject({.levels = {walledGarden(), level}}, {});
                        }),
                        "Level 2 cannot be played");
    }

    void ourScriptsAreLinkedAndLieApart() {
        const auto targetsOf = [](const Level& level) {
            const QByteArray json = projectJsonIn(writeScratchProject({.levels = {level}}, {}).bytes);
            return QJsonDocument::fromJson(json)["targets"].toArray();
        };
        QJsonArray targets = targetsOf(Level{});
        for (const QJsonValue target : targetsOf(gardenForTwoInScratch()))
            targets << target;
        for (const QJsonValue target : targetsOf(gardenPuzzleInScratch()))
            targets << target;
        for (const QJsonValue target : std::as_const(targets)) {
            const QJsonObject blocks = target["blocks"].toObject();
            QCOMPARE(badlyLinkedBlocks(blocks), QStringList());
            QList<QRect> boxes;
            for (const QJsonValue comment : target["comments"].toObject())
                boxes << QRect(comment["x"].toInt(), comment["y"].toInt(), comment["width"].toInt(),
                               comment["height"].toInt());
            QVERIFY(!boxes.isEmpty());
            // Ids are in the order of the source, and no block of a stack is under 48 high.
            for (const QJsonValue block : blocks) {
                if (block["topLevel"].toBool())
                    boxes << QRect(block["x"].toInt(), block["y"].toInt(), 400, 96);
                if (block["next"].isString())
                    boxes.last().adjust(0, 0, 0, 48);
            }
            for (const QRect& box : boxes)
                QCOMPARE(
                    std::ranges::count_if(boxes, [&](const QRect& other) { return box.intersects(other); }),
                    1);
        }
    }

    void theCompilerRejectsMistakes() {
        for (const char* script :
             {"jump", "set [x v] to (1)", "say (oops)", "say (1", "forever\nshow", "show\nend"})
            QVERIFY_THROWS_EXCEPTION(std::logic_error,
                                     scratch::compileSprite("S", scratch::parseSprite(script), {}));
    }

    void realProjectsGiveTheirLevelOnce() {
        const Pack pack = readSb3(fixture("scratch/resaved.sb3")).pack;
        QCOMPARE(pack.levelCount(), 1);
        QCOMPARE(pack.levels[0]->name, "snake");
        QCOMPARE(gridRows(pack.levels[0]->grid)[2], "...##......##...");
        QCOMPARE(gridRows(readSb3(fixture("scratch/rows-in-blocks.sb3")).pack.levels[0]->grid)[3],
                 "#...##....##...#");
    }

    void stacksComeInOrderAndUnfinishedOnesAreNoted() {
        const QStringList rows[] = {gardenRowsWithWallAt(3), gardenRowsWithWallAt(4),
                                    gardenRowsWithWallAt(5)};
        const QString loose = "\n" + addBlocksFor(rows[2].mid(0, 5));
        const ReadResult result =
            readSb3(projectWithScripts(twoLevelScript(rows[0], rows[1]) + loose, rows[1]));
        QCOMPARE(result.pack.levelCount(), 2);
        QCOMPARE(gridRows(result.pack.levels[0]->grid), rows[0]);
        QCOMPARE(result.pack.levels[1]->name, "snake 2");
        VERIFY_CONTAINS(allScratchNotes(result.notes), "in the sprite \"Wall\", lying loose");
        QCOMPARE(readSb3(projectWithScripts(twoLevelScript(rows[0], rows[1]), rows[2])).pack.levelCount(), 3);
        VERIFY_CONTAINS(errorFrom([&] { readSb3(projectWithScripts(loose)); }), "5 rows");
    }

    void aRepeatBlockCountsItsRows() {
        const QStringList rows = gridRows(walledGarden().grid);
        const QString script = addBlocksFor({rows[0]}) + "repeat (10)\n" + addBlocksFor({rows[1]}) + "end\n" +
                               addBlocksFor({rows[0]});
        QCOMPARE(readSb3(projectWithScripts(script)).pack.levels[0]->grid, walledGarden().grid);
    }

    void aProjectWithNoLevelSaysSo() {
        for (const QStringList& items :
             {QStringList(), QStringList{"1000", "0.25", "1100", "10.5"}, QStringList{"Ann", "Oh no."}})
            VERIFY_CONTAINS(errorFrom([&] { readSb3(projectWithScripts("show", items)); }),
                            "No level in this project");
        VERIFY_CONTAINS(errorFrom([] { readScratchProject("{\"objName\": \"Stage\"}", "f"); }), "Scratch 2");
        VERIFY_CONTAINS(errorFrom([] { readScratchProject("{\"targets\": [", "f"); }), "damaged");
    }

    void aRingOfBlocksEnds() {
        QByteArray json = projectJsonIn(projectWithScripts(addBlocksFor({"####", "#..#"})));
        json.replace("\"next\":null", "\"next\":\"Wall-0000\"")
            .replace("\"parent\":null", "\"parent\":\"Wall-0001\"");
        VERIFY_CONTAINS(errorFrom([&] { readScratchProject(json, "f"); }), "The \"add\" blocks");
    }

    void puttingALevelInChangesNothingElse() {
        const QByteArray before = fixture("scratch/resaved.sb3");
        const Output output = putLevelIntoProject(before, walledGarden());
        QCOMPARE(allScratchNotes(output.notes), "");
        const Pack pack = readSb3(output.bytes).pack;
        QCOMPARE(pack.levelCount(), 1);
        QCOMPARE(pack.levels[0]->grid, walledGarden().grid);

        // With the old rows back, the text is the same but for the order of keys within the stack's blocks.
        const QByteArray restored =
            projectJsonIn(putLevelIntoProject(output.bytes, *readSb3(before).pack.levels[0]).bytes);
        const QByteArray original = projectJsonIn(before);
        QVERIFY(QJsonDocument::fromJson(restored) == QJsonDocument::fromJson(original));
        QVERIFY(restored.startsWith(original.left(original.indexOf("\"b49\":{"))));
        QVERIFY(restored.endsWith(original.mid(original.indexOf("\"b61\":{"))));
        Archive oldFiles(before);
        Archive newFiles(output.bytes);
        QCOMPARE(newFiles.names(), oldFiles.names());
        for (qsizetype index = 1; index < oldFiles.names().size(); ++index)
            QCOMPARE(newFiles.read(index), oldFiles.read(index));
    }

    void aSpriteGivesItsLevelOnce() {
        const Pack pack =
            readLevels(fixture("office/scratch-sprite-with-level.sprite3"), "Wall.sprite3").pack;
        QCOMPARE(pack.levelCount(), 1);
        QCOMPARE(pack.levels[0]->name, "Wall");
        QCOMPARE(pack.levels[0]->grid, readLevelText(fixture("office/level.txt"), {}));
    }

    void anotherListCanBeChosen() {
        const QByteArray project = projectWithListCalled("maze %2");
        QVERIFY(otherLevelLists(fixture("scratch/resaved.sb3")).isEmpty());
        const QList<LevelPlace> lists = otherLevelLists(project);
        QVERIFY(lists.size() > 1 && lists.last().rows.isEmpty());
        QCOMPARE(lists[0].list, "maze %2");
        const Pack pack = readSb3(putLevelIntoProject(project, walledGarden(), {}, lists[0].list).bytes).pack;
        QCOMPARE(pack.levelCount(), 1);
        QCOMPARE(pack.levels[0]->grid, walledGarden().grid);
    }

    void oddTextsAndNumbersSurvivePuttingALevelIn() {
        const QByteArray odd = R"("z":["\ud83d","\\ud83d","\ud83d\udc0d","蛇\b",0.1,-5,1e+21],"a":{},)";
        const QByteArray json = projectJsonIn(fixture("scratch/resaved.sb3")).insert(1, odd);
        QVERIFY(projectJsonIn(putLevelIntoProject(zipFiles({{"project.json", json}}), Level{}).bytes)
                    .startsWith('{' + odd));
    }

    void severalStacksNeedAChoice() {
        const QByteArray project =
            projectWithScripts(twoLevelScript(gardenRowsWithWallAt(3), gardenRowsWithWallAt(4)));
        const QString error = errorFrom([&] { putLevelIntoProject(project, Level{}); });
        VERIFY_CONTAINS(
            error, "1. In the sprite \"Wall\", under \"when I receive build\", inside \"if level no = 1\"");
        VERIFY_CONTAINS(error,
                        "2. In the sprite \"Wall\", under \"when I receive build\", in the \"else\" of");
        VERIFY_CONTAINS(errorFrom([&] { putLevelIntoProject(project, Level{}, 2); }), "no stack 3");
        const QList<LevelPlace> stacks = levelStacks(putLevelIntoProject(project, Level{}, 1).bytes);
        QCOMPARE(stacks[0].rows, gardenRowsWithWallAt(3));
        QCOMPARE(stacks[1].rows, gridRows(Grid()));
    }

    void aStackGrowsAndShrinksWithItsLinksWhole() {
        const QString repeat = "repeat (3)\n" + addBlocksFor({"#..#"}) + "end\n";
        const QString adds = addBlocksFor(gardenRowsWithWallAt(3));
        Dice dice(8);
        for (const QString& script :
             QStringList{adds, "// On the repeat.\n" + repeat, "forever\n" + repeat + adds + "hide\nend",
                         "show\n" + adds + "hide\n" + repeat + "show"}) {
            QByteArray project = projectWithScripts(script);
            for (int round = 0; round < 6; ++round) {
                const Level level = randomLevel(dice);
                project = putLevelIntoProject(project, level).bytes;
                QCOMPARE(levelStacks(project).value(0).rows, gridRows(level.grid));
                QCOMPARE(badlyLinkedBlocks(blocksOfLastSprite(project)), QStringList());
                QCOMPARE(projectJsonIn(project).count("looks_"), script.count("show") + script.count("hide"));
                QVERIFY(!projectJsonIn(project).contains("\"blockId\":\""));
            }
        }
    }

    void aProjectWithNoStackGetsItsSavedList() {
        QCOMPARE(readSb3(putLevelIntoProject(projectWithScripts("show"), Level{}).bytes).pack.levels[0]->grid,
                 Grid());
        VERIFY_CONTAINS(
            allScratchNotes(
                putLevelIntoProject(projectWithScripts("add (level no) to [level v]"), Level{}).notes),
            "may replace these rows");
        const QByteArray noList = zipFiles({{"folder/project.json", "{\"targets\": []}"}});
        VERIFY_CONTAINS(errorFrom([&] { putLevelIntoProject(noList, Level{}); }), "no list called \"level\"");
        VERIFY_CONTAINS(errorFrom([] { putLevelIntoProject("....", Level{}); }), "not a Scratch project");
    }

    void inOurOwnGameALevelReplacesOneOfThePack() {
        Pack pack = awkwardScratchPack();
        const QByteArray project =
            putLevelIntoProject(writeScratchProject(pack, {}).bytes, walledGarden(), 4).bytes;
        pack.levels[4] = walledGarden();
        QVERIFY(readSb3(project).pack == pack);
    }

    void aPuzzleGoesIntoOurGameForPuzzlesAndOutAgain() {
        Level puzzle = gardenPuzzleInScratch();
        puzzle.apples = {{6, 6}};
        const Output added = putLevelIntoProject(fixture("scratch/version-3-resaved.sb3"), puzzle, 1);
        QCOMPARE(allScratchNotes(added.notes), "");
        QVERIFY(*readSb3(added.bytes).pack.levels[1] == puzzle);
        QVERIFY(projectJsonIn(added.bytes).contains("\"apple = 6, 6\",\"par = 1\""));

        const QByteArray replaced = putLevelIntoProject(added.bytes, walledGarden(), 0).bytes;
        QVERIFY(*readSb3(replaced).pack.levels[0] == walledGarden());
        const QByteArray oldPar = R"("par = 7","level 2")";
        QVERIFY(projectJsonIn(added.bytes).contains(oldPar));
        QVERIFY(!projectJsonIn(replaced).contains(oldPar));
    }

    void applesAndARuleThatCannotGoInAreNoted() {
        Level puzzle = gardenPuzzleInScratch();
        puzzle.rules.firstApple = FirstApple::at({1, 1});
        for (const char* name :
             {"scratch/resaved.sb3", "scratch/version-1.sb3", "scratch/version-2-resaved.sb3"}) {
            const Output output = putLevelIntoProject(fixture(name), puzzle, 0);
            VERIFY_CONTAINS(allScratchNotes(output.notes), "the numbered apples were left out");
            VERIFY_CONTAINS(allScratchNotes(output.notes), "only when you steer was left out");
            const Pack pack = readSb3(output.bytes).pack;
            QVERIFY(!pack.hasPuzzle());
            QCOMPARE(pack.levels[0]->grid, puzzle.grid);
            QVERIFY(pack.levels[0]->rules == Rules{});
        }
        puzzle.rules.turning = Turning::AtOnce;
        QCOMPARE(putLevelIntoProject(fixture("scratch/version-1.sb3"), puzzle, 0).notes.size(), 1);
    }

    void aSecondSnakeThatCannotGoInIsNoted() {
        const Level level = gardenForTwoInScratch();
        VERIFY_CONTAINS(allScratchNotes(putLevelIntoProject(fixture("scratch/resaved.sb3"), level).notes),
                        "its second snake did not go in");
        const Output forOne = putLevelIntoProject(fixture("scratch/version-1.sb3"), level, 1);
        VERIFY_CONTAINS(allScratchNotes(forOne.notes), "Blue will play the level alone");
        QVERIFY(*readSb3(forOne.bytes).pack.levels[1] == level);
        const Output forTwo = putLevelIntoProject(fixture("scratch/version-2-resaved.sb3"), level, 1);
        QCOMPARE(allScratchNotes(forTwo.notes), "");
        QVERIFY(*readSb3(forTwo.bytes).pack.levels[1] == level);
    }
};

const bool scratchTestKnown = registerTest<ScratchTest>(__FILE__);

} // namespace garden

#include "scratch_test.moc"
