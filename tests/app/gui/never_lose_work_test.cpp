#include "editor/base/disk.h"
#include "editor/document/file_watch.h"
#include "editor/document/recovery_keeper.h"
#include "editor/packs/level_text.h"
#include "editor/packs/pack_file.h"
#include "tests/app/gui/teacher.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QLockFile>
#include <QMenu>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>

namespace garden {
namespace {

Pack gardenCalled(const std::string& name) {
    Level level = walledGarden();
    level.name = name;
    return {.levels = {level}};
}

QString openSharedPack(Teacher& teacher) {
    QString path = teacher.path("shared.snakepack");
    writeFile(path, packFileBytes(gardenCalled("Ours")));
    teacher.expectFileDialog(path);
    teacher.choose("open");
    return path;
}

QStringList entriesOf(const QString& folder, const QString& pattern = "*") {
    return QDir(folder).entryList({pattern}, QDir::Files);
}

/// What a crash at this moment would leave.
Pack keptPack(const QString& folder) {
    const QStringList names = entriesOf(folder, "*.recovery");
    return names.size() == 1 ? RecoveryFile(folder + '/' + names.first()).read().pack : Pack();
}

#ifdef Q_OS_WIN
constexpr const char* editorsRecoveryFolder = "settings/recovery";
constexpr const char* editorsSettingsFile = "settings/snakegarden/snakegarden.ini";

/// The real program, as a portable copy in `home`. No variable would keep it out of the user's registry.
void startEditor(QProcess& editor, const QString& home, const QStringList& files) {
    makeFolder(home + "/settings");
    QFile::copy(GARDEN_BIN_DIR "/snakegarden.exe", home + "/snakegarden.exe");
    editor.start(home + "/snakegarden.exe", files);
}
#else
constexpr const char* editorsRecoveryFolder = "data/snakegarden/snakegarden/recovery";
constexpr const char* editorsSettingsFile = "config/snakegarden/snakegarden.conf";

/// The real program, with its settings and data in `home`.
void startEditor(QProcess& editor, const QString& home, const QStringList& files) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", home + "/data");
    environment.insert("XDG_CONFIG_HOME", home + "/config");
    editor.setProcessEnvironment(environment);
    editor.start(GARDEN_BIN_DIR "/snakegarden", files);
}
#endif

qint64 holderOfLock(const QString& folder) {
    qint64 process = 0;
    QLockFile(folder + '/' + entriesOf(folder, "*.lock").value(0)).getLockInfo(&process, nullptr, nullptr);
    return process;
}

} // namespace

class NeverLoseWorkTest : public QObject {
    Q_OBJECT
private slots:
    void editsAreKeptUntilTheyAreSavedOrGivenUp() {
        const QTemporaryDir folder;
        {
            Teacher teacher;
            teacher.window().files().keepRecoveryIn(folder.path());
            openSharedPack(teacher);
            teacher.click({3, 3});
            QTRY_VERIFY(keptPack(folder.path()) == teacher.document().pack());
            teacher.choose("save");
            QTRY_COMPARE(entriesOf(folder.path()), QStringList());

            // A stroke counts before the button is let go.
            teacher.press({4, 4});
            QTRY_COMPARE(keptPack(folder.path()).levelCount(), 1);
            QCOMPARE(keptPack(folder.path()).levels[0]->grid.at({4, 4}), Tile::Wall);
            teacher.release({4, 4});
            teacher.expectMessage("discard");
            teacher.choose("quit");
        }
        QCOMPARE(entriesOf(folder.path()), QStringList());
    }

    void steadyEditingDoesNotPutTheCopyOff() {
        const QTemporaryDir folder;
        PackDocument document;
        const Origin origin;
        const RecoveryKeeper keeper(document, origin, folder.path());
        QVERIFY(QTest::qWaitFor([&] {
            document.editLevel("Goal", [](Level& level) { ++level.rules.goal; });
            return !keptPack(folder.path()).levels.empty();
        }));
        QTRY_VERIFY(keptPack(folder.path()) == document.pack());
    }

    void aKilledEditorsWorkIsOfferedButARunningOnesIsNot() {
        const QTemporaryDir home;
        const QString folder = home.filePath(editorsRecoveryFolder);
        const QString path = home.filePath("Сад.snakepack");
        writeFile(path, fixture("packs/version-1.snakepack"));
        QProcess editor;
        startEditor(editor, home.path(), {path});
        // Nothing can click in that process, but a pack whose file goes away is unsaved work too.
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(home.filePath(editorsSettingsFile)), 30'000);
        QVERIFY(QFile::remove(path));
        QTRY_COMPARE_WITH_TIMEOUT(entriesOf(folder, "*.recovery").size(), 1, 30'000);

        Teacher teacher;
        FileController& files = teacher.window().files();
        files.keepRecoveryIn(folder);
        files.offerRecovery();
        QVERIFY(!files.canRecover());
        editor.kill();
        QVERIFY(editor.waitForFinished());

        // The next start holds the file while it asks, and a second kill loses nothing.
        startEditor(editor, home.path(), {});
        QVERIFY(editor.waitForStarted());
        QTRY_COMPARE_WITH_TIMEOUT(holderOfLock(folder), editor.processId(), 30'000);
        editor.kill();
        QVERIFY(editor.waitForFinished());

        teacher.expectMessage("later");
        files.offerRecovery();
        VERIFY_CONTAINS(teacher.lastMessage(), "Сад.snakepack");
        teacher.settle();
        teacher.expectMessage("recover");
        teacher.choose("recover");
        QVERIFY(teacher.document().pack() == readPackFile(fixture("packs/version-1.snakepack")).pack);
        QVERIFY(teacher.window().isWindowModified() && !files.canRecover());
        QVERIFY(keptPack(folder) == teacher.document().pack());
        teacher.choose("save");
        QVERIFY(readPackFile(readFile(path)).pack == teacher.document().pack());
        QTRY_COMPARE(entriesOf(folder), QStringList());
    }

    void recoveredWorkKnowsThatItsFileHasMovedOn() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.snakepack");
        writeFile(path, packFileBytes(gardenCalled("Old")));
        {
            Teacher first;
            first.window().files().keepRecoveryIn(folder.filePath("kept"));
            first.window().files().open({path});
            first.clickOn("addLevelButton");
            first.click({3, 3});
        }
        writeFile(path, packFileBytes(gardenCalled("Theirs")));
        Teacher teacher;
        teacher.window().files().keepRecoveryIn(folder.filePath("kept"));
        teacher.expectMessage("recover");
        teacher.expectMessage("keep");
        teacher.choose("recover");
        QCOMPARE(teacher.document().levelIndex(), 1);
        QCOMPARE(teacher.level().grid.at({3, 3}), Tile::Wall);
        teacher.expectMessage("cancel");
        teacher.choose("save");
        QCOMPARE(readFile(path), packFileBytes(gardenCalled("Theirs")));
    }

    void storedDamagedAndHalfWrittenRecoveryFiles() {
        Teacher teacher;
        const QString folder = teacher.path("kept");
        makeFolder(folder);
        teacher.window().files().keepRecoveryIn(folder);
        writeFile(folder + "/a.recovery.Xy12ab", "{");
        writeFile(folder + "/b.recovery", fixture("recovery/version-1.recovery").left(150));
        teacher.expectMessage("discard");
        teacher.choose("recover");
        VERIFY_CONTAINS(teacher.lastMessage(), "could not be recovered");
        QCOMPARE(entriesOf(folder), QStringList());

        writeFile(folder + "/c.recovery", fixture("recovery/version-1.recovery"));
        const UnsavedWork work = RecoveryFile(folder + "/c.recovery").read();
        QVERIFY(work.origin.isPackFile && work.levelIndex == 1 &&
                work.origin.fingerprint == fingerprintOf("a"));
        teacher.expectMessage("discard");
        teacher.choose("recover");
        VERIFY_CONTAINS(teacher.lastMessage(), "\"Spring.snakepack\"");
        VERIFY_CONTAINS(teacher.lastMessage(), "Level 2 \"Second\"");
        QCOMPARE(entriesOf(folder), QStringList());
    }

    void afterTwoCrashesBothCopiesAreMentioned() {
        Teacher teacher;
        writeFiles(teacher.path("kept"), {{"a.recovery", fixture("recovery/version-1.recovery")},
                                          {"b.recovery", fixture("recovery/version-2.recovery")}});
        teacher.window().files().keepRecoveryIn(teacher.path("kept"));
        teacher.expectMessage("recover");
        teacher.choose("recover");
        VERIFY_CONTAINS(teacher.lastMessage(), "One more copy");
        VERIFY_CONTAINS(teacher.textOf("fileNotice"), "One more copy");
        QVERIFY(teacher.window().files().canRecover());
    }

    void aRecoveryFolderThatCannotBeWrittenIsMentioned() {
        Teacher teacher;
        writeFile(teacher.path("file"), "in the way");
        teacher.window().files().keepRecoveryIn(teacher.path("file/kept"));
        teacher.click({3, 3});
        QTRY_VERIFY(teacher.window().findChild<QWidget*>("fileNotice"));
        VERIFY_CONTAINS(teacher.textOf("fileNotice"), "save often");
    }

    void anUneditedFileFollowsTheDisk() {
        Teacher teacher;
        const QString path = openSharedPack(teacher);
        writeFile(path, packFileBytes(gardenCalled("Replaced")));
        QTRY_COMPARE(teacher.level().name, "Replaced");
        QVERIFY(!teacher.window().isWindowModified());

        QFile inPlace(path);
        QVERIFY(inPlace.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        const QByteArray bytes = packFileBytes(gardenCalled("Slow"));
        inPlace.write(bytes.left(99));
        QTRY_VERIFY(teacher.textOf("fileNotice").contains("not loaded"));
        QCOMPARE(teacher.level().name, "Replaced");
        inPlace.write(bytes.mid(99));
        inPlace.close();
        QTRY_COMPARE(teacher.level().name, "Slow");

        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(teacher.window().isWindowModified());
        writeFile(path, bytes);
        QTRY_VERIFY(!teacher.window().isWindowModified());
    }

    void anEditedFileAsksAndUndoBringsTheEditsBack() {
        Teacher teacher;
        const QString path = openSharedPack(teacher);
        teacher.click({3, 3});
        const Pack mine = teacher.document().pack();
        teacher.expectMessage("keep");
        writeFile(path, packFileBytes(gardenCalled("Theirs")));
        teacher.settle();
        QVERIFY(teacher.document().pack() == mine);

        teacher.expectMessage("reload");
        writeFile(path, packFileBytes(gardenCalled("Theirs again")));
        teacher.settle();
        QVERIFY(teacher.level().name == "Theirs again" && !teacher.window().isWindowModified());
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(teacher.document().pack() == mine && teacher.window().isWindowModified());
    }

    void saveNeverSilentlyOverwritesAChange() {
        Teacher teacher;
        FileController& files = teacher.window().files();
        QString path = openSharedPack(teacher);
        const QByteArray theirs = packFileBytes(gardenCalled("Hers"));
        teacher.click({3, 3});
        // Saved at once, before any notice of the change, which has the old size too.
        writeFile(path, theirs);
        teacher.expectMessage("saveAs");
        teacher.expectFileDialog(teacher.path("mine.snakepack"));
        QVERIFY(files.save());
        QCOMPARE(readFile(path), theirs);

        path = teacher.path("mine.snakepack");
        writeFile(path, theirs);
        teacher.expectMessage("replace");
        QVERIFY(files.save());
        QCOMPARE(readFile(path), packFileBytes(teacher.document().pack()));
        QVERIFY(files.save());
    }

    void exportingOverTheOpenedFileIsNobodyElsesChange() {
        Teacher teacher;
        const QString path = teacher.path("a.txt");
        writeFile(path, levelText(Grid()));
        teacher.window().files().open({path});
        teacher.click({3, 3});
        teacher.expectFileDialog(path);
        teacher.expectMessage("replace");
        teacher.expectMessage("ok");
        teacher.exportAs("text");
        QCOMPARE(readFile(path), levelText(teacher.level().grid));
        QTest::qWait(500);
        QCOMPARE(teacher.document().history().count(), 1);
        QVERIFY(teacher.window().isWindowModified());
    }
};

const bool neverLoseWorkTestKnown = registerTest<NeverLoseWorkTest>(__FILE__);

} // namespace garden

#include "never_lose_work_test.moc"
