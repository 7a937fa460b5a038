#include "editor/scratch/scratch_insert.h"
#include "editor/scratch/scratch_writer.h"
#include "tests/outside/scratch/game_words.h"
#include "tests/outside/scratch/vm_script.h"
#include "tests/support/dressed_packs.h"
#include "tests/support/testing.h"

namespace garden {
namespace {

/// Straight ahead lie a step, food, a portal and a wall.
Level withAllFourSounds(const char* scenery = usualScenery) {
    Level level{.rules = {.firstApple = FirstApple::at({7, 6})}};
    level.scenery = scenery;
    level.grid.set({8, 6}, Tile::PortalO);
    level.grid.set({8, 2}, Tile::PortalO);
    level.grid.set({10, 2}, Tile::Wall);
    return level;
}

Level wonByEating(Level level) {
    level.rules.goal = 1;
    return level;
}

Level puzzleInScenery(const char* scenery, Food food = Food::Apple) {
    Level level{.rules = {.turning = Turning::OnlyWhenSteered, .food = food}, .apples = {{6, 6}, {7, 6}}};
    level.scenery = scenery;
    return level;
}

/// What stands for the grass, the grass behind the snake, a wall, a portal and the food.
QString costumesOfLook(const QJsonObject& look) {
    QStringList names;
    for (const char* cell : {"1,1", "3,6", "10,2", "8,2"})
        names << look["ground"][cell].toString();
    return names.join('|') + '|' + look["food"].toString().section(' ', 1);
}

VmRecord recordOfOne(const VmScript& script) {
    return VmScript::playAll(QList{script}).first();
}

} // namespace

class SightAndSoundTest : public QObject {
    Q_OBJECT
private slots:
    void eachLevelIsStampedInItsScenery() {
        VmScript script({wonByEating(withAllFourSounds()), withAllFourSounds("sea")}, 1);
        script.press(" ").play(".").look().play("..").look();
        const QList<QJsonObject> looks = recordOfOne(script).looks;
        QCOMPARE(costumesOfLook(looks[0]), "light .|dark .|hedge|light O|apple");
        QCOMPARE(costumesOfLook(looks[1]), "light . sea|dark . sea|hedge sea|light O sea|apple sea");
    }

    void aTypedSceneryThatIsMissingFallsBack() {
        QList scripts{VmScript({withAllFourSounds("space"), withAllFourSounds("sea")}, 1)};
        for (const char* typed : {"castle", "moon", "", "2", "SEA"})
            scripts << VmScript::inLastProject({withAllFourSounds(typed)}, 1).press(" ").play(".").look();
        const QList<VmRecord> records = VmScript::playAll(scripts);
        for (int index = 1; index <= 4; ++index)
            QCOMPARE(costumesOfLook(records[index].looks[0]), "light .|dark .|hedge|light O|apple");
        VERIFY_CONTAINS(costumesOfLook(records[5].looks[0]), "hedge sea");
    }

    void anOwnHeadHasACostumeForEachWay() {
        Level level = withAllFourSounds();
        level.secondStart = {{14, 11}, Heading::Left, 2};
        VmScript script = VmScript::exported({.levels = {level}, .pictures = threeOwnPictures()});
        const VmRecord record = recordOfOne(script.recordPictures().press(" ").play("RULD", "LLLL").look());
        QStringList heads;
        for (const QJsonObject& tick : record.ticks)
            heads << scratchPieces(tick).filter("head").join('+');
        QCOMPARE(heads,
                 (QStringList{"13,11 orange head -90+6,6 head 90", "12,11 orange head -90+6,5 head 0 0",
                              "11,11 orange head -90+5,5 head -90 -90",
                              "10,11 orange head -90+5,6 head 180 180"}));
        QCOMPARE(record.looks[0]["ground"]["10,2"].toString(), "light #");
    }

    void onlyApplesAndMiceAreNamed() {
        const auto solved = [](VmScript script) { return script.press(" ").look().play("RR").press("\n"); };
        VmScript mixed = solved(VmScript(
            {puzzleInScenery("garden"), puzzleInScenery("space"), puzzleInScenery("space", Food::Mouse)}, 1));
        const QList<VmRecord> records = VmScript::playAll(QList{
            solved(solved(mixed)).look(),
            solved(VmScript::exported(
                {.levels = {puzzleInScenery("garden", Food::Mouse)}, .pictures = threeOwnPictures()})),
            VmScript({wonByEating(withAllFourSounds("castle"))}, 1).press(" ").play("..").run(100).look()});
        const QStringList headers = wordsOfLooks(records[0], "counters");
        VERIFY_CONTAINS(headers[0], "Apples 0/2");
        VERIFY_CONTAINS(headers[1], "Score 0/2");
        VERIFY_CONTAINS(headers[2], "Mice 0/2");
        QCOMPARE(records[0].looks[3]["bubble"].toString(), "Total score: 6");
        VERIFY_CONTAINS(records[1].looks[0]["counters"].toString(), "Score 0/2");
        QCOMPARE(records[2].looks[0]["counters"].toString(), "level no 1, score 1, goal 1, eaten 1");
    }

    void eachEventHasItsSoundAndNoTickMoves() {
        Level forTwo = withAllFourSounds();
        forTwo.secondStart = std::exchange(forTwo.start, {{3, 11}, Heading::Right, 2});
        for (const Level& level : {withAllFourSounds(), forTwo}) {
            const auto played = [](const Level& one, bool isOn) {
                return VmScript::exported({.levels = {one}}, {.seed = 1, .startsWithSound = isOn})
                    .press(" ")
                    .run(2000);
            };
            const QList<VmRecord> records = VmScript::playAll(
                QList{played(level, true), played(level, false), played(wonByEating(level), true)});
            const QStringList heard{"", "eat", "eat portal", "eat portal crash"};
            QCOMPARE(records[0].ticks.size(), heard.size());
            for (int index = 0; index < heard.size(); ++index) {
                const QJsonObject& loud = records[0].ticks[index];
                const QJsonObject& silent = records[1].ticks[index];
                QCOMPARE(loud["sounds"].toString(), heard[index]);
                QCOMPARE(silent["sounds"].toString(), "");
                QCOMPARE(scratchState(loud), scratchState(silent));
                QVERIFY(std::abs(loud["ms"].toInt() - silent["ms"].toInt()) <= 1);
            }
            QCOMPARE(records[2].ticks.last()["sounds"].toString(), "win");
        }
    }

    void mAndTheButtonSwitchTheSound() {
        VmScript script({withAllFourSounds()}, 1);
        script.look().keyDown("m").run(100).keyDown("m").run(100).keyUp("m").run(100).look();
        script.click("Speaker").look().press("M").press(" ").play("..").click("Speaker").play("..").look();
        const VmRecord record = recordOfOne(script);
        QCOMPARE(wordsOfLooks(record, "speaker"), (QStringList{"off", "on", "off", "off"}));
        QCOMPARE(wordsOfLooks(record, "card"), (QStringList{"title", "title", "title", "crashed wall"}));
        QCOMPARE(record.looks[3]["sounds"].toString(), "eat");
        // The button is 26 high.
        QVERIFY(record.looks[0]["speakerY"].toInt() - 13 >= record.looks[0]["board"]["top"].toInt());
    }

    void aTakeBackIsSilent() {
        VmScript script = VmScript::exported({.levels = {puzzleInScenery("sea")}}, {.startsWithSound = true});
        const VmRecord record =
            recordOfOne(script.press(" ").play("R").press("u").run(100).look().play("U").look());
        QCOMPARE(record.looks[0]["score"].toInt(), 0);
        QCOMPARE(wordsOfLooks(record, "sounds"), (QStringList{"eat", "eat"}));
    }

    void aLevelInAnotherSceneryPlaysInAnEarlierGame() {
        VmScript script(
            putLevelIntoProject(fixture("scratch/version-3-resaved.sb3"), withAllFourSounds("sea"), 0).bytes);
        QCOMPARE(costumesOfLook(recordOfOne(script.press(" ").play(".").look()).looks[0]),
                 "light .|dark .|hedge|light O|apple");
    }
};

const bool sightAndSoundTestKnown = registerTest<SightAndSoundTest>(__FILE__);

} // namespace garden

#include "sight_and_sound_test.moc"
