#include "editor/base/archive.h"
#include "editor/base/disk.h"
#include "editor/base/file_names.h"
#include "editor/exporting/bundle_writer.h"
#include "editor/importing/pile.h"
#include "editor/importing/program/game_reader.h"
#include "editor/packs/level_text.h"
#include "editor/render/board_painter.h"
#include "editor/render/theme.h"
#include "tests/support/testing.h"

#include <QImage>
#include <QProcess>

namespace garden {
namespace {

Pack awkwardPack() {
    Pack pack{.title = "../Spring: term"};
    for (const char* name : {"Portals", "../../etc/passwd", "CON", "Portals", "Сад 1", "???"}) {
        Level level = walledGarden();
        level.name = name;
        pack.levels.emplace_back(level);
    }
    return pack;
}

} // namespace

class BundleTest : public QObject {
    Q_OBJECT
private slots:
    void holdsEveryLevelUnderASafeName() {
        const QStringList names = Archive(writeBundle(awkwardPack(), {}).bytes).names();
        QVERIFY(names.contains("Start here.txt") && names.contains("spring-term.snakepack"));
        for (const QString stem :
             {"01-portals", "02-etc-passwd", "03-con-level", "04-portals", "05-сад-1", "06-level"})
            QVERIFY2(names.contains(stem + ".txt") && names.contains(stem + ".png"), qPrintable(stem));
        for (const QString extension : {"sb3", "html", "py", "pdf"}) {
            QVERIFY2(names.contains("spring-term." + extension), qPrintable(extension));
            VERIFY_CONTAINS(bundleGuide(awkwardPack(), Language::English), "spring-term." + extension);
        }
        QVERIFY(names.contains("spring-term-turtle.py"));
        VERIFY_CONTAINS(bundleGuide(awkwardPack(), Language::English), "spring-term-turtle.py");
        QVERIFY(safeFileStem(QString("𐐀").repeated(200), "x").toUtf8().size() <= 200);
    }

    void anotherProgramCanUnpackIt() {
        LINUX_ONLY("It drives Linux's unzip.");
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.zip"), writeBundle(awkwardPack(), {}).bytes);
        QCOMPARE(QProcess::execute("unzip", {"-q", folder.filePath("a.zip"), "-d", folder.path()}), 0);
        QCOMPARE(readFile(folder.filePath("01-portals.txt")), levelText(walledGarden().grid));
        const QImage picture(folder.filePath("01-portals.png"));
        QCOMPARE(picture.size(), QSize(480, 360));
        QVERIFY(picture == levelPicture(walledGarden(), {}));
        QCOMPARE(picture.pixelColor(45, 45), Artwork().scenery->light.groundLight);
        QCOMPARE(picture.pixelColor(75, 45), Artwork().scenery->light.groundDark);
    }

    void comesBackAsThePack() {
        const QList<Input> inputs = readPileInMemory({"a.zip", writeBundle(awkwardPack(), {}).bytes});
        QCOMPARE(inputs.size(), 1);
        const ReadResult& read = inputs[0].result;
        QVERIFY(read.pack == awkwardPack());
        QVERIFY(!read.isPackFile && read.notes.isEmpty());
    }

    void aZipOfLevelFilesIsReadInNameOrder() {
        const QByteArray zip = zipFiles({{"b.txt", levelText(Grid())},
                                         {"a.txt", levelText(walledGarden().grid)},
                                         {"__MACOSX/._a.txt", "x"}});
        const Pack pack = readJoined(zip);
        QCOMPARE(pack.levelCount(), 2);
        QCOMPARE(pack.levels[0]->grid, walledGarden().grid);
        VERIFY_CONTAINS(errorFrom([&] { readJoined(zip.chopped(30)); }), "cut off");
    }

    void brokenLevelsAreKeptAndNamed() {
        const Pack pack = readLevels(fixture("packs/version-1.snakepack"), "a").pack;
        const Output output = writeBundle(pack, {});
        QVERIFY(Archive(output.bytes).names().contains("02-broken.txt"));
        QString notes;
        for (const Note& note : output.notes)
            notes += note.message();
        VERIFY_CONTAINS(notes, "Level 1 \"Every rule\" has no goal");
        VERIFY_CONTAINS(notes, "Level 2 \"Broken\" cannot be played");
        VERIFY_CONTAINS(notes, "The games leave it out");
        Archive archive(output.bytes);
        const QByteArray page = archive.read(archive.names().indexOf(packFileStem(pack) + ".html"));
        const Pack playable = readExportedGame(QString::fromUtf8(page)).value().pack;
        QCOMPARE(playable.levelCount(), pack.levelCount() - 1);
        QVERIFY(playable.levels[0] == pack.levels[0]);

        const QStringList noGames = Archive(writeBundle({.levels = {pack.levels[1]}}, {}).bytes).names();
        QVERIFY(noGames.filter(".html").isEmpty() && noGames.contains("01-broken.png"));
    }
};

const bool bundleTestKnown = registerTest<BundleTest>(__FILE__);

} // namespace garden

#include "bundle_test.moc"
