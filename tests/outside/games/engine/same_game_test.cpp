#include "editor/base/archive.h"
#include "editor/base/disk.h"
#include "editor/exporting/format_table.h"
#include "editor/importing/program/game_reader.h"
#include "tests/outside/games/engine/python_games.h"
#include "tests/support/kits.h"
#include "tests/support/outside_programs.h"
#include "tests/support/steered_games.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace garden {
namespace {

using CasesMaker = const ReplayCases& (*)();

QString compactJson(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
}

} // namespace

class SameGameTest : public QObject {
    Q_OBJECT
private slots:
    void theCasesReachEveryEnding() {
        const QString games = compactJson(ReplayCases::forOne().expected["games"]);
        for (const QString word : {"won", "wall", "edge", "self"})
            QVERIFY2(games.count('"' + word + '"') >= 3, qPrintable(word));
        const QString sessions = compactJson(ReplayCases::forOne().expected["sessions"]);
        for (const QString word : {"banner", "ready", "frozen", "crashed", "finished"})
            QVERIFY2(sessions.count("[\"" + word + '"') >= 10, qPrintable(word));
    }

    void theCasesForTwoReachEveryEnding() {
        const ReplayCases& cases = ReplayCases::forTwo();
        const QJsonArray all = cases.expected["games"].toArray();
        const qsizetype written = fixture("two-snakes.jsonl").trimmed().split('\n').size();
        QCOMPARE(written, 15);
        QString seeded;
        for (int index = 0; index < all.size() - written; ++index)
            seeded += compactJson(all[index].toArray().last());
        QVERIFY(seeded.count("wins!") + seeded.count("A draw!") >= 100);
        for (const QString name : {"Blue", "Orange"}) {
            for (const QString words : {" wins!", " hit a wall.", " hit the edge.", " hit its own tail.",
                                        " ran into", " reached the goal first."})
                QVERIFY2(seeded.contains(name + words), qPrintable(name + words));
        }
        for (const QString words : {"A draw!", "head-on.", "The longer snake wins.", "The garden is full."})
            VERIFY_CONTAINS(seeded, words);
        const QString sessions = compactJson(cases.expected["sessions"]);
        for (const QString state : {"[\"over\"", "[\"frozen\",true", "[\"banner\"", "[\"finished\"",
                                    ".\",[1],", ".\",[2],", ".\",[1,2],"})
            QVERIFY2(sessions.count(state) >= 10, qPrintable(state));
    }

    void theCasesWithPuzzlesReachEveryEnding() {
        const ReplayCases& cases = ReplayCases::withPuzzles();
        QVERIFY(std::ranges::count_if(cases.pack.levels, [](auto level) { return level->isPuzzle(); }) >=
                100);
        for (const QString kind : {"games", "steered"}) {
            const QString games = compactJson(cases.expected[kind]);
            for (const QString word : {"won", "wall", "edge", "self"})
                QVERIFY2(games.count('"' + word + '"') >= 3, qPrintable(kind + ' ' + word));
        }
        QVERIFY(compactJson(cases.input["steered"]).count(takeBackKey) >= 200);
        for (const ReplayCases* played : {&cases, &ReplayCases::withPuzzlesAndDuels()}) {
            const QString sessions = compactJson(played->expected["sessions"]);
            for (const QString word : {"banner", "ready", "frozen", "crashed", "solved", "finished"})
                QVERIFY2(sessions.count("[\"" + word + '"') >= 10, qPrintable(word));
        }
    }

    void everyTickIsTheEngines_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<CasesMaker>("makeCases");
        for (const char* format : {"pygame", "turtle", "html"}) {
            QTest::addRow("%s", format) << format << &ReplayCases::forOne;
            QTest::addRow("%s for two", format) << format << &ReplayCases::forTwo;
        }
        for (const char* format : {"pygame", "turtle"}) {
            QTest::addRow("%s puzzles", format) << format << &ReplayCases::withPuzzles;
            QTest::addRow("%s puzzles and duels", format) << format << &ReplayCases::withPuzzlesAndDuels;
        }
    }

    void everyTickIsTheEngines() {
        QFETCH(QString, format);
        QFETCH(CasesMaker, makeCases);
        const QString program = format == "html" ? "node" : systemPython;
        const QString script = format == "html" ? "browser/replay.js" : "python/replay.py";
        const ReplayCases& cases = makeCases();
        const QTemporaryDir folder;
        const QString game = exportedGamePath(folder, format, cases.pack, cases.unsolved());
        const OutsideRun run = runOutside(program, {sourcePath("tests/outside/games/" + script), game},
                                          QJsonDocument(cases.input).toJson(QJsonDocument::Compact));
        QVERIFY2(run.succeeded, run.err.right(900));
        const QJsonObject played = QJsonDocument::fromJson(run.out).object();
        QCOMPARE(compactJson(played["texts"]), compactJson(cases.expected["texts"]));
        for (const QString kind : {"games", "sessions", "steered"}) {
            const QJsonArray wanted = cases.expected[kind].toArray();
            QVERIFY(wanted.size() >= 50 || (kind == "steered" && !cases.pack.hasPuzzle()));
            for (int index = 0; index < wanted.size(); ++index) {
                const QJsonArray states = wanted[index].toArray();
                const QJsonArray found = played[kind][index].toArray();
                for (int step = 0; step < states.size(); ++step) {
                    if (found.at(step) != states[step]) {
                        QFAIL(qPrintable(QString("%1 %2, step %3: %4 should be %5")
                                             .arg(kind)
                                             .arg(index)
                                             .arg(step)
                                             .arg(compactJson(found.at(step)), compactJson(states[step]))));
                    }
                }
            }
        }
        QVERIFY(readExportedGame(QString::fromUtf8(readFile(game))).value().pack == cases.pack);
    }

    void thePythonWindowsAnswerKeys() {
        for (const QString format : {"pygame", "turtle"}) {
            const QTemporaryDir folder;
            const OutsideRun run =
                runOnDisplay("window.py", exportedGamePath(folder, format, windowTestPack()));
            QVERIFY2(run.succeeded, format.toUtf8() + (run.out + run.err).right(900));
        }
    }

    void thePythonWindowsAnswerTwoPlayersAtOnce() {
        for (const QString format : {"pygame", "turtle"}) {
            const QTemporaryDir folder;
            const OutsideRun run =
                runOnDisplay("duel_window.py", exportedGamePath(folder, format, duelTestPack()));
            QVERIFY2(run.succeeded, format.toUtf8() + (run.out + run.err).right(900));
        }
    }

    void aSecondStartThatCannotBePlayedIsNamed() {
        const QTemporaryDir folder;
        const QString refusal = "Level 2 cannot be played. ";
        for (const QString format : {"turtle", "html"}) {
            QStringList games;
            QStringList wanted;
            // A pupil types it into the second level, which is for one.
            const auto type = [&](const SharedLevel& first, const QByteArray& start, const QString& reason) {
                const Level second{.name = "Mine", .rules = {.firstApple = FirstApple::at({9, 9})}};
                games << folder.filePath(
                    QString("%1.%2").arg(games.size()).arg(formatNamed(format)->extension));
                writeFile(games.last(),
                          formatNamed(format)
                              ->write({.levels = {first, second}}, {})
                              .bytes.replace("\"Mine\",", "\"Mine\", \"second_start\": " + start + ','));
                wanted << refusal + reason;
            };
            const SharedLevel forTwo = duelTestPack().levels.front();
            type(walledGarden(), "{\"head\": [9, 3]}",
                 "It has a \"second_start\", but this game was made for one");
            type(forTwo, "{\"head\": [7, 6]}",
                 "The two snakes start on top of each other at column 5, row 6.");
            type(forTwo, "{\"head\": [2, 3]}", "The second snake has no room at column 0, row 3.");
            type(forTwo, "{\"head\": [9, 9]}",
                 "The first food is under the second snake at column 9, row 9.");
            type(forTwo, "{\"length\": 2}", "A level for two needs a \"second_start\" with a \"head\".");

            QStringList said;
            if (format == "html") {
                const QStringList script{sourcePath("tests/outside/games/browser/words.js")};
                said = QString(runOutside("node", script + games).out).trimmed().split('\n');
            } else {
                for (const QString& game : games)
                    said << runOutside(systemPython, {game}).err;
            }
            for (int index = 0; index < wanted.size(); ++index)
                VERIFY_CONTAINS(said.value(index), wanted[index]);
        }
    }

    void deadlyEdgesAndMiceShowForWhatTheyAre() {
        const Level field{.start = {{5, 11}}};
        const Level cliffs{.start = field.start, .rules = {.edges = Edges::Wall, .food = Food::Mouse}};
        for (const QString format : {"pygame", "turtle", "html"}) {
            const auto look = [&](const Pack& pack) {
                const QTemporaryDir folder;
                const QString game = exportedGamePath(folder, format, pack);
                const OutsideRun run =
                    format == "html"
                        ? runOutside("node", {sourcePath("tests/outside/games/browser/look.js"), game})
                        : runOnDisplay("look.py", game);
                return run.succeeded ? run.out.trimmed() : format.toUtf8() + run.out + run.err.right(900);
            };
            QCOMPARE(look({.levels = {cliffs}}), "kerb|Mice|Mice eaten: 0");
            QCOMPARE(look({.levels = {field, cliffs}}), "open|Apples|Apples and mice eaten: 0");
        }
    }

    void withoutPygameItSaysHowToGetIt() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("snake.py"), formatNamed("pygame")->write(windowTestPack(), {}).bytes);
        // -S hides every installed package.
        const OutsideRun run = runOutside(systemPython, {"-S", folder.filePath("snake.py")});
        QVERIFY(!run.succeeded && !run.err.contains("Traceback"));
        VERIFY_CONTAINS(run.err, "sudo apt install python3-pygame");
        // Any other Python is named in full, since "python" may be another one, or none.
        QVERIFY(QFile::link(systemPython, folder.filePath("python3")));
        VERIFY_CONTAINS(runOutside(folder.filePath("python3"), {"-S", folder.filePath("snake.py")}).err,
                        folder.filePath("python3") + " -m pip install pygame-ce");
    }

    void pygameTakesLettersBeforeAnyInputMethod() {
        const QTemporaryDir folder;
        const KitFiles kit = kitFilesOf(windowTestPack(), {.kit = {KitCode::Pygame}});
        for (const QByteArray& game : {formatNamed("pygame")->write(windowTestPack(), {}).bytes,
                                       kit["pygame/7-pause.py"], kit["pygame/9-two-snakes.py"]}) {
            writeFile(folder.filePath("snake.py"), game);
            const OutsideRun run = runOnDisplay("text_input.py", folder.filePath("snake.py"));
            QCOMPARE(run.out.trimmed() + run.err.right(900), QByteArray("keys 1, texts 0"));
        }
    }

    void turtleKnowsPlacesOfKeysOnMac() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("snake.py"), formatNamed("turtle")->write(windowTestPack(), {}).bytes);
        // French, Russian and American keys in the places of A, W and Q, as Tk 8.6.11 and 8.6.10 number them.
        const QByteArray script = R"(
import runpy, sys, types
key_of = runpy.run_path(sys.argv[1])["key_of"]
sys.platform = "darwin"
for code, letter in [(0x71, "q"), (0x51, "Q"), (0x444, "\u0444"), (0x61, "a"), (13 << 24 | 0x7A, "z"), (0, "q"), (13, "z")]:
    print(key_of(types.SimpleNamespace(keycode=code, char=letter, keysym=letter)) or "-", end="")
)";
        const OutsideRun run = runOutside(systemPython, {"-", folder.filePath("snake.py")}, script);
        QCOMPARE(run.out + run.err, QByteArray("LLLLULU"));
    }

    void theListIsPythonAndJavaScript() {
        const QByteArray list = formatNamed("list")->write(windowTestPack(), {}).bytes;
        QCOMPARE(runOutside(systemPython, {"-"}, list + "print(len(level), level[1])").out,
                 "12 #..............#\n");
        QCOMPARE(runOutside("node", {"-"}, list + "console.log(`${level.length} ${level[1]}`)").out,
                 "12 #..............#\n");
    }

    void anotherProgramReadsTheHandouts() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.pdf");
        const Format& pdf = *formatNamed("pdf");
        writeFile(path, pdf.write(windowTestPack(), {}).bytes);
        const OutsideRun text = runOutside("pdftotext", {path, "-"});
        QCOMPARE(text.err, "");
        for (const QString words :
             {"Window test </script><b>\"\"\"", "Hint: <img src=x onerror=alert(1)> =1+1 Сад",
              "Design your own", "Letters to picture:", "Picture to letters:", "Answers: Level 1"})
            VERIFY_CONTAINS(text.out, words);
        QCOMPARE(text.out.count('\f'), 5);
        VERIFY_CONTAINS(runOutside("pdfinfo", {path}).out, "(A4)");

        writeFile(path,
                  pdf.write(windowTestPack(), {.handouts = {Paper::Letter, {HandoutPart::LettersToPicture}}})
                      .bytes);
        VERIFY_CONTAINS(runOutside("pdfinfo", {path}).out, "(letter)");
        const QByteArray exercises = runOutside("pdftotext", {"-layout", path, "-"}).out.replace(' ', "");
        QVERIFY(exercises.contains("#...#..........#") && !exercises.contains("Answers"));
    }

    void theBundlesHandoutsGiveNoExerciseAway() {
        Archive bundle(bundleFormat().write({.levels = {walledGarden()}}, {}).bytes);
        const QByteArray pdf = bundle.read(bundle.names().indexOf(bundle.names().filter(".pdf").value(0)));
        const QByteArray text = runOutside("pdftotext", {"-", "-"}, pdf).out;
        QVERIFY(text.contains("Level cards") && text.contains("Blank grids"));
        QCOMPARE(text.count('\f'), 2);
    }

    void emojiReachThePaper() {
        const auto redPixels = [](const std::string& name, const std::string& hint) {
            const Output pdf = formatNamed("pdf")->write({.levels = {Level{.name = name, .hint = hint}}},
                                                         {.handouts = {.parts = {HandoutPart::Cards}}});
            const QImage page =
                QImage::fromData(runOutside("pdftoppm", {"-png", "-r", "90", "-"}, pdf.bytes).out);
            int count = 0;
            for (int index = 0; index < page.width() * page.height(); ++index) {
                const QColor colour = page.pixelColor(index % page.width(), index / page.width());
                count += colour.red() > colour.green() + 100 ? 1 : 0;
            }
            return count;
        };
        const int plain = redPixels("Apple", "Eat");
        QVERIFY(redPixels("Apple 🍎", "Eat") > plain + 50);
        // Another one, in the same process and at a size that has been used.
        QVERIFY(redPixels("Apple 🍓", "Eat") > plain + 50);
        QVERIFY(redPixels("Apple", "Eat 🍎") > plain + 20);
    }
};

const bool sameGameTestKnown = registerTest<SameGameTest>(__FILE__);

} // namespace garden

#include "same_game_test.moc"
