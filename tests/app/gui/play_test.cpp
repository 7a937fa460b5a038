#include "tests/app/gui/teacher.h"
#include "tests/support/testing.h"

namespace garden {
namespace {

class PaintWatcher : public QObject {
public:
    QRegion painted;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            painted += static_cast<QPaintEvent*>(event)->region();
        return false;
    }
};

/// Plays the pack as far as the "Level 2!" banner.
void winTheFirstLevel(Teacher& teacher) {
    teacher.document().editLevel("Set up", [](Level& level) {
        level.rules = {.goal = 1, .firstApple = FirstApple::at({6, 6})};
    });
    teacher.key(Qt::Key_F5, Qt::ShiftModifier);
    QCOMPARE(teacher.textOf("cardHeadline"), "My levels");
    teacher.clickOn("proceed");
    teacher.wait(250);
    QCOMPARE(teacher.textOf("cardHeadline"), "Level 2!");
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT
private slots:
    void keysSteerRightAfterClickingPlay() {
        Teacher teacher;
        teacher.clickOn("levelHint");
        teacher.clickOn("playLevelButton");
        teacher.key(Qt::Key_Up);
        teacher.key(Qt::Key_Left);
        teacher.wait(500);
        teacher.key(Qt::Key_Space);
        QCOMPARE(teacher.game().head(), (Cell{4, 5}));
        QVERIFY(teacher.game().isPlaying() && !teacher.play().isPaused());
    }

    void aCrashIsMarkedAndChangesNothing() {
        Teacher teacher;
        teacher.click({8, 6});
        const Pack before = teacher.document().pack();
        teacher.key(Qt::Key_Space);
        teacher.click({3, 3});
        teacher.wait(750);
        QCOMPARE(teacher.textOf("cardHeadline"), "Hit a wall!");
        QCOMPARE(teacher.board().scene().at({8, 6}).mark, Mark::Crash);
        QCOMPARE(teacher.textOf("score") + teacher.textOf("length"), "Apples 0/5Length 3");
        teacher.key(Qt::Key_Space);
        QCOMPARE(teacher.game().tick(), 0);
        teacher.key(Qt::Key_Escape);
        QVERIFY(!teacher.play().isActive() && teacher.document().pack() == before);
        QCOMPARE(teacher.document().history().count(), 1);
    }

    void aPauseIsCompensatedAndTakesNoTurns() {
        Teacher teacher;
        teacher.key(Qt::Key_F5);
        teacher.wait(150);
        teacher.key(Qt::Key_P);
        teacher.key(Qt::Key_Up);
        teacher.wait(60'000);
        teacher.key(Qt::Key_P);
        teacher.wait(99);
        QCOMPARE(teacher.game().tick(), 0);
        teacher.wait(1);
        QCOMPARE(teacher.game().head(), (Cell{6, 6}));
    }

    void anotherApplicationPauses() {
        Teacher teacher;
        teacher.key(Qt::Key_F5);
        emit qGuiApp->applicationStateChanged(Qt::ApplicationInactive);
        VERIFY_CONTAINS(teacher.textOf("playStrip"), "Paused");
    }

    void aDialogDuringTheBannerLeavesOneNormalBeat() {
        Teacher teacher;
        winTheFirstLevel(teacher);
        teacher.wait(400);
        teacher.expectDialog([](QDialog& dialog) { dialog.reject(); });
        teacher.key(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(teacher.play().isPaused());
        teacher.key(Qt::Key_Space);
        teacher.wait(600);
        teacher.key(Qt::Key_Up);
        teacher.wait(499);
        QCOMPARE(teacher.game().head(), (Cell{5, 5}));
        QCOMPARE(teacher.level().name, "Pillars");
        QCOMPARE(teacher.textOf("total"), "Total 1");
    }

    void lettersWorkWithCapsLockAndInRussian() {
        for (const QString keys : {"WASP", "цфыз"}) {
            Teacher teacher;
            teacher.key(Qt::Key_Space);
            for (const QChar letter : keys) {
                teacher.type(letter);
                teacher.wait(250);
            }
            QCOMPARE(teacher.game().head(), (Cell{4, 6}));
            QVERIFY(teacher.play().isPaused());
        }
    }

    void keysGoByTheirPlaceOnFrenchGreekAndUkrainianKeyboards() {
#if defined(Q_OS_MACOS)
        const std::array codes{19U, 13U, 0U, 1U, 35U};
#elif defined(Q_OS_WIN)
        const std::array codes{3U, 17U, 30U, 31U, 25U};
#else
        const std::array codes{11U, 25U, 38U, 39U, 33U};
#endif
        // In the places of 2, W, A, S and P.
        for (const QString keys : {"ézqsp", "2ςασπ", "2цфіз"}) {
            Teacher teacher;
            const auto press = [&](int index) {
                QKeyEvent event(QEvent::KeyPress, keys[index].toUpper().unicode(), {}, codes[index],
                                codes[index], 0, keys[index]);
                QCoreApplication::sendEvent(&teacher.board(), &event);
            };
            teacher.key(Qt::Key_1);
            press(0);
            QCOMPARE(teacher.window().workspace().tools.brush().tile, Tile::Wall);
            teacher.key(Qt::Key_Space);
            for (int index = 1; index < keys.size(); ++index) {
                press(index);
                teacher.wait(250);
            }
            QCOMPARE(teacher.game().head(), (Cell{4, 6}));
            QVERIFY(teacher.play().isPaused());
        }
    }

    void aTickRepaintsOnlyWhatChanged() {
        Teacher teacher;
        teacher.key(Qt::Key_Space);
        PaintWatcher watcher;
        teacher.board().installEventFilter(&watcher);
        teacher.wait(250);
        QTRY_VERIFY(!watcher.painted.isEmpty());
        const BoardGeometry geometry = teacher.board().boardGeometry();
        QCOMPARE(watcher.painted, QRegion((geometry.cellRect({3, 6}) | geometry.cellRect({6, 6})).toRect()));
    }

    void theRealTimerDrivesTheGame() {
        Teacher teacher;
        QElapsedTimer clock;
        clock.start();
        teacher.play().setClock([&] { return Time(clock.nsecsElapsed() / 1000); });
        teacher.document().editLevel("Set up", [](Level& level) { level.rules.gapMs = 20; });
        teacher.key(Qt::Key_Space);
        // A busy machine may stall the game, which pauses it.
        QVERIFY(QTest::qWaitFor(
            [&] {
                if (teacher.play().isPaused())
                    teacher.key(Qt::Key_P);
                return !teacher.game().isPlaying();
            },
            30'000));
        QCOMPARE(teacher.game().tick(), 11);
        teacher.key(Qt::Key_Escape);
    }
};

const bool playTestKnown = registerTest<PlayTest>(__FILE__);

} // namespace garden

#include "play_test.moc"
