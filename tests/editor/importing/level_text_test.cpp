#include "editor/packs/level_text.h"
#include "tests/support/testing.h"

namespace garden {

class LevelTextTest : public QObject {
    Q_OBJECT
private slots:
    void isWhatScratchExports() {
        const QByteArray text = levelText(walledGarden().grid);
        QCOMPARE(text.size(), 214);
        QCOMPARE(QString(text).split("\r\n").size(), 12);
        QVERIFY(text.startsWith("################\r\n#..") && text.endsWith("#\r\n################"));
    }

    void opensWithAnyLineEnds() {
        for (const QByteArray end : {"\r\n", "\n", "\r"}) {
            for (const QByteArray& last : {QByteArray(), end, QByteArray(end + end)}) {
                const ReadResult read =
                    readLevels(levelText(walledGarden().grid).replace("\r\n", end) + last, "dir/Мой.txt");
                QCOMPARE(read.pack.levels[0]->grid, walledGarden().grid);
                QCOMPARE(read.pack.levels[0]->name, "Мой");
                QVERIFY(!read.isPackFile);
            }
        }
    }

    void faultsHaveTheirPlace() {
        const QByteArray text = levelText(walledGarden().grid);
        const auto errorOf = [](const QByteArray& bytes) {
            return errorFrom([&] { readLevels(bytes, "f"); });
        };
        VERIFY_CONTAINS(errorOf(QByteArray(text).replace(18 * 2 + 4, 1, "x")),
                        "f:3:5: Row 3, column 5 has \"x\"");
        VERIFY_CONTAINS(errorOf(QByteArray(text).remove(18 * 4 + 4, 1)),
                        "f:5:16: Row 5 is too short: it has 15");
        VERIFY_CONTAINS(errorOf(QByteArray(text).insert(0, "#")), "f:1:17: Row 1 is too long: it has 17");
        VERIFY_CONTAINS(errorOf(text.mid(18)), "11 rows");
        VERIFY_CONTAINS(errorOf(""), "empty");
    }

    void anotherSizeMustBeAccepted() {
        const QByteArray text = levelText(Grid(20, 5));
        VERIFY_CONTAINS(errorFrom([&] { readLevels(text, "f"); }), "5 rows of 20");
        QCOMPARE(readLevels(text, "f", {.anySize = true}).pack.levels[0]->grid, Grid(20, 5));
    }
};

const bool levelTextTestKnown = registerTest<LevelTextTest>(__FILE__);

} // namespace garden

#include "level_text_test.moc"
