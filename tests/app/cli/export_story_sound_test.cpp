#include "editor/base/disk.h"
#include "editor/packs/pack_file.h"
#include "tests/app/cli/cli_runner.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace garden {

class ExportStorySoundTest : public QObject {
    Q_OBJECT
private slots:
    void aGameStartsWithSoundOnlyWhenAsked() {
        const QTemporaryDir folder;
        const QString pack = folder.filePath("a.snakepack");
        writeFile(pack, packFileBytes({.levels = {walledGarden()}}));
        const auto exported = [&](const QStringList& options) {
            return cli(QStringList{"export", pack, "-o", "-"} + options);
        };
        QVERIFY(exported({"--format", "html"}).out.contains("SOUND_ON = false"));
        QVERIFY(exported({"--format", "html", "--sound", "on"}).out.contains("SOUND_ON = true"));
        QVERIFY(exported({"--format", "pygame", "--sound", "on"}).out.contains("SOUND_ON = True"));
        QVERIFY(exported({"--format", "pygame", "--sound", "off"}).out.contains("SOUND_ON = False"));
        QCOMPARE(exported({"--format", "html", "--sound", "loud"}).code, 2);
        VERIFY_CONTAINS(exported({"--format", "turtle", "--sound", "on"}).err, "--sound is only for");
    }

    void joiningPacksNamesTheOneWhoseStoryIsLeftOut() {
        const QTemporaryDir folder;
        const QString first = folder.filePath("first.snakepack");
        const QString second = folder.filePath("second.snakepack");
        writeFile(first, packFileBytes({.levels = {walledGarden()}, .opening = "Once."}));
        writeFile(second, packFileBytes({.levels = {Level()}, .opening = "Twice."}));
        const CliResult joined = cli({"export", first, second, "--format", "pack", "-o", "-"});
        QCOMPARE(readJoined(joined.out).opening, "Once.");
        const QStringList notes = joined.err.split('\n').filter("Only its levels were taken.");
        QCOMPARE(notes.size(), 1);
        VERIFY_CONTAINS(notes.front(), "second.snakepack");
    }
};

const bool exportStorySoundTestKnown = registerTest<ExportStorySoundTest>(__FILE__);

} // namespace garden

#include "export_story_sound_test.moc"
