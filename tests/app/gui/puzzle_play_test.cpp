#include "editor/doctor/doctor_messages.h"
#include "tests/app/gui/teacher.h"

#include <QComboBox>
#include <QKeyEvent>

namespace garden {
namespace {

/// At the shipped puzzle with this number, once the Doctor has judged it.
void openPuzzle(Teacher& teacher, int number) {
    teacher.choose("example-puzzles");
    teacher.document().selectLevel(number - 1);
    teacher.verdict();
}

void pressArrows(Teacher& teacher, const std::string& moves) {
    for (const char move : moves)
        teacher.key(std::array{Qt::Key_Right, Qt::Key_Down, Qt::Key_Left,
                               Qt::Key_Up}[static_cast<int>(*headingFromLetter(move))]);
}

const std::string& solutionOf(Teacher& teacher) {
    return teacher.window().workspace().doctor.current()->solution->moves;
}

std::size_t stepsDrawn(Teacher& teacher) {
    return BoardOverlay::of(teacher.window().workspace(), teacher.board().scene()).way.size();
}

} // namespace

class PuzzlePlayTest : public QObject {
    Q_OBJECT
private slots:
    void everyShippedPuzzleIsWonWithThreeStars() {
        Teacher teacher;
        openPuzzle(teacher, 1);
        teacher.choose("playPack");
        teacher.key(Qt::Key_Space);
        for (int index = 0; index < 12; ++index) {
            QCOMPARE(teacher.document().levelIndex(), index);
            pressArrows(teacher, solutionOf(teacher));
            QCOMPARE(teacher.textOf("cardHeadline"), "Solved!");
            QCOMPARE(teacher.find("cardStars").accessibleName(), "Stars: 3");
            // The next puzzle's first move does not have to wait for its banner to go.
            teacher.key(Qt::Key_Return);
            teacher.verdict();
        }
        QCOMPARE(teacher.textOf("cardHeadline"), "You won every level!");
        QVERIFY(!teacher.textOf("cardDetail").contains("full"));
    }

    void movesParAndStarsFollowThePlay() {
        Teacher teacher;
        openPuzzle(teacher, 1);
        teacher.key(Qt::Key_Space);
        teacher.wait(5000);
        VERIFY_CONTAINS(teacher.textOf("playStrip"), "moves only when you steer");
        QVERIFY(teacher.find("puzzleHint").isVisible() && teacher.board().boardGeometry().cellSize() >= 40);
        pressArrows(teacher, "DRURR");
        QKeyEvent held(QEvent::KeyPress, Qt::Key_Right, Qt::NoModifier, {}, true);
        QCoreApplication::sendEvent(&teacher.board(), &held);
        QCOMPARE(teacher.textOf("moves") + ' ' + teacher.textOf("playPar"), "Moves 5 Par 19");
        QVERIFY(teacher.find("yourMove").isVisible() && !teacher.find("playStrip").isVisible());
        pressArrows(teacher, "RRRRRRR");
        QCOMPARE(teacher.textOf("cardHeadline"), "Hit a wall!");
        teacher.clickOn("takeBack");
        teacher.key(Qt::Key_Backspace);
        pressArrows(teacher, solutionOf(teacher).substr(8));
        QCOMPARE(teacher.textOf("cardReason"), "Moves 21 · Par 19");
        QCOMPARE(teacher.find("cardStars").accessibleName(), "Stars: 2");
        QVERIFY(!teacher.find("moveOn").isVisible());
    }

    void theVerdictAndParFollowEachEdit() {
        Teacher teacher;
        teacher.key(Qt::Key_6);
        teacher.click({9, 6});
        QCOMPARE(teacher.verdict(), Verdict::Fair);
        QCOMPARE(teacher.textOf("par"), "Par 4");
        QVERIFY(teacher.find("noPlanning").isVisible());
        teacher.click({15, 2});
        teacher.key(Qt::Key_2);
        teacher.click({14, 2});
        teacher.verdict();
        QCOMPARE(teacher.textOf("verdict"), "Can be won in 14 moves");
        QCOMPARE(teacher.board().scene().at({15, 2}).mark, Mark::None);
        teacher.key(Qt::Key_6);
        teacher.click({3, 3});
        QCOMPARE(teacher.verdict(), Verdict::Unfair);
        VERIFY_CONTAINS(teacher.find("finding-uneatable-apple").accessibleName(),
                        "cannot get to number 3 at column 3, row 3");
        teacher.clickOn("why-uneatable-apple");
        teacher.wait(20'000);
        VERIFY_CONTAINS(teacher.textOf("cardDetail"), "no way to number 3");
        teacher.key(Qt::Key_Escape);
        teacher.clickOn("cure");
        QCOMPARE(teacher.level().apples[1], (Cell{15, 3}));
        QCOMPARE(teacher.verdict(), Verdict::Fair);
    }

    void watchItWinPlaysTheWayThatIsDrawn() {
        Teacher teacher;
        openPuzzle(teacher, 3);
        QCOMPARE(stepsDrawn(teacher), 0U);
        teacher.clickOn("showWay");
        QCOMPARE(stepsDrawn(teacher), 32U);
        teacher.key(Qt::Key_F5, Qt::ControlModifier);
        teacher.wait(500);
        QCOMPARE(stepsDrawn(teacher), 30U);
        teacher.wait(20'000);
        QVERIFY(teacher.game().state() == GameState::Won && teacher.game().tick() == 32);
        teacher.key(Qt::Key_Space);
        QCOMPARE(stepsDrawn(teacher), 0U);
    }

    void stretchesAlongOneRowTakeDifferentLanes() {
        const Level puzzle{.apples = {{9, 6}, {9, 2}, {2, 2}, {2, 6}, {12, 6}}};
        const std::vector<WayStep> way = stepsOfWay(Game(puzzle, 1), "RRRRUUUULLLLLLLDDDDRRRRRRRRRR");
        QCOMPARE(way.back().eaten, 4);
        QVERIFY(way.back().lane != way.front().lane);
    }

    void theProjectorOffersTheTemptingWayAndHidesNoApple() {
        Teacher teacher;
        openPuzzle(teacher, 4);
        teacher.key(Qt::Key_F11);
        teacher.clickOn("touchWatch");
        auto& ways = teacher.find<QMenu>("touchWays");
        QVERIFY(ways.isVisible() && !teacher.play().isActive());
        QTest::mouseClick(&ways, Qt::LeftButton, {}, ways.actionGeometry(ways.actions().first()).center());
        VERIFY_CONTAINS(teacher.textOf("playStrip"), "quickest way");
        teacher.clickOn("touchStop");
        teacher.document().editLevel("Open", [](Level& level) {
            level = {.rules = level.rules, .apples = {{8, 1}, {8, 12}}};
        });
        teacher.clickOn("touchPlay");
        QVERIFY(teacher.find("playStrip").isVisible());
        for (const Cell apple : teacher.level().apples)
            QVERIFY(!teacher.find("playStrip")
                         .geometry()
                         .contains(teacher.board().boardGeometry().cellRect(apple).center().toPoint()));
    }

    void aPlannedFixSaysThatThePuzzleCanThenBeWon() {
        QCOMPARE(describeVerdict({.apples = {{9, 6}}}, {.verdict = Verdict::Fair}), "Can be won");
    }

    void anotherLevelCanBeChosenWhileTheWayIsWatched() {
        Teacher teacher;
        openPuzzle(teacher, 2);
        teacher.clickOn("showWay");
        teacher.key(Qt::Key_F5, Qt::ControlModifier);
        teacher.wait(6000);
        teacher.clickLevel(0);
        QCOMPARE(stepsDrawn(teacher), 19U);
    }

    void theTemptingWayLosesAndCanBeTriedAgain() {
        Teacher teacher;
        openPuzzle(teacher, 4);
        VERIFY_CONTAINS(teacher.find("planning").accessibleName(), "stuck after number 1");
        const std::string solution = solutionOf(teacher);
        teacher.clickOn("showTemptingWay");
        VERIFY_CONTAINS(teacher.textOf("playStrip"), "quickest way");
        teacher.wait(20'000);
        QVERIFY(teacher.game().hasCrashed() && teacher.textOf("cardHeadline") == "Stuck!");
        teacher.clickOn("proceed");
        pressArrows(teacher, solution);
        QCOMPARE(teacher.textOf("cardHeadline"), "Solved!");
    }

    void theProjectorsSteeringSaysSoAndStaysThere() {
        Teacher teacher;
        teacher.key(Qt::Key_F11);
        teacher.key(Qt::Key_F5);
        auto& speed = teacher.find<QComboBox>("playSpeed");
        speed.setCurrentIndex(0);
        emit speed.activated(0);
        teacher.wait(5000);
        QCOMPARE(teacher.textOf("playStrip"), "The snake moves only when you steer.");
        teacher.clickOn("steerUp");
        teacher.clickOn("steerUp");
        teacher.clickOn("touchTakeBack");
        QCOMPARE(teacher.game().head(), (Cell{5, 5}));
        teacher.key(Qt::Key_F11);
        QVERIFY(teacher.play().isPaused());
        teacher.key(Qt::Key_F5);
        teacher.wait(500);
        QCOMPARE(teacher.game().tick(), 2);
    }
};

const bool puzzlePlayTestKnown = registerTest<PuzzlePlayTest>(__FILE__);

} // namespace garden

#include "puzzle_play_test.moc"
