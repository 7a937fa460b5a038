#include "editor/base/disk.h"
#include "editor/exporting/export_job.h"
#include "editor/importing/pile.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace garden {
namespace {

/// The files that the guard wants consent for.
FileStates questionsFrom(WriteGuard& guard, const Delivery& delivery) {
    try {
        guard.write(delivery);
    } catch (const NeedsConsent& needed) {
        return needed.files;
    }
    return {};
}

} // namespace

class WriteGuardTest : public QObject {
    Q_OBJECT
private slots:
    void itAsksUnlessThoseVeryBytesWereGivenUp() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a");
        WriteGuard guard;
        guard.write({.files = {{path, "first"}}});
        QCOMPARE(questionsFrom(guard, {.files = {{path, "second"}}}).keys(), QStringList{path});
        guard.write({.files = {{path, "second"}}, .consent = {{path, fingerprintOf("first")}}});
        QCOMPARE(readFile(path), "second");

        writeFile(path, "theirs");
        Delivery third{.files = {{path, "third"}}};
        third.consent = questionsFrom(guard, third);
        QCOMPARE(third.consent.keys(), QStringList{path});
        QCOMPARE(readFile(path), "theirs");

        // Consent is for the bytes that were there when the question was put.
        writeFile(path, "theirs again");
        third.consent = questionsFrom(guard, third);
        QCOMPARE(readFile(path), "theirs again");
        guard.write(third);
        QCOMPARE(readFile(path), "third");
    }

    void aCompanionInTheWayStopsEveryFile() {
        const QTemporaryDir folder;
        const Delivery map = prepareExport(
            {.levels = {walledGarden()}}, {.format = formatNamed("tiled"), .path = folder.filePath("a.tmx")});
        const QString picture = map.companions.first().name;
        writeFile(picture, "my own tiles");
        WriteGuard guard;
        QCOMPARE(questionsFrom(guard, map).keys(), QStringList{picture});
        QVERIFY(!QFile::exists(folder.filePath("a.tmx")));

        writeFile(picture, map.companions.first().bytes);
        QVERIFY(questionsFrom(guard, map).isEmpty() && QFile::exists(folder.filePath("a.tmx")));
    }

    void onlyAPackOrBareRowsCanBeRewritten() {
        const Pack pack{.levels = {walledGarden()}};
        for (const Format* old : writableFormats()) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("a." + old->extension);
            const QByteArray bytes = old->write(pack, {}).bytes;
            writeFile(path, bytes);
            WriteGuard guard(WriteGuard::Others::Replace);
            const QList<Input> inputs = readPile({path});
            guard.addInputs(inputs);
            for (const Format* format : writableFormats()) {
                writeFile(path, bytes);
                const QString error = errorFrom([&] {
                    guard.write({.files = {{path, "new"}},
                                 .format = format,
                                 .levels = {{path, joinInputs(inputs).levels}}});
                });
                const bool isRewrite =
                    old == format && QStringList{"pack", "text", "csv"}.contains(old->name);
                QVERIFY2(error.isEmpty() == isRewrite, qPrintable(format->name + " over " + old->name));
                QCOMPARE(readFile(path), isRewrite ? "new" : bytes);
            }
        }
    }
};

const bool writeGuardTestKnown = registerTest<WriteGuardTest>(__FILE__);

} // namespace garden

#include "write_guard_test.moc"
