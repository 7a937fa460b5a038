#include "editor/base/disk.h"
#include "editor/document/recovery_keeper.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace garden {

class RecoveryTest : public QObject {
    Q_OBJECT
private slots:
    void everyVersionOpensWhole() {
        const UnsavedWork first =
            RecoveryFile(sourcePath("tests/fixtures/recovery/version-1.recovery")).read();
        const UnsavedWork second =
            RecoveryFile(sourcePath("tests/fixtures/recovery/version-2.recovery")).read();
        QVERIFY(first.pack.levelCount() == 2 && first.texts.empty() && second.pack == first.pack);
        QVERIFY(second.texts == (UnfinishedTexts{{1, {"####\n#é"}}}));
        const UnsavedWork third =
            RecoveryFile(sourcePath("tests/fixtures/recovery/version-3.recovery")).read();
        QVERIFY(third.pack == first.pack);
        QVERIFY(third.texts == (UnfinishedTexts{{1, {"####\n#é", {{6, 1}, {1, 4}}, {{6, 1}}}}}));

        const QTemporaryDir folder;
        const std::shared_ptr<RecoveryFile> copy = RecoveryFile::fresh(folder.path());
        copy->write(third);
        QVERIFY(copy->read().texts == third.texts);
    }

    void theLastEditIsKeptWithNoDelayAtTheEnd() {
        const QTemporaryDir folder;
        PackDocument document;
        const Origin origin;
        {
            RecoveryKeeper keeper(document, origin, folder.path());
            document.typeLevelText("#.#\n");
            document.preview("Rename", {.name = "Half a na"});
        }
        const auto files = RecoveryFile::abandoned(folder.path());
        QCOMPARE(files.size(), 1U);
        QCOMPARE(files[0]->read().pack.levels[0]->name, "Half a na");
        QCOMPARE(files[0]->read().texts.at(0).text, "#.#\n");
    }

    void aCrashOnAnotherComputerIsOfferedButARunningEditorsWorkIsNot() {
        const QTemporaryDir folder;
        writeFiles(folder.path(),
                   {{"a.recovery", fixture("recovery/version-1.recovery")},
                    {"a.recovery.lock", "4242\nsnakegarden\nROOM-7-PC\n0123456789abcdef\n\n"}});
        const std::shared_ptr<RecoveryFile> running = RecoveryFile::fresh(folder.path());
        running->write({.pack = {.levels = {walledGarden()}}});

        const auto files = RecoveryFile::abandoned(folder.path());
        QCOMPARE(files.size(), 1U);
        QCOMPARE(files[0]->path(), folder.filePath("a.recovery"));
    }
};

const bool recoveryTestKnown = registerTest<RecoveryTest>(__FILE__);

} // namespace garden

#include "recovery_test.moc"
