#include "editor/base/job.h"
#include "tests/support/testing.h"

#include <QSignalSpy>
#include <atomic>

namespace garden {

class JobTest : public QObject {
    Q_OBJECT
private slots:
    void theResultArrivesOnTheCallersThread() {
        Job job;
        const QSignalSpy steps(&job, &Job::progressed);
        QThread* worker = nullptr;
        job.start(
            [](const Progress& progress) {
                progress.stage(1, 2).saying("%1 of %2").step(1, 2);
                return QThread::currentThread();
            },
            [&](QThread* thread) {
                QCOMPARE(QThread::currentThread(), qApp->thread());
                worker = thread;
            });
        QVERIFY(job.isRunning());
        QTRY_VERIFY(!job.isRunning());
        QVERIFY(worker != nullptr && worker != QThread::currentThread());
        QCOMPARE(steps.value(0), (QVariantList{Job::progressSteps * 3 / 4, "1 of 2"}));
    }

    void newWorkCancelsTheOldAndComesAfterIt() {
        Job job;
        QStringList begun;
        QStringList delivered;
        const auto deliver = [&](const QString& result) { delivered << result; };
        job.start(
            [&](const Progress& progress) {
                begun << "endless";
                while (!progress.isCancelled())
                    QThread::msleep(1);
                return "endless";
            },
            deliver);
        job.start([&](const Progress&) { begun << "deaf"; });
        job.start([&](const Progress&) { return (begun << "last").last(); }, deliver);
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(begun, (QStringList{"endless", "deaf", "last"}));
        QCOMPARE(delivered, QStringList{"last"});
    }

    void aFailureIsToldAndADyingJobWaits() {
        std::atomic<bool> hasEnded = false;
        {
            Job job;
            const QSignalSpy failures(&job, &Job::failed);
            job.start([](const Progress&) { throw FileError(verbatim("full")); });
            QTRY_COMPARE(failures.value(0), QVariantList{"full"});
            job.start([](const Progress&) { throw std::bad_alloc(); });
            QTRY_COMPARE(failures.size(), 2);
            job.start([&](const Progress& progress) {
                while (!progress.isCancelled())
                    QThread::msleep(1);
                hasEnded = true;
            });
        }
        QVERIFY(hasEnded);
    }

    void parallelWorkMayNest() {
        for (const int threads : {1, 2, 8}) {
            std::atomic<int> sum = 0;
            forEachInParallel(
                10,
                [&](int tens) {
                    forEachInParallel(
                        10, [&](int units) { sum += 10 * tens + units; }, threads);
                },
                threads);
            QCOMPARE(sum.load(), 4950);
        }
    }
};

const bool jobTestKnown = registerTest<JobTest>(__FILE__);

} // namespace garden

#include "job_test.moc"
