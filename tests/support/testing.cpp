#include "tests/support/testing.h"

#include "editor/formats/io/disk.h"
#include "editor/formats/text/decoding.h"
#include "editor/formats/text/rows.h"

namespace garden {

QString sourcePath(const QString& name) {
    return GARDEN_SOURCE_DIR "/" + name;
}

QByteArray fixture(const QString& name) {
    return readFile(sourcePath("tests/fixtures/" + name));
}

Level levelOf(const std::vector<std::string>& rows, Start start, Rules rules) {
    return {.grid = Grid::fromRows(rows), .start = start, .rules = rules};
}

void forEachSeed(const std::function<void(unsigned seed)>& check) {
    const unsigned first = std::max(1, qEnvironmentVariableIntValue("GARDEN_FIRST_SEED"));
    for (unsigned seed = first; seed < first + 100; ++seed) {
        check(seed);
        QVERIFY2(!QTest::currentTestFailed(), qPrintable("The seed was " + QString::number(seed)));
    }
}

Grid readLevelText(const QByteArray& bytes, const ReadOptions& options) {
    return readRows({decodeText(bytes)}, {}, options).pack.levels[0]->grid;
}

QString errorFrom(const std::function<void()>& action) {
    try {
        action();
    } catch (const FileError& error) {
        return error.note().located("f");
    }
    return {};
}

char* toString(Cell cell) {
    return QTest::toString(QString("(%1, %2)").arg(cell.column).arg(cell.row));
}

char* toString(const Grid& grid) {
    return QTest::toString(gridRows(grid).join('/'));
}

char* toString(const Start& start) {
    return QTest::toString(QString("(%1, %2) %3 x%4")
                               .arg(start.head.column)
                               .arg(start.head.row)
                               .arg(letterOf(start.heading))
                               .arg(start.length));
}

} // namespace garden
