#include "tests/app/gui/teacher.h"

#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace garden {
namespace {

QImage pictureOfCell(Teacher& teacher, Cell cell) {
    return teacher.board().grab(teacher.board().boardGeometry().cellRect(cell).toRect()).toImage();
}

bool showsWhole(const QWidget& widget) {
    return widget.visibleRegion().boundingRect() == widget.rect() &&
           widget.width() >= widget.sizeHint().width();
}

} // namespace

class CalmWindowTest : public QObject {
    Q_OBJECT
private slots:
    void aFilledRectangleIsAChoiceUnderRectangle() {
        Teacher teacher;
        teacher.openField();
        auto& menu = teacher.find<QMenu>("rectangleMenu");
        QTimer::singleShot(0, &menu, [&] {
            QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().last()).center());
        });
        QTest::mouseClick(&teacher.find("rectangleMenuButton"), Qt::LeftButton);
        teacher.clickOn("brushButton");
        teacher.clickOn("rectangleButton");
        teacher.drag({{8, 2}, {10, 4}});
        QCOMPARE(teacher.level().grid.cellsOf(Tile::Wall).size(), 9U);
    }

    void aButtonGoesOutWithItsMenu() {
        Teacher teacher;
        for (const char* name : {"mirrorMenuButton", "newLevelMenuButton", "rectangleMenuButton"}) {
            auto& button = teacher.find<QToolButton>(name);
            const QImage unlit = button.grab().toImage();
            button.setAttribute(Qt::WA_UnderMouse);
            QVERIFY(button.grab().toImage() != unlit);
            QTimer::singleShot(0, &button, [&] {
                QCursor::setPos(teacher.board().mapToGlobal(QPoint(300, 400)));
                QCoreApplication::processEvents();
                // On a real screen the menu has the pointer, and the button never hears that it has left.
                button.setAttribute(Qt::WA_UnderMouse);
                QTest::keyClick(button.menu(), Qt::Key_Escape);
            });
            QTest::mouseClick(&button, Qt::LeftButton);
            teacher.settle();
            QTRY_VERIFY2(button.grab().toImage() == unlit, name);
        }
    }

    void aPortalsLinkPassesUnderTheSnakeAndTheApple() {
        Teacher teacher;
        teacher.openField({.rules = {.firstApple = FirstApple::at({9, 6})}});
        const auto pictures = [&] {
            return QList{pictureOfCell(teacher, {4, 6}), pictureOfCell(teacher, {9, 6}),
                         pictureOfCell(teacher, {7, 6})};
        };
        const QList<QImage> before = pictures();
        teacher.key(Qt::Key_3);
        teacher.click({1, 6});
        teacher.click({14, 6});
        const QList<QImage> after = pictures();
        QVERIFY(after[0] == before[0] && after[1] == before[1] && after[2] != before[2]);
    }

    void deadlyEdgesHaveAKerbAndMiceAreMice() {
        Teacher teacher;
        const auto hasKerb = [&](Cell cell) {
            return countPixels(pictureOfCell(teacher, cell), 0xD81E12) > 0;
        };
        teacher.openField();
        QVERIFY(!hasKerb({16, 4}));
        teacher.openField({.rules = {.goal = 1,
                                     .edges = Edges::Wall,
                                     .firstApple = FirstApple::at({6, 6}),
                                     .food = Food::Mouse}});
        QVERIFY(hasKerb({16, 4}) && hasKerb({3, 12}) && !hasKerb({15, 4}));
        teacher.key(Qt::Key_F5);
        QVERIFY(hasKerb({16, 4}));
        QCOMPARE(teacher.textOf("score"), "Mice 0/1");
        teacher.openField({.rules = {.goal = 0, .food = Food::Mouse}});
        teacher.verdict();
        VERIFY_CONTAINS(teacher.textOf("verdict"), "up to a score of 20");
    }

    void wordsOnTheBoardLeaveTheAppleInView() {
        Teacher teacher;
        for (const int row : {1, 12}) {
            const Cell apple{8, row};
            teacher.openField({.rules = {.waitForKey = true, .firstApple = FirstApple::at(apple)}});
            const auto covers = [&](const char* name) {
                const QRect cell = teacher.board().boardGeometry().cellRect(apple).toRect();
                return teacher.find(name).geometry().intersects(cell);
            };
            teacher.key(Qt::Key_F5);
            QVERIFY(teacher.find("playCard").isVisible() && !covers("playCard"));
            teacher.key(Qt::Key_P);
            QVERIFY(teacher.find("playStrip").isVisible() && !covers("playStrip"));
            teacher.key(Qt::Key_Escape);
        }
    }

    void anOldProjectorShowsExportPackAndALargeBoard() {
        Teacher teacher;
        teacher.window().resize(1024, 700);
        for (const Qt::Key key : {Qt::Key_F6, Qt::Key_F5, Qt::Key_P}) {
            teacher.key(key);
            QCOMPARE(teacher.window().width(), 1024);
            QVERIFY(showsWhole(teacher.find("exportPackButton")) && showsWhole(teacher.find("exportButton")));
            QVERIFY(teacher.board().boardGeometry().boardRect().width() >= 512);
        }
    }

    void lineBreaksInATitleLeaveStartInView() {
        Teacher teacher;
        for (const QString& title : {QString("Year\n").repeated(40), QString("W").repeated(200)}) {
            teacher.document().reset({.title = title.toStdString(), .levels = {Level(), Level()}});
            teacher.key(Qt::Key_F5, Qt::ShiftModifier);
            QVERIFY(showsWhole(teacher.find("proceed")));
            teacher.key(Qt::Key_Escape);
        }
    }

    void enterOnCollectsFirstPageChoosesAFolder() {
        Teacher teacher;
        bool wasAsked = false;
        teacher.expectDialog([&](QDialog& dialog) {
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            teacher.expectDialog([&](QDialog& chooser) { wasAsked = chooser.inherits("QFileDialog"); });
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
        });
        teacher.choose("collect");
        QVERIFY(wasAsked);
    }
};

const bool calmWindowTestKnown = registerTest<CalmWindowTest>(__FILE__);

} // namespace garden

#include "calm_window_test.moc"
