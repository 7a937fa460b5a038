#include "editor/base/archive.h"
#include "editor/base/disk.h"
#include "editor/exporting/format_table.h"
#include "editor/packs/level_text.h"
#include "editor/packs/pack_file.h"
#include "editor/render/level_picture.h"
#include "tests/app/cli/cli_runner.h"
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
        QCOMPARE(numberOf(readJoined(loose.out).levels[1]->grid), 10);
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
        QVERIFY(cli({"check", folder.filePath("bundle.zip"), "--csv"}).out.contains(",notes,pupil,"));
    }

    void anInputIsNeverReplacedByLess() {
        const QTemporaryDir folder;
        const QList<NamedFile> files{{"w.snakepack", numberedPack(1, 2)},
                                     {"own.py", fixture("messy/same/python-list.py")},
                                     {"own.sb3", fixture("messy/same/rows-in-blocks.sb3")},
                                     {"own.zip", zipFiles({{"a.txt", numberedText(1)}})},
                                     {"two.txt", numberedText(1) + "\n\n" + numberedText(2)},
                                     {"mail.txt", fixture("messy/same/title-and-signature.txt")},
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
        QCOMPARE(cli({"check", folder.path(), "--fix", "-o", path}).code, 0);
        writeFile(folder.filePath("new.txt"), numberedText(3));
        QCOMPARE(cli({"export", path, folder.filePath("new.txt"), "-o", path}).code, 0);
        QCOMPARE(readJoined(readFile(path)).levelCount(), 3);
    }

    void aSecondRunDoesNotReadTheFirstOnesOutput() {
        for (const Format& format : allFormats()) {
            const QTemporaryDir folder;
            writeFiles(folder.path(), {{"anna.txt", numberedText(1)}, {"ben.txt", numberedText(2)}});
            const QString output =
                folder.filePath(format.holds == Format::Holds::OneLevel ? "out" : "all." + format.extension);
            const QStringList call{"export", folder.path(), "--format", format.name, "-o", output};
            QCOMPARE(cli(call).code, 0);
            writeFiles(folder.path(), {{"ben.txt", numberedText(3)}, {"cleo.txt", numberedText(4)}});
            const CliResult again = cli(call);
            QVERIFY2(again.code == 0, qPrintable(again.err));
            if (format.holds == Format::Holds::OneLevel)
                QCOMPARE(QDir(output).entryList({"0*"}).size(), 3);
            else if (format.isOurs == nullptr)
                QCOMPARE(readJoined(readFile(output)).levelCount(), 3);
        }
    }

    void anOutputWithTheLastCopyOfALevelIsNotReplaced() {
        for (const QString format : {"zip", "kit", "scratch", "turtle", "pack"}) {
            const QTemporaryDir folder;
            writeFiles(folder.path(), {{"anna.txt", numberedText(1)}, {"ben.txt", numberedText(2)}});
            const QString output = folder.filePath("all." + formatNamed(format)->extension);
            const QStringList call{"export", folder.path(), "--format", format, "-o", output};
            QCOMPARE(cli(call).code, 0);
            const QByteArray first = readFile(output);
            QVERIFY(QFile::remove(folder.filePath("anna.txt")));
            writeFiles(folder.path(), {{"cleo.txt", numberedText(3)}});
            QVERIFY2(cli(call).code == 2 && readFile(output) == first, qPrintable(format));
        }
    }

    void aKitThatAPupilWorkedInIsNotReplaced() {
        const QTemporaryDir folder;
        writeFiles(folder.path(), {{"anna.txt", numberedText(1)}});
        const QString output = folder.filePath("kit.zip");
        const QStringList call{"export", folder.path(), "--format", "kit", "-o", output};
        QCOMPARE(cli(call).code, 0);
        QByteArray worked =
            zipFiles(QList<NamedFile>{{"mine.txt", numberedText(2)}} + filesInZip(readFile(output)));
        // Any other program gives the first entry another time than our fixed one.
        worked[10] = 1;
        writeFile(output, worked);
        QCOMPARE(cli(call).code, 2);
        QCOMPARE(readFile(output), worked);
    }

    void anOutputWithDoorsIsKnownAgainButOtherWallsAreWork() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("maze.snakepack"), fixture("doctor/maze.snakepack"));
        const QString output = folder.filePath("out.snakepack");
        const QStringList call{"check", folder.path(), "--fix-with", "doors", "-o", output};
        QCOMPARE(cli(call).code, 0);
        QCOMPARE(cli(call).code, 0);
        Pack pack = readJoined(readFile(output));
        QCOMPARE(pack.levelCount(), 1);
        Level edited = *pack.levels[0];
        edited.grid.set({15, 11}, Tile::Grass);
        pack.levels[0] = edited;
        writeFile(output, packFileBytes(pack));
        QCOMPARE(cli(call).code, 2);
    }

    void anOutputThatWasEditedSinceIsWork() {
        const QTemporaryDir folder;
        writeFiles(folder.path(), {{"anna.txt", numberedText(1)}, {"ben.txt", numberedText(2)}});
        const QString output = folder.filePath("all.snakepack");
        QCOMPARE(cli({"export", folder.path(), "-o", output}).code, 0);
        Pack pack = readJoined(readFile(output));
        Level edited = *pack.levels[1];
        edited.grid.set({9, 9}, Tile::Wall);
        pack.levels[1] = edited;
        writeFile(output, packFileBytes(pack));
        QFile file(output);
        QVERIFY(file.open(QIODevice::Append) &&
                file.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
        file.close();

        QCOMPARE(cli({"export", folder.path(), "-o", output}).code, 2);
        QCOMPARE(readFile(output), packFileBytes(pack));
    }

    void aPupilsPictureOrPdfIsNoEarlierOutput() {
        const QTemporaryDir folder;
        writeFiles(folder.path(), {{"anna.txt", numberedText(1)},
                                   {"ivy.pdf", "%PDF-1.4 mine"},
                                   {"ivy.png", pngBytes(PictureWriter().image(walledGarden()))}});
        for (const char* name : {"ivy.pdf", "ivy.png"}) {
            const QByteArray before = readFile(folder.filePath(name));
            QCOMPARE(cli({"export", folder.path(), "-o", folder.filePath(name)}).code, 2);
            QCOMPARE(readFile(folder.filePath(name)), before);
        }
        const QStringList ours{"export", folder.path(), "-o", folder.filePath("ours.png")};
        QCOMPARE(cli(ours).code, 1);
        VERIFY_CONTAINS(cli(ours).err, "ours.png: This is an earlier output");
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

    void aPupilsPackInTheOutputsPlaceIsNoEarlierOutput() {
        const QTemporaryDir folder;
        writeFiles(folder.path(),
                   {{"anna.snakepack", numberedPack(1, 2)}, {"ben.snakepack", numberedPack(1, 3)}});
        const CliResult result = cli({"export", folder.path(), "-o", folder.filePath("anna.snakepack")});
        QCOMPARE(result.code, 2);
        VERIFY_CONTAINS(result.err, "holds work");
        QCOMPARE(readFile(folder.filePath("anna.snakepack")), numberedPack(1, 2));
    }
};

const bool ownFilesTestKnown = registerTest<OwnFilesTest>(__FILE__);

} // namespace garden

#include "own_files_test.moc"
