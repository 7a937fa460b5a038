#include "editor/base/disk.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

bool renamesAreRefused = false;

} // namespace

/// Stands in for the system's, so that a test can play a sync client that holds the file.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int rename(const char* from, const char* to) noexcept {
    if (!renamesAreRefused)
        return renameat(AT_FDCWD, from, AT_FDCWD, to);
    errno = EBUSY;
    return -1;
}

namespace garden {

class PosixWritingTest : public QObject {
    Q_OBJECT
private slots:
    void aFullDiskLeavesTheOldFile() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a"), "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, SIG_IGN);
        // A small write fails only when it is flushed, and a large one at once.
        for (const int size : {2000, 200'000}) {
            const rlimit full{100, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &full);
            const QString error = errorFrom([&] { writeFile(folder.filePath("a"), QByteArray(size, 'n')); });
            setrlimit(RLIMIT_FSIZE, &usual);
            VERIFY_CONTAINS(error, "could not be written");
            VERIFY_CONTAINS(error, qt_error_string(EFBIG));
            QCOMPARE(readFile(folder.filePath("a")), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a"});
        }
    }

    void aDiskThatFillsUpMidwayLeavesEveryFileAsItWas() {
        const QTemporaryDir folder;
        const auto failureOf = [&](const QString& below) {
            const QDir target(folder.filePath(below));
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            std::signal(SIGXFSZ, SIG_IGN);
            const rlimit full{100, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &full);
            QString error = errorFrom([&] {
                writeAllOrNone({{target.filePath("a"), "new"},
                                {target.filePath("b"), "new"},
                                {target.filePath("c"), QByteArray(200, 'n')}},
                               target.path());
            });
            setrlimit(RLIMIT_FSIZE, &usual);
            return error;
        };
        writeFile(folder.filePath("a"), "old");
        VERIFY_CONTAINS(failureOf("."), "c: It could not be written");
        VERIFY_CONTAINS(failureOf("new/deeper"), "c: It could not be written");
        QCOMPARE(readFile(folder.filePath("a")), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"a"});

        // This one is too large to be put back.
        writeFile(folder.filePath("a"), QByteArray(200, 'o'));
        VERIFY_CONTAINS(failureOf("."), "could not be put back: a.");
    }

    void aFailedRenameLeavesTheOldFile() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a"), "old");
        renamesAreRefused = true;
        const QString error = errorFrom([&] { writeFile(folder.filePath("a"), "new"); });
        renamesAreRefused = false;
        VERIFY_CONTAINS(error,
                        "could not be written: Device or resource busy. Another program may have it open");
        QCOMPARE(readFile(folder.filePath("a")), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a"});
    }

    void aKilledSaveIsWhollyOldOrWhollyNew() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a");
        const std::array versions{QByteArray(300'000, 'a'), QByteArray(200'000, 'b')};
        writeFile(path, versions[0]);
        Dice dice(1);
        for (int round = 0; round < 200; ++round) {
            const pid_t saver = fork();
            if (saver == 0) {
                for (unsigned count = 0;; ++count)
                    writeFile(path, versions[count % 2]);
            }
            QVERIFY(saver > 0);
            usleep(dice.between(0, 6000));
            kill(saver, SIGKILL);
            waitpid(saver, nullptr, 0);
            QCOMPARE(std::ranges::count(versions, readFile(path)), 1);
        }
    }
};

const bool posixWritingTestKnown = registerTest<PosixWritingTest>(__FILE__);

} // namespace garden

#include "posix_writing_test.moc"
