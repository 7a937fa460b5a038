#include "editor/base/disk.h"
#include "editor/base/text.h"
#include "editor/marking/checks/trial.h"
#include "tests/support/made_up_programs.h"
#include "tests/support/outside_programs.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace garden {
namespace {

/// As real_play.py prints them.
QString listsOf(const marking::Runner& run) {
    QStringList lists;
    for (std::size_t list = 0; list < (run.snake(Player::Second).empty() ? 2 : 4); ++list)
        lists << toQString(run.data()[list].second);
    return lists.join(' ');
}

/// The keys for each move after the first, which keep the snakes alive. Some do nothing, as they point
/// backwards.
QJsonObject playedWithStandIns(const marking::Runner& started, Dice& dice, QJsonArray& moves) {
    constexpr int moveCount = 30;
    const auto nameOf = [](Heading way, Player player) {
        return (player == Player::First ? QStringList{"Right", "Down", "Left", "Up"}
                                        : QStringList{"d", "s", "a", "w"})[static_cast<int>(way)];
    };
    marking::Trial trial(started);
    moves << listsOf(trial.run());
    QJsonArray keys;
    for (const marking::Rows rows = trial.run().rows(); keys.size() < moveCount;) {
        QJsonArray names;
        std::vector<marking::Key> pressed;
        for (const Player player : bothPlayers) {
            if (trial.snake(player).empty())
                continue;
            const marking::Room room = trial.room(player, player == Player::Second);
            Heading way = dice.heading();
            const Heading taken = way == opposite(trial.heading(player)) ? trial.heading(player) : way;
            if (!room.isFree(moved(trial.head(player), taken)))
                way = room.safestMove(marking::Room::Manner::Straight, 8).value_or(way);
            names << nameOf(way, player);
            pressed.push_back(marking::keyFor(way, player));
        }
        if (!trial.tick(pressed).hasMoved || trial.run().rows() != rows)
            break;
        keys << names;
        moves << listsOf(trial.run());
    }
    QJsonArray lists;
    for (std::size_t list = 0; list < (trial.isForTwo() ? 4 : 2); ++list)
        lists << toQString(trial.run().data()[list].first);
    return {{"keys", keys}, {"lists", lists}};
}

} // namespace

class RealLibrariesTest : public QObject {
    Q_OBJECT

private slots:
    void sameKeysGiveSameMoves() {
        const QTemporaryDir folder;
        QJsonArray jobs;
        QList<QJsonArray> expected;
        QStringList changes;
        for (unsigned seed = firstSeed(); seed < firstSeed() + caseCount(20); ++seed) {
            ChangedProgram changed = rightProgramOf(seed);
            // The two have different dice, so the apples come in a row, close to the snake.
            changed.program.text
                .replace(QRegularExpression(R"((random\.)?randint\(1, 16\))"), "2 + (rolls.pop() * 3) % 7")
                .replace(QRegularExpression(R"((random\.)?randint\(1, 12\))"), "4 + len(rolls) % 5")
                .replace("def go_to_cell", "rolls = list(range(3000))\ndef go_to_cell");
            const marking::MarkedGame game = markProgram(changed.program);
            QVERIFY(game.isMarked());
            Dice dice(seed);
            QJsonObject job = playedWithStandIns(*game.marks.sample->forPlay(), dice, expected.emplaceBack());
            const QString& text = changed.program.text;
            QJsonArray starts;
            if (text.contains("begin, \"Return\"") || text.contains("KEYDOWN:\n                return") ||
                text.contains("KEYDOWN:\r\n                return"))
                starts << "Return";
            else if (text.contains("onclick(begin)") || text.contains("wait_for_start"))
                starts << "click";
            if (changed.program.step >= 8)
                starts << "space";
            job["starts"] = starts;
            job["file"] = folder.filePath(QString("game%1.py").arg(seed));
            writeFile(job["file"].toString(), changed.program.bytes());
            jobs << job;
            changes << QString("seed %1, %2").arg(seed).arg(changed.changes.join(", "));
        }
        const OutsideRun run = runOutside("xvfb-run",
                                          {"-a", "-s", "-screen 0 1024x768x24 -noreset", systemPython, "-B",
                                           sourcePath("tests/outside/python/real_play.py")},
                                          QJsonDocument(jobs).toJson());
        QVERIFY2(run.succeeded, run.err.right(1500));
        const QJsonArray real = QJsonDocument::fromJson(run.out).array();
        qsizetype moves = 0;
        for (qsizetype index = 0; index < expected.size(); ++index) {
            QCOMPARE(QStringList{changes[index]} + real[index].toVariant().toStringList(),
                     QStringList{changes[index]} + QJsonValue(expected[index]).toVariant().toStringList());
            moves += expected[index].size();
        }
        QVERIFY(moves > 20 * expected.size());
    }
};

const bool realLibrariesTestKnown = registerTest<RealLibrariesTest>(__FILE__);

} // namespace garden

#include "real_libraries_test.moc"
