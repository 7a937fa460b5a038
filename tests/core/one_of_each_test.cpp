#include "editor/base/disk.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace garden {
namespace {

/// The file names of the product's sources that match, in order.
QStringList sourcesWith(const QString& pattern) {
    const QRegularExpression wanted(pattern);
    QStringList names;
    for (const char* top : {"core", "editor", "app"}) {
        for (QDirIterator files(sourcePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            if (QString(readFile(files.next())).contains(wanted))
                names << files.fileName();
        }
    }
    names.sort();
    return names;
}

} // namespace

class OneOfEachTest : public QObject {
    Q_OBJECT
private slots:
    void thereIsOneWayInOneWayOutAndOneKindOfJob() {
        QCOMPARE(sourcesWith("[ (]readLevels[(][a-z]+[.,)]"), QStringList{"pile.cpp"});
        QCOMPARE(sourcesWith("  write(File|AllOrNone)[(]"),
                 (QStringList{"disk.cpp", "kept_notes.cpp", "kept_registers.cpp", "recovery_file.cpp",
                              "write_guard.cpp"}));
        QCOMPARE(
            sourcesWith("QThreadPool |QThread::create|std::thread|QtConcurrent|processEvents|QEventLoop"),
            (QStringList{"job.cpp", "job.h"}));
    }
};

const bool oneOfEachTestKnown = registerTest<OneOfEachTest>(__FILE__);

} // namespace garden

#include "one_of_each_test.moc"
