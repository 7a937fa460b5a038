#include "editor/base/disk.h"
#include "editor/base/job.h"
#include "editor/marking/mark_words.h"
#include "tests/support/made_up_games.h"
#include "tests/support/made_up_programs.h"
#include "tests/support/outside_programs.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QTemporaryDir>

#include <atomic>
#include <mutex>

namespace garden {

class PythonGuardsTest : public QObject {
    Q_OBJECT

private slots:
    void noGameChangesAFileOrCostsAnotherItsResult() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("best.txt"), "3");
        QMap<QString, QByteArray> games = unrulyPrograms(folder.filePath("best.txt"));
        games["is right"] = MadeUpProgram(2, KitCode::Turtle).bytes();
        const QStringList names = games.keys();
        QMap<QString, QString> said;
        std::mutex noting;
        // The slow ones only wait to be ended, so all go at once.
        forEachInParallel(
            static_cast<int>(names.size()),
            [&](int index) {
                const marking::MarkedGame game = markProgram(games.value(names[index]), KitCode::Turtle);
                const std::lock_guard lock(noting);
                said[names[index]] = lettersOf(game) + ' ' + hintFor(game);
            },
            3);
        const QString line =
            "Line " + QString::number(MadeUpProgram(0, KitCode::Turtle).lineWith("# The game starts"));
        const QString unsure = "??????????????? ";
        const QString stuck = "X???........... The game gets stuck in a loop";
        const QString stopped = unsure + "The game was stopped";
        const std::initializer_list<std::pair<const char*, QString>> expected{
            {"is right", rightLetters(2)},
            {"saves a best score", unsure + line + " uses “open”"},
            {"imports os", unsure + line + " uses “os”"},
            {"imports a part of os", unsure + line + " uses “os”"},
            {"imports by name", unsure + line + " uses “__import__”"},
            {"reaches os through random", unsure + line + " uses “_os”"},
            {"reaches os through turtle", unsure + line + " uses something"},
            {"reaches os through pygame", "uses something that Snake Garden cannot play"},
            {"imports os from turtle", unsure + line + " uses something"},
            {"climbs the classes", unsure + line + " uses “__"},
            {"climbs the frames", unsure + line + " uses “f_back”"},
            {"climbs by a format string", "uses “obj”"},
            {"hides open", "uses something that Snake Garden cannot play"},
            {"evaluates", unsure + line + " uses “eval”"},
            {"spins", stuck},
            {"spins and catches everything", stuck},
            {"counts for ever", stopped},
            {"works out one endless sum", stopped},
            {"sleeps", "X???........... The snake never moves."},
            {"prints for ever", stuck},
            {"eats memory bit by bit", stopped},
            {"eats memory at once", stopped}};
        QCOMPARE(said.size(), std::ssize(expected));
        QStringList faults;
        for (const auto& [name, words] : expected) {
            if (!said[name].contains(words))
                faults << name + (": " + said[name]);
        }
        VERIFY_NONE(faults);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"best.txt"});
        QCOMPARE(readFile(folder.filePath("best.txt")), "3");
        QCOMPARE(childProcesses(), QString());
    }

    void cancellingEndsThePython() {
        std::atomic<int> looks = 0;
        const Progress cancelled(nullptr, [&] { return !childProcesses().isEmpty() && ++looks > 10; });
        QVERIFY_THROWS_EXCEPTION(WorkStopped,
                                 marking::markPythonGame(testPython(), unrulyPrograms({})["counts for ever"],
                                                         KitCode::Turtle, cancelled));
        QCOMPARE(childProcesses(), QString());
    }

    void gameIsIsolatedInAnEmptyFolder() {
        const marking::MarkedGame game = markProgram(MadeUpProgram(0, KitCode::Turtle));
        std::unique_ptr<marking::Runner> playing = game.marks.sample->forPlay();
        const QString process = "/proc/" + childProcesses().trimmed();
        const QString folder = QFile::symLinkTarget(process + "/cwd");
        QVERIFY(QFileInfo(folder).isDir() && QDir(folder).isEmpty());
        QVERIFY(contentsOf(process + "/cmdline").split('\0').contains("-I"));
        QVERIFY(!contentsOf(process + "/environ").contains("HOME="));
        playing.reset();
        QCOMPARE(childProcesses(), QString());
        QVERIFY(!QFileInfo::exists(folder));
    }

    void brokenPythonBlamesNoPupil() {
        for (const char* program : {"/bin/false", "/no/such/python"})
            VERIFY_CONTAINS(
                errorFrom([&] { marking::markPythonGame({program}, "import turtle", KitCode::Turtle); }),
                "This Python does not start");
    }

    void hugeProgramIsNotRun() {
        const QByteArray program = "import turtle\n" + QByteArray(marking::largestProgramBytes, '#');
        QCOMPARE(marking::markPythonGame({"/no/such/python"}, program, KitCode::Turtle).kind,
                 marking::MarkedGame::Kind::Unreadable);
    }

    void findsPythonWhereSchoolsHaveIt() {
        const QTemporaryDir disk;
        const QStringList places{
            "bin/python3",
            "Windows/py.exe",
            "Local/Programs/Thonny/python.exe",
            "Local/Programs/Mu Editor/Python/python.exe",
            "Programs86/Thonny/python.exe",
            "home/Applications/Thonny.app/Contents/Frameworks/Python.framework/Versions/3.10/bin/python3.10",
            "home/Applications/Mu Editor.app/Contents/Resources/Python/bin/python3",
            "home/apps/thonny/bin/python3"};
        for (const QString& place : places) {
            makeFolder(QFileInfo(disk.filePath(place)).path());
            QVERIFY(QFile::link(testPython().program, disk.filePath(place)));
        }
        QProcessEnvironment environment;
        for (const auto& [name, folder] : {std::pair("PATH", "bin"),
                                           {"SYSTEMROOT", "Windows"},
                                           {"LOCALAPPDATA", "Local"},
                                           {"PROGRAMFILES(X86)", "Programs86"},
                                           {"HOME", "home"}})
            environment.insert(name, disk.filePath(folder));
        QCOMPARE(marking::pythonPlaces(environment).replaceInStrings(disk.path() + '/', ""), places);

        // Thonny itself would open its window.
        const QString thonny = disk.filePath("Local/Programs/Thonny/thonny.exe");
        writeFile(thonny, ("#!/bin/sh\ntouch '" + disk.filePath("opened") + "'\n").toUtf8());
        QVERIFY(QFile::setPermissions(thonny, QFile::ReadOwner | QFile::ExeOwner));
        for (const QString& picked :
             {thonny, disk.filePath("home/Applications/Mu Editor.app"), disk.filePath(places[1])})
            QCOMPARE(marking::pythonAt(picked).value_or(marking::Python()).version, testPython().version);
        QVERIFY(!QFileInfo::exists(disk.filePath("opened")));
    }

    void refusesPythonThatIsTooOldForTheGuards() {
        const QTemporaryDir disk;
        writeFile(disk.filePath("python3"), "#!/bin/sh\necho '[\"/bin/sh\", \"3.7\"]'\n");
        QVERIFY(QFile::setPermissions(disk.filePath("python3"), QFile::ReadOwner | QFile::ExeOwner));
        QVERIFY(!marking::pythonAt(disk.filePath("python3")));
        QVERIFY(!marking::pythonAt(disk.filePath("nothing")));
    }

private:
    static QByteArray contentsOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QString childProcesses() {
        QString all;
        for (const QString& process : QDir("/proc").entryList({"[0-9]*"})) {
            if (contentsOf("/proc/" + process + "/status")
                    .contains("PPid:\t" + QByteArray::number(QCoreApplication::applicationPid()) + '\n'))
                all += process + ' ';
        }
        return all;
    }
};

const bool pythonGuardsTestKnown = registerTest<PythonGuardsTest>(__FILE__);

} // namespace garden

#include "python_guards_test.moc"
