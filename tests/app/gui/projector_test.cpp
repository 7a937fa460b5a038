#include "editor/packs/rows.h"
#include "editor/ui/projector/letters_view.h"
#include "tests/app/gui/teacher.h"

#include <QAbstractButton>
#include <QPointingDevice>

namespace garden {
namespace {

/// A teacher at a whiteboard, with real touch events and no keyboard.
class Whiteboard : public Teacher {
public:
    explicit Whiteboard(QSize screen = {1366, 768}) {
        choose("projector");
        window().resize(screen);
        settle();
    }

    void swipe(QWidget& widget, const QList<QPoint>& points) {
        QPointingDevice* screen = touchScreen();
        QWindow* handle = window().windowHandle();
        QTest::touchEvent(handle, screen).press(0, widget.mapTo(&window(), points.first()));
        for (const QPoint point : points.mid(1))
            QTest::touchEvent(handle, screen).move(0, widget.mapTo(&window(), point));
        QTest::touchEvent(handle, screen).release(0, widget.mapTo(&window(), points.last()));
        settle();
    }

    void tap(const QString& name) {
        QWidget& widget = find(name);
        QVERIFY2(widget.isVisible() && widget.isEnabled(), qPrintable(name));
        swipe(widget, {widget.rect().center()});
    }

    void tapCell(Cell cell) { swipe(board(), {centreOf(cell)}); }
};

} // namespace

class ProjectorTest : public QObject {
    Q_OBJECT
private slots:
    void projectorModeShowsTheLetters() {
        Teacher teacher;
        teacher.key(Qt::Key_F11);
        QVERIFY(teacher.window().isFullScreen() && !teacher.find("tilesDock").isVisible());
        QVERIFY(teacher.find("projectorLetters").isVisible());
        teacher.hover({16, 9});
        QCOMPARE(teacher.textOf("formula"), "letter (16) of (item (9) of level)  =  \"#\"   wall");
        teacher.clickOn("moveLetters");
        QVERIFY(!teacher.find("projectorLetters").isVisible() &&
                BoardOverlay::of(teacher.window().workspace(), teacher.board().scene()).letters);
        teacher.key(Qt::Key_F11);
        QVERIFY(!teacher.window().isFullScreen() && teacher.find("tilesDock").isVisible() &&
                teacher.find("toolBar").isVisible());
    }

    void pointingPaintsNothing() {
        Whiteboard teacher;
        const Pack before = teacher.document().pack();
        teacher.tapCell({9, 6});
        QCOMPARE(teacher.textOf("formula"), "letter (9) of (item (6) of level)  =  \".\"   grass");
        teacher.swipe(teacher.board(),
                      {teacher.centreOf(teacher.level().start.head), teacher.centreOf({9, 9})});
        auto& letters = teacher.find<LettersView>("projectorLetters");
        teacher.swipe(letters, {letters.letterGeometry().cellRect({1, 4}).center().toPoint()});
        VERIFY_CONTAINS(teacher.textOf("formula"), "letter (1) of (item (4)");
        QVERIFY(teacher.document().pack() == before && teacher.document().history().count() == 0);
    }

    void aFingerChangesLevelPaintsAndUndoes() {
        Whiteboard teacher;
        QVERIFY(!teacher.find("previousLevel").isEnabled() && !teacher.find("touchUndo").isEnabled());
        for (const char* name : {"nextLevel", "nextLevel", "previousLevel"})
            teacher.tap(name);
        QCOMPARE(teacher.textOf("projectedLevel"), "Pillars");
        const Level before = teacher.level();
        teacher.tap("touchWall");
        teacher.swipe(teacher.board(), {teacher.centreOf({7, 2}), teacher.centreOf({9, 2})});
        teacher.tap("touchGrass");
        teacher.tapCell({8, 2});
        teacher.tap("touchPortal");
        teacher.tapCell({10, 2});
        QCOMPARE(gridRows(teacher.level().grid)[1], "......#.#O......");
        for (int step = 0; step < 3; ++step)
            teacher.tap("touchUndo");
        QVERIFY(teacher.level() == before);
    }

    void aFingerPlaysSteersPausesAndSteps() {
        Whiteboard teacher;
        teacher.openField();
        teacher.tap("projectVariables");
        QCOMPARE(teacher.textOf("projected-xs") + '/' + teacher.textOf("projected-ys"), "5 4 3/6 6 6");
        teacher.tap("touchPlay");
        teacher.tap("steerDown");
        teacher.wait(250);
        teacher.swipe(teacher.board(), {teacher.centreOf({9, 3}), teacher.centreOf({12, 4})});
        teacher.wait(250);
        QCOMPARE(teacher.textOf("projected-xs") + '/' + teacher.textOf("projected-ys"), "6 5 5/7 7 6");
        QCOMPARE(teacher.find("projected-xs").x(), teacher.find("projected-ys").x());

        teacher.tap("touchPlay");
        teacher.wait(5000);
        QTRY_COMPARE(teacher.textOf("projected-timer"), "5.50");
        for (const char* name : {"step-forward", "step-forward", "step-back"})
            teacher.tap(name);
        QCOMPARE(teacher.game().head(), (Cell{7, 7}));
        teacher.tap("touchWall");
        teacher.tapCell({8, 7});
        teacher.tap("touchPlay");
        teacher.wait(250);
        QCOMPARE(teacher.game().state(), GameState::Crashed);
        teacher.tap("proceed");
        QCOMPARE(teacher.game().tick(), 0);
        teacher.tap("touchStop");
        QVERIFY(!teacher.play().isActive());
        teacher.verdict();
        teacher.tap("touchWatch");
        QVERIFY(teacher.play().session()->hasPilot());
    }

    void aClockCanBeChosenBeforePlay() {
        Whiteboard teacher;
        teacher.openField();
        for (const char* name : {"projectClock", "projected-notCorrected", "touchPlay", "touchPlay"})
            teacher.tap(name);
        teacher.wait(2000);
        teacher.tap("touchPlay");
        teacher.wait(300);
        VERIFY_CONTAINS(teacher.textOf("clockSentence"), "8 ticks raced by");
        for (const char* name : {"touchStop", "projected-loop", "leaveProjector"})
            teacher.tap(name);
        QVERIFY(!teacher.window().isFullScreen() && !teacher.play().options().clock.isFaulty());
    }

    void theToolsComeBackAsTheyWere() {
        Teacher teacher;
        teacher.choose("mirrorBoth");
        teacher.key(Qt::Key_4);
        teacher.key(Qt::Key_L);
        teacher.key(Qt::Key_F11);
        teacher.window().resize(1366, 768);
        teacher.clickOn("touchWall");
        teacher.click({3, 3});
        QCOMPARE(teacher.level().grid.at({14, 3}), Tile::Grass);
        teacher.clickOn("leaveProjector");
        const ToolController& tools = teacher.window().workspace().tools;
        QVERIFY(tools.tool() == Tool::Line && tools.brush().tile == Tile::Gravel &&
                tools.mirror() == Mirror::Both);
    }

    void undoSparesEarlierWorkAndTheWholeBoardShows() {
        Teacher teacher;
        teacher.choose("addLevel");
        teacher.choose("zoomIn");
        const int boardHeight = teacher.board().height();
        teacher.key(Qt::Key_F11);
        teacher.window().resize(1366, 768);
        teacher.clickOn("touchWall");
        const BoardGeometry geometry = teacher.board().boardGeometry();
        QCOMPARE(geometry.visibleRect(), geometry.boardRect());
        teacher.click({3, 3});
        teacher.clickOn("touchUndo");
        QVERIFY(!teacher.find("touchUndo").isEnabled() && teacher.document().pack().levelCount() == 4);
        teacher.clickOn("leaveProjector");
        teacher.window().resize(1366, 690);
        QTRY_COMPARE(teacher.board().height(), boardHeight);
    }

    void everyButtonIsWholeAndFitsAFinger() {
        for (const QSize screen : {QSize(1024, 768), QSize(1280, 720), QSize(1920, 1080)}) {
            Whiteboard teacher(screen);
            for (const char* name : {"projectClock", "touchPlay", "touchPlay"}) {
                teacher.tap(name);
                QCOMPARE(teacher.window().size(), screen);
                QVERIFY(teacher.board().width() > screen.width() / 2);
                for (const QAbstractButton* button : teacher.window().findChildren<QAbstractButton*>()) {
                    const QRect seen = button->visibleRegion().boundingRect();
                    QVERIFY2(!button->isVisible() ||
                                 (seen == button->rect() && seen.width() >= 36 && seen.height() >= 35),
                             qPrintable(button->objectName()));
                }
            }
        }
    }
};

const bool projectorTestKnown = registerTest<ProjectorTest>(__FILE__);

} // namespace garden

#include "projector_test.moc"
