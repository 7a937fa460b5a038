#include "editor/exporting/tiled_writer.h"
#include "editor/packs/level_text.h"
#include "editor/packs/pack_file.h"
#include "tests/support/garden_puzzles.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <QImage>

namespace garden {
namespace {

QByteArray sampleMap(const QByteArray& before = {}, const QByteArray& after = {}) {
    return fixture("tiled/flipped.tmx").replace(before, after);
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT
private slots:
    void mapsSavedByTiledAreRead() {
        for (const QString name : {"portals-csv.tmx", "portals-zlib.tmx", "portals.tmj", "flipped.tmx"}) {
            const ReadResult read = readLevels(fixture("tiled/" + name), "f");
            QCOMPARE(read.pack.levels[0]->grid, readLevelText(fixture("tiled/" + name.left(7) + ".txt"), {}));
            QVERIFY(read.draft && read.draft->decision == Draft::Decision::ForeignTiles);
        }
    }

    void ourMapsComeBackWhole() {
        for (unsigned seed = 0; seed < 30; ++seed) {
            Dice dice(seed);
            Level level = seed % 3 == 0   ? randomLevelForTwo(dice)
                          : seed % 3 == 1 ? randomPuzzle(dice)
                                          : randomLevel(dice);
            level.name = "1, 2";
            level.hint = "<map a=\"b\"> & ]]>\n\tЖ 🐍 \"snake-garden-pack\" {";
            const Output output = writeTiledMap({.levels = {level}}, {});
            const ReadResult read = readLevels(output.bytes, "f");
            QVERIFY(*read.pack.levels[0] == level);
            QVERIFY(read.notes.isEmpty() && !read.draft);
            QCOMPARE(output.bytes.contains("\"apples\""), level.isPuzzle());
            QCOMPARE(QImage::fromData(output.companions[0].bytes).size(), QSize(210, 30));
        }
        QVERIFY(readLevels(fixture("tiled/ours-version-1.tmx"), "f").pack.levels[0] ==
                readPackFile(fixture("packs/version-1.snakepack")).pack.levels[0]);
        QVERIFY(readLevels(fixture("tiled/ours-version-2.tmx"), "f").pack.levels[0] ==
                readPackFile(fixture("packs/version-2.snakepack")).pack.levels[2]);
        QVERIFY(readLevels(fixture("tiled/ours-version-3.tmx"), "f").pack.levels[0] ==
                frozenPuzzles().levels[0]);
    }

    void applesCanBeTypedAndWrongOnesAreNamed() {
        const auto readWith = [](const QByteArray& apples) {
            QByteArray map = writeTiledMap({.levels = {gardenPuzzle()}}, {}).bytes;
            return readLevels(map.replace("8, 6; 8, 8", apples), "f").pack.levels[0]->apples;
        };
        QVERIFY(readWith(" (9,3) &#10;4 9;") == std::vector<Cell>({{9, 3}, {4, 9}}));
        QVERIFY(readWith("").empty());
        for (const QByteArray wrong : {"9", "9, 3, 4, 9", "-9, 3", "9.5, 3", "pond"})
            VERIFY_CONTAINS(errorFrom([&] { readWith("8, 6; " + wrong); }),
                            QString("\"%1\" is not a column and a row").arg(QString(wrong)));
        for (const QByteArray& wrong : {QByteArray("0, 3"), QByteArray("2, 2;").repeated(100)})
            VERIFY_CONTAINS(errorFrom([&] { readWith(wrong); }), "\"apples\" must be a list of at most 99");
    }

    void thePreviewKeepsTheApples() {
        QByteArray map = writeTiledMap({.levels = {gardenPuzzle()}}, {}).bytes;
        Draft draft;
        try {
            readLevels(map.replace("\n2,2,2,", "\n9,2,2,"), "f");
        } catch (const NeedsDecision& error) {
            draft = *error.draft();
        }
        const char32_t letter = draft.annotations.letters.value(0).letter;
        QVERIFY(*readDraft(draft, draft.text, {.letters = {{letter, Tile::Wall}}}).pack.levels[0] ==
                gardenPuzzle());
    }

    void aPropertyThatIsNotOursIsOnlyANote() {
        const ReadResult read =
            readLevels(fixture("tiled/ours-version-1.tmx").replace("\"food\"", "\"second_food\""), "f");
        QVERIFY(!read.pack.levels[0]->isForTwo());
        VERIFY_CONTAINS(read.notes.value(0).message(), "\"second_food\" is unknown");
    }

    void aForeignTileNeedsAMeaning() {
        const QByteArray map = sampleMap("2147483650", "9");
        Draft draft;
        try {
            readLevels(map, "f");
        } catch (const NeedsDecision& error) {
            draft = *error.draft();
        }
        VERIFY_CONTAINS(draft.problem.message(), "Row 3, column 4 has tile 9");
        const ForeignLetter ninth = draft.annotations.letters.value(2);
        QCOMPARE(ninth.label, "Tile 9");
        VERIFY_CONTAINS(errorFrom([&] { readDraft(draft, draft.text, {}); }), "Row 3, column 4");
        QCOMPARE(readDraft(draft, draft.text, {.letters = {{ninth.letter, Tile::Wall}}}).pack.levels[0]->grid,
                 readLevelText(fixture("tiled/flipped.txt"), {}));
    }

    void mapsThatCannotBeReadSayWhy() {
        const std::pair<QByteArray, QString> cases[] = {
            {sampleMap("infinite=\"0\"", "infinite=\"1\""), "Infinite"},
            {sampleMap("orthogonal", "hexagonal"), "hexagonal"},
            {sampleMap(" encoding=\"csv\"", ""), "stored as XML"},
            {sampleMap("2147483650,", ""), "one tile for each cell"},
            {sampleMap("\"16\"", "\"2000000000\""), "96×72"},
            {sampleMap().chopped(30), "damaged"},
            {fixture("tiled/portals-zlib.tmx").replace("zlib", "zstd"), "stored as zstd"},
            {fixture("tiled/portals-zlib.tmx").replace("\"16\"", "\"15\""), "one tile for each cell"},
            {fixture("tiled/ours-version-1.tmx").replace("\"300\"", "\"3\""), "\"gap_ms\" must be"}};
        for (const auto& entry : cases)
            VERIFY_CONTAINS(errorFrom([&] { readLevels(entry.first, "f"); }), entry.second);
    }
};

const bool tiledTestKnown = registerTest<TiledTest>(__FILE__);

} // namespace garden

#include "tiled_test.moc"
