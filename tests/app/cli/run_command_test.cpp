#include "editor/io/disk.h"
#include "tests/app/cli/cli_runner.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace garden {

class RunCommandTest : public QObject {
    Q_OBJECT
private slots:
    void reproducesTheRecordedGames() {
        const QTemporaryDir folder;
        const QByteArrayList games = fixture("games.jsonl").trimmed().split('\n');
        QCOMPARE(games.size(), 19);
        for (const QByteArray& line : games) {
            const QJsonObject game = QJsonDocument::fromJson(line).object();
            const QJsonObject pack{
                {"format", "snake-garden-pack"}, {"version", 1}, {"levels", QJsonArray{game["level"]}}};
            writeFile(folder.filePath("game"), QJsonDocument(pack).toJson());
            const CliResult result =
                cli({"run", folder.filePath("game"), "--seed", QString::number(game["seed"].toInt()),
                     "--moves", game["moves"].toString()});
            QCOMPARE(result.code, 0);
            const QJsonArray ticks =
                QJsonDocument::fromJson('[' + result.out.trimmed().replace('\n', ',') + ']').array();
            QVERIFY2(ticks == game["ticks"].toArray(), qPrintable(game["name"].toString()));
        }
    }

    void readsMovesFromStandardInput() {
        const CliResult result = cli(
            {"run", sourcePath("levels/starter.snakepack"), "--level", "2", "--seed", "1", "--moves", "-"},
            "D.\r\n");
        QCOMPARE(result.out.count('\n'), 3);
        VERIFY_CONTAINS(result.out, "[[5,8],[5,7],[5,6]]");
    }

    void refusesWithTheCause() {
        const std::pair<QStringList, QString> cases[] = {
            {{"--seed", "0", "--moves", "."}, "--seed must be"},
            {{"--seed", "2147483647", "--moves", "."}, "--seed must be"},
            {{"--moves", "."}, "--seed is missing"},
            {{"--seed", "1", "--moves", "..x"}, "Move 3"},
            {{"--seed", "1", "--moves", ".", "--level", "3"}, "from 1 to 2"},
            {{"--seed", "1", "--moves", ".", "--level", "2"}, "Portal O at column 1, row 1"},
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
