#include "editor/document/level_list.h"
#include "editor/document/workspace.h"
#include "editor/packs/rows.h"
#include "tests/support/random_levels.h"
#include "tests/support/random_piles.h"
#include "tests/support/testing.h"

#include <set>

namespace garden {
namespace {

QString firstRows(const Grid& grid, int count) {
    return gridRows(grid).mid(0, count).join('\n');
}

void paintWall(PackDocument& document, Cell cell) {
    document.editLevel("Paint", [&](Level& level) { level.grid.set(cell, Tile::Wall); });
}

} // namespace

class PackDocumentTest : public QObject {
    Q_OBJECT
private slots:
    void aRunningGameLocksEveryEdit() {
        Workspace workspace;
        PackDocument& document = workspace.document;
        paintWall(document, {3, 3});
        const Pack before = document.pack();
        workspace.play.play(PlayController::Scope::Level);
        QVERIFY(document.isLocked());
        paintWall(document, {4, 4});
        document.preview("Stroke", numberedLevel(1));
        document.typeLevelText("#");
        document.undo();
        addWalledGarden(document);
        workspace.tools.press({9, 9}, false);
        workspace.tools.release();
        QVERIFY(document.packWithPending() == before && document.unfinishedTexts().empty());

        workspace.play.pause();
        paintWall(document, {4, 4});
        QVERIFY(document.pack() != before);
        document.makeReadOnly();
        workspace.play.stop();
        QVERIFY(document.isLocked());
    }

    void anEditBuildsOnWhatIsPending() {
        PackDocument document;
        document.preview("Stroke", numberedLevel(1));
        document.editPack("Title", [](Pack& pack, int& /*index*/) { pack.title = "T"; });
        QVERIFY(document.pack() == (Pack{.title = "T", .levels = {numberedLevel(1)}}));
        QCOMPARE(document.history().count(), 2);
    }

    void unfinishedTextIsUnsavedWorkAndAnUndoStep() {
        PackDocument document;
        const QString eleven = firstRows(numberedLevel(5).grid, 11);
        document.typeLevelText(eleven);
        QVERIFY(document.isModified() && !document.hasUnsavedLevels());
        paintWall(document, {3, 9});
        QCOMPARE(document.levelText(), eleven);
        document.discardUnfinishedText();
        QCOMPARE(document.levelText(), firstRows(document.level().grid, 12));
        document.undo();
        QCOMPARE(document.levelText(), eleven);

        document.typeLevelText(eleven + "\n################\n");
        QVERIFY(!document.hasUnfinishedText());
        Grid both = numberedLevel(5).grid;
        both.set({3, 9}, Tile::Wall);
        QCOMPARE(document.level().grid, both);
    }

    void paintingNeverReplacesAFaultyRow() {
        PackDocument document;
        document.typeLevelText(document.levelText().insert(18, "oops"));
        paintWall(document, {3, 2});
        paintWall(document, {3, 3});
        QCOMPARE(document.levelText().section('\n', 1, 2), "#oops..............#\n#.#............#");
    }

    void aFinishedRowKeepsWhatWasPaintedInItMeanwhile() {
        forEachSeed([](unsigned seed) {
            Dice dice(seed);
            PackDocument document;
            Grid wanted = document.level().grid;
            const int row = dice.between(2, 11);
            QStringList rows = gridRows(wanted);
            const QString finished = "#:::...........#";
            for (int column = 2; column <= 4; ++column)
                wanted.set({column, row}, Tile::Gravel);
            // Each length but the right one, which comes last.
            for (const int length : {dice.between(0, 15), dice.between(17, 20), dice.between(0, 15)}) {
                rows[row - 1] = finished.leftJustified(length, '.', true);
                document.typeLevelText(rows.join('\n'));
                const Cell cell{dice.between(5, 15), dice.percent(70) ? row : dice.between(2, 11)};
                paintWall(document, cell);
                wanted.set(cell, Tile::Wall);
                rows = document.levelText().split('\n');
            }
            rows[row - 1] = finished;
            document.typeLevelText(rows.join('\n'));
            QVERIFY(!document.hasUnfinishedText());
            QCOMPARE(document.level().grid, wanted);
        });
    }

    void unfinishedTextFindsItsLevelInAPackThatWasLoadedAgain() {
        PackDocument document;
        document.reset({.levels = {numberedLevel(1), numberedLevel(2)}});
        document.typeLevelText("#");
        document.editPack("Load", [](Pack& pack, int& /*index*/) {
            pack.levels = {numberedLevel(2), numberedLevel(1)};
        });
        QVERIFY(document.unfinishedTexts() == (UnfinishedTexts{{1, {"#"}}}));
    }

    void aBoardThatIsResizedToItsTextTakesIt() {
        PackDocument document;
        const QString eleven = firstRows(numberedLevel(5).grid, 11);
        document.typeLevelText(eleven);
        document.editLevel("Resize", [](Level& level) { level.grid = Grid(16, 11); });
        QVERIFY(!document.hasUnfinishedText());
        QCOMPARE(document.levelText(), eleven);
    }

    void unfinishedTextStaysWithItsLevelThroughAnyEdits() {
        forEachSeed([](unsigned seed) {
            Dice dice(seed);
            PackDocument document;
            document.reset({.levels = {numberedLevel(0)}});
            // Each level's text is its own name.
            std::set<std::string> typed;
            for (int step = 1; step <= 40; ++step) {
                switch (dice.between(0, 6)) {
                case 0: addLevel(document, numberedLevel(step)); break;
                case 1: moveLevelsBefore(document, dice.between(0, document.pack().levelCount())); break;
                case 2: document.selectLevel(dice.between(0, document.pack().levelCount() - 1)); break;
                case 3: deleteLevels(document); break;
                case 4:
                    document.editLevel("Goal", [&](Level& level) { level.rules.goal = step; });
                    useRulesForAllLevels(document);
                    break;
                case 5:
                    document.undo();
                    document.redo();
                    break;
                default:
                    typed.insert(document.level().name);
                    document.typeLevelText(QString::fromStdString(document.level().name));
                }
                UnfinishedTexts expected;
                for (int index = 0; index < document.pack().levelCount(); ++index) {
                    if (const std::string& name = document.pack().levels[index]->name; typed.contains(name))
                        expected[index].text = QString::fromStdString(name);
                }
                QVERIFY(document.unfinishedTexts() == expected);
            }
        });
    }

    void theDoctorReachesEveryLevelWhateverIsSelectedMeanwhile() {
        Workspace workspace;
        Pack pack;
        for (int number = 0; number < 8; ++number)
            pack.levels.emplace_back(numberedLevel(number));
        workspace.document.reset(pack);
        for (const int index : {3, 4, 1, 7}) {
            workspace.document.selectLevel(index);
            paintWall(workspace.document, {3, 2});
            QCoreApplication::processEvents();
        }
        QTRY_COMPARE_WITH_TIMEOUT(workspace.doctor.waitingCount(), 0, 60'000);
        for (const SharedLevel& level : workspace.document.pack().levels)
            QVERIFY(*workspace.doctor.of(level) == diagnose(*level));
    }
};

const bool packDocumentTestKnown = registerTest<PackDocumentTest>(__FILE__);

} // namespace garden

#include "pack_document_test.moc"
