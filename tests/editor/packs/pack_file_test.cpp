#include "editor/base/disk.h"
#include "editor/packs/pack_file.h"
#include "editor/render/picture_files.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

namespace garden {
namespace {

QByteArray packWithLevel(const QByteArray& members) {
    return "{\"format\": \"snake-garden-pack\", \"version\": 1, \"levels\": [{\"name\": \"Tiny\", "
           "\"rows\": [\"....\", \"....\", \"....\", \"....\"]" +
           members + "}]}";
}

} // namespace

class PackFileTest : public QObject {
    Q_OBJECT
private slots:
    void versionOneOpensWhole() {
        const ReadResult read = readLevels(fixture("packs/version-1.snakepack"), "any.txt");
        Level expected = levelOf({"O....P", "Q.::.R", "R.##.Q", "P....O"}, {{2, 3}, Heading::Down, 2},
                                 {0, Edges::Wall, 300, 5, 100, Turning::AtOnce, true, FirstApple::at({5, 1}),
                                  OnCrash::Restart, Food::Mouse});
        expected.name = "Every rule";
        expected.author = "Row two";
        expected.hint = "Two\nlines, é 🐍";
        Level broken =
            levelOf({"O...", "....", "....", "...."}, {}, {.firstApple = {FirstApple::Kind::OffLine}});
        broken.name = "Broken";
        QVERIFY(read.pack == (Pack{"Весна \"term\"", "Class 5b", {expected, broken}}));
        QVERIFY(read.notes.isEmpty() && read.isPackFile);
        QCOMPARE(packFileBytes(read.pack), fixture("packs/version-1.snakepack"));
    }

    void versionTwoOpensWhole() {
        const ReadResult read = readLevels(fixture("packs/version-2.snakepack"), "any.txt");
        const Level& last = *read.pack.levels.at(2);
        QCOMPARE(last.secondStart, (Start{{13, 8}, Heading::Up, 4}));
        QVERIFY(last.rules.bothCrash == BothCrash::LongerWins && !read.pack.levels[1]->isForTwo());
        QVERIFY(read.notes.isEmpty());
        QCOMPARE(packFileBytes(read.pack), fixture("packs/version-2.snakepack"));
    }

    void versionThreeOpensWhole() {
        const ReadResult read = readLevels(fixture("packs/version-3.snakepack"), "any.txt");
        QCOMPARE(read.pack.levels.at(0)->apples, (std::vector<Cell>{{5, 1}, {2, 2}, {6, 3}}));
        QVERIFY(read.pack.levels[0]->turning() == Turning::OnlyWhenSteered);
        QVERIFY(read.pack.levels.at(1)->isPuzzle() && read.pack.levels[1]->turning() == Turning::NextTick);
        QVERIFY(!read.pack.levels.at(2)->isPuzzle() &&
                read.pack.levels[2]->turning() == Turning::OnlyWhenSteered);
        QCOMPARE(read.pack.levels.at(3)->apples, (std::vector<Cell>{{96, 72}, {1, 1}, {1, 1}}));
        QCOMPARE(read.pack.levels.at(4)->scenery + read.pack.levels.at(5)->scenery +
                     read.pack.levels.at(6)->scenery,
                 "spaceseacastle");
        QCOMPARE(toQString(read.pack.opening), "Line one.\n\n<b>Zwei</b> & \"три\" 🚀");
        QCOMPARE(read.pack.ending, "The end.");
        QCOMPARE(imageOf(read.pack.pictures.food).pixelColor(1, 1), QColor(Qt::red));
        QCOMPARE(imageOf(read.pack.pictures.wall).pixelColor(2, 0).alpha(), 128);
        QCOMPARE(imageOf(read.pack.pictures.head).size(), QSize(128, 128));
        QVERIFY(read.notes.isEmpty());
        QCOMPARE(packFileBytes(read.pack), fixture("packs/version-3.snakepack"));
    }

    void onlyAPackWithApplesOrSteeringIsVersionThree() {
        const auto isThree = [](const Level& level) {
            return packFileBytes({.levels = {level, walledGarden()}}).contains("\"version\": 3");
        };
        QVERIFY(!isThree({.rules = {.turning = Turning::AtOnce}}));
        QVERIFY(isThree({.rules = {.turning = Turning::OnlyWhenSteered}}));
        QVERIFY(isThree({.apples = {{9, 9}}}));
        QVERIFY(!readPackFile(packWithLevel(R"(, "apples": [])")).pack.hasPuzzle());
    }

    void onlyAPackWithAKeyForTwoIsVersionTwo() {
        const auto isTwo = [](const Level& level) {
            return packFileBytes({.levels = {walledGarden(), level}}).contains("\"version\": 2");
        };
        QVERIFY(!isTwo({}));
        QVERIFY(isTwo({.secondStart = Start{{9, 9}}}));
        QVERIFY(isTwo({.rules = {.bothCrash = BothCrash::LongerWins}}));
        VERIFY_CONTAINS(errorFrom([] { readPackFile(packWithLevel(R"(, "second_start": {"length": 2})")); }),
                        "\"second_start\": \"head\" is missing");
    }

    void shippedPacksAreAsTheEditorSavesThem() {
        const QFileInfoList files = QDir(sourcePath("levels")).entryInfoList({"*.snakepack"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files)
            QCOMPARE(packFileBytes(readPackFile(readFile(file.filePath())).pack), readFile(file.filePath()));
    }

    void anyPackComesBack() {
        forEachSeed([](unsigned seed) {
            const std::array<std::string, 8> pieces{"\"", "\\", "\n", "</script>", "%1", "Ж", "🐍", "\x01"};
            Dice dice(seed);
            Level level = randomLevel(dice, 96, 72);
            for (int count = 0; count < 5; ++count)
                level.hint += pieces[dice.between(0, 7)];
            level.name = level.hint;
            const Pack pack{
                level.hint,
                level.hint,
                {level, seed % 2 == 0 ? randomPuzzle(dice, 96, 72, 99) : randomLevelForTwo(dice)}};
            QVERIFY(readPackFile(packFileBytes(pack)).pack == pack);
        });
    }

    void aMissingStartIsChosenWithANote() {
        const ReadResult read = readPackFile(packWithLevel(""));
        QCOMPARE(read.pack.levels[0]->start, (Start{{4, 4}, Heading::Right, 3}));
        VERIFY_CONTAINS(read.notes.value(0).message(), "column 4, row 4");
    }

    void unknownKeysAreNamed() {
        const ReadResult read =
            readPackFile(packWithLevel(", \"colour\": 1, \"start\": {\"hed\": 1}, \"rules\": {\"gaol\": 2}"));
        QCOMPARE(read.notes.size(), 3);
        VERIFY_CONTAINS(read.notes[0].message(), "Level 1 \"Tiny\": the key \"gaol\"");
    }

    void wrongValuesNameTheLevelAndKey() {
        const std::pair<QByteArray, QString> cases[] = {
            {"\"rules\": {\"goal\": -1}", "goal"},
            {"\"rules\": {\"goal\": 2.5}", "goal"},
            {"\"rules\": {\"goal\": \"5\"}", "goal"},
            {"\"rules\": {\"goal\": 4294967301}", "goal"},
            {"\"rules\": {\"gap_ms\": 19}", "gap_ms"},
            {"\"rules\": {\"speedup_ms\": 1001}", "speedup_ms"},
            {"\"rules\": {\"edges\": \"bounce\"}", "edges"},
            {"\"rules\": {\"wait_for_key\": 1}", "wait_for_key"},
            {"\"rules\": {\"first_apple\": [1]}", "first_apple"},
            {"\"rules\": {\"first_apple\": null}", "first_apple"},
            {"\"rules\": []", "rules"},
            {"\"start\": {\"length\": 0}", "length"},
            {"\"start\": {\"head\": [0, 1]}", "head"},
            {"\"apples\": [2, 3]", "apples"},
            {"\"apples\": \"2, 3\"", "apples"},
            {"\"apples\": [[2, 3], [0, 1]]", "apples"},
            {"\"apples\": [" + QByteArray("[1, 1], ").repeated(99) + "[1, 1]]", "apples"},
            {"\"scenery\": \"moon\"", "scenery"},
            {"\"hint\": \"" + QByteArray(2001, 'x') + '"', "hint"},
        };
        for (const auto& entry : cases) {
            VERIFY_CONTAINS(errorFrom([&] { readPackFile(packWithLevel(", " + entry.first)); }),
                            "Level 1 \"Tiny\": \"" + entry.second + "\" must be");
        }
    }

    void faultsInTheWholeAreNamed() {
        const auto errorWith = [](const QByteArray& before, const QByteArray& after) {
            return errorFrom(
                [&] { readPackFile(fixture("packs/version-1.snakepack").replace(before, after)); });
        };
        VERIFY_CONTAINS(errorWith("\"version\": 1", "\"version\": 4"), "Upgrade");
        VERIFY_CONTAINS(errorWith("\"version\": 1,", ""), "\"version\" is missing");
        VERIFY_CONTAINS(errorWith("snake-garden-pack", "other"), "\"format\" must be");
        VERIFY_CONTAINS(errorWith("Q.::.R", "Q.:x.R"), "Level 1 \"Every rule\", \"rows\": Row 2, column 4");
        VERIFY_CONTAINS(errorWith("O....P", "O...P"), "Row 1 is too short: it has 5 of its 6");
        VERIFY_CONTAINS(errorWith("\"Q.::.R\",", ""), "6×3");
        VERIFY_CONTAINS(errorWith("\"Q.::.R\",", "\"Q.::.R\";"), "f:13:");
    }

    void damageIsPlacedAtTheEndOfWhatIsOutOfPlace() {
        const std::pair<QByteArray, QString> cases[] = {
            {"{\"a\": 1\n \"key\": 2}", "f:2:6:"}, {"{\"a\": [\n  x]}", "f:2:3:"},
            {"{\"a\": [1\n 250]}", "f:2:4:"},      {"{\"a\": 1}\n\nmore", "f:3:1:"},
            {"{\"a\": \"cut off\n\n", "f:1:14:"},  {"", "f:1:1:"}};
        for (const auto& entry : cases)
            VERIFY_CONTAINS(errorFrom([&] { readPackFile(entry.first); }),
                            entry.second + " The file is damaged");
    }

    void aKeyGivenTwiceIsRefused() {
        for (const QByteArray key : {"goal", "g\\u006fal"}) {
            const QByteArray pack = packWithLevel(",\n\"rules\": {\"goal\": 1, \"" + key + "\": 2}");
            VERIFY_CONTAINS(errorFrom([&] { readPackFile(pack); }),
                            "f:2:22: The key \"goal\" is given twice");
        }
    }

    void typedTabsAndBackslashesOpenAndHideNoRepeatedKey() {
        const QByteArray hint = ", \"hint\": \"a\tb \\q \\ud83d \\\\\"";
        QVERIFY(readPackFile(packWithLevel(hint)).pack.levels[0]->hint.starts_with("a\tb q"));
        VERIFY_CONTAINS(errorFrom([&] { readPackFile(packWithLevel(hint + hint)); }),
                        "\"hint\" is given twice");
    }

    void aPackSurvivesNotepadAndMail() {
        const QByteArray bytes = fixture("packs/version-1.snakepack");
        const Pack pack = readPackFile(bytes).pack;
        QVERIFY(readLevels(QStringEncoder(QStringConverter::Utf16LE,
                                          QStringConverter::Flag::WriteBom)(QString(bytes)),
                           "f")
                    .pack == pack);
        QVERIFY(readLevels("\xEF\xBB\xBF" + bytes, "f").notes.isEmpty());
        const ReadResult mailed = readLevels("Here it is:\n" + bytes + "Bye", "f");
        QVERIFY(mailed.pack == pack && !mailed.isPackFile);
    }

    void tooManyLevelsAreNeverWritten() {
        Pack pack{.levels = std::vector<SharedLevel>(5000, Level{.grid = Grid(4, 4)})};
        QCOMPARE(readPackFile(packFileBytes(pack)).pack.levelCount(), 5000);
        pack.levels.push_back(pack.levels[0]);
        VERIFY_CONTAINS(errorFrom([&] { packFileBytes(pack); }), "5,000");
    }
};

const bool packFileTestKnown = registerTest<PackFileTest>(__FILE__);

} // namespace garden

#include "pack_file_test.moc"
