#include "editor/base/disk.h"
#include "editor/packs/pack_file.h"
#include "tests/app/gui/teacher.h"

#include <QAbstractEventDispatcher>
#include <QMutex>
#include <QSet>
#include <QThread>

#include <typeinfo>

/// Qt's table of hooks for debugging tools. Its layout is fixed, but its header is not installed everywhere.
extern Q_CORE_EXPORT quintptr qtHookData[];

namespace garden {

/// Lists the timers that run on the main thread. The event dispatcher tells them only object by object, and
/// most of our timers have no parent through which to find them, so this has Qt report each new object.
class TimerFinder {
public:
    TimerFinder() {
        current = this;
        qtHookData[objectAddedHook] = reinterpret_cast<quintptr>(&noteAdded);
        qtHookData[objectRemovedHook] = reinterpret_cast<quintptr>(&noteRemoved);
    }
    ~TimerFinder() { qtHookData[objectAddedHook] = qtHookData[objectRemovedHook] = 0; }

    /// Such as "QTimer every 1000 ms". It leaves out the Teacher's timer, and the two with which Qt empties
    /// its caches of pictures and fonts.
    QString running() {
        const QMutexLocker lock(&m_mutex);
        QStringList timers;
        for (QObject* object : std::as_const(m_objects)) {
            for (const auto& timer : QAbstractEventDispatcher::instance()->registeredTimers(object)) {
                const QString type = typeid(*object).name();
                if (object->objectName() != "dialogWatch" && !type.contains("QPMCache") &&
                    !type.contains("QFontCache"))
                    timers << QString("%1 every %2 ms").arg(type).arg(timer.interval);
            }
        }
        return timers.join(", ");
    }

private:
    static void noteAdded(QObject* object) {
        const QMutexLocker lock(&current->m_mutex);
        if (QThread::currentThreadId() == current->m_mainThread)
            current->m_objects.insert(object);
    }
    static void noteRemoved(QObject* object) {
        const QMutexLocker lock(&current->m_mutex);
        current->m_objects.remove(object);
    }

    static constexpr int objectAddedHook = 3;
    static constexpr int objectRemovedHook = 4;
    static inline TimerFinder* current = nullptr;
    const Qt::HANDLE m_mainThread = QThread::currentThreadId();
    QMutex m_mutex;
    QSet<QObject*> m_objects{QCoreApplication::instance()};
};

/// A window at rest must not wake the processor. QTRY_COMPARE lets a timer that fires once run out, such as
/// the delay before a recovery copy. One that repeats is always there, whatever its interval.
class IdleTest : public QObject {
    Q_OBJECT
private slots:
    void evenASlowTimerWithNoParentIsFound() {
        QTimer timer;
        timer.start(std::chrono::hours(1));
        VERIFY_CONTAINS(m_timers.running(), "every 3600000 ms");
    }

    void noTimerRunsAfterLaunchOrAfterAnEdit() {
        Teacher teacher;
        teacher.window().files().keepRecoveryIn(teacher.path("recovery"));
        teacher.verdict();
        QTRY_COMPARE(m_timers.running(), "");

        // Now a file is watched, and a recovery copy is kept.
        writeFile(teacher.path("a.snakepack"), packFileBytes({.levels = {walledGarden()}}));
        teacher.window().files().open({teacher.path("a.snakepack")});
        teacher.click({8, 3});
        teacher.verdict();
        QTRY_COMPARE(m_timers.running(), "");
        teacher.choose("save");
        QTRY_COMPARE(m_timers.running(), "");
    }

    void noTimerRunsInALongPauseOrAfterPlay() {
        Teacher teacher;
        teacher.key(Qt::Key_F5);
        teacher.wait(300);
        teacher.key(Qt::Key_P);
        teacher.wait(4000);
        QTRY_COMPARE(m_timers.running(), "");
        teacher.key(Qt::Key_P);
        teacher.wait(60'000);
        QVERIFY(!teacher.play().session()->canPause());
        QTRY_COMPARE(m_timers.running(), "");
        teacher.key(Qt::Key_Escape);
        QTRY_COMPARE(m_timers.running(), "");
    }

    void noTimerRunsOnAnyPageOfTheProjector() {
        Teacher teacher;
        teacher.key(Qt::Key_F11);
        for (const char* page : {"projectVariables", "projectClock", "projectLetters"}) {
            teacher.clickOn(page);
            QTRY_COMPARE(m_timers.running(), "");
        }
    }

private:
    TimerFinder m_timers;
};

const bool idleTestKnown = registerTest<IdleTest>(__FILE__);

} // namespace garden

#include "idle_test.moc"
