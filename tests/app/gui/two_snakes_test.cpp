#include "core/edit/starts.h"
#include "editor/doctor/fix_plan.h"
#include "editor/packs/pack_file.h"
#include "tests/app/gui/teacher.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace garden {
namespace {

/// Clicks an entry of the palette's More.
void chooseUnderMore(Teacher& teacher, const QString& name) {
    QMenu* menu = teacher.find<QToolButton>("moreTiles").menu();
    menu->popup({});
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(menu->findChild<QAction*>(name)).center());
    teacher.settle();
}

void choosePlayers(Teacher& teacher, PlayController::Players players) {
    auto& box = teacher.find<QComboBox>("players");
    QVERIFY(box.isVisible());
    box.setCurrentIndex(static_cast<int>(players));
    emit box.activated(box.currentIndex());
}

/// With no key, both heads aim at (8, 6) in the third tick.
Level faceToFace() {
    Level level = walledGarden();
    level.secondStart = {{11, 6}, Heading::Left};
    level.rules.firstApple = FirstApple::at({2, 2});
    return level;
}

Cell headOf(Teacher& teacher, Player player) {
    return teacher.game().snake(player).head();
}

} // namespace

class TwoSnakesTest : public QObject {
    Q_OBJECT
private slots:
    void oneClickAddsItOppositeAndRemovingItLeavesNoTrace() {
        Teacher teacher;
        const QByteArray before = packFileBytes(teacher.document().pack());
        chooseUnderMore(teacher, "secondSnake");
        QCOMPARE(teacher.level().secondStart, (Start{{12, 7}, Heading::Left}));
        QCOMPARE(teacher.board().scene().at({12, 7}).piece.player, Player::Second);
        teacher.verdict();
        QCOMPARE(teacher.textOf("verdict"), "Alone, each snake can always win");
        VERIFY_CONTAINS(teacher.find("balance").accessibleName(), "proved even");

        teacher.document().editLevel("Rule",
                                     [](Level& level) { level.rules.bothCrash = BothCrash::LongerWins; });
        chooseUnderMore(teacher, "removeSecond");
        QCOMPARE(packFileBytes(teacher.document().pack()), before);
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(teacher.level().isForTwo() && teacher.level().rules.bothCrash == BothCrash::LongerWins);
    }

    void eitherSnakeIsDraggedAndTurnedAndTheDoctorFollows() {
        Teacher teacher;
        chooseUnderMore(teacher, "secondSnake");
        teacher.verdict();
        teacher.drag({{13, 7}, {11, 9}});
        teacher.click({10, 9});
        QCOMPARE(teacher.level().secondStart, (Start{{10, 9}, Heading::Up}));
        teacher.verdict();
        QVERIFY(!teacher.window().workspace().doctor.current()->balance->proof);
        teacher.key(Qt::Key_2);
        teacher.drag({{5, 6}, {6, 4}});
        teacher.key(Qt::Key_T);
        QCOMPARE(teacher.level().start, (Start{{6, 4}, Heading::Down}));
        chooseUnderMore(teacher, "secondOpposite");
        QCOMPARE(teacher.level().secondStart, (Start{{11, 9}, Heading::Up}));
    }

    void withMirrorOnTheOtherSnakeStaysOpposite() {
        Teacher teacher;
        ToolController& tools = teacher.window().workspace().tools;
        tools.setMirror(Mirror::LeftRight);
        tools.setBrush(secondSnakeBrush);
        teacher.click({9, 10});
        QCOMPARE(teacher.level().secondStart, (Start{{12, 6}, Heading::Left}));
        teacher.drag({{5, 6}, {4, 4}});
        teacher.click({13, 4});
        QCOMPARE(teacher.level().start, (Start{{4, 4}, Heading::Up}));
        QCOMPARE(provingFlip(teacher.level()), Mirror::LeftRight);
        teacher.click({13, 5}, Qt::RightButton);
        QVERIFY(!teacher.level().isForTwo());
    }

    void aSelectionCarriesOnlyTheSnakeThatItWasLiftedWith() {
        Teacher teacher;
        teacher.openField(faceToFace());
        teacher.key(Qt::Key_M);
        teacher.drag({{10, 5}, {14, 7}});
        teacher.drag({{11, 6}, {11, 9}});
        QCOMPARE(teacher.level().secondStart->head, (Cell{11, 9}));
        teacher.drag({{11, 9}, {5, 7}});
        teacher.drag({{5, 7}, {5, 3}});
        QVERIFY(teacher.level().start == Start() && teacher.level().secondStart->head == (Cell{5, 3}));
        teacher.key(Qt::Key_Escape);
        teacher.key(Qt::Key_C, Qt::ControlModifier);
        teacher.key(Qt::Key_V, Qt::ControlModifier);
        teacher.settle();
        QCOMPARE(teacher.document().pack().levelCount(), 2);
        QCOMPARE(teacher.level().secondStart->head, (Cell{5, 3}));
    }

    void rulesForTwoShowAndSpreadOnlyOnLevelsForTwo() {
        Teacher teacher;
        Level two = faceToFace();
        two.rules.bothCrash = BothCrash::LongerWins;
        teacher.document().reset({.levels = {two, walledGarden(), faceToFace()}});
        teacher.choose("rulesForAll");
        const Pack& pack = teacher.document().pack();
        QVERIFY(*pack.levels[1] == walledGarden() && *pack.levels[2] == two);
        teacher.key(Qt::Key_5, Qt::ControlModifier);
        QVERIFY(!teacher.find("ruleBothCrash").isHidden() && teacher.find("ruleTurn").isHidden());
        teacher.clickLevel(1);
        QVERIFY(teacher.find("ruleBothCrash").isHidden() && !teacher.find("ruleTurn").isHidden());
    }

    void aCrashFreezesWithBothTargetsAndItsReason() {
        Teacher teacher;
        teacher.openField(faceToFace());
        teacher.key(Qt::Key_F5);
        teacher.wait(5000);
        QCOMPARE(teacher.textOf("cardHeadline"), "A draw!");
        QCOMPARE(teacher.textOf("cardReason"), "Both heads aimed at (8, 6): a draw");
        QCOMPARE(teacher.board().scene().at({8, 6}).mark, Mark::Crash);
        QVERIFY(teacher.board().scene().at({8, 6}).isTargetOf == (PerPlayer<bool>{{true, true}}));
        QVERIFY(!teacher.find("playCard")
                     .geometry()
                     .contains(teacher.board().boardGeometry().cellRect({8, 6}).center().toPoint()));

        // One tick back, a wall in Orange's way, and Blue steers clear.
        teacher.key(Qt::Key_Comma);
        teacher.click({8, 6});
        teacher.key(Qt::Key_P);
        teacher.key(Qt::Key_Up);
        teacher.wait(250);
        QCOMPARE(teacher.textOf("cardReason"), "Orange crashed into a wall at (8, 6): Blue wins");
        const Scene& scene = teacher.board().scene();
        QVERIFY(scene.at({7, 5}).isTargetOf[Player::First] && scene.at({7, 5}).mark == Mark::None);
        VERIFY_CONTAINS(teacher.textOf("cardDetail"), "Blue 1, Orange 0");
        QCOMPARE(teacher.textOf("inspect-xs2"), "9 10 11");
        QCOMPARE(teacher.window().workspace().litLetter(), (Cell{8, 6}));
    }

    void aloneTheHeadsLetterStaysLitAfterACrash() {
        Teacher teacher;
        teacher.openField(aloneIn(faceToFace(), Player::First));
        teacher.key(Qt::Key_F5);
        teacher.wait(5000);
        QVERIFY(teacher.game().hasCrashed());
        QCOMPARE(teacher.window().workspace().litLetter(), (Cell{15, 6}));
    }

    void eachPersonHasTheirOwnKeysAndEnterGoesOn() {
        Teacher teacher;
        teacher.document().reset({.levels = {faceToFace(), walledGarden()}});
        teacher.key(Qt::Key_F5, Qt::ShiftModifier);
        teacher.key(Qt::Key_Space);
        teacher.key(Qt::Key_Up);
        teacher.key(Qt::Key_S);
        teacher.key(Qt::Key_Return);
        teacher.wait(250);
        QVERIFY(headOf(teacher, Player::First) == (Cell{5, 5}) &&
                headOf(teacher, Player::Second) == (Cell{11, 7}));
        teacher.wait(5000);
        QVERIFY(teacher.find("moveOn").isVisible());
        // The class looks at the crash again, and Blue's player fidgets.
        for (const Qt::Key key : {Qt::Key_Comma, Qt::Key_Left, Qt::Key_Period})
            teacher.key(key);
        teacher.key(Qt::Key_Return);
        teacher.wait(1000);
        teacher.key(Qt::Key_W);
        teacher.wait(250);
        QCOMPARE(teacher.play().session()->levelIndex(), 1);
        QCOMPARE(teacher.game().head(), (Cell{5, 5}));
        QCOMPARE(teacher.document().history().count(), 0);
        QVERIFY(!teacher.find("players").isVisible() && !teacher.find("score2").isVisible());
    }

    void theFirstAppleCanBeFixedOnALevelForTwo() {
        Teacher teacher;
        teacher.document().reset({.levels = {withSecondOpposite(walledGarden())}});
        teacher.key(Qt::Key_5, Qt::ControlModifier);
        teacher.clickOn("moreRules");
        QTest::keyClick(&teacher.find("ruleFirstApple"), Qt::Key_End);
        QVERIFY(teacher.level().rules.firstApple.isFixed());
        QVERIFY(!isBroken(teacher.level()));
    }

    void theComputerStaysOnThroughARewind() {
        Teacher teacher;
        teacher.openField(faceToFace());
        teacher.key(Qt::Key_F5);
        choosePlayers(teacher, PlayController::Players::AgainstSharp);
        teacher.wait(500);
        teacher.key(Qt::Key_Backspace);
        teacher.key(Qt::Key_P);
        teacher.wait(10'000);
        QCOMPARE(teacher.textOf("cardHeadline"), "Orange wins!");

        teacher.key(Qt::Key_Escape);
        teacher.verdict();
        teacher.clickOn("watchButton");
        teacher.wait(10'000);
        QVERIFY(teacher.game().tick() > 20);
        teacher.key(Qt::Key_Escape);
        QCOMPARE(teacher.play().players(), PlayController::Players::AgainstSharp);
    }

    void aTrapIsShownWithOneSnake() {
        Teacher teacher;
        Level level = withSecondOpposite(walledGarden());
        level.grid.set({2, 3}, Tile::Wall);
        teacher.document().reset({.levels = {level}});
        QCOMPARE(teacher.verdict(), Verdict::Unfair);
        teacher.clickOn("why-dead-end");
        teacher.wait(30'000);
        QCOMPARE(teacher.textOf("cardHeadline"), "Stuck!");
        QVERIFY(teacher.level() == level);
    }

    void theBurstIsOnTheSnakeThatCrashedAndTheCardHidesNeither() {
        Teacher teacher;
        Level level = faceToFace();
        level.secondStart = {{6, 4}, Heading::Down};
        teacher.openField(level);
        teacher.key(Qt::Key_F11);
        teacher.settle();
        teacher.clickOn("touchPlay");
        teacher.wait(500);
        QCOMPARE(teacher.textOf("cardReason"), "Orange crashed into Blue at (6, 6): Blue wins");
        const Scene& scene = teacher.board().scene();
        QVERIFY(scene.at({6, 5}).mark == Mark::Bump && scene.at({6, 6}).mark == Mark::None);
        for (const Snake& snake : teacher.game().snakes()) {
            for (const Cell cell : snake.cells())
                QVERIFY(!teacher.find("playCard")
                             .geometry()
                             .contains(teacher.board().boardGeometry().cellRect(cell).center().toPoint()));
        }

        // The projector's count outlasts a rewind and a stop.
        teacher.key(Qt::Key_Comma);
        teacher.clickOn("touchStop");
        teacher.clickOn("touchPlay");
        QCOMPARE(teacher.textOf("rounds"), "Rounds 1–0");
        teacher.play().setOption(&PlayOptions::onlyWhenSteered, true);
        teacher.key(Qt::Key_Up);
        QCOMPARE(teacher.textOf("playStrip"), "Blue has chosen. Now Orange!");
    }

    void aPausedCrashIsNotUnderItsSentence() {
        Teacher teacher;
        Level level = faceToFace();
        level.start = {{8, 2}, Heading::Up, 1};
        level.secondStart = {{9, 11}, Heading::Down, 1};
        teacher.openField(level);
        teacher.key(Qt::Key_F11);
        teacher.window().resize(1366, 768);
        teacher.settle();
        teacher.clickOn("touchPlay");
        teacher.wait(500);
        teacher.key(Qt::Key_P);
        VERIFY_CONTAINS(teacher.textOf("playStrip"), "a draw");
        for (const Cell cell : {Cell{8, 1}, Cell{9, 12}})
            QVERIFY(!teacher.find("playStrip")
                         .geometry()
                         .intersects(teacher.board().boardGeometry().cellRect(cell).toRect()));
    }

    void aPlanSaysWhenItsFixLeavesTheStartsUneven() {
        Level level = walledGarden();
        level.secondStart = {{13, 11}, Heading::Left};
        level.rules = {.goal = 2, .firstApple = FirstApple::at({7, 6})};
        level.grid.set({2, 3}, Tile::Wall);
        FixPlan plan;
        for (const Level& each : {level, withSecondOpposite({.grid = level.grid})})
            addToPlan(plan, 0, {}, each, diagnose(each));
        findFixes(plan, {});
        VERIFY_CONTAINS(plan.at(0).sentence, "starts look uneven");
        QVERIFY(plan.at(1).fix && !plan.at(1).sentence.contains("uneven"));
    }

    void twoFingersSteerAtOnceOnTheProjector() {
        Teacher teacher;
        teacher.openField(faceToFace());
        teacher.key(Qt::Key_F11);
        teacher.settle();
        teacher.clickOn("touchPlay");
        QCoreApplication::processEvents();
        QVERIFY(!teacher.find("steerUp").isVisible());
        QPointingDevice* screen = touchScreen();
        const auto middleOf = [&](const char* name) {
            const QWidget& button = teacher.find(name);
            return button.mapTo(&teacher.window(), button.rect().center());
        };
        QWindow* window = teacher.window().windowHandle();
        QTest::touchEvent(window, screen).press(0, middleOf("steerUp1"));
        QTest::touchEvent(window, screen).stationary(0).press(1, middleOf("steerDown2"));
        QTest::touchEvent(window, screen).release(0, middleOf("steerUp1")).release(1, middleOf("steerDown2"));
        teacher.wait(250);
        QVERIFY(headOf(teacher, Player::First) == (Cell{5, 5}) &&
                headOf(teacher, Player::Second) == (Cell{11, 7}));
    }
};

const bool twoSnakesTestKnown = registerTest<TwoSnakesTest>(__FILE__);

} // namespace garden

#include "two_snakes_test.moc"
