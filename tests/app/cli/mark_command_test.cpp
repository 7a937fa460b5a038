#include "editor/base/archive.h"
#include "tests/app/cli/cli_runner.h"
#include "tests/editor/classroom/teachers_computer.h"
#include "tests/support/made_up_games.h"
#include "tests/support/made_up_programs.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace garden {

class MarkCommandTest : public QObject {
    Q_OBJECT

private slots:
    void jsonHasEveryCheckAndAccountsForEveryFile() {
        const QTemporaryDir folder;
        writeFiles(folder.path(), {{"Ada.sb3", MadeUpGame(3).edit("change [next v] by (gap)\n", {}).sb3()},
                                   {"Bo.sb3", MadeUpGame(9).sb3()},
                                   {"Cy.sb3", MadeUpGame(1).sb3().first(900)},
                                   {"Di.txt", gardenNumber(1)}});
        const CliResult result = cli({"mark", folder.path(), "--json"});
        QCOMPARE(result.code, 1);
        const QJsonDocument report = QJsonDocument::fromJson(result.out);
        QCOMPARE(report["games"].toArray().size(), 2);
        const QJsonValue ada = report["games"][0];
        QCOMPARE(ada["file"].toString(), folder.filePath("Ada.sb3"));
        QCOMPARE(ada["pupil"].toString(), "Ada");
        QCOMPARE(ada["code"].toString(), "scratch");
        QCOMPARE(ada["checks"].toObject().size(), 15);
        QCOMPARE(ada["checks"]["beat"].toString(), "fails");
        QCOMPARE(ada["checks"]["wraps"].toString(), "not-yet");
        VERIFY_CONTAINS(ada["hint"].toString(), "card 3");
        QCOMPARE(report["games"][1]["step"].toInt(), 9);
        QCOMPARE(report["unreadable"][0]["file"].toString(), folder.filePath("Cy.sb3"));
        QCOMPARE(report["not_games"][0]["file"].toString(), folder.filePath("Di.txt"));
    }

    void csvTakesNamesFromTheRegisterAndKeepsThemText() {
        const QTemporaryDir folder;
        writeFiles(folder.path(), {{"class.zip", zipFiles({{"quill_ada.sb3", MadeUpGame(0).sb3()},
                                                           {"=Bo.sb3", MadeUpGame(4).sb3()}})},
                                   {"names.txt", "Ada Quill\nCy Fern\n"}});
        const CliResult result =
            cli({"mark", folder.filePath("class.zip"), "--csv", "--register", folder.filePath("names.txt")});
        QCOMPARE(result.code, 0);
        VERIFY_CONTAINS(result.out, "file,entry,pupil,code,step,moves,steers,");
        VERIFY_CONTAINS(result.out, "quill_ada.sb3,Ada Quill,scratch,0,works,works,works,works,not-yet,");
        VERIFY_CONTAINS(result.out, ",'=Bo.sb3,");
        VERIFY_CONTAINS(result.err, "No hand-in was matched with Cy Fern.");
    }

    void pythonIsRunOnlyWhenAsked() {
        LINUX_ONLY("It needs a Python.");
        const QTemporaryDir folder;
        writeFiles(folder.path(),
                   {{"Ada.py", MadeUpProgram(2, KitCode::Pygame).bytes()},
                    {"Bo.py", MadeUpProgram(1, KitCode::Turtle).edit("def step():", "def step()").bytes()}});
        const CliResult unasked = cli({"mark", folder.path(), "--json"});
        QCOMPARE(unasked.code, 0);
        const QJsonValue waiting = QJsonDocument::fromJson(unasked.out)["games"][1];
        QCOMPARE(waiting["code"].toString(), "turtle");
        QCOMPARE(waiting["checks"]["moves"].toString(), "unsure");
        QCOMPARE(waiting["hint"].toString(), "This Python game has not been run yet.");

        const CliResult asked = cli({"mark", folder.path(), "--json", "--run-python"});
        QCOMPARE(asked.code, 1);
        const QJsonValue games = QJsonDocument::fromJson(asked.out)["games"];
        QCOMPARE(games[0]["code"].toString(), "pygame");
        QCOMPARE(games[0]["step"].toInt(), 2);
        VERIFY_CONTAINS(games[1]["hint"].toString(), "needs a colon");

        const CliResult without =
            cli({"mark", folder.path(), "--run-python", "--python", folder.filePath("none")});
        QCOMPARE(without.code, 2);
        VERIFY_CONTAINS(without.err, "none is no Python 3.8 or newer.");
        QCOMPARE(cli({"mark", folder.path(), "--python", "python3"}).code, 2);
    }

    void textSaysHowFarEachWorks() {
        const QTemporaryDir folder;
        writeFiles(folder.path(),
                   {{"Ada.sb3", gameWith(marking::Fault::Trail).sb3()}, {"Bo.txt", gardenNumber(1)}});
        VERIFY_CONTAINS(cli({"mark", folder.path()}).out,
                        "Ada.sb3: Works up to step 1\n  fails: drawing\n  The snake leaves a trail.");
        const CliResult none = cli({"mark", folder.filePath("Bo.txt")});
        QCOMPARE(none.code, 2);
        VERIFY_CONTAINS(none.err, "There is no game to mark.");
        QCOMPARE(cli({"mark", folder.path(), "--json", "--csv"}).code, 2);
    }
};

const bool markCommandTestKnown = registerTest<MarkCommandTest>(__FILE__);

} // namespace garden

#include "mark_command_test.moc"
