#include "core/doctor/route_check.h"
#include "editor/base/disk.h"
#include "editor/classroom/class_collection.h"
#include "editor/doctor/judging.h"
#include "editor/packs/pack_file.h"
#include "tests/app/cli/cli_runner.h"
#include "tests/support/gardens.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <atomic>

namespace garden {
namespace {

/// A fair level, one whose first apple is walled in, one with a dead end, and a broken one.
std::vector<SharedLevel> levelsToCheck() {
    std::vector<Level> levels(4, walledGarden());
    levels[0].name = "=1+1;@x, \"y\"\nz";
    levels[1].grid.set({3, 2}, Tile::Wall);
    levels[1].grid.set({2, 3}, Tile::Wall);
    levels[1].rules.firstApple = FirstApple::at({2, 2});
    levels[2].grid.set({3, 2}, Tile::Wall);
    levels[3].grid.set({9, 9}, Tile::PortalO);
    return {levels.begin(), levels.end()};
}

struct CheckedFiles {
    CheckedFiles() {
        writeFile(pack, packFileBytes(Pack{.levels = levelsToCheck()}));
        writeFile(unreadable, "Dear teacher\n");
    }

    QTemporaryDir folder;
    QString pack = folder.filePath("a.snakepack");
    QString unreadable = folder.filePath("b.txt");
};

QString verdictsInReport(const QByteArray& json) {
    QStringList verdicts;
    for (const auto level : QJsonDocument::fromJson(json)["levels"].toArray())
        verdicts << level.toObject()["verdict"].toString();
    return verdicts.join(' ');
}

} // namespace

class CheckCommandTest : public QObject {
    Q_OBJECT
private slots:
    void theReportHasPupilsCopiesGuessesAndComments() {
        const QTemporaryDir folder;
        const QString pile = folder.filePath("7B");
        const QByteArray plain = levelText(gardenWith({{3, 2}}));
        const QByteArray zeros = gardenTextWith("0.0").remove(2 * 18 + 11, 2);
        writeFiles(pile, {{"Anna/level.txt", plain}, {"ben.txt", plain + "\n\n" + zeros}, {"cleo.txt", ""}});
        ClassCollection collection = ClassCollection::collect({{pile}});
        collection.list().rename(0, "Anna M");
        collection.list().setRemarks(0, {"=Good,\nAnna"});
        collection.list().setFixed(0, walledGarden());
        KeptNotes{.notes = collection.list().notes()}.write(folder.filePath("notes"));

        const QStringList lines =
            QString(cli({"check", pile, "--csv"}, {}, folder.filePath("notes")).out).split("\r\n");
        QVERIFY(
            lines[0].endsWith("file,name,author,verdict,difficulty,summary,errors,warnings,notes,entry,pupil,"
                              "copy_of,guesses,comment"));
        QVERIFY2(lines[1].contains(",unfair,") && lines[1].endsWith(",Anna M,,,\"'=Good, Anna\""),
                 qPrintable(lines[1]));
        QVERIFY2(lines[2].endsWith(",ben," + pile + "/Anna/level.txt,,"), qPrintable(lines[2]));
        VERIFY_CONTAINS(lines[3], "The two zeros were read as the portal");
        QVERIFY(lines[4].endsWith(",,,cleo,,,"));
        QVERIFY(cli({"check", pile, "--csv"}).out.contains(",Anna,,,\r\n"));
    }

    void aRegisterAndFoldersDecideThePupil() {
        const QTemporaryDir folder;
        const QString pile = folder.filePath("5A");
        const QString names = folder.filePath("names.csv");
        const QStringList files{"7.txt", "Ada/pond.txt", "Ada/wood.txt", "quill_ada.txt", "Tern/a.txt"};
        for (int index = 0; index < files.size(); ++index)
            writeFiles(pile, {{files[index], levelText(gardenWith({{4 + index, 9}}))}});
        writeFile(names, "Surname;First name\nQuill;Ada\nBrook;Ada\nTern;Bo\n");
        const auto pupilsOf = [&](const QStringList& options) {
            QStringList pupils;
            for (const QString& line : QString(cli(QStringList{"check", pile, "--csv"} + options).out)
                                           .trimmed()
                                           .split("\r\n")
                                           .mid(1))
                pupils << line.section(',', -4, -4);
            return pupils.join('|');
        };
        QCOMPARE(pupilsOf({}), "|Ada - pond|Ada - wood|quill ada|Tern");
        QCOMPARE(pupilsOf({"--by-folder"}), "|Ada|Ada|quill ada|Tern");
        QCOMPARE(pupilsOf({"--by-folder", "--register", names}), "|Ada|Ada|Ada Quill|Tern");
        QCOMPARE(pupilsOf({"--by-folder", "--level", "3"}), "Ada");
        const CliResult result = cli({"check", pile, "--csv", "--register", names});
        for (const char* part :
             {"add --by-folder", "No hand-in was matched with Bo Tern", "7.txt: It matches no single line"})
            VERIFY_CONTAINS(result.err, part);
        QCOMPARE(result.code, 0);
        QCOMPARE(cli({"check", pile, "--csv", "--register", pile + "/7.txt.absent"}).code, 2);
        QCOMPARE(cli({"check", pile, "--by-folder"}).code, 2);
        writeFiles(pile, {{"remix of Ada Quill.txt", gardenTextWith("#")}});
        VERIFY_CONTAINS(cli({"check", pile, "--csv", "--register", names}).err, "It may be from Ada Quill");
    }

    void notesThatAreNotUsedAreNamed() {
        const QTemporaryDir folder;
        const QString pile = folder.filePath("5A");
        const QString notes = folder.filePath("notes");
        writeFiles(pile, {{"Ada/a.txt", gardenTextWith("#")}});
        ClassList list = ClassCollection::collect({{pile}}).list();
        list.setRemarks(0, {"Last week"});
        KeptNotes{.notes = list.notes()}.write(notes);
        writeFiles(pile, {{"Ada/a.txt", gardenTextWith(":")}});
        writeFiles(notes, {{"cut.classnotes", "{"}});
        const CliResult result = cli({"check", pile, "--csv"}, {}, notes);
        QVERIFY(!result.out.contains("Last week"));
        VERIFY_CONTAINS(result.err, "cut.classnotes: ");
        VERIFY_CONTAINS(result.err, "Most of these hand-ins have changed");
    }

    void aReportOnOneClassHasNoCommentOfTheOther() {
        const QTemporaryDir folder;
        const QString notes = folder.filePath("notes");
        for (const QString group : {"Year/5A", "Year/5B"})
            writeFiles(folder.filePath(group),
                       {{"Ben.txt", gardenTextWith("#")}, {"Cy.txt", gardenTextWith("O.O")}});
        ClassList list = ClassCollection::collect({{folder.filePath("Year")}}).list();
        list.setRemarks(list.handIns()[0].pupil, {"Ben of 5A"});
        list.setRemarks(list.handIns()[2].pupil, {"Ben of 5B"});
        KeptNotes{.notes = list.notes()}.write(notes);
        const QString report = cli({"check", folder.filePath("Year/5B"), "--csv"}, {}, notes).out;
        VERIFY_CONTAINS(report, "Ben of 5B");
        QVERIFY(!report.contains("Ben of 5A"));
    }

    void reportsInWordsWithAnExitCode() {
        const CheckedFiles files;
        const CliResult all = cli({"check", files.pack});
        QCOMPARE(all.code, 1);
        VERIFY_CONTAINS(QString(all.out), "Food can land in the dead end at column 2, row 2.");
        VERIFY_CONTAINS(QString(all.out), "4 levels: 1 fair, 2 unfair, 0 unknown, 1 broken.");
        QCOMPARE(cli({"check", files.pack, "--level", "1"}).code, 0);
        QCOMPARE(cli({"check", files.pack, files.unreadable, "--level", "1"}).code, 1);
        VERIFY_CONTAINS(QString(cli({"check", files.pack, "--level", "4"}).out), "Level 4: broken");
        QCOMPARE(cli({"check", files.unreadable}).code, 2);
    }

    void reportsInJson() {
        const CheckedFiles files;
        const QByteArray json = cli({"check", files.pack, files.unreadable, "--json"}).out;
        QCOMPARE(verdictsInReport(json), "fair unfair unfair broken");
        const QJsonDocument report = QJsonDocument::fromJson(json);
        QVERIFY(report["levels"][0]["route"]["loop"].toString().size() >= 140);
        QCOMPARE(report["levels"][0]["difficulty"].toInt(), 1);
        QVERIFY(report["levels"][3]["difficulty"].isNull());
        const QJsonValue finding = report["levels"][2]["findings"][0];
        QCOMPARE(finding["code"].toString(), "dead-end");
        QCOMPARE(finding["severity"].toString(), "error");
        QCOMPARE(finding["cells"][0].toArray(), (QJsonArray{2, 2}));
        QCOMPARE(report["unreadable"][0]["file"].toString(), files.unreadable);
    }

    void theClassReportHasALineEachAndNoFormulas() {
        const CheckedFiles files;
        const QStringList lines =
            QString(cli({"check", files.pack, files.unreadable, "--csv"}).out).trimmed().split('\n');
        QCOMPARE(lines.size(), 6);
        VERIFY_CONTAINS(lines[1], ",\"'=1+1;'@x, \"\"y\"\" z\",,fair,1,");
        VERIFY_CONTAINS(lines[5], "b.txt,,,unreadable,");
    }

    void fixWritesAPackAndReportsOnIt() {
        const CheckedFiles files;
        const QString fixed = files.folder.filePath("fixed.snakepack");
        const CliResult result = cli({"check", files.pack, "--fix-with", "gravel", "-o", fixed, "--json"});
        QCOMPARE(verdictsInReport(result.out), "fair unfair fair broken");
        QCOMPARE(result.out, cli({"check", fixed, "--json"}).out);
        QCOMPARE(cli({"check", files.pack, "--level", "3", "--fix", "-o", fixed}).code, 0);
        QCOMPARE(cli({"check", files.pack, "--fix", "-o", files.pack + "/x.snakepack"}).code, 2);
    }

    void fixWithChoosesTheKindAndSaysWhatItDid() {
        const CheckedFiles files;
        const QString fixed = files.folder.filePath("fixed.snakepack");
        const auto tilesAfter = [pack = files.pack, &fixed](const QStringList& options) {
            const CliResult result = cli(QStringList{"check", pack, "--level", "3", "-o", fixed} + options);
            const Grid grid = readJoined(readFile(fixed)).levels.at(0)->grid;
            return result.code == 0 ? QString::fromStdString(grid.rows()[1]).left(4) : result.err;
        };
        QCOMPARE(tilesAfter({"--fix"}), "#...");
        QCOMPARE(tilesAfter({"--fix-with", "gravel"}), "#:#.");
        QCOMPARE(tilesAfter({"--fix-with", "walls"}), "###.");
        QCOMPARE(tilesAfter({"--fix-with", "doors"}), "#...");
        QCOMPARE(tilesAfter({"--fix-with", "best"}), "#...");
        QCOMPARE(tilesAfter({"--fix", "--fix-with", "walls"}), "###.");
        VERIFY_CONTAINS(cli({"check", files.pack, "--level", "3", "--fix-with", "best", "-o", fixed}).err,
                        "Level 3: Open a Way: Takes away 1 wall. The cells, as column and row: (3, 2).");
    }

    void aFixThatWouldRuinALevelLeavesItAlone() {
        const QTemporaryDir folder;
        const QString fixed = folder.filePath("fixed.snakepack");
        for (const QString name : {"maze", "maze-without-loops", "rooms", "two-rooms-goal-50"}) {
            const QString path = sourcePath("tests/fixtures/doctor/" + name + ".snakepack");
            const CliResult gravel = cli({"check", path, "--fix-with", "gravel", "-o", fixed});
            QCOMPARE(gravel.code, 1);
            VERIFY_CONTAINS(gravel.err, "is left as it is. Lay Gravel: It would");
            VERIFY_CONTAINS(gravel.err, "Use --fix-with doors.");
            QVERIFY(readJoined(readFile(fixed)).levels == readJoined(readFile(path)).levels);
            QCOMPARE(verdictsInReport(cli({"check", path, "--fix-with", "doors", "-o", fixed, "--json"}).out),
                     "fair");
        }
    }

    void aGoalThatIsTooHighGetsTheProvedOne() {
        const QString path = sourcePath("tests/fixtures/doctor/rooms.snakepack");
        VERIFY_CONTAINS(QString(cli({"check", path}).out), "Can always be won up to a score of 18.");
        const QJsonValue report = QJsonDocument::fromJson(cli({"check", path, "--json"}).out)["levels"][0];
        Level level = *readJoined(readFile(path)).levels.at(0);
        level.rules.goal = report["proved_goal"].toInt();
        QCOMPARE(level.rules.goal, 18);
        const QJsonValue route = report["proved_route"];
        QVERIFY(provesFair(level,
                           {route["lead"].toString().toStdString(), route["loop"].toString().toStdString()}));
        const CheckedFiles files;
        QVERIFY(!cli({"check", files.pack, "--json"}).out.contains("proved_goal"));
    }

    void applesOffTheGrassAreNotedOnceExceptForPrograms() {
        const CheckedFiles files;
        QCOMPARE(cli({"check", files.pack}).out.count("off the grass"), 1);
        QCOMPARE(cli({"check", files.pack, "--csv"}).out.count("off the grass"), 1);
        QCOMPARE(cli({"check", files.pack, "--json"}).out.count("lesson-apples"), 2);
        QCOMPARE(cli({"check", files.pack, "--level", "1"}).out.count("off the grass"), 0);
    }

    void refusesOptionsThatDoNotGoTogether() {
        const CheckedFiles files;
        for (const QStringList& options : QList<QStringList>{{"--json", "--csv"},
                                                             {"--fix"},
                                                             {"--fix-with", "doors"},
                                                             {"--fix-with", "door", "-o", "x.snakepack"},
                                                             {"-o", "x.snakepack"},
                                                             {"--fix", "-o", "x.png"}}) {
            const CliResult result = cli(QStringList{"check", files.pack} + options);
            QCOMPARE(result.code, 2);
            VERIFY_CONTAINS(result.err, "--help");
        }
    }

    void solvePrintsMovesThatRunWinsWith() {
        const CheckedFiles files;
        const CliResult moves = cli({"solve", files.pack, "--seed", "7"});
        QCOMPARE(moves.code, 0);
        VERIFY_CONTAINS(QString(cli({"run", files.pack, "--seed", "7", "--moves", "-"}, moves.out).out),
                        "\"won\"");
        const CliResult hopeless = cli({"solve", files.pack, "--seed", "7", "--level", "2"});
        QCOMPARE(hopeless.code, 1);
        QVERIFY(hopeless.out.isEmpty());
        QCOMPARE(cli({"solve", files.pack, "--seed", "7", "--level", "4"}).code, 2);
    }

    void judgingKeepsTheOrderCountsUpAndStops() {
        const std::vector<SharedLevel> levels = levelsToCheck();
        QList<int> counts;
        const auto diagnoses =
            judgeLevels(levels, Progress([&](const Progress::Step& step) { counts << step.done; }));
        QCOMPARE(counts, (QList<int>{1, 2, 3, 4}));
        for (std::size_t index = 0; index < levels.size(); ++index)
            QVERIFY(diagnoses.at(index) == diagnose(*levels[index]));

        std::atomic<int> judged = 0;
        const std::vector<SharedLevel> many(1000, levels.front());
        const Progress impatient([&](const Progress::Step& step) { judged = step.done; },
                                 [&] { return judged > 2; });
        QVERIFY_THROWS_EXCEPTION(WorkStopped, judgeLevels(many, impatient));
        QVERIFY(judged < 1000);
    }
};

const bool checkCommandTestKnown = registerTest<CheckCommandTest>(__FILE__);

} // namespace garden

#include "check_command_test.moc"
