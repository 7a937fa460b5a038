#include "editor/base/disk.h"
#include "editor/exporting/bundle_writer.h"
#include "editor/exporting/format_table.h"
#include "editor/importing/pile.h"
#include "editor/packs/level_text.h"
#include "editor/packs/pack_file.h"
#include "tests/support/random_levels.h"
#include "tests/support/random_piles.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace garden {
namespace {

QStringList namesOf(const QList<Input>& inputs) {
    QStringList names;
    for (const Input& input : inputs)
        names << input.name + (input.error ? " (bad)" : "");
    return names;
}

QStringList namesInZip(const QList<NamedFile>& files, const PileOptions& options = {}) {
    return namesOf(readPileInMemory({"f.zip", zipFiles(files)}, options));
}

QByteArray& bytesOf(QList<NamedFile>& files, const QString& name) {
    return std::ranges::find(files, name, &NamedFile::name)->bytes;
}

QByteArray projectJsonOfAPupil() {
    Archive project(fixture("messy/same/rows-in-blocks.sb3"));
    return project.read(project.names().indexOf("project.json"));
}

} // namespace

class PileTest : public QObject {
    Q_OBJECT
private slots:
    void aBadEntryNeverStopsTheRest() {
        const QList<Input> inputs = readPileInMemory({"class.zip", fixture("messy/class.zip")});
        QCOMPARE(namesOf(inputs), (QStringList{"a.txt", "b/c.sb3", "d.docx (bad)", "e.txt (bad)"}));
        QCOMPARE(joinInputs(inputs).levelCount(), 2);
        QCOMPARE(joinInputs(inputs).levels[1]->name, "c");
        VERIFY_CONTAINS(inputs[3].error->message, "There is no level");
    }

    void archivesAreReadTwoDeep() {
        const QByteArray pupil = zipFiles({{"game.sb3", fixture("messy/same/rows-in-blocks.sb3")}});
        const QByteArray wholeClass = zipFiles({{"anna.zip", pupil}});
        QCOMPARE(readJoined(wholeClass).levelCount(), 1);
        VERIFY_CONTAINS(errorFrom([&] { readJoined(zipFiles({{"c.zip", wholeClass}})); }), "only two deep");
    }

    void aProjectMaySitOneFolderDeep() {
        const QList<Input> inputs = readPileInMemory(
            {"f", zipFiles({{"game/project.json", projectJsonOfAPupil()}, {"game/a.svg", "<svg/>"}})});
        QCOMPARE(namesOf(inputs), QStringList{"f"});
        QCOMPARE(inputs[0].result.pack.levels[0]->grid, readLevelText(fixture("messy/level.txt"), {}));
    }

    void anUnzippedProjectHidesNobody() {
        QCOMPARE(namesInZip({{"project.json", projectJsonOfAPupil()},
                             {QString(32, 'a') + ".svg", "<svg/>"},
                             {"ben.txt", levelText(Grid())}}),
                 (QStringList{"ben.txt", "project.json"}));
    }

    void slidesAndSpritesAreOneFileEach() {
        const QByteArray slides = zipFiles(
            {{"[Content_Types].xml", "<a/>"}, {"_rels/.rels", "<a/>"}, {"ppt/presentation.xml", "<a/>"}});
        const QByteArray sprite = fixture("office/scratch-sprite-with-level.sprite3");
        QCOMPARE(namesInZip({{"a.pptx", slides}, {"b.sprite3", sprite}}),
                 (QStringList{"a.pptx (bad)", "b.sprite3"}));
    }

    void aClassIsCollectedFileByFile() {
        const QTemporaryDir folder;
        const QByteArray pack = fixture("packs/version-1.snakepack");
        writeFiles(
            folder.path(),
            {{"B.txt", levelText(Grid())},
             {"a.txt", levelText(Grid(5, 5))},
             {"~$lock.docx", "x"},
             {"late/c.sb3", fixture("messy/same/rows-in-blocks.sb3")},
             {"late/cut.zip", "PK\x03\x04"},
             {"z.zip", zipFiles({{"d.snakepack", pack}, {"e.txt", levelText(Grid())}, {"f.txt", ""}})}});

        Progress::Step last;
        const Progress watching([&](const Progress::Step& step) { last = step; });
        const QList<Input> inputs = readPile({folder.path()}, {.reading = {.progress = watching}});
        QCOMPARE(namesOf(inputs), (QStringList{"a.txt (bad)", "B.txt", "late/c.sb3", "late/cut.zip (bad)",
                                               "z.zip/d.snakepack", "z.zip/e.txt", "z.zip/f.txt (bad)"}));
        QVERIFY(inputs[0].draft && !inputs[4].result.isPackFile);
        QVERIFY(last.done >= inputs.size() && last.done == last.total);

        std::atomic<int> asked = 0;
        const Progress impatient(nullptr, [&] { return ++asked > 2; });
        QVERIFY_THROWS_EXCEPTION(WorkStopped,
                                 readPile({folder.path()}, {.reading = {.progress = impatient}}));
    }

    void smallZipsAndAReturnedBundleGiveEveryLevel() {
        for (const int threads : {1, 2, 8})
            QCOMPARE(joinInputs(
                         readPile({sourcePath("tests/fixtures/piles/two-pupil-zips")}, {.threads = threads}))
                         .levelCount(),
                     5);
        QCOMPARE(namesOf(readPile({sourcePath("tests/fixtures/piles/returned-bundle.zip")})),
                 (QStringList{"Pupil 1/level.txt", "Pupil 2/level.txt", "Pupil 3/level.txt",
                              "Pupil 4/level.txt", "Pupil 5/level.txt", "Pupil 6/week/my level.txt",
                              "Pupil 6/week/snake-levels.snakepack"}));
    }

    void numbersInNamesGoByTheirValue() {
        const QByteArray text = levelText(Grid());
        const QList<NamedFile> files{{"pupil 10/a", text}, {"Pupil 2/a", text}, {"pupil 1/a", text}};
        QCOMPARE(namesInZip(files), (QStringList{"pupil 1/a", "Pupil 2/a", "pupil 10/a"}));
    }

    void linksAreFollowedButNotInCircles() {
        LINUX_ONLY("Links need special rights on Windows.");
        const QTemporaryDir folder;
        writeFiles(folder.path(),
                   {{"class/a.txt", levelText(Grid())}, {"elsewhere/b.txt", levelText(Grid())}});
        QVERIFY(QFile::link(folder.filePath("class"), folder.filePath("class/again")));
        QVERIFY(QFile::link(folder.filePath("elsewhere"), folder.filePath("class/ben")));
        QVERIFY(QFile::link(folder.filePath("gone"), folder.filePath("class/cleo.txt")));
        QCOMPARE(namesOf(readPile({folder.filePath("class")})),
                 (QStringList{"a.txt", "ben/b.txt", "cleo.txt (bad)"}));
    }

    void anUntouchedBundleIsItsPackWhateverItHolds() {
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                Pack pack{.title = "Week 3"};
                for (const char* name : {"", " level 2 ", "a = b\n🐍", "Сад", "week-3"}) {
                    Level level = randomLevel(dice);
                    level.name = name;
                    level.hint = dice.percent(50) ? name : "";
                    pack.levels.emplace_back(level);
                }
                const ReadOptions options{.walls = dice.percent(50) ? "#" : ""};
                const QList<Input> inputs =
                    readPileInMemory({"f", writeBundle(pack, {}).bytes}, {.reading = options});
                QCOMPARE(namesOf(inputs), QStringList{"week-3.snakepack"});
                QVERIFY(inputs[0].result.pack == pack && inputs[0].result.notes.isEmpty());
            },
            6);
    }

    void whatAPupilChangedInABundleIsReadOnce() {
        const Pack pack{.title = "w", .levels = {numberedLevel(1), numberedLevel(2)}};
        const QList<NamedFile> bundle = filesInZip(writeBundle(pack, {}).bytes);

        QList<NamedFile> files = bundle;
        bytesOf(files, "01-n1.txt") = levelText(numberedLevel(3).grid);
        bytesOf(files, "02-n2.txt").replace("\r\n", "\n");
        bytesOf(files, "w.py").replace("\"goal\": 5", "\"goal\": 9");
        files << NamedFile{"03-photo.png", "\x89PNG"}
              << NamedFile{"copy.txt", levelText(numberedLevel(2).grid)};
        const QList<Input> inputs = readPileInMemory({"f", zipFiles(files)});
        QCOMPARE(namesOf(inputs), (QStringList{"01-n1.txt", "03-photo.png (bad)", "w.py", "w.snakepack"}));
        VERIFY_CONTAINS(inputs[3].result.notes.value(0).message, "copy.txt");

        files = bundle;
        bytesOf(files, "02-n2.txt").replace(20, 1, "x");
        bytesOf(files, "w.snakepack") = packFileBytes({.levels = {numberedLevel(4), numberedLevel(2)}});
        QCOMPARE(namesInZip(files), (QStringList{"02-n2.txt (bad)", "w.html", "w.snakepack"}));
        QCOMPARE(readJoined(zipFiles(files)).levelCount(), 3);

        files = bundle;
        bytesOf(files, "Start here.txt") += "\r\n" + levelText(numberedLevel(5).grid).replace(20, 1, "x");
        QCOMPARE(namesInZip(files), (QStringList{"Start here.txt (bad)", "w.snakepack"}));
    }

    void everyLevelOfARandomPileIsFoundExactlyOnce() {
        forEachSeed(
            [](unsigned seed) {
                const RandomPile pile(seed);
                const QTemporaryDir folder;
                writeFiles(folder.filePath("class"), pile.files());
                writeFile(folder.filePath("class.zip"), zipFiles(pile.files()));
                const QStringList order = namesOf(readPile({folder.filePath("class")}, {.threads = 1}));
                for (const int threads : {1, 2, 8}) {
                    for (const char* name : {"class", "class.zip"}) {
                        const QList<Input> inputs = readPile({folder.filePath(name)}, {.threads = threads});
                        QList<int> numbers;
                        for (const SharedLevel& level : joinInputs(inputs).levels)
                            numbers << numberOf(level->grid);
                        std::sort(numbers.begin(), numbers.end());
                        QCOMPARE(numbers, pile.levelNumbers());
                        QCOMPARE(namesOf(inputs), order);
                        QCOMPARE(order.filter("(bad)").size(), pile.badFileCount());
                    }
                }
            },
            30);
    }
};

const bool pileTestKnown = registerTest<PileTest>(__FILE__);

} // namespace garden

#include "pile_test.moc"
