#include "editor/base/disk.h"
#include "tests/support/testing.h"

namespace garden {

class SafeWritingTest : public QObject {
    Q_OBJECT
private slots:
    void aPlaceThatCannotBeWrittenIsNamed() {
        const QTemporaryDir folder;
        QFile missing(folder.filePath("gone/a"));
        QVERIFY(!missing.open(QIODevice::WriteOnly));
        const QString error = errorFrom([&] { writeFile(missing.fileName(), "new"); });
        VERIFY_CONTAINS(error, missing.errorString());
        QVERIFY(error.endsWith('.') && !error.endsWith(".."));
        VERIFY_CONTAINS(errorFrom([&] { writeFile(folder.path(), "new"); }), "a folder has that name");
    }

    void aFileThatIsHeldOpenIsNeverHalfWritten() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("Сад é");
        writeFile(path, "old");
        QFile held(path);
        QVERIFY(held.open(QIODevice::ReadOnly));
        const QString error = errorFrom([&] { writeFile(path, "new"); });
#ifdef Q_OS_WIN
        VERIFY_CONTAINS(error, "Another program may have it open");
        QCOMPARE(readFile(path), "old");
#else
        QCOMPARE(error, "");
        QCOMPARE(readFile(path), "new");
#endif
        QCOMPARE(held.readAll(), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"Сад é"});
        held.close();
        writeFile(path, "newer");
        QCOMPARE(readFile(path), "newer");
    }
};

const bool safeWritingTestKnown = registerTest<SafeWritingTest>(__FILE__);

} // namespace garden

#include "safe_writing_test.moc"
