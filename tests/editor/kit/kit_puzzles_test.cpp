#include "editor/kit/kit_levels.h"
#include "editor/packs/pack_file.h"
#include "tests/support/garden_puzzles.h"
#include "tests/support/kits.h"

namespace garden {

class KitPuzzlesTest : public QObject {
    Q_OBJECT
private slots:
    void aPuzzleIsPlayedAsAPlainLevelAndKeptInThePack() {
        Level puzzle = gardenPuzzle();
        // These play no part in a puzzle, and would spoil a plain level.
        puzzle.rules.goal = 0;
        puzzle.rules.firstApple = FirstApple::at({1, 1});
        Level plain = gardenPuzzle({});
        plain.rules.goal = 2;
        const WriteOptions options{.kit = {KitCode::Turtle}};
        const Output output = writeKit({.levels = {puzzle}}, options);
        KitFiles files = filesByName(output.bytes);
        QVERIFY(*readPackFile(files["levels.snakepack"]).pack.levels[0] == puzzle);
        KitFiles ofPlain = kitFilesOf({.levels = {plain}}, options);
        for (const QString& name : ofPlain.keys())
            QVERIFY2((files[name] == ofPlain[name]) != (name == "notes.pdf" || name == "levels.snakepack"),
                     qPrintable(name));
        VERIFY_CONTAINS(output.notes.first().message(), "leaves out the placed apples of these puzzles");
        VERIFY_CONTAINS(output.notes.last().message(), "cannot follow the rule \"Snake turns\"");
    }

    void aPuzzleThatRandomApplesWouldSpoilIsLeftOut() {
        const Level endsInDeadEnd = gardenPuzzle({{8, 6}, {2, 2}}, {{3, 2}});
        QVERIFY(diagnose(endsInDeadEnd).verdict == Verdict::Fair);
        const Pack pack{.levels = {endsInDeadEnd, gardenPuzzle({{1, 1}}), gardenPuzzle()}};
        const kit::KitLevels levels(pack);
        QCOMPARE(levels.takenCount(), 1);
        VERIFY_CONTAINS(levels.notes()[0].message(), "cannot be played yet: Level 2.");
        VERIFY_CONTAINS(levels.notes()[1].message(), "could land in a trap: Level 1.");
        VERIFY_CONTAINS(levels.notes()[2].message(), "random ones: Level 3.");
    }
};

const bool kitPuzzlesTestKnown = registerTest<KitPuzzlesTest>(__FILE__);

} // namespace garden

#include "kit_puzzles_test.moc"
