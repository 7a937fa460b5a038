#include "editor/base/archive.h"
#include "editor/base/disk.h"
#include "editor/exporting/format_table.h"
#include "editor/packs/level_text.h"
#include "editor/packs/pack_file.h"
#include "editor/render/board_painter.h"
#include "tests/app/cli/cli_runner.h"
#include "tests/support/random_levels.h"
#include "tests/support/random_piles.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace garden {
namespace {

QByteArray numberedText(int number) {
    return levelText(numberedLevel(number).grid);
}

QByteArray numberedPack(int first, int second) {
    return packFileBytes({.levels = {numberedLevel(first), numberedLevel(second)}});
}

} // namespace

class OwnFilesTest : public QObject {
    Q_OBJECT
private slots:
    void aFolderEachGivesTheSameZippedOrNot() {
        const QTemporaryDir folder;
        QList<NamedFile> files{{"pupil 7/mine.snakepack", numberedPack(40, 41)},
                               {"pupil 9/notes.txt", "Sorry"}};
        for (int pupil = 1; pupil <= 32; ++pupil)
            files << NamedFile{QString("pupil %1/level.txt").arg(pupil), numberedText(pupil)};
        writeFiles(folder.filePath("class"), files);
        writeFile(folder.filePath("class.zip"), zipFiles(files));

        const CliResult loose = cli({"export", folder.filePath("class"), "--format", "pack", "-o", "-"});
        const CliResult zipped = cli({"export", folder.filePath("class.zip"), "--format", "pack", "-o", "-"});
        QVERIFY(loose.code == 1 && zipped.code == 1 && loose.out == zipped.out);
        QCOMPARE(readJoined(loose.out).levelCount(), 34);
        QCOMPARE(numberOf(readJoined(loose.out).levels[1]->grid), 2);
        VERIFY_CONTAINS(loose.err, "class/pupil 9/notes.txt: There is no level");
        VERIFY_CONTAINS(zipped.err, "class.zip: pupil 9/notes.txt: There is no level");
    }

    void aReportNamesTheArchiveAndTheEntry() {
        const QTemporaryDir folder;
        const QString zip = folder.filePath("class.zip");
        writeFile(zip, zipFiles({{"anna/a.txt", numberedText(1)}, {"ben/a.txt", ""}}));
        const QJsonDocument report = QJsonDocument::fromJson(cli({"check", zip, "--json"}).out);
        QCOMPARE(report["levels"][0]["file"].toString(), zip);
        QCOMPARE(report["levels"][0]["entry"].toString(), "anna/a.txt");
        QCOMPARE(report["unreadable"][0]["entry"].toString(), "ben/a.txt");
        const QStringList lines = QString(cli({"check", zip, "--csv"}).out).split("\r\n");
        QVERIFY(lines[0].endsWith(",notes,entry,pupil,copy_of,guesses,comment") && lines[1].startsWith(zip) &&
                lines[2].contains(",ben/a.txt,ben,"));

        QCOMPARE(cli({"export", zip, "-o", folder.filePath("bundle.zip")}).code, 1);
        VERIFY_CONTAINS(cli({"check", folder.filePath("bundle.zip"), "--csv"}).out,
                        ",snake-levels.snakepack,");
    }

    void anInputIsNeverReplacedByLess() {
        const QTemporaryDir folder;
        const QList<NamedFile> files{{"w.snakepack", numberedPack(1, 2)},
                                     {"own.py", fixture("messy/same/python-list.py")},
                                     {"own.sb3", fixture("messy/same/rows-in-blocks.sb3")},
                                     {"own.zip", zipFiles({{"a.txt", numberedText(1)}})},
                                     {"two.txt", numberedText(1) + "\n\n" + numberedText(2)},
                                     {"mail.txt", fixture("messy/same/title-and-signature.txt")},
                                     {"rows.txt", numberedText(1)},
                                     {"keys.snakepack", numberedPack(1, 2).insert(1, "\"mine\": 1,")},
                                     {"bad.txt", "?"}};
        writeFiles(folder.path(), files);
        const auto at = [&](const char* name) { return folder.filePath(name); };
        const QList<QStringList> calls{
            {"check", at("w.snakepack"), "--level", "2", "--fix", "-o", at("w.snakepack")},
            {"export", at("w.snakepack"), "--level", "2", "-o", at("./w.snakepack")},
            {"export", at("w.snakepack"), "--format", "html", "-o", at("w.snakepack")},
            {"export", at("own.py"), "-o", at("own.py")},
            {"export", at("own.py"), "--format", "text", "-o", at("own.py")},
            {"export", at("own.sb3"), "-o", at("own.sb3")},
            {"export", at("own.zip"), "-o", at("own.zip")},
            {"export", at("two.txt"), "--level", "1", "-o", at("two.txt")},
            {"export", at("mail.txt"), "-o", at("mail.txt")},
            {"export", at("bad.txt"), at("own.py"), "-o", at("bad.txt")},
            {"export", at("keys.snakepack"), "-o", at("keys.snakepack")},
            {"check", at("keys.snakepack"), "--fix", "-o", at("keys.snakepack")},
            {"export", at("rows.txt"), "--walls", ".", "-o", at("rows.txt")},
            {"export", folder.path(), at("w.snakepack"), "-o", at("w.snakepack")},
            {"export", folder.path(), "-o", at("own.py")},
            {"export", folder.path(), "-o", at("own.zip")},
        };
        for (const QStringList& arguments : calls) {
            QVERIFY2(cli(arguments).code == 2, qPrintable(arguments.join(' ')));
            for (const NamedFile& file : files)
                QCOMPARE(readFile(folder.filePath(file.name)), file.bytes);
        }
    }

    void aWholePackCanBeRewrittenInPlace() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("w.snakepack");
        writeFile(path, numberedPack(1, 2));
        QCOMPARE(cli({"check", path, "--fix", "-o", path}).code, 0);
        writeFile(folder.filePath("new.txt"), numberedText(3));
        QCOMPARE(cli({"export", path, folder.filePath("new.txt"), "-o", path}).code, 0);
        QCOMPARE(readJoined(readFile(path)).levelCount(), 3);
    }

    void anInputIsNotReplacedByAnotherOnesLevel() {
        const QTemporaryDir folder;
        const QList<NamedFile> files{{"a.snakepack", packFileBytes({.levels = {numberedLevel(1)}})},
                                     {"b.snakepack", packFileBytes({.levels = {numberedLevel(2)}})},
                                     {"a.txt", numberedText(1)},
                                     {"b.txt", numberedText(2)},
                                     {"out/02-b.txt", numberedText(3)}};
        writeFiles(folder.path(), files);
        const auto at = [&](const char* name) { return folder.filePath(name); };
        const QList<QStringList> calls{
            {"export", at("a.snakepack"), at("b.snakepack"), "--level", "2", "-o", at("a.snakepack")},
            {"check", at("a.snakepack"), at("b.snakepack"), "--level", "2", "--fix", "-o", at("a.snakepack")},
            {"export", at("a.txt"), at("b.txt"), "--level", "2", "-o", at("a.txt")},
            {"export", at("a.txt"), at("b.txt"), at("out/02-b.txt"), "--format", "text", "-o", at("out")},
        };
        for (const QStringList& arguments : calls) {
            const CliResult result = cli(arguments);
            QCOMPARE(result.code, 2);
            VERIFY_CONTAINS(result.err, "has levels that the new file lacks");
            for (const NamedFile& file : files)
                QCOMPARE(readFile(folder.filePath(file.name)), file.bytes);
        }
        QCOMPARE(cli({"export", at("a.txt"), at("b.txt"), "--level", "1", "-o", at("a.txt")}).code, 0);
    }

    void aPackThatIsRewrittenKeepsItsTitleAndTakesItsFixes() {
        const QTemporaryDir folder;
        const QString mine = folder.filePath("mine.snakepack");
        const QString other = folder.filePath("other.snakepack");
        const SharedLevel maze = readJoined(fixture("doctor/maze.snakepack")).levels[0];
        writeFile(mine, packFileBytes({.title = "Mine", .levels = {maze}}));
        writeFile(other,
                  packFileBytes({.title = "Other", .author = "Class 5", .levels = {numberedLevel(1)}}));
        QCOMPARE(cli({"check", other, mine, "--fix", "-o", mine}).code, 0);
        const Pack pack = readJoined(readFile(mine));
        QCOMPARE(pack.title + ", " + pack.author, "Mine, Class 5");
        QVERIFY(pack.levelCount() == 2 && pack.levels[1]->grid != maze->grid);
    }

    void anOutputAmongTheInputsIsNeverReadAndNeverChanged() {
        for (const Format* format : writableFormats()) {
            const QTemporaryDir folder;
            writeFiles(folder.path(), {{"anna.txt", numberedText(1)}, {"ben.txt", numberedText(2)}});
            const bool isFolder = format->holds == Format::Holds::OneLevel;
            const QString output = folder.filePath(isFolder ? "out" : "all." + format->extension);
            const QString written = isFolder ? output + "/02-ben." + format->extension : output;
            const QStringList call{"export", folder.path(), "--format", format->name, "-o", output};
            QCOMPARE(cli(call).code, 0);
            const QByteArray first = readFile(written);
            // The others have a PDF, whose date moves on.
            if (!format->drawsText) {
                const CliResult again = cli(call);
                QCOMPARE(again.code, 0);
                VERIFY_CONTAINS(again.err, "This is the output, so it was not read.");
                QCOMPARE(readFile(written), first);
            }
            writeFiles(folder.path(), {{"ben.txt", numberedText(3)}, {"cleo.txt", numberedText(4)}});
            const CliResult changed = cli(call);
            QCOMPARE(changed.code, 2);
            VERIFY_CONTAINS(changed.err, "already there with other contents");
            QCOMPARE(readFile(written), first);
            QCOMPARE(QDir(output).entryList({"03*"}), QStringList());
        }
    }

    void noEditOfAnOutputIsLostWhateverTheFilesDates() {
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                const QTemporaryDir folder;
                const QList<NamedFile> sources{{"anna.txt", numberedText(1)}, {"ben.txt", numberedText(2)}};
                writeFiles(folder.path(), sources);
                const QString output = folder.filePath("all.snakepack");
                const QStringList call =
                    (dice.percent(50) ? QStringList{"export"} : QStringList{"check", "--fix"}) +
                    QStringList{folder.path(), "-o", output};
                QCOMPARE(cli(call).code, 0);
                Pack pack = readJoined(readFile(output));
                Level edited = *pack.levels[1];
                if (dice.percent(33))
                    edited.start.head.row += 1;
                else
                    edited.grid.set({9, 9}, dice.percent(50) ? Tile::Gravel : Tile::Wall);
                pack.levels[1] = edited;
                writeFile(output, packFileBytes(pack));
                if (dice.percent(50))
                    writeFiles(folder.path(), sources);
                QCOMPARE(cli(call).code, 2);
                QCOMPARE(readFile(output), packFileBytes(pack));
            },
            12);
    }

    void aFolderOfOutputKeepsFilesThatAreNotOurs() {
        const QTemporaryDir folder;
        writeFiles(folder.path(),
                   {{"x.txt", numberedText(1)}, {"y.txt", numberedText(2)}, {"out/01-x.txt", "Mine"}});
        QCOMPARE(cli({"export", folder.path(), "--format", "text", "-o", folder.filePath("out")}).code, 2);
        QCOMPARE(readFile(folder.filePath("out/01-x.txt")), "Mine");
        const CliResult same = cli({"export", folder.path(), "--format", "text", "-o", folder.path()});
        QCOMPARE(same.code, 2);
        VERIFY_CONTAINS(same.err, "is both read and written");
        // A folder around the inputs is not among them.
        writeFiles(folder.filePath("out/in"), {{"z.txt", numberedText(3)}});
        QCOMPARE(
            cli({"export", folder.filePath("out/in"), "--format", "text", "-o", folder.filePath("out")}).code,
            0);
        QCOMPARE(readFile(folder.filePath("out/01-z.txt")), numberedText(3));
    }

    void anOutputThatALinkLeadsToIsAmongTheInputs() {
        LINUX_ONLY("Links need special rights on Windows.");
        const QTemporaryDir folder;
        writeFiles(folder.path(), {{"in/a.txt", numberedText(1)}, {"all.snakepack", numberedPack(2, 3)}});
        QVERIFY(QFile::link(folder.filePath("all.snakepack"), folder.filePath("in/link.snakepack")));
        QCOMPARE(cli({"export", folder.filePath("in"), "-o", folder.filePath("all.snakepack")}).code, 2);
        QCOMPARE(readFile(folder.filePath("all.snakepack")), numberedPack(2, 3));
    }

    void aMapLeavesAnotherPictureOfTilesAsItIs() {
        const QTemporaryDir folder;
        writeFiles(folder.path(), {{"a.txt", numberedText(1)}});
        const QStringList call{"export", folder.filePath("a.txt"), "-o", folder.filePath("a.tmx")};
        const QString picture = folder.filePath("snake-garden-tiles.png");
        QCOMPARE(cli(call).code, 0);
        QVERIFY(readFile(picture).startsWith("\x89PNG"));
        QVERIFY(!cli(call).err.contains("left as it is"));

        writeFile(picture, "my own tiles");
        QVERIFY(QFile::remove(folder.filePath("a.tmx")));
        const CliResult result = cli(call);
        QCOMPARE(result.code, 0);
        VERIFY_CONTAINS(result.err, "left as it is");
        QCOMPARE(readFile(picture), "my own tiles");
        QVERIFY(QFile::exists(folder.filePath("a.tmx")));
    }

    void aWayThroughAMissingFolderReplacesNoInput() {
        const QTemporaryDir folder;
        writeFiles(folder.path(), {{"a.txt", numberedText(1)}, {"01-a.txt", numberedText(2)}});
        const CliResult result = cli({"export", folder.filePath("a.txt"), folder.filePath("01-a.txt"),
                                      "--level", "1", "--format", "text", "-o", folder.filePath("new/../")});
        QCOMPARE(result.code, 2);
        QCOMPARE(readFile(folder.filePath("01-a.txt")), numberedText(2));
        QVERIFY(!QFileInfo::exists(folder.filePath("new")));
    }

    void aFolderExportThatFailsChangesNothing() {
        const QTemporaryDir folder;
        writeFiles(folder.path(), {{"out/01-walled-garden.txt", "Mine"}, {"out/03-portals.txt/inside", ""}});
        const CliResult result = cli({"export", sourcePath("levels/starter.snakepack"), "--format", "text",
                                      "-o", folder.filePath("out")});
        QCOMPARE(result.code, 2);
        VERIFY_CONTAINS(result.err, "03-portals.txt: It could not be written");
        QCOMPARE(readFile(folder.filePath("out/01-walled-garden.txt")), "Mine");
        QCOMPARE(QDir(folder.filePath("out")).entryList(QDir::Files), QStringList{"01-walled-garden.txt"});
    }

    void aPupilsPictureOrPdfIsNotReplaced() {
        const QTemporaryDir folder;
        writeFiles(folder.path(), {{"anna.txt", numberedText(1)},
                                   {"ivy.pdf", "%PDF-1.4 mine"},
                                   {"ivy.png", pngBytes(levelPicture(walledGarden(), {}))}});
        for (const char* name : {"ivy.pdf", "ivy.png"}) {
            const QByteArray before = readFile(folder.filePath(name));
            QCOMPARE(cli({"export", folder.path(), "-o", folder.filePath(name)}).code, 2);
            QCOMPARE(readFile(folder.filePath(name)), before);
        }
    }

    void aGameInAReturnedBundleIsAnInputEvenWithNoNewLevel() {
        const QTemporaryDir folder;
        writeFiles(folder.path(),
                   filesInZip(bundleFormat().write({.title = "w", .levels = {numberedLevel(1)}}, {}).bytes));
        const QByteArray changed = readFile(folder.filePath("w.py")) + "print('mine')\n";
        writeFile(folder.filePath("w.py"), changed);
        QCOMPARE(cli({"export", folder.path(), "-o", folder.filePath("w.py")}).code, 2);
        QCOMPARE(readFile(folder.filePath("w.py")), changed);
    }

    void aPupilsPackInTheOutputsPlaceIsNotReplaced() {
        const QTemporaryDir folder;
        writeFiles(folder.path(),
                   {{"anna.snakepack", numberedPack(1, 2)}, {"ben.snakepack", numberedPack(1, 3)}});
        const CliResult result = cli({"export", folder.path(), "-o", folder.filePath("anna.snakepack")});
        QCOMPARE(result.code, 2);
        VERIFY_CONTAINS(result.err, "already there with other contents");
        QCOMPARE(readFile(folder.filePath("anna.snakepack")), numberedPack(1, 2));
    }
};

const bool ownFilesTestKnown = registerTest<OwnFilesTest>(__FILE__);

} // namespace garden

#include "own_files_test.moc"
