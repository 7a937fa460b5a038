#include "editor/scratch/scratch_insert.h"
#include "editor/scratch/scratch_writer.h"
#include "tests/outside/scratch/vm_script.h"
#include "tests/support/testing.h"

namespace garden {
namespace {

/// Blue heads right from (5, 3), and Orange left from (12, 10). The apple is out of the way, unless a test
/// puts it ahead.
Level fieldForTwo(Rules rules = {}) {
    if (!rules.firstApple.isFixed())
        rules.firstApple = FirstApple::at({1, 1});
    return {.start = {{5, 3}}, .secondStart = Start{{12, 10}, Heading::Left}, .rules = rules};
}

/// Whoever turns up at the first tick hits a wall.
Level wallsAbove(Rules rules = {}) {
    Level level = fieldForTwo(rules);
    level.grid.set({5, 2}, Tile::Wall);
    level.grid.set({12, 9}, Tile::Wall);
    return level;
}

QMap<QString, VmScript> roundScripts() {
    const auto started = [](const std::vector<SharedLevel>& levels) {
        return VmScript(levels, 1).press(" ");
    };
    const Level alone{.rules = {.goal = 1, .firstApple = FirstApple::at({6, 6})}};
    Level mice = alone;
    mice.rules.food = Food::Mouse;
    const Level restarts = wallsAbove({.onCrash = OnCrash::Restart});
    const Level orangeEats =
        fieldForTwo({.goal = 1, .firstApple = FirstApple::at({11, 10}), .onCrash = OnCrash::Restart});
    const QByteArray ours = writeScratchProject({.levels = {wallsAbove(), alone}}, {}).bytes;
    const QByteArray oursForOne = writeScratchProject({.levels = {alone}}, {}).bytes;
    return {
        {"title", VmScript({fieldForTwo()}, 1).press("Uw\n").run(1000).look().click("Card").play(".")},
        {"queues", started({fieldForTwo()}).press("DwLdUs").play("...")},
        {"french", started({fieldForTwo()}).press("zq").play("..").press("Z").play(".")},
        {"at once", started({fieldForTwo({.turning = Turning::AtOnce})}).look().press("Dw").play(".")},
        {"wait", started({fieldForTwo({.waitForKey = true})})
                     .look()
                     .press("U")
                     .run(100)
                     .press("Dd")
                     .run(1000)
                     .look()
                     .press("a")
                     .look()
                     .play(".")},
        {"wait for blue", started({wallsAbove({.waitForKey = true})})
                              .press("w")
                              .run(1000)
                              .look()
                              .press("R")
                              .play(".")
                              .press(" ")
                              .press("R")
                              .run(1000)
                              .look()},
        {"pause",
         started({fieldForTwo()}).press("w").press("p").press("Dd").run(2000).look().press("p").play("..")},
        {"count", started({wallsAbove(), wallsAbove()})
                      .play(".", "U")
                      .run(3000)
                      .look()
                      .press(" ")
                      .play("U", ".")
                      .look()
                      .press(" ")
                      .play("U", "U")
                      .look()
                      .press(" ")
                      .press("\n")
                      .play(".", "U")
                      .look()
                      .press("\n")
                      .run(300)
                      .look()
                      .run(800)
                      .play(".", "U")
                      .look()
                      .press("\n")
                      .clickCard(75, 33)
                      .look()},
        {"clicks", started({wallsAbove(), fieldForTwo()})
                       .play("U", ".")
                       .clickCard(-75, 33)
                       .look()
                       .play("U", ".")
                       .clickCard(75, 0)
                       .look()
                       .play("U", ".")
                       .click("Stage")
                       .look()
                       .play("U", ".")
                       .clickCard(75, 33)
                       .look()},
        {"restart", started({restarts, alone})
                        .play("U", ".")
                        .run(900)
                        .look()
                        .run(200)
                        .look()
                        .play("U", ".")
                        .press("p")
                        .press("\n")
                        .look()},
        {"mixed", started({alone, orangeEats, mice})
                      .look()
                      .play(".")
                      .run(300)
                      .look()
                      .run(800)
                      .play(".")
                      .run(3000)
                      .look()
                      .press("\n")
                      .run(1100)
                      .look()
                      .press("wd")
                      .play("..")
                      .look()},
        {"again", started({wallsAbove(), alone})
                      .play("U", ".")
                      .press("\n")
                      .run(1100)
                      .play(".")
                      .look()
                      .press(" ")
                      .play(".", "U")
                      .look()},
        {"into ours", VmScript(putLevelIntoProject(ours, fieldForTwo(), 1).bytes)
                          .press(" ")
                          .play("U", ".")
                          .press("\n")
                          .look()},
        {"into a game for one",
         VmScript(putLevelIntoProject(oursForOne, fieldForTwo()).bytes).press(" ").play(".")},
    };
}

QString headsOf(const QList<QJsonObject>& ticks, const char* snake) {
    QStringList heads;
    for (const QJsonObject& tick : ticks)
        heads << headIn(tick, snake);
    return heads.join(' ');
}

} // namespace

class RoundsTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { m_records = VmScript::playAll(roundScripts()); }

    void theTitleShowsTheKeys() {
        const auto [ticks, looks] = m_records["title"];
        QCOMPARE(looks[0]["card"], "title for two");
        QCOMPARE(looks[0]["counters"], "level no 1, Blue 0, goal 5, Orange 0");
        QCOMPARE(headsOf(ticks, "snake"), "6,3");
        QCOMPARE(headsOf(ticks, "snake2"), "11,10");
    }

    void eachPlayerHasAQueueOfTwoInOneFrame() {
        QCOMPARE(headsOf(m_records["queues"].ticks, "snake"), "5,4 4,4 3,4");
        QCOMPARE(headsOf(m_records["queues"].ticks, "snake2"), "12,9 13,9 14,9");
    }

    void zAndQSteerOrange() {
        QCOMPARE(headsOf(m_records["french"].ticks, "snake"), "6,3 7,3 8,3");
        QCOMPARE(headsOf(m_records["french"].ticks, "snake2"), "12,9 11,9 11,8");
    }

    void noKeyHurriesTheOtherPlayer() {
        const auto [ticks, looks] = m_records["at once"];
        QCOMPARE(headsOf(ticks, "snake"), "5,4");
        QVERIFY(isAFrameAfter(ticks[0], looks[0], 250));
    }

    void aRoundWaitsForAKeyFromEach() {
        const auto [ticks, looks] = m_records["wait"];
        QCOMPARE(looks[0]["card"], "ready for two");
        QCOMPARE(looks[1]["card"], "waiting for 2");
        QCOMPARE(looks[1]["next"], 0);
        QCOMPARE(headsOf(ticks, "snake"), "5,4");
        QVERIFY(isAFrameAfter(ticks[0], looks[2], 250));
        QCOMPARE(m_records["wait for blue"].looks[0].value("card"), "waiting for 1");
        QCOMPARE(m_records["wait for blue"].looks[1].value("card"), "waiting for 2");
    }

    void aPauseKeepsWaitingTurnsAndTakesNoNewOnes() {
        const auto [ticks, looks] = m_records["pause"];
        QCOMPARE(looks[0]["card"], "paused");
        QCOMPARE(headsOf(ticks, "snake"), "6,3 7,3");
        QCOMPARE(headsOf(ticks, "snake2"), "12,9 12,8");
    }

    void roundsAreCountedOverTheWholePack() {
        const auto [ticks, looks] = m_records["count"];
        QCOMPARE(looks[0]["card"], "round over 1 or next");
        QCOMPARE(looks[0]["bubble"], "Orange hit a wall.\nRounds won: Blue 1, Orange 0.");
        QCOMPARE(looks[1]["card"], "round over 2 or next");
        QCOMPARE(looks[2]["card"], "round over 0 or next");
        QCOMPARE(looks[2]["bubble"], "Blue hit a wall.\nOrange hit a wall.\nRounds won: Blue 1, Orange 1.");
        QCOMPARE(looks[3]["level no"], 1);
        QCOMPARE(looks[4]["card"], "level 2 for two");
        QCOMPARE(looks[4]["winner"], "");
        QCOMPARE(looks[5]["card"], "round over 1");
        QCOMPARE(looks[5]["bubble"], "Orange hit a wall.\nRounds won: Blue 3, Orange 1.");
        // The last level has no next.
        QCOMPARE(looks[6]["level no"], 2);
        QCOMPARE(looks[6]["card"], "");
    }

    void onlyItsOwnButtonGoesToTheNextLevel() {
        QStringList cards;
        for (const QJsonObject& look : m_records["clicks"].looks)
            cards << look["card"].toString();
        QCOMPARE(cards, (QStringList{"", "", "", "level 2 for two"}));
        QCOMPARE(m_records["clicks"].ticks.size(), 4);
    }

    void aCrashCanGoAgainByItself() {
        const auto [ticks, looks] = m_records["restart"];
        QCOMPARE(looks[0]["card"], "frozen 2 or next");
        QCOMPARE(looks[1]["card"], "");
        QCOMPARE(looks[1]["winner"], "");
        QCOMPARE(looks[2]["card"], "level 2");
    }

    void aPackMixesLevelsForOneAndForTwo() {
        const auto [ticks, looks] = m_records["mixed"];
        QCOMPARE(looks[0]["counters"], "level no 1, score 0, goal 1, eaten 0");
        QCOMPARE(looks[1]["card"], "level 2 for two");
        QCOMPARE(looks[2]["card"], "round over 2 or next");
        QCOMPARE(looks[2]["counters"], "level no 2, Blue 0, goal 1, Orange 1");
        QCOMPARE(looks[3]["counters"], "level no 3, score 0, goal 1, eaten 1");
        QCOMPARE(looks[3]["snake2"], "");
        QCOMPARE(looks[4]["snake"], "6,5 5,5 5,6");
    }

    void playingAgainCountsAfresh() {
        const auto [ticks, looks] = m_records["again"];
        QCOMPARE(looks[0]["card"], "finished");
        QCOMPARE(looks[1]["bubble"], "Orange hit a wall.\nRounds won: Blue 1, Orange 0.");
    }

    void aLevelThatWasPutInPlaysAsItsNoteSays() {
        QCOMPARE(m_records["into ours"].looks[0].value("card"), "banner for two");
        QCOMPARE(m_records["into ours"].looks[0].value("snake2"), "12,10 13,10 14,10");
        QCOMPARE(headsOf(m_records["into a game for one"].ticks, "snake"), "6,3");
    }

private:
    QMap<QString, VmRecord> m_records;
};

const bool roundsTestKnown = registerTest<RoundsTest>(__FILE__);

} // namespace garden

#include "rounds_test.moc"
