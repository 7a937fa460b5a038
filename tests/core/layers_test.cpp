#include "editor/base/disk.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace garden {
namespace {

QMap<QString, QString> productSources() {
    QMap<QString, QString> sources;
    for (const char* top : {"core", "editor", "app"}) {
        for (QDirIterator files(sourcePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            sources[path.mid(sourcePath("").size())] = readFile(path);
        }
    }
    return sources;
}

QStringList sourcesWith(const QString& pattern) {
    QStringList paths;
    const QRegularExpression wanted(pattern);
    const QMap<QString, QString> sources = productSources();
    for (auto source = sources.begin(); source != sources.end(); ++source) {
        if (source->contains(wanted))
            paths << source.key();
    }
    return paths;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT
private slots:
    void thereIsOneWayInOneWayOutAndOneKindOfJob() {
        QCOMPARE(sourcesWith("[ (]readLevels[(][a-z]+[.,)]"), QStringList{"editor/importing/pile.cpp"});
        QCOMPARE(sourcesWith("  write(File|AllOrNone)[(]"),
                 (QStringList{"editor/base/disk.cpp", "editor/classroom/kept_notes.cpp",
                              "editor/document/recovery_file.cpp", "editor/exporting/write_guard.cpp"}));
        QCOMPARE(
            sourcesWith("QThreadPool |QThread::create|std::thread|QtConcurrent|processEvents|QEventLoop"),
            (QStringList{"editor/base/job.cpp", "editor/base/job.h"}));
    }
};

const bool layersTestKnown = registerTest<LayersTest>(__FILE__);

} // namespace garden

#include "layers_test.moc"
