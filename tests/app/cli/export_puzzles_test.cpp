#include "editor/base/disk.h"
#include "editor/exporting/format_table.h"
#include "editor/packs/pack_file.h"
#include "tests/app/cli/cli_runner.h"
#include "tests/support/garden_puzzles.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace garden {

class ExportPuzzlesTest : public QObject {
    Q_OBJECT
private slots:
    void aFormatOfOneLevelKeepsTheApplesOrSaysSo() {
        const QTemporaryDir folder;
        const QString pack = folder.filePath("a.snakepack");
        writeFile(pack, packFileBytes({.levels = {walledGarden(), gardenPuzzle()}}));
        for (const Format* format : writableFormats()) {
            if (format->holds != Format::Holds::OneLevel)
                continue;
            const auto exported = [&](const QString& level) {
                return cli({"export", pack, "--format", format->name, "--level", level, "-o", "-"});
            };
            QVERIFY(!exported("1").err.contains("leaves out"));
            const CliResult puzzle = exported("2");
            QCOMPARE(puzzle.code, 0);
            const bool keepsApples = format->name == "code" || format->name == "tiled";
            QCOMPARE(puzzle.err.contains("leaves out the numbered food of Level 2."), !keepsApples);
            QVERIFY(!keepsApples || readJoined(puzzle.out).levels[0]->apples == gardenPuzzle().apples);
        }
    }

    void bareTilesNeverReplaceThePuzzleThatTheyCameFrom() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("puzzle.txt");
        for (const char* holder : {"pack", "code", "tiled"}) {
            const QByteArray puzzle = formatNamed(holder)->write({.levels = {gardenPuzzle()}}, {}).bytes;
            writeFile(path, puzzle);
            for (const Format* format : writableFormats()) {
                if (format->holdsOnlyTiles)
                    VERIFY_CONTAINS(cli({"export", path, "--format", format->name, "-o", path}).err,
                                    "would be lost");
            }
            QCOMPARE(readFile(path), puzzle);
        }
    }

    void theSheetOfMovesNeedsAPuzzle() {
        const auto exported = [](const Level& level, const QString& sheets) {
            const QTemporaryDir folder;
            const QString pack = folder.filePath("a.snakepack");
            writeFile(pack, packFileBytes({.levels = {level}}));
            return cli({"export", pack, "--format", "pdf", "--sheets", sheets, "-o", "-"});
        };
        QCOMPARE(exported(gardenPuzzle(), "moves").out.count("/MediaBox"), 1);
        QCOMPARE(exported(gardenPuzzle(), "answers").out.count("/MediaBox"), 2);
        QCOMPARE(exported(walledGarden(), "moves").code, 2);
        const CliResult cards = exported(walledGarden(), "cards,moves");
        QCOMPARE(cards.out.count("/MediaBox"), 1);
        VERIFY_CONTAINS(cards.err, "None of these levels is a puzzle");
    }
};

const bool exportPuzzlesTestKnown = registerTest<ExportPuzzlesTest>(__FILE__);

} // namespace garden

#include "export_puzzles_test.moc"
