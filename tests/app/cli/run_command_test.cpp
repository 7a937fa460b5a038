#include "editor/base/disk.h"
#include "tests/app/cli/cli_runner.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace garden {

class RunCommandTest : public QObject {
    Q_OBJECT
private slots:
    void reproducesTheRecordedGames_data() {
        QTest::addColumn<int>("version");
        QTest::addColumn<int>("count");
        QTest::newRow("games.jsonl") << 1 << 19;
        QTest::newRow("two-snakes.jsonl") << 2 << 15;
        QTest::newRow("puzzles.jsonl") << 3 << 24;
    }

    void reproducesTheRecordedGames() {
        QFETCH(int, version);
        QFETCH(int, count);
        const QTemporaryDir folder;
        const QByteArrayList games = fixture(QTest::currentDataTag()).trimmed().split('\n');
        QCOMPARE(games.size(), count);
        for (const QByteArray& line : games) {
            const QJsonObject game = QJsonDocument::fromJson(line).object();
            const QJsonObject pack{
                {"format", "snake-garden-pack"}, {"version", version}, {"levels", QJsonArray{game["level"]}}};
            writeFile(folder.filePath("game"), QJsonDocument(pack).toJson());
            QStringList arguments{"run",     folder.filePath("game"),
                                  "--seed",  QString::number(game["seed"].toInt(1)),
                                  "--moves", game["moves"].toString()};
            if (game.contains("second_moves"))
                arguments << "--second-moves" << game["second_moves"].toString();
            const CliResult result = cli(arguments);
            QCOMPARE(result.code, 0);
            const QJsonArray ticks =
                QJsonDocument::fromJson('[' + result.out.trimmed().replace('\n', ',') + ']').array();
            QVERIFY2(ticks == game["ticks"].toArray(), qPrintable(game["name"].toString()));
        }
    }

    void checksAndSolvesTheRecordedPuzzles() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("puzzle.snakepack");
        for (const QByteArray& line : fixture("puzzles.jsonl").trimmed().split('\n')) {
            const QJsonObject recorded = QJsonDocument::fromJson(line).object();
            const QJsonObject pack{
                {"format", "snake-garden-pack"}, {"version", 3}, {"levels", QJsonArray{recorded["level"]}}};
            writeFile(path, QJsonDocument(pack).toJson());
            const CliResult checked = cli({"check", path, "--json"});
            const QJsonObject report = QJsonDocument::fromJson(checked.out)["levels"][0].toObject();
            const CliResult solved = cli({"solve", path});
            QVERIFY(!report.contains("route") && report["difficulty"].isNull());
            if (recorded["par"].isNull()) {
                QVERIFY(report["verdict"] == "unfair" && checked.code == 1 && !report.contains("par"));
                QCOMPARE(report["findings"][0]["code"], "uneatable-apple");
                QVERIFY(solved.code == 1 && solved.out.isEmpty());
                VERIFY_CONTAINS(solved.err, report["findings"][0]["message"].toString());
                continue;
            }
            QVERIFY(report["verdict"] == "fair" && report["par_proved"] == true);
            QCOMPARE(report["par"], recorded["par"]);
            QCOMPARE(solved.out, report["solution"].toString().toLatin1() + '\n');
            const CliResult played = cli({"run", path, "--moves", "-"}, solved.out);
            QCOMPARE(played.out.count('\n'), recorded["par"].toInt() + 1);
            VERIFY_CONTAINS(played.out, R"("state":"won")");
        }
    }

    void readsMovesFromStandardInput() {
        const CliResult result = cli(
            {"run", sourcePath("levels/starter.snakepack"), "--level", "2", "--seed", "1", "--moves", "-"},
            "D.\r\n");
        QCOMPARE(result.out.count('\n'), 3);
        VERIFY_CONTAINS(result.out, "[[5,8],[5,7],[5,6]]");
    }

    void theShorterMovesGoOnWithNoKeys() {
        const QStringList run{"run", sourcePath("tests/fixtures/packs/version-2.snakepack"), "--seed", "1"};
        QCOMPARE(cli(run + QStringList{"--moves", "D", "--second-moves", "..U"}).out,
                 cli(run + QStringList{"--moves", "D..", "--second-moves", "..U"}).out);
        VERIFY_CONTAINS(cli(run + QStringList{"--moves", "D.."}).out, "[[9,9],[10,9],[11,9]]");
    }

    void aLevelForTwoIsCheckedButNotSolved() {
        const QString pack = sourcePath("tests/fixtures/packs/version-2.snakepack");
        const CliResult solved = cli({"solve", pack, "--seed", "1"});
        QVERIFY(solved.code == 2 && solved.out.isEmpty());
        VERIFY_CONTAINS(solved.err, "for two snakes");
        const QJsonArray levels =
            QJsonDocument::fromJson(cli({"check", pack, "--json"}).out).object()["levels"].toArray();
        QCOMPARE(levels[0]["balance"], QJsonValue(QJsonObject{{"mirror", "half-turn"}, {"first_wins", 0.5}}));
        QVERIFY(levels[0]["second_route"]["loop"] != levels[0]["route"]["loop"] &&
                levels[0]["second_route"].isObject());
        QVERIFY(levels[1]["balance"].isUndefined() && levels[1]["second_route"].isUndefined());
        QVERIFY(levels[2]["balance"]["mirror"].isNull() &&
                levels[2]["balance"]["first_wins"].toDouble(1) < 0.4);
    }

    void refusesWithTheCause() {
        const std::pair<QStringList, QString> cases[] = {
            {{"--seed", "0", "--moves", "."}, "--seed must be"},
            {{"--seed", "2147483647", "--moves", "."}, "--seed must be"},
            {{"--moves", "."}, "--seed is missing"},
            {{"--seed", "1", "--moves", "..x"}, "Move 3"},
            {{"--seed", "1", "--moves", ".", "--level", "3"}, "from 1 to 2"},
            {{"--seed", "1", "--moves", ".", "--level", "2"}, "Portal O at column 1, row 1"},
            {{"--seed", "1", "--moves", ".", "--second-moves", "."}, "needs a level for two"},
            {{"--seed", "1", "--moves", "-", "--second-moves", "-"}, "Only one of"},
            {{"--sed", "1"}, "sed"},
        };
        for (const auto& entry : cases) {
            const CliResult result =
                cli(QStringList{"run", sourcePath("tests/fixtures/packs/version-1.snakepack")} + entry.first);
            QCOMPARE(result.code, 2);
            QCOMPARE(result.out, "");
            VERIFY_CONTAINS(result.err, entry.second);
        }
    }
};

const bool runCommandTestKnown = registerTest<RunCommandTest>(__FILE__);

} // namespace garden

#include "run_command_test.moc"
