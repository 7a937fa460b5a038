#include "editor/ui/board/animator.h"
#include "editor/ui/common/look.h"
#include "tests/app/gui/teacher.h"
#include "tests/support/random_levels.h"

namespace garden {
namespace {

void waitForFrame(Teacher& teacher, int milliseconds) {
    teacher.wait(milliseconds);
    teacher.board().findChild<Animator*>()->showFrame();
}

int snakePixelsIn(Teacher& teacher, Cell cell) {
    const QRect square = teacher.board().boardGeometry().cellRect(cell).toRect();
    return countPixels(teacher.board().grab(square).toImage(), currentTheme().skins[Player::First].body);
}

} // namespace

class SmoothPlayTest : public QObject {
    Q_OBJECT
private slots:
    void theHeadGlidesIntoItsCell_data() {
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("column");
        QTest::addColumn<int>("row");
        QTest::newRow("straight on") << 4 << 5 << 6;
        QTest::newRow("through a portal") << 8 << 13 << 3;
        QTest::newRow("over the edge") << 16 << 1 << 6;
    }

    void theHeadGlidesIntoItsCell() {
        QFETCH(int, from);
        QFETCH(int, column);
        QFETCH(int, row);
        Teacher teacher;
        Level level{.start = {{from, 6}}};
        level.grid.set({9, 6}, Tile::PortalO);
        level.grid.set({12, 3}, Tile::PortalO);
        teacher.openField(level);
        teacher.key(Qt::Key_F5);
        waitForFrame(teacher, 250);
        const Cell head{column, row};
        const Cell tail{from - 2, 6};
        QCOMPARE(teacher.game().head(), head);
        QCOMPARE(snakePixelsIn(teacher, head), 0);
        for (int frame = 0; frame < 3; ++frame) {
            const int inHead = snakePixelsIn(teacher, head);
            const int inTail = snakePixelsIn(teacher, tail);
            waitForFrame(teacher, 70);
            QVERIFY(snakePixelsIn(teacher, head) > inHead && snakePixelsIn(teacher, tail) < inTail);
        }
        QCOMPARE(snakePixelsIn(teacher, {10, 6}) + snakePixelsIn(teacher, {9, 6}), 0);
    }

    void eatingAndCrashingSparkleBriefly() {
        Teacher teacher;
        Level level{.rules = {.gapMs = 1000, .speedupMs = 0, .firstApple = FirstApple::at({6, 6})}};
        level.grid.set({7, 6}, Tile::Wall);
        teacher.openField(level);
        teacher.key(Qt::Key_F5);
        const Motion& motion = teacher.board().motion();
        waitForFrame(teacher, 1100);
        QVERIFY(motion.flourishes().size() == 1 && motion.flourishes()[0].kind == Flourish::Kind::Eating);
        waitForFrame(teacher, 500);
        QVERIFY(motion.flourishes().empty() && !motion.isStill());
        waitForFrame(teacher, 500);
        QVERIFY(motion.flourishes().size() == 1 && motion.flourishes()[0].cell == (Cell{7, 6}) &&
                motion.parts().empty());
        waitForFrame(teacher, 500);
        QVERIFY(motion.isStill());
    }

    void itIsOffInAPauseWhileSteppingAndByChoice() {
        Teacher teacher;
        teacher.openField();
        teacher.key(Qt::Key_F5);
        const Motion& motion = teacher.board().motion();
        waitForFrame(teacher, 300);
        QVERIFY(!motion.isStill());
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_Period, Qt::Key_Comma}) {
            teacher.key(key);
            QVERIFY(motion.isStill());
        }
        teacher.choose("smoothPlay");
        teacher.key(Qt::Key_P);
        waitForFrame(teacher, 300);
        QVERIFY(teacher.game().tick() == 2 && motion.isStill());
        QVERIFY(!ViewState()->smoothPlay);
    }

    void itChangesNoTickAndNoDeadline() {
        Teacher teacher;
        forEachSeed(
            [&](unsigned seed) {
                Dice dice(seed);
                const Level level = randomLevel(dice);
                const std::string moves = randomMoves(dice, level, 1, 40);
                const auto play = [&](bool isSmooth) {
                    teacher.window().workspace().view.set(&ViewOptions::smoothPlay, isSmooth);
                    teacher.document().reset({.levels = {level}});
                    teacher.key(Qt::Key_F5);
                    std::vector<std::pair<Cell, Time>> ticks;
                    for (const char move : moves) {
                        if (const std::optional<Heading> key = headingFromLetter(move))
                            teacher.play().steer(*key);
                        waitForFrame(teacher, teacher.game().gapMs() * 2 / 3);
                        waitForFrame(teacher, teacher.game().gapMs() / 3);
                        const Time start = teacher.play().startTime();
                        ticks.emplace_back(teacher.game().head(),
                                           teacher.play().session()->deadline().value_or(start) - start);
                    }
                    teacher.key(Qt::Key_Escape);
                    return ticks;
                };
                QVERIFY(play(true) == play(false));
            },
            12);
    }
};

const bool smoothPlayTestKnown = registerTest<SmoothPlayTest>(__FILE__);

} // namespace garden

#include "smooth_play_test.moc"
