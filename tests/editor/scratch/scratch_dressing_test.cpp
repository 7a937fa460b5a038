#include "editor/importing/scratch_reader.h"
#include "editor/packs/pack_file.h"
#include "editor/scratch/costumes.h"
#include "editor/scratch/scratch_insert.h"
#include "editor/scratch/scratch_writer.h"
#include "tests/support/dressed_packs.h"
#include "tests/support/testing.h"
#include "tests/support/vm_replay.h"

namespace garden {
namespace {

Level walledLevelIn(const char* scenery) {
    Level level = walledGarden();
    level.scenery = scenery;
    return level;
}

Pack packWithEverything() {
    return {
        .levels = {walledLevelIn("space"), walledLevelIn("garden"), walledLevelIn("sea")},
        .pictures = threeOwnPictures(),
        .opening =
            " level 2\nlevel 1\r\nmin_gap_ms = 5\n\n####\n#..#\n#..#\n####\n\b\\b %08 %25 %\b 100% 蛇🐍 <&>\n",
        .ending = "007"};
}

QByteArray exportedJson(const Pack& pack) {
    return projectJsonIn(writeScratchProject(pack, {}).bytes);
}

QString joinedNotes(const QList<Note>& notes) {
    QStringList messages;
    for (const Note& note : notes)
        messages << note.message();
    return messages.join('\n');
}

QImage costumeImage(const QList<scratch::Costume>& costumes, const QString& name) {
    const auto found = std::ranges::find(costumes, name, &scratch::Costume::name);
    return found == costumes.end() ? QImage() : QImage::fromData(found->bytes);
}

} // namespace

/// Sceneries, own pictures and the story in an exported Scratch game.
class ScratchDressingTest : public QObject {
    Q_OBJECT
private slots:
    void aProjectHasCostumesOnlyForItsSceneries() {
        const Pack pack{.levels = {walledLevelIn("space"), walledLevelIn("sea")}};
        const QList<scratch::Costume> costumes = scratch::wallCostumes(pack);
        QCOMPARE(costumeImage(costumes, "light .").pixelColor(0, 0),
                 sceneryCalled("space")->light.groundLight);
        QCOMPARE(costumeImage(costumes, "light . sea").pixelColor(0, 0),
                 sceneryCalled("sea")->light.groundLight);
        QCOMPARE(costumes.size(), 2 * scratch::wallCostumes({.levels = {walledGarden()}}).size());
    }

    void ownPicturesAreTheCostumesAndTheHeadStaysUpright() {
        const Pack pack = packWithEverything();
        QCOMPARE(costumeImage(scratch::foodCostumes(pack), "mouse").pixelColor(30, 15), QColor(Qt::yellow));
        QCOMPARE(costumeImage(scratch::wallCostumes(pack), "dark #").pixelColor(30, 15), QColor(Qt::black));
        for (const int direction : {0, 90, 180, -90}) {
            const QString name = direction == 90 ? QString("head") : QString("head %1").arg(direction);
            const QImage stamped = costumeImage(scratch::snakeCostumes(pack), name)
                                       .transformed(QTransform().rotate(direction - 90));
            for (const int x : {15, 45})
                QCOMPARE(stamped.pixelColor(x, 15), QColor(Qt::magenta));
        }
    }

    void everythingComesBack() {
        const ReadResult result = readScratchProject(exportedJson(packWithEverything()), "f");
        QVERIFY(result.pack == packWithEverything());
        QCOMPARE(joinedNotes(result.notes), "");
    }

    void everythingComesBackAfterScratchHasSavedIt() {
        const ReadResult result =
            readScratchProject(projectJsonIn(fixture("scratch/story-resaved.sb3")), "f");
        const Pack pack = packWithEverything();
        QVERIFY(result.pack.levels == pack.levels);
        QCOMPARE(result.pack.opening, pack.opening);
        QCOMPARE(result.pack.ending, pack.ending);
        for (const auto& [key, member] : pictureKeys)
            QCOMPARE(imageOf(result.pack.pictures.*member), imageOf(pack.pictures.*member));
        QCOMPARE(joinedNotes(result.notes), "");
    }

    void aDamagedPictureOrStoryCostsNothingElse() {
        Pack pack = packWithEverything();
        const QByteArray wall = base64Of(pack.pictures.wall);
        const ReadResult result =
            readScratchProject(exportedJson(pack)
                                   .replace(wall, wall.first(60))
                                   .replace("\"007\"", '"' + QByteArray(2001, 'x') + '"'),
                               "f");
        pack.pictures.wall = {};
        pack.ending.clear();
        QVERIFY(result.pack == pack);
        VERIFY_CONTAINS(joinedNotes(result.notes), "\"wall picture\" has been changed");
        VERIFY_CONTAINS(joinedNotes(result.notes), "\"ending\" has been changed");
        QVERIFY(std::ranges::all_of(result.notes, &Note::isLoss));
    }

    void aPupilsOwnVariableIsNoStory() {
        const QByteArray json = exportedJson(packWithEverything()).replace("\"Stage-ending\"", "\"x7(Kq\"");
        QCOMPARE(readScratchProject(json, "f").pack.ending, "");
    }

    void aPupilsSceneryIsReadAndAWrongOneIsNoted() {
        const auto typed = [](const char* line) {
            return readScratchProject(
                exportedJson({.levels = {walledLevelIn("sea")}}).replace("scenery = sea", line), "f");
        };
        QCOMPARE(typed("Scenery=Castle").pack.levels[0]->scenery, "castle");
        const ReadResult wrong = typed("scenery = moon");
        QVERIFY(*wrong.pack.levels[0] == walledGarden());
        VERIFY_CONTAINS(joinedNotes(wrong.notes), "Level 1: There is no scenery called \"moon\"");
    }

    void puttingALevelInSaysIfItsSceneryCannotShow() {
        Pack pack = packWithEverything();
        const QByteArray game = writeScratchProject(pack, {}).bytes;
        QCOMPARE(joinedNotes(putLevelIntoProject(game, walledLevelIn("sea"), 0).notes), "");
        const Output castle = putLevelIntoProject(game, walledLevelIn("castle"), 1);
        VERIFY_CONTAINS(joinedNotes(castle.notes), "no costumes for the scenery \"Castle\"");
        pack.levels[1] = walledLevelIn("castle");
        QVERIFY(readScratchProject(projectJsonIn(castle.bytes), "f").pack == pack);

        const auto notesOf = [](const QByteArray& project, const char* scenery) {
            return joinedNotes(putLevelIntoProject(project, walledLevelIn(scenery), 0).notes);
        };
        VERIFY_CONTAINS(notesOf(writeScratchProject({.levels = {walledLevelIn("sea")}}, {}).bytes, "garden"),
                        "no costumes for the scenery \"Garden\"");
        VERIFY_CONTAINS(notesOf(fixture("scratch/version-1.sb3"), "sea"), "no costumes for the scenery");
        VERIFY_CONTAINS(notesOf(fixture("scratch/resaved.sb3"), "sea"), "The scenery did not go in");
    }
};

const bool scratchDressingTestKnown = registerTest<ScratchDressingTest>(__FILE__);

} // namespace garden

#include "scratch_dressing_test.moc"
