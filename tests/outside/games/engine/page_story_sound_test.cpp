#include "editor/render/sounds.h"
#include "tests/outside/games/engine/page_visits.h"

namespace garden {
namespace {

Level wonInOneMove() {
    Level level = walledGarden();
    level.rules = {.goal = 1, .waitForKey = true, .firstApple = FirstApple::at({6, 6})};
    return level;
}

/// As sound.js describes it.
Pack packOfEverySound() {
    Level puzzle = walledGarden();
    puzzle.rules.turning = Turning::OnlyWhenSteered;
    puzzle.apples = {{7, 6}, {14, 2}};
    Level forTwo = walledGarden();
    forTwo.start = Start{{5, 9}};
    forTwo.secondStart = Start{{5, 6}};
    forTwo.rules = {.speedupMs = 0, .waitForKey = true, .firstApple = FirstApple::at({7, 6})};
    for (Level* level : {&puzzle, &forTwo}) {
        level->grid.set({8, 6}, Tile::PortalO);
        level->grid.set({12, 2}, Tile::PortalO);
    }
    Level race = forTwo;
    race.rules.goal = 1;
    return {.levels = {puzzle, forTwo, race}};
}

} // namespace

class PageStorySoundTest : public QObject {
    Q_OBJECT
private slots:
    void theStoryComesBeforeTheFirstLevelAndAfterTheLast() {
        Pack pack{.levels = {wonInOneMove(), wonInOneMove()},
                  .opening = "</script><b>Far</b> &amp; away\n\n  ${home}",
                  .ending = "النهاية!"};
        const QTemporaryDir folder;
        QStringList pages{exportedPage(pack, folder.filePath("short.html"))};
        Level puzzle = walledGarden();
        puzzle.apples = {{6, 6}};
        Level forTwo = wonInOneMove();
        forTwo.secondStart = Start{{5, 9}};
        pages << exportedPage(pack.withLevels({puzzle}), folder.filePath("puzzle.html"))
              << exportedPage(pack.withLevels({forTwo}), folder.filePath("two.html"));
        pack.opening = (QString(300, 'W') + QString("\nOn and on it went.").repeated(89)).toStdString();
        pages << exportedPage(pack, folder.filePath("long.html"));
        const OutsideRun run = runInBrowser("story.js", pages);
        QVERIFY2(run.succeeded, run.err.left(1500));
    }

    void eachEventHasItsSound() {
        const QTemporaryDir folder;
        WriteOptions withSound{.seed = 7};
        withSound.startsWithSound = true;
        QStringList arguments{exportedPage(packOfEverySound(), folder.filePath("on.html"), withSound),
                              exportedPage(packOfEverySound(), folder.filePath("off.html"))};
        for (const Sound& sound : gameSounds())
            arguments << QString("%1=%2").arg(sound.name).arg(1.0 * sound.sampleCount / soundSampleRate);
        const OutsideRun run = runInBrowser("sound.js", arguments);
        QVERIFY2(run.succeeded, run.err.left(1500));
    }
};

const bool pageStorySoundTestKnown = registerTest<PageStorySoundTest>(__FILE__);

} // namespace garden

#include "page_story_sound_test.moc"
