#include "core/game/par.h"
#include "editor/packs/level_code.h"
#include "editor/packs/pack_file.h"
#include "tests/outside/games/engine/cases.h"
#include "tests/outside/games/engine/page_visits.h"

#include <QJsonDocument>

namespace garden {
namespace {

/// As puzzles.js describes it.
Pack packOfPagePuzzles() {
    Level steered = walledGarden();
    steered.rules.turning = Turning::OnlyWhenSteered;
    steered.apples = {{9, 6}, {13, 6}};
    Level endless = walledGarden();
    endless.rules = {.goal = 0, .turning = Turning::OnlyWhenSteered, .firstApple = FirstApple::at({6, 6})};
    Level plain = walledGarden();
    plain.rules = {.goal = 1, .waitForKey = true, .firstApple = FirstApple::at({7, 6})};
    Level byTheClock = walledGarden();
    byTheClock.apples = {{7, 6}};
    return {.title = "Puzzles", .levels = {steered, endless, plain, byTheClock}};
}

QByteArray pageJson(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
}

} // namespace

class PagePuzzlesTest : public QObject {
    Q_OBJECT
private slots:
    void everyTickIsTheEngines_data() {
        QTest::addColumn<bool>("hasDuels");
        QTest::newRow("for one") << false;
        QTest::newRow("among levels for two") << true;
    }

    void everyTickIsTheEngines() {
        QFETCH(bool, hasDuels);
        const ReplayCases& cases = hasDuels ? ReplayCases::withPuzzlesAndDuels() : ReplayCases::withPuzzles();
        WriteOptions options = withNoPars(cases.pack);
        options.seed = ReplayCases::sessionSeed;
        // Each key of a steered game draws the page, so those are played only once.
        QJsonObject input = cases.input;
        if (hasDuels)
            input.remove("steered");
        const QTemporaryDir folder;
        const OutsideRun run =
            runInBrowser("replay.js", {exportedPage(cases.pack, folder.filePath("snake.html"), options)},
                         QJsonDocument(input).toJson(QJsonDocument::Compact));
        QVERIFY2(run.succeeded, run.err.left(900));
        QCOMPARE(input.size(), hasDuels ? 2 : 3);
        const QJsonDocument played = QJsonDocument::fromJson(run.out);
        for (const QString& kind : input.keys()) {
            const QJsonArray wanted = cases.expected[kind].toArray();
            QVERIFY(wanted.size() >= 50);
            for (int index = 0; index < wanted.size(); ++index) {
                const QJsonArray states = wanted[index].toArray();
                const QJsonArray found = played[kind][index].toArray();
                for (int step = 0; step < states.size(); ++step) {
                    QVERIFY2(found.at(step) == states[step],
                             QString("%1 %2, step %3: ").arg(kind).arg(index).arg(step).toUtf8() +
                                 pageJson(found.at(step)) + " should be " + pageJson(states[step]));
                }
            }
        }
    }

    void itIsPlayedForStarsAndKeepsTheBests() {
        const OutsideRun run = visitPage("puzzles.js", packOfPagePuzzles());
        QVERIFY2(run.succeeded, run.err.left(1500));
        // For each par, where 0 is none, the stars for each number of moves from 1.
        QByteArray stars;
        for (int par = 0; par <= 12; ++par) {
            for (int moves = 1; moves <= 16; ++moves)
                stars +=
                    QByteArray::number(starsFor(moves, par > 0 ? std::optional(Par{par}) : std::nullopt));
        }
        QCOMPARE(run.out.trimmed(), stars);
    }

    void aPupilsPuzzleReachesTheTeacherWhole() {
        const QTemporaryDir folder;
        const OutsideRun run = visitPage("drawing_puzzles.js", packOfPagePuzzles(), folder);
        QVERIFY2(run.succeeded, run.err.left(1500));

        Level drawn = walledGarden();
        drawn.name = "Snack";
        drawn.author = "Ann";
        drawn.rules.waitForKey = true;
        drawn.rules.turning = Turning::OnlyWhenSteered;
        drawn.apples = {{7, 6}, {7, 5}};
        const QByteArray file = readFile(folder.filePath("Ann - Snack.snakepack"));
        const ReadResult read = readPackFile(file);
        QVERIFY(file.contains("\"version\": 3") && read.notes.isEmpty());
        QVERIFY(read.pack.levels == std::vector<SharedLevel>{drawn});
        QCOMPARE(QString(run.out.trimmed()), levelCode(drawn));
    }
};

const bool pagePuzzlesTestKnown = registerTest<PagePuzzlesTest>(__FILE__);

} // namespace garden

#include "page_puzzles_test.moc"
