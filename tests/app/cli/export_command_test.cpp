#include "editor/formats/format.h"
#include "editor/formats/io/disk.h"
#include "editor/formats/reading.h"
#include "tests/app/cli/cli_runner.h"
#include "tests/support/testing.h"

#include <QProcess>

namespace garden {
namespace {

QString starterPath() {
    return sourcePath("levels/starter.snakepack");
}

/// The real program, with no display, in the given time zone.
QByteArray outputOfProgram(const QString& program, const QStringList& arguments,
                           const QString& zone = "UTC") {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("TZ", zone);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(GARDEN_BIN_DIR "/" + program, arguments);
    process.waitForFinished();
    return process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0
               ? process.readAllStandardOutput()
               : QByteArray();
}

} // namespace

class ExportCommandTest : public QObject {
    Q_OBJECT
private slots:
    void writesOneLevelToStandardOutput() {
        const CliResult result =
            cli({"export", starterPath(), "--level", "2", "--format", "text", "-o", "-"});
        QCOMPARE(result.code, 0);
        QCOMPARE(result.out.size(), 214);
        QCOMPARE(result.out.mid(36, 16), "...##......##...");
    }

    void severalLevelsNeedAFolder() {
        const QTemporaryDir folder;
        const CliResult refused = cli({"export", starterPath(), "-o", folder.filePath("a.txt")});
        QCOMPARE(refused.code, 2);
        VERIFY_CONTAINS(refused.err, "--level");
        QCOMPARE(cli({"export", starterPath(), "--format", "png", "-o", folder.filePath("Уровни é")}).code,
                 0);
        QCOMPARE(QDir(folder.filePath("Уровни é")).entryList(QDir::Files),
                 (QStringList{"01-walled-garden.png", "02-pillars.png", "03-portals.png"}));
    }

    void joinsInputsAndSkipsBadOnes() {
        const QTemporaryDir folder;
        QCOMPARE(cli({"export", starterPath(), "--format", "text", "-o", folder.filePath("in/")}).code, 0);
        writeFile(folder.filePath("in/00-bad.txt"),
                  readFile(folder.filePath("in/02-pillars.txt")).replace(20, 1, "x"));
        const CliResult result =
            cli({"export", folder.filePath("in"), starterPath(), "-o", folder.filePath("all.snakepack")});
        QCOMPARE(result.code, 1);
        VERIFY_CONTAINS(result.err, "00-bad.txt:2:3: ");
        const Pack pack = readLevels(readFile(folder.filePath("all.snakepack")), "all").pack;
        QCOMPARE(pack.levelCount(), 6);
        QCOMPARE(pack.levels[1]->grid, pack.levels[4]->grid);
    }

    void nothingDoneIsExitCodeTwo() {
        const QTemporaryDir folder;
        const QList<QStringList> calls{{},
                                       {"dance"},
                                       {"export", starterPath()},
                                       {"export", starterPath(), "-o", folder.filePath("a.doc")},
                                       {"export", starterPath(), "-o", "-", "--format", "doc"},
                                       {"export", folder.filePath("missing"), "-o", folder.filePath("a.zip")},
                                       {"export", starterPath(), "-o", folder.filePath("missing/a.zip")}};
        for (const QStringList& arguments : calls) {
            const CliResult result = cli(arguments);
            QCOMPARE(result.code, 2);
            QVERIFY(!result.err.isEmpty() && result.out.isEmpty());
        }
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void everyFormatGivesTheSameBytesWithNoDisplay() {
        for (const Format& format : allFormats()) {
            const QStringList arguments{"export",   starterPath(), "--level", "3",
                                        "--format", format.name,   "-o",      "-"};
            const QByteArray bytes = outputOfProgram("snakegarden-cli", arguments);
            QVERIFY2(!bytes.isEmpty(), qPrintable(format.name));
            QVERIFY2(bytes == outputOfProgram("snakegarden-cli", arguments, "JST-9"),
                     qPrintable(format.name));
            VERIFY_CONTAINS(cli({"export", "--help"}).out, format.name);
        }
    }

    void bothProgramsExplainThemselves() {
        for (const QString program : {"snakegarden", "snakegarden-cli"}) {
            VERIFY_CONTAINS(outputOfProgram(program, {"--version"}), program + " " GARDEN_VERSION);
            VERIFY_CONTAINS(outputOfProgram(program, {"--help"}), "Usage:");
        }
        VERIFY_CONTAINS(cli({"run", "--help"}).out, "Example:\n  snakegarden-cli run");
    }
};

const bool exportCommandTestKnown = registerTest<ExportCommandTest>(__FILE__);

} // namespace garden

#include "export_command_test.moc"
