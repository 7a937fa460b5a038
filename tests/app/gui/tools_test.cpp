#include "core/edit/reshaping.h"
#include "core/model/problems.h"
#include "editor/document/level_list.h"
#include "editor/packs/pack_file.h"
#include "tests/app/gui/teacher.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QSpinBox>

namespace garden {
namespace {

void randomStroke(Dice& dice, Workspace& workspace) {
    ToolController& tools = workspace.tools;
    if (dice.percent(60)) {
        tools.setBrush(dice.percent(15) ? Brush{Tile::Grass, true} : Brush{allTiles[dice.between(0, 6)]});
        if (dice.percent(25))
            tools.setBrush(appleBrush);
        tools.setTool(static_cast<Tool>(dice.between(0, 5)));
        tools.setMirror(static_cast<Mirror>(dice.between(0, 3)));
    }
    const Grid grid = workspace.document.level().grid;
    tools.press(tools.selection() && dice.percent(70) ? tools.selection()->topLeft : dice.cellOf(grid),
                dice.percent(15));
    for (int moves = dice.between(0, 3); moves > 0; --moves)
        tools.drag({dice.between(-2, grid.width() + 2), dice.between(-2, grid.height() + 2)});
    tools.release();
}

void randomEdit(Dice& dice, Workspace& workspace) {
    PackDocument& document = workspace.document;
    ToolController& tools = workspace.tools;
    const auto reshape = [&](const Level& shaped) {
        document.editLevel("Reshape", [&](Level& level) { level = shaped; });
    };
    switch (dice.between(0, 19)) {
    case 0: return tools.flip(dice.percent(50) ? Mirror::LeftRight : Mirror::TopBottom);
    case 1: return tools.paste(blockOf(randomPuzzle(dice), {{1, 1}, {4, 3}}));
    case 2: return tools.eraseSelection("Cut");
    case 3: return tools.turnStart();
    case 4: return reshape(withBorder(document.level()));
    case 5: return reshape(withoutBorder(document.level()));
    case 6:
        return reshape(resized(document.level(), dice.between(4, 20), dice.between(4, 14),
                               {dice.between(0, 2), dice.between(0, 2)}));
    case 7: return duplicateLevels(document);
    case 8: return deleteLevels(document);
    case 9: return moveLevelsBefore(document, dice.between(0, 3));
    case 10: return useRulesForAllLevels(document);
    case 11: return document.selectLevel(dice.between(0, 2));
    default: return randomStroke(dice, workspace);
    }
}

std::string rowOf(Teacher& teacher, int row) {
    return teacher.level().grid.rows()[row - 1];
}

void pressKeys(Teacher& teacher, std::initializer_list<Qt::Key> keys) {
    for (const Qt::Key key : keys)
        teacher.key(key);
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT
private slots:
    void everyEditIsUndoneAndRedoneExactly() {
        forEachSeed([](unsigned seed) {
            Dice dice(seed);
            Workspace workspace;
            PackDocument& document = workspace.document;
            document.reset({.levels = {randomLevel(dice), randomPuzzle(dice)}});
            std::vector<Pack> packs{document.pack()};
            bool hasRunOutOfGrass = false;
            for (int edit = 0; edit < 40; ++edit) {
                randomEdit(dice, workspace);
                for (const Problem& problem : findProblems(document.level())) {
                    // Only a board with too little grass leaves an apple where it cannot lie.
                    const bool isAboutApple = problem.code == Problem::Code::AppleNotOnGrass ||
                                              problem.code == Problem::Code::ApplesShareCell;
                    hasRunOutOfGrass =
                        hasRunOutOfGrass || freeGrassByDistance(document.level(), {1, 1}).empty();
                    QVERIFY(!isAboutApple || hasRunOutOfGrass);
                }
                if (document.pack() != packs.back())
                    packs.push_back(document.pack());
            }
            QVERIFY(readPackFile(packFileBytes(packs.back())).pack == packs.back());
            QVERIFY(document.history().count() + 1 == static_cast<int>(packs.size()));
            for (auto pack = packs.rbegin(); pack != packs.rend(); ++pack, document.undo())
                QVERIFY(document.pack() == *pack);
            for (auto pack = packs.begin(); pack != packs.end(); ++pack, document.redo())
                QVERIFY(document.pack() == *pack);
        });
    }

    void linesRectanglesAndFill() {
        Teacher teacher;
        teacher.clickOn("lineButton");
        teacher.drag({{2, 2}, {9, 9}, {4, 4}});
        QCOMPARE(rowOf(teacher, 3) + rowOf(teacher, 5), "#.#............##..............#");
        teacher.key(Qt::Key_R);
        teacher.drag({{9, 7}, {13, 10}});
        QCOMPARE(rowOf(teacher, 8), "#.......#...#..#");
        pressKeys(teacher, {Qt::Key_F, Qt::Key_4});
        teacher.click({10, 8});
        QCOMPARE(rowOf(teacher, 9), "#.......#:::#..#");
        pressKeys(teacher, {Qt::Key_R, Qt::Key_R});
        teacher.drag({{9, 7}, {11, 10}}, Qt::RightButton);
        QCOMPARE(rowOf(teacher, 9), "#..........:#..#");
        QCOMPARE(teacher.document().history().count(), 4);
    }

    void shapesKeepPortalsAndTheStartStepsAside() {
        Teacher teacher;
        pressKeys(teacher, {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_R});
        teacher.drag({{2, 2}, {8, 6}});
        QCOMPARE(rowOf(teacher, 2) + rowOf(teacher, 6), "#O######.......#########.......#");
        QVERIFY(!isBroken(teacher.level()));
    }

    void mirrorPaintingPlacesAPortalPair() {
        Teacher teacher;
        teacher.choose("mirrorBoth");
        teacher.drag({{3, 3}, {4, 3}});
        QCOMPARE(rowOf(teacher, 3), "#.##........##.#");
        QCOMPARE(rowOf(teacher, 10), rowOf(teacher, 3));
        teacher.key(Qt::Key_3);
        teacher.click({7, 2});
        QCOMPARE(teacher.level().grid.cellsOf(Tile::PortalO), (std::vector<Cell>{{7, 2}, {10, 11}}));
    }

    void aSelectionMovesWithItsSnakeAndLeavesNoHoles() {
        Teacher teacher;
        teacher.click({4, 5});
        teacher.click({10, 5});
        teacher.key(Qt::Key_M);
        teacher.drag({{3, 5}, {5, 6}});
        teacher.drag({{4, 5}, {11, 5}});
        QCOMPARE(rowOf(teacher, 5), "#.........#....#");
        teacher.drag({{11, 5}, {11, 8}});
        QCOMPARE(rowOf(teacher, 5) + rowOf(teacher, 8), "#........#.....##.........#....#");
        QCOMPARE(teacher.level().start, (Start{{12, 9}, Heading::Right, 3}));
    }

    void theClipboardHoldsLettersAndPortalsStayInPairs() {
        Teacher teacher;
        teacher.key(Qt::Key_3);
        teacher.click({2, 3});
        teacher.click({4, 3});
        teacher.key(Qt::Key_M);
        teacher.drag({{2, 3}, {4, 4}});
        teacher.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "O.O\n...");
        QCOMPARE(teacher.level().grid, walledGarden().grid);
        pressKeys(teacher, {Qt::Key_PageDown, Qt::Key_PageDown});
        teacher.hover({8, 8});
        teacher.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(rowOf(teacher, 8), "#......P.P.....#");

        QGuiApplication::clipboard()->setText("#.\n#x");
        teacher.expectMessage("ok");
        teacher.key(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(teacher.lastMessage(), "Row 2, column 2");
    }

    void flipsAndBordersCarryPortalsAndTheStart() {
        Teacher teacher;
        pressKeys(teacher, {Qt::Key_PageDown, Qt::Key_3});
        teacher.click({1, 1});
        teacher.click({8, 8});
        teacher.choose("flipLeftRight");
        QCOMPARE(teacher.level().start, (Start{{12, 6}, Heading::Left, 3}));
        teacher.choose("addBorder");
        QCOMPARE(teacher.level().grid.cellsOf(Tile::PortalO), (std::vector<Cell>{{15, 2}, {9, 8}}));
        QVERIFY(hasBorder(teacher.level().grid));
        teacher.choose("removeBorder");
        teacher.choose("flipTopBottom");
        QCOMPARE(rowOf(teacher, 11) + rowOf(teacher, 12), "..............O.................");
    }

    void shrinkingIsUndoneExactly() {
        Teacher teacher;
        teacher.key(Qt::Key_PageDown);
        teacher.click({16, 12});
        const Level before = teacher.level();
        teacher.expectDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("columns")->setValue(6);
            dialog.findChild<QSpinBox*>("rows")->setValue(5);
            dialog.findChild<QAbstractButton*>("anchor8")->click();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        teacher.choose("resize");
        QCOMPARE(teacher.level().grid, Grid::fromRows({"......", ".##...", ".##...", "......", ".....#"}));
        QVERIFY(!isBroken(teacher.level()));
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(teacher.level() == before);
    }

    void theKeyboardAloneDraws() {
        Teacher teacher;
        pressKeys(teacher, {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return});
        VERIFY_CONTAINS(teacher.board().accessibleName(), "Column 2, row 2: wall");
        pressKeys(teacher, {Qt::Key_Delete, Qt::Key_L, Qt::Key_Right, Qt::Key_Return, Qt::Key_Right,
                            Qt::Key_Right, Qt::Key_Return});
        QCOMPARE(rowOf(teacher, 2), "#.###..........#");
        pressKeys(teacher, {Qt::Key_Return, Qt::Key_Down, Qt::Key_Escape});
        QCOMPARE(rowOf(teacher, 3), "#..............#");
        teacher.key(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(teacher.find("packTitle").hasFocus());
        teacher.key(Qt::Key_F6);
        QVERIFY(teacher.board().hasFocus());
    }

    void aLargeBoardZoomsAndPans() {
        Teacher teacher;
        teacher.document().reset({.levels = {Level{.grid = Grid(96, 72)}}});
        const QPointF point = teacher.centreOf({70, 20});
        QWheelEvent wheel(point, point, {}, {0, 120 * 7}, Qt::NoButton, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&teacher.board(), &wheel);
        QVERIFY(teacher.board().boardGeometry().cellSize() > 30);
        QCOMPARE(teacher.board().boardGeometry().cellAt(point), (Cell{70, 20}));
        teacher.click({70, 20});
        QCOMPARE(teacher.level().grid.cellsOf(Tile::Wall), (std::vector<Cell>{{70, 20}}));
        for (int step = 0; step < 30; ++step)
            teacher.key(Qt::Key_Left);
        QVERIFY(teacher.board().boardGeometry().visibleRect().contains(teacher.centreOf({40, 20})));
        teacher.key(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(teacher.board().boardGeometry().visibleRect(), teacher.board().boardGeometry().boardRect());
    }
};

const bool toolsTestKnown = registerTest<ToolsTest>(__FILE__);

} // namespace garden

#include "tools_test.moc"
