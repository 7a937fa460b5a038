#include "editor/io/disk.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace garden {
namespace {

/// A file may include only from its own part, and from those before it.
qsizetype layerOf(const QString& path) {
    static const QStringList parts{"core/",
                                   "editor/messages/",
                                   "editor/render/",
                                   "editor/io/",
                                   "editor/formats/contracts/",
                                   "editor/formats/text/",
                                   "editor/formats/program/",
                                   "editor/formats/reading/",
                                   "editor/formats/snippets/",
                                   "editor/formats/picture/",
                                   "editor/formats/pack/",
                                   "editor/formats/office/",
                                   "editor/formats/tiled/",
                                   "editor/formats/games/",
                                   "editor/formats/scratch/",
                                   "editor/formats/paper/",
                                   "editor/formats/handouts/",
                                   "editor/formats/slips/",
                                   "editor/formats/kit/",
                                   "editor/formats/bundle/",
                                   "editor/formats/",
                                   "editor/files/",
                                   "app/cli/",
                                   "editor/state/",
                                   "editor/widgets/",
                                   "app/gui/"};
    return std::ranges::find_if(parts, [&](const QString& part) { return path.startsWith(part); }) -
           parts.begin();
}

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
    void noIncludeRunsBackUp() {
        const QRegularExpression include("#include \"(.*)\"");
        const QMap<QString, QString> sources = productSources();
        QVERIFY(sources.size() > 100);
        for (auto source = sources.begin(); source != sources.end(); ++source) {
            for (const QRegularExpressionMatch& match : include.globalMatch(*source))
                QVERIFY2(layerOf(match.captured(1)) <= layerOf(source.key()),
                         qPrintable(source.key() + " includes " + match.captured(1)));
        }
    }

    void thereIsOneWayInOneWayOutAndOneKindOfJob() {
        QCOMPARE(sourcesWith("[ (]readLevels[(][a-z]+[.,)]"), QStringList{"editor/files/pile.cpp"});
        QCOMPARE(sourcesWith("  writeFile[(]"),
                 (QStringList{"editor/files/collecting/kept_notes.cpp", "editor/files/write_guard.cpp",
                              "editor/state/recovery_file.cpp"}));
        QCOMPARE(
            sourcesWith("QThreadPool |QThread::create|std::thread|QtConcurrent|processEvents|QEventLoop"),
            (QStringList{"editor/io/parallel.cpp", "editor/state/job.h"}));
    }
};

const bool layersTestKnown = registerTest<LayersTest>(__FILE__);

} // namespace garden

#include "layers_test.moc"
