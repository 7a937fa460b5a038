#include "editor/packs/rows.h"
#include "editor/scratch/scratch_insert.h"
#include "editor/scratch/scratch_writer.h"
#include "tests/outside/scratch/vm_script.h"
#include "tests/support/testing.h"

#include <QMap>
#include <QSet>

namespace garden {
namespace {

/// Its one apple is out of the way, unless a test puts it ahead.
Level openField(Rules rules = {}) {
    if (!rules.firstApple.isFixed())
        rules.firstApple = FirstApple::at({1, 1});
    return {.rules = rules};
}

Level wonInOneTick() {
    return openField({.goal = 1, .firstApple = FirstApple::at({6, 6})});
}

/// The snake eats at the first tick, and hits a wall at the second.
Level deadEnd(OnCrash onCrash) {
    Level level = openField({.firstApple = FirstApple::at({6, 6}), .onCrash = onCrash});
    level.grid.set({7, 6}, Tile::Wall);
    return level;
}

Level awkwardLevel() {
    Level level = levelOf({"##.:", "#O.P", "P..O", "...."}, {{3, 4}});
    level.name = "</script> \"\"\" =1+1 level 2";
    level.hint = " Сад = 庭 \xF0\x9F\x90\x8D";
    return level;
}

QMap<QString, VmScript> playingScripts() {
    const auto started = [](const std::vector<SharedLevel>& levels) {
        return VmScript(levels, 1).press(" ");
    };
    Level second = openField({.gapMs = 500});
    second.name = "Second";
    second.start = {{3, 9}, Heading::Up, 2};
    second.grid.set({16, 12}, Tile::Wall);
    const QByteArray ours = writeScratchProject({.levels = {wonInOneTick(), openField()}}, {}).bytes;
    const Level cliffs = levelOf({"#...", "....", "....", "...#"}, {{3, 4}},
                                 {.goal = 1, .edges = Edges::Wall, .firstApple = FirstApple::at({4, 3})});
    Level mice = wonInOneTick();
    mice.rules.food = Food::Mouse;
    return {
        {"cliffs", started({cliffs}).look().play("UU").look()},
        {"mice", started({mice}).play(".").run(300).look()},
        {"title", VmScript({openField()}, 1).press("Up").run(3000).look().click("Card").look().play(".")},
        {"level 2",
         started({wonInOneTick(), second}).play(".").run(300).look().press("L").run(800).look().play(".R")},
        {"end", started({wonInOneTick()}).play(".").run(2000).look().click("Stage").look()},
        {"quick keys",
         started({openField()}).press("UL").play("..").press("DRULD").play("...").press("w").play("..")},
        {"pause", started({openField({.gapMs = 1000})})
                      .run(900)
                      .press("U")
                      .press("p")
                      .look()
                      .press("L")
                      .run(5000)
                      .press("P")
                      .look()
                      .run(1200)},
        {"banner pause", started({wonInOneTick(), second})
                             .play(".")
                             .run(300)
                             .press("p")
                             .run(3000)
                             .press(" ")
                             .run(400)
                             .look()
                             .run(400)
                             .look()},
        {"late", started({openField()})
                     .play(".")
                     .sleep(900)
                     .run(200)
                     .look()
                     .sleep(1500)
                     .run(500)
                     .look()
                     .press("p")
                     .look()
                     .play(".")},
        {"beat", started({openField({.gapMs = 80})}).play(std::string(200, '.'))},
        {"at once", started({openField({.turning = Turning::AtOnce})})
                        .run(100)
                        .press("R")
                        .look()
                        .press("U")
                        .look()
                        .play(".")},
        {"wait",
         started({openField({.waitForKey = true})}).press("L").run(2000).look().press("R").look().play(".")},
        {"game over",
         started({deadEnd(OnCrash::GameOver)}).play("..").run(3000).look().press(" U").play(".")},
        {"restart", started({deadEnd(OnCrash::Restart)}).play("..").run(900).look().run(200).look()},
        {"awkward", VmScript({awkwardLevel(), second}, 1).look()},
        {"any seed",
         VmScript({Level{.grid = Grid(40, 40), .rules = {.edges = Edges::Wall, .gapMs = 40}}}, std::nullopt)
             .look()
             .press(" U")
             .run(500)
             .press(" U")
             .look()
             .run(500)
             .press(" U")
             .look()
             .run(500)
             .press(" ")
             .look()},
        {"into ours", VmScript(putLevelIntoProject(ours, second, 1).bytes).press(" ").play(".").look()},
        {"into lesson",
         VmScript(putLevelIntoProject(fixture("scratch/resaved.sb3"), awkwardLevel(), 0).bytes).look()},
    };
}

} // namespace

class PlayingTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { m_records = VmScript::playAll(playingScripts()); }

    void theTitleWaitsForAClick() {
        const auto [ticks, looks] = m_records["title"];
        QCOMPARE(looks[0]["card"], "title");
        QCOMPARE(looks[0]["next"], 0);
        QCOMPARE(looks[0]["tick"], 0);
        QCOMPARE(looks[1]["card"], "");
        QCOMPARE(headIn(ticks.value(0)), "6,6");
        QVERIFY(isAFrameAfter(ticks[0], looks[1], 250));
    }

    void level2StartsFreshAfterItsBanner() {
        const auto [ticks, looks] = m_records["level 2"];
        QCOMPARE(looks[0]["card"], "level 2");
        QCOMPARE(looks[0]["bubble"], "Second");
        QCOMPARE(looks[0]["level"][11], "...............#");
        QCOMPARE(looks[0]["snake"], "3,9 3,10");
        QCOMPARE(looks[0]["score"], 0);
        QCOMPARE(looks[0]["apples"], 1);
        QCOMPARE(looks[1]["card"], "");
        QCOMPARE(ticks.size(), 3);
        QCOMPARE(headIn(ticks[1]), "3,8");
        QCOMPARE(headIn(ticks[2]), "4,8");
        QCOMPARE(ticks[2]["tick"], 3);
        QCOMPARE(ticks[2]["level no"], 2);
        QVERIFY(std::abs(ticks[1]["ms"].toInt() - ticks[0]["ms"].toInt() - 1550) <= 51);
    }

    void theLastWinEndsTheGame() {
        const auto [ticks, looks] = m_records["end"];
        QCOMPARE(looks[0]["card"], "finished");
        QCOMPARE(looks[0]["bubble"], "Apples eaten: 1");
        QCOMPARE(looks[0]["food"], "");
        QCOMPARE(looks[1]["card"], "");
        QCOMPARE(looks[1]["apples"], 0);
        QCOMPARE(looks[1]["tick"], 1);
    }

    void twoQuickKeysWaitAndAThirdIsDropped() {
        QStringList heads;
        for (const QJsonObject& tick : m_records["quick keys"].ticks)
            heads << headIn(tick);
        QCOMPARE(heads.join(' '), "5,5 4,5 4,6 5,6 6,6 6,5 6,4");
    }

    void aPauseMovesTheDeadlineByItsLength() {
        const auto [ticks, looks] = m_records["pause"];
        const auto msLeft = [](const QJsonObject& look) {
            return qRound(look["next"].toDouble() * 1000) - look["ms"].toInt();
        };
        QCOMPARE(looks[0]["card"], "paused");
        QCOMPARE(looks[1]["tick"], 0);
        QCOMPARE(msLeft(looks[1]), msLeft(looks[0]));
        QCOMPARE(ticks.size(), 2);
        QVERIFY(isAFrameAfter(ticks[0], looks[1], msLeft(looks[1])));
        QCOMPARE(headIn(ticks[1]), "5,4");
    }

    void aPauseHoldsTheBanner() {
        const auto [ticks, looks] = m_records["banner pause"];
        QCOMPARE(looks[0]["card"], "level 2");
        QCOMPARE(looks[1]["card"], "");
        QCOMPARE(ticks.size(), 1);
    }

    void aLateGameNeverHurries() {
        const auto [ticks, looks] = m_records["late"];
        QCOMPARE(looks[0]["tick"], 2);
        QCOMPARE(qRound(looks[0]["next"].toDouble() * 1000), ticks[1]["ms"].toInt() + 250);
        QCOMPARE(looks[1]["tick"], 2);
        QCOMPARE(looks[1]["card"], "paused");
        QVERIFY(isAFrameAfter(ticks.value(2), looks[2], 250));
    }

    void theBeatDoesNotDrift() {
        const QList<QJsonObject> ticks = m_records["beat"].ticks;
        QCOMPARE(ticks.size(), 200);
        for (int tick = 1; tick < 200; ++tick) {
            QVERIFY(std::abs(ticks[tick]["ms"].toInt() - ticks[0]["ms"].toInt() - 80 * tick) <= 34);
            QCOMPARE(ticks[tick]["stamps"].toInt() - ticks[tick - 1]["stamps"].toInt(), 7);
        }
    }

    void aRealTurnTicksAtOnce() {
        const auto [ticks, looks] = m_records["at once"];
        QCOMPARE(looks[0]["tick"], 0);
        QCOMPARE(headIn(looks[1]), "5,5");
        QVERIFY(isAFrameAfter(ticks.value(1), ticks[0], 250));
    }

    void theSnakeWaitsForAKeyThatItMayTake() {
        const auto [ticks, looks] = m_records["wait"];
        QCOMPARE(looks[0]["card"], "ready");
        QCOMPARE(looks[0]["next"], 0);
        QVERIFY(isAFrameAfter(ticks.value(0), looks[1], 250));
    }

    void aCrashOffersTheLevelAgain() {
        const auto [ticks, looks] = m_records["game over"];
        QCOMPARE(looks[0]["card"], "crashed wall");
        QCOMPARE(looks[0]["tick"], 2);
        QCOMPARE(looks[0]["apples"], 0);
        QCOMPARE(ticks.value(2).value("snake"), "5,5 5,6 4,6");
    }

    void aCrashCanRestartByItself() {
        const auto [ticks, looks] = m_records["restart"];
        QCOMPARE(looks[0]["card"], "frozen wall");
        QCOMPARE(looks[1]["card"], "");
        QCOMPARE(looks[1]["snake"], "5,6 4,6 3,6");
    }

    void awkwardNamesStayTextAndEachTileHasItsPicture() {
        const QJsonObject look = m_records["awkward"].looks[0];
        QCOMPARE(look["bubble"].toString().toStdString(), awkwardLevel().name + ": " + awkwardLevel().hint);
        QCOMPARE(look["level"].toVariant().toStringList(), gridRows(awkwardLevel().grid));
        QCOMPARE(look["ground"].toObject().size(), 16);
        QStringList costumes;
        for (const char* cell : {"1,1", "2,1", "3,1", "4,1", "1,2", "2,2", "3,2", "4,2", "1,3", "4,3"})
            costumes << look["ground"][cell].toString();
        QCOMPARE(costumes.join('|'),
                 "hedge R D L U|hedge L U|light .|dark :|hedge L U|light O|dark .|light P|light P|dark O");
    }

    void deadlyEdgesKeepTheirKerbAsTheSnakePasses() {
        QCOMPARE(m_records["cliffs"].looks.size(), 2);
        for (const QJsonObject& look : m_records["cliffs"].looks) {
            QStringList kerbs = look["kerbs"].toVariant().toStringList();
            kerbs.sort();
            QCOMPARE(kerbs.join('|'), "1,2 -90|1,3 -90|1,4 -90|1,4 180|2,1 0|2,4 180|3,1 0|3,4 180|"
                                      "4,1 0|4,1 90|4,2 90|4,3 90");
        }
        QCOMPARE(m_records["title"].looks[0].value("kerbs"), QJsonArray());
    }

    void miceAreNotCalledApples() {
        QCOMPARE(m_records["mice"].looks[0].value("bubble"), "Mice eaten: 1");
        QCOMPARE(m_records["mice"].looks[0].value("counters"), "level no 1, score 1, goal 1, eaten 1");
        QCOMPARE(m_records["title"].looks[0].value("counters"), "level no 1, score 0, goal 5, apples 0");
    }

    void withNoSeedEachTryHasItsOwnApples() {
        QSet<QString> apples;
        for (const QJsonObject& look : m_records["any seed"].looks)
            apples << look["apple"].toString();
        QVERIFY(apples.size() > 1);
    }

    void aLevelThatWasPutInIsTheOnePlayed() {
        QCOMPARE(m_records["into ours"].looks[0].value("snake"), "3,9 3,10");
        QCOMPARE(m_records["into lesson"].looks[0].value("level").toVariant().toStringList(),
                 gridRows(awkwardLevel().grid));
    }

private:
    QMap<QString, VmRecord> m_records;
};

const bool playingTestKnown = registerTest<PlayingTest>(__FILE__);

} // namespace garden

#include "playing_test.moc"
