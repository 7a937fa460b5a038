#include "editor/exporting/export_job.h"
#include "editor/exporting/format_table.h"
#include "editor/importing/program/game_reader.h"
#include "editor/importing/readers.h"
#include "editor/packs/level_text.h"
#include "editor/paper/handouts.h"
#include "editor/render/picture_files.h"
#include "editor/render/scenery.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace garden {
namespace {

Pack packOfFrozenGames() {
    Pack pack = readLevels(fixture("packs/version-1.snakepack"), "a").pack;
    pack.levels.erase(pack.levels.begin() + 1, pack.levels.end());
    return pack;
}

QString walledGardenGame(const QString& formatName) {
    return QString::fromUtf8(formatNamed(formatName)->write({.levels = {walledGarden()}}, {}).bytes);
}

QString errorAfterGameEdit(const QString& before, const QString& after) {
    return errorFrom([&] { readExportedGame(walledGardenGame("pygame").replace(before, after)); });
}

} // namespace

class ExportedGamesTest : public QObject {
    Q_OBJECT
private slots:
    void frozenGamesStillComeBack() {
        for (const QString name : {"pygame.py", "turtle.py", "page.html"}) {
            const ReadResult read = readExportedGame(QString::fromUtf8(fixture("exports/" + name))).value();
            QVERIFY2(read.pack == packOfFrozenGames() && read.notes.isEmpty() && !read.isPackFile,
                     qPrintable(name));
        }
    }

    void frozenGamesForTwoStillComeBack() {
        const Pack pack = readLevels(fixture("packs/version-2.snakepack"), "a").pack;
        for (const QString name : {"pygame-for-two.py", "turtle-for-two.py", "page-for-two.html"}) {
            const ReadResult read = readExportedGame(QString::fromUtf8(fixture("exports/" + name))).value();
            QVERIFY2(read.pack == pack && read.notes.isEmpty(), qPrintable(name));
        }
    }

    void frozenGamesWithPuzzlesStillComeBack() {
        Pack pack = frozenPuzzles();
        // No game holds the broken level.
        pack.levels.pop_back();
        for (const QString name : {"pygame-puzzles.py", "turtle-puzzles.py", "page-puzzles.html"}) {
            const ReadResult read = readExportedGame(QString::fromUtf8(fixture("exports/" + name))).value();
            QVERIFY2(read.pack == pack && read.notes.isEmpty(), qPrintable(name));
        }
    }

    void aFrozenGameWithAStoryStillComesBack() {
        const ReadResult read =
            readExportedGame(QString::fromUtf8(fixture("exports/pygame-story.py"))).value();
        QVERIFY(read.notes.isEmpty());
        QCOMPARE(read.pack.levels[0]->scenery, "sea");
        QCOMPARE(read.pack.opening, "Dive!\n\nFind the \"pearl\".\nA");
        QCOMPARE(read.pack.ending, "Home.");
        for (const OwnPicture& picture :
             {read.pack.pictures.food, read.pack.pictures.wall, read.pack.pictures.head})
            QCOMPARE(imageOf(picture).pixelColor(7, 7), QColor(Qt::red));
    }

    void onlyAPackWithALevelForTwoCarriesItsCode() {
        Dice dice(4);
        const Pack mixed{.levels = {walledGarden(), randomLevelForTwo(dice)}};
        for (const QString format : {"pygame", "turtle", "html"}) {
            // Any word may turn up in the letters of a picture.
            const QString forOne =
                walledGardenGame(format).remove(QRegularExpression("base64,[^\"]*|\n\"[\\w+/=]+\","));
            const QString forTwo = QString::fromUtf8(formatNamed(format)->write(mixed, {}).bytes);
            for (const QString word : {"duel", "orange", "head-on", "rounds won", "U2\""}) {
                QVERIFY2(!forOne.contains(word, Qt::CaseInsensitive), qPrintable(format + ' ' + word));
                QVERIFY2(forTwo.contains(word, Qt::CaseInsensitive), qPrintable(format + ' ' + word));
            }
            QVERIFY(!(forOne + forTwo).contains(QRegularExpression("(Begin|End) for two")));
            QCOMPARE(forTwo.contains("\"orange dazed head\""), format != "turtle");
        }
    }

    void puzzlesComeBackAndCarryTheDoctorsPar() {
        Dice dice(12);
        Level steered = walledGarden();
        steered.rules.turning = Turning::OnlyWhenSteered;
        Pack pack{.levels = {steered, randomLevelForTwo(dice)}};
        QStringList wanted{"", ""};
        for (int count = 0; count < 20; ++count) {
            pack.levels.emplace_back(randomPuzzle(dice, 8, 6, 12));
            const std::optional<Par> par = diagnose(*pack.levels.back()).par();
            wanted << (par ? QString(R"("%1": %2,)").arg(par->isProved ? "par" : "best_found").arg(par->moves)
                           : "");
        }
        QVERIFY(wanted.filter("par").size() >= 5 && wanted.count("") > 2);
        static const QRegularExpression parLine(R"re("(par|best_found)": \d+,)re");
        for (const QString format : {"pygame", "turtle", "html"}) {
            const QString game = QString::fromUtf8(formatNamed(format)->write(pack, {}).bytes);
            const ReadResult read = readExportedGame(game).value();
            QVERIFY2(read.pack == pack && read.notes.isEmpty(), qPrintable(format));
            QStringList found;
            for (const QString& level :
                 game.section("LEVELS = [\n", 1).section("\n]", 0, 0).split("\n    {\n"))
                found << parLine.match(level).captured();
            QCOMPARE(found, wanted);
        }
    }

    void anyTextComesBackAsItWas() {
        const QStringList pieces{"\"",
                                 "'",
                                 "\\",
                                 "\n",
                                 "\r",
                                 "</script>",
                                 "<!--",
                                 "%1",
                                 "LEVELS = [",
                                 "#",
                                 "//",
                                 "🐍",
                                 "庭",
                                 QString(QChar(0)),
                                 QString(QChar(0x2028)),
                                 QString(QChar(0x202E)),
                                 "TITLE = "};
        Dice dice(9);
        const auto text = [&] {
            QString words;
            for (int count = dice.between(0, 8); count > 0; --count)
                words += pieces[dice.between(0, static_cast<int>(pieces.size()) - 1)];
            return words.toStdString();
        };
        for (int round = 0; round < 60; ++round) {
            Level level = round % 2 == 0 ? randomLevel(dice) : randomLevelForTwo(dice);
            for (std::string* field : {&level.name, &level.author, &level.hint})
                *field = text();
            const Pack pack{text(), text(), {level}};
            const QByteArray game =
                formatNamed(QStringList{"pygame", "turtle", "html"}[round % 3])->write(pack, {}).bytes;
            QVERIFY(readExportedGame(QString::fromUtf8(game)).value().pack == pack);
        }
    }

    void sceneryPicturesAndStoryComeBackAsTheyWere() {
        const QString code = formatNamed("code")->write({.levels = {walledGarden()}}, {}).bytes;
        const QStringList pieces = QStringList{"\"",
                                               "'''",
                                               "\"\"\"",
                                               "\\",
                                               "\\n",
                                               "\n",
                                               "\r\n",
                                               " ",
                                               "\t",
                                               "`${a}`",
                                               "</script>",
                                               "<p>################",
                                               "# Begin for two\n",
                                               "// End for two\n",
                                               "DuelPlay",
                                               "tr(\"Paused\")",
                                               "\nLEVELS = [",
                                               "\nPICTURES = {}",
                                               "\nimport turtle\n",
                                               "if __name__ ==",
                                               "\"snake-garden-pack\"",
                                               "%1",
                                               "🐍",
                                               "庭"}
                                   << QString(QChar(0)) << QString(QChar(0x2028)) << QString("🚀").repeated(95)
                                   << code << QString("\n################\n#..............#").repeated(2);
        forEachSeed(
            [&](unsigned seed) {
                Dice dice(seed);
                const auto story = [&] {
                    QString words;
                    for (int count = dice.between(0, 12); count > 0; --count)
                        words += pieces[dice.between(0, static_cast<int>(pieces.size()) - 1)];
                    return words.toStdString();
                };
                const auto picture = [&] {
                    QImage image(dice.between(1, 128), dice.between(1, 128), QImage::Format_ARGB32);
                    image.fill(QColor(dice.between(0, 255), 9, 99, dice.between(1, 255)));
                    return dice.percent(50) ? ownPictureIn(pngBytes(image)).value() : OwnPicture();
                };
                Level level = dice.percent(50) ? randomLevel(dice) : randomLevelForTwo(dice);
                level.scenery =
                    allSceneries()[dice.between(0, static_cast<int>(allSceneries().size()) - 1)].word;
                const Pack pack{"", "", {level}, {picture(), picture(), picture()}, story(), story()};
                for (const QString name : {"pygame", "turtle", "html"}) {
                    const Format& format = *formatNamed(name);
                    const ReadResult read =
                        readLevels(format.write(pack, {}).bytes, QString("a.") + format.extension);
                    QCOMPARE(read.notes.value(0).message(), "");
                    QCOMPARE(read.pack.opening, pack.opening);
                    QCOMPARE(read.pack.ending, pack.ending);
                    QVERIFY2(read.pack.pictures == pack.pictures, qPrintable(name));
                    QVERIFY2(read.pack == pack, qPrintable(name));
                }
            },
            30);
    }

    void whatAPupilChangesInPygameComesFirstAndThePicturesLast() {
        const Pack pack{.levels = {walledGarden()},
                        .opening = "One.\n" + QString("Two words. ").repeated(99).toStdString()};
        const QString game = formatNamed("pygame")->write(pack, {.startsWithSound = true}).bytes;
        qsizetype place = 0;
        for (const QString part :
             {"\nSOUND_ON = True\n", "\nOPENING = (\n    \"One.\\n\"\n", "\nLEVELS = ", "\ndef main(",
              "\n# The pictures and sounds", "\nART = ", "\nSOUNDS = ", "\nif __name__"}) {
            place = game.indexOf(part, place);
            QVERIFY2(place > 0 && game.count(part) == 1, qPrintable(part));
        }
        QVERIFY(!game.section("\nART = ", 0, 0).contains(QRegularExpression(".{121}")));
    }

    void aPupilsEditsShow() {
        for (const QString format : {"turtle", "html"}) {
            QString game = walledGardenGame(format);
            game.replace(game.indexOf("\"#..............#\","), 19,
                         QString("'#..##..........#' , %1 mine, with a \" and a ]")
                             .arg(format == "html" ? "//" : "#"));
            game.replace("\"goal\": 5", "goal: 1_0")
                .replace("[5, 6], \"heading", "(7, 8,), \"heading")
                .replace("\n", "\r\n");
            const Level level = *readExportedGame(game).value().pack.levels[0];
            QCOMPARE(level.grid.rows()[1], "#..##..........#");
            QCOMPARE(level.rules.goal, 10);
            QCOMPARE(level.start.head, (Cell{7, 8}));
        }
    }

    void aGameIsReadAsAnyProgramIs() {
        QString game = walledGardenGame("html");
        game.replace("\"################\"", "\"#\".repeat(8) + '########'")
            .replace("const LEVELS", "/*\nconst LEVELS = [];\n*/\nconst LEVELS");
        const ReadResult read = readExportedGame(game).value();
        QVERIFY(read.pack.levels[0] == walledGarden() && read.notes.isEmpty());
    }

    void aShortRowInAGameCanBeMended() {
        const QString game = walledGardenGame("pygame").replace("\"goal\": 5", "\"goal\": 7");
        const qsizetype row = game.indexOf("\"#....");
        try {
            readExportedGame(QString(game).remove(row + 2, 1));
            QFAIL("It was read.");
        } catch (const NeedsDecision& error) {
            VERIFY_CONTAINS(error.note().message(), "Level 1: Row 2 is too short");
            QCOMPARE(error.note().row, game.left(row).count('\n') + 1);
            QCOMPARE(readDraft(*error.draft(), game, {}).pack.levels[0]->rules.goal, 7);
        }
    }

    void whatWouldHaveToBeRunIsNamed() {
        const QString game = walledGardenGame("pygame");
        const qsizetype line = game.left(game.indexOf("\"####")).count('\n') + 1;
        VERIFY_CONTAINS(errorAfterGameEdit("\"################\"", "\"#\" * WIDTH"),
                        QString("f:%1:13: Only plain").arg(line));
        VERIFY_CONTAINS(errorAfterGameEdit("#\",\n", "#\"\n"), "comma is missing");
        VERIFY_CONTAINS(errorAfterGameEdit("#\",\n", "#,\n"), "never closed");
        VERIFY_CONTAINS(errorAfterGameEdit("    },\n]", "    },\n] * 2"), "Only plain");
        VERIFY_CONTAINS(errorAfterGameEdit("\nSTEPS =", "\nLEVELS = []\nSTEPS ="), "second time");
        VERIFY_CONTAINS(errorAfterGameEdit("\"goal\": 5", "\"goal\": -5"), "goal");
        VERIFY_CONTAINS(errorAfterGameEdit("\nLEVELS = ", "\nLEVELS = " + QString(9999, '[')), "too deep");
        VERIFY_CONTAINS(errorFrom([&] { readExportedGame(game.left(game.indexOf("\"turn\""))); }), "cut off");
        for (const QString code : {"LEVELS[0][\"rules\"][\"goal\"] = 2", "LEVELS.append(LEVELS[0])"}) {
            const ReadResult read = readExportedGame(game + code).value();
            VERIFY_CONTAINS(read.notes.value(0).message(), "changes the levels");
        }
        QVERIFY(!readExportedGame("LEVELS = [['####', '#..#']]"));
    }

    void snippetsAreExact() {
        const Grid grid = Grid::fromRows({"#.O:", "....", "..O.", "####"});
        QCOMPARE(csvSnippet(grid), "#,.,O,:\r\n.,.,.,.\r\n.,.,O,.\r\n#,#,#,#\r\n");
        QVERIFY(
            blocksSnippet(grid).startsWith("delete all of [level v]\nadd [#.O:] to [level v]\nadd [....]"));
        QCOMPARE(listSnippet(grid),
                 "level = [\n    \"#.O:\",\n    \"....\",\n    \"..O.\",\n    \"####\"\n]\n");
    }

    void handoutsStayInsideTheirMargins() {
        Dice dice(3);
        Pack pack{.title = std::string(200, 'W')};
        for (const Grid& grid : {Grid(4, 4), Grid(24, 18), Grid(4, 72), Grid(96, 4), Grid(96, 72)}) {
            const std::string hint(dice.percent(50) ? 2000 : 240, 'W');
            pack.levels.emplace_back(
                Level{.name = pack.title, .author = pack.title, .hint = hint, .grid = grid});
        }
        for (const Paper paper : {Paper::A4, Paper::Letter})
            verifyClearMargins(handoutPages(pack, {.handouts = {.paper = paper}}));
    }

    void lettersWithNoFontAreNamed() {
        QVERIFY(writeHandoutsPdf({.title = "Сад", .levels = {walledGarden()}}, {}).notes.isEmpty());
        // A Chinese letter so rare that the usual fonts lack it.
        const Output output = writeHandoutsPdf({.title = "\U00030001", .levels = {walledGarden()}}, {});
        VERIFY_CONTAINS(output.notes.value(0).message(), "\U00030001");
    }

    void aCancelledExportWritesNothing() {
        const QTemporaryDir folder;
        const Pack pack{.levels = {walledGarden(), walledGarden()}};
        for (const Format* format : writableFormats()) {
            const Progress impatient([](const Progress::Step& step) {
                if (2 * step.done >= step.total)
                    throw FileError(verbatim("cancelled"));
            });
            const ExportJob job{.format = format,
                                .path = folder.path(),
                                .intoFolder = true,
                                .options = {.progress = impatient}};
            VERIFY_CONTAINS(errorFrom([&] { WriteGuard().write(prepareExport(pack, job), impatient); }),
                            "cancelled");
            QVERIFY(QDir(folder.path()).isEmpty());
        }
    }
};

const bool exportedGamesTestKnown = registerTest<ExportedGamesTest>(__FILE__);

} // namespace garden

#include "exported_games_test.moc"
