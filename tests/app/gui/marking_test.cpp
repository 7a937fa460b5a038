#include "editor/classroom/class_games.h"
#include "editor/ui/board/board_view.h"
#include "tests/app/gui/collect_window.h"
#include "tests/support/made_up_games.h"
#include "tests/support/made_up_programs.h"

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QTreeWidget>

namespace garden {

class MarkingTest : public QObject {
    Q_OBJECT

private slots:
    void aRowShowsTheStepsAndAClickTheFault() {
        Teacher teacher;
        visitPupils(teacher, writeClass(teacher), [](QDialog& dialog) {
            QCOMPARE(stepsIn(dialog, 0), "Works up to step 4");
            VERIFY_CONTAINS(stepsIn(dialog, 1), "Works up to step 1");
            clickStep(dialog, 1, 2);
            QCOMPARE(sentenceIn(dialog), "The snake leaves a trail.");
            VERIFY_CONTAINS(partOf<QLabel>(dialog, "gameAdvice").text(), "card 2");
            QVERIFY(partOf(dialog, "blocksBeside").isVisible());
            clickStep(dialog, 1, 1);
            QCOMPARE(sentenceIn(dialog), "This was seen to work.");
            QVERIFY(!partOf(dialog, "blocksBeside").isVisible());
        });
    }

    void theTeacherOverrulesAndItIsKept() {
        Teacher teacher;
        const QString pile = writeClass(teacher);
        visitPupils(teacher, pile, [](QDialog& dialog) {
            VERIFY_CONTAINS(partOf(dialog, "stuckLine").property("text").toString(),
                            "2 pupils are stuck on step 2");
            clickStep(dialog, 1, 2);
            QTest::keyClick(&partOf(dialog, "result"), Qt::Key_Up);
            QCOMPARE(stepsIn(dialog, 1), "Works up to step 2");
            VERIFY_CONTAINS(partOf(dialog, "stuckLine").property("text").toString(), "1 pupil is stuck");
        });
        visitPupils(teacher, pile, [](QDialog& dialog) {
            QCOMPARE(stepsIn(dialog, 1), "Works up to step 2");
            VERIFY_CONTAINS(stepsIn(dialog, 2), "Works up to step 1");
        });
    }

    void theTeacherChoosesWhichGameCounts() {
        Teacher teacher;
        writeFiles(teacher.path("5A"), {{"Ada_7_assignsubmission_file_a.sb3", MadeUpGame(4).sb3()},
                                        {"Ada_7_assignsubmission_file_b.sb3", trailSignedBy("Ada").sb3()}});
        visitPupils(teacher, teacher.path("5A"), [](QDialog& dialog) {
            QCOMPARE(stepsIn(dialog, 0), "Which game counts?");
            clickPart(dialog, "nextFile");
            QCOMPARE(sentenceIn(dialog), "The snake leaves a trail.");
            const auto placeOfNext = [&] {
                QApplication::processEvents();
                return partOf(dialog, "nextFile").geometry();
            };
            const QRect next = placeOfNext();
            clickPart(dialog, "countThisGame");
            QCOMPARE(placeOfNext(), next);
            QVERIFY(!partOf(dialog, "countThisGame").isVisible());
        });
        visitPupils(teacher, teacher.path("5A"),
                    [](QDialog& dialog) { VERIFY_CONTAINS(stepsIn(dialog, 0), "Works up to step 1"); });
    }

    void watchRewindsWithTheInspector() {
        Teacher teacher;
        visitPupils(teacher, writeClass(teacher), [&](QDialog& dialog) {
            clickStep(dialog, 1, 2);
            teacher.expectDialog([](QDialog& watch) {
                const auto& timeline = partOf<QSlider>(watch, "timeline");
                QCOMPARE(timeline.value(), timeline.maximum());
                const QString atFault = columnsIn(watch);
                QTest::keyClick(&watch, Qt::Key_Comma);
                QCOMPARE(timeline.value(), timeline.maximum() - 1);
                clickPart(watch, "rewind");
                QCOMPARE(timeline.value(), 0);
                QVERIFY(columnsIn(watch) != atFault);
            });
            clickPart(dialog, "watchGame");
        });
    }

    void theTeacherPlaysWithTheKeys() {
        Teacher teacher;
        visitPupils(teacher, writeClass(teacher), [&](QDialog& dialog) {
            teacher.expectDialog([](QDialog& play) {
                const QString atStart = columnsIn(play);
                QTest::keyClick(&play, Qt::Key_Down);
                // Going down, all of its parts come into one column.
                const auto isUpright = [&] {
                    const QStringList columns = columnsIn(play).split(' ');
                    return columns.count(columns.first()) == columns.size();
                };
                QVERIFY(!isUpright());
                QTRY_VERIFY(isUpright());
                clickPart(play, "startAgain");
                QCOMPARE(columnsIn(play), atStart);
            });
            clickPart(dialog, "playGame");
        });
    }

    void theExampleShowsNoName() {
        Teacher teacher;
        visitPupils(teacher, writeClass(teacher), [&](QDialog& dialog) {
            teacher.expectDialog([](QDialog& example) {
                QString words = example.windowTitle();
                for (const QWidget* part : example.findChildren<QWidget*>()) {
                    if (part->isVisible())
                        words += part->property("text").toString() + part->toolTip() +
                                 part->accessibleDescription();
                }
                VERIFY_CONTAINS(words, "The snake leaves a trail.");
                QVERIFY2(!words.contains("Tern") && !words.contains("Fern"), qPrintable(words));
                QVERIFY(example.isFullScreen() && !partOf(example, "gameInspector").isVisible());
            });
            clickPart(dialog, "showExample");
        });
    }

    void theExampleLeavesOutAGardenOfTheirOwn() {
        const std::vector<Cell> letter{{12, 8}, {12, 9}, {12, 10}, {13, 10}};
        Teacher teacher;
        writeFiles(teacher.path("5A"),
                   {{"Lu.sb3", trailSignedBy("Lu", {.levels = {Level{.grid = gardenWith(letter)}}}).sb3()}});
        const auto wallsShown = [&](QDialog& dialog) {
            const Scene& scene = partOf<BoardView>(dialog, "gameBoard").scene();
            return std::ranges::count(letter, Tile::Wall,
                                      [&](Cell cell) { return scene.at(cell).ground.tile; });
        };
        visitPupils(teacher, teacher.path("5A"), [&](QDialog& dialog) {
            QCOMPARE(wallsShown(dialog), 4);
            teacher.expectDialog([&](QDialog& example) { QCOMPARE(wallsShown(example), 0); });
            clickPart(dialog, "showExample");
        });
    }

    void oneButtonRunsThePythonGames() {
        LINUX_ONLY("It needs a Python.");
        Teacher teacher;
        writeFiles(
            teacher.path("5A"),
            {{"Ada Quill.py", MadeUpProgram(2, KitCode::Turtle).bytes()},
             {"Bo Tern.py", MadeUpProgram(1, KitCode::Pygame).edit("def step():", "def step()").bytes()}});
        visitPupils(teacher, teacher.path("5A"), [&](QDialog& dialog) {
            QCOMPARE(stepsIn(dialog, 1), "Not run yet");
            QCOMPARE(partOf<QPushButton>(dialog, "runPython").text(), "Run 2 Python Games");
            retype(dialog, "comment", "Well tried");
            clickPart(dialog, "runPython");
            QVERIFY(partOf(dialog, "collectProgress").isVisible());
            clickPart(dialog, "stopCollecting");
            QCOMPARE(stepsIn(dialog, 0), "Not run yet");

            clickPart(dialog, "runPython");
            awaitGallery(dialog);
            QVERIFY(!partOf(dialog, "pythonBanner").isVisible());
            QCOMPARE(stepsIn(dialog, 0), "Works up to step 2");
            QCOMPARE(commentShown(dialog), "Well tried");
            teacher.expectDialog([](QDialog& play) {
                QTest::keyClick(&play, Qt::Key_Down);
                QTRY_COMPARE(columnsIn(play), "5 5 5");
            });
            clickPart(dialog, "playGame");
            clickStep(dialog, 1, 0);
            VERIFY_CONTAINS(sentenceIn(dialog), "SyntaxError");
            VERIFY_CONTAINS(partOf(dialog, "blocksBeside").accessibleDescription(), "def step()\n");
            QVERIFY(!partOf(dialog, "playGame").isVisible());
        });
        // Her word was for that time only.
        visitPupils(teacher, teacher.path("5A"), [](QDialog& dialog) {
            QCOMPARE(stepsIn(dialog, 0), "Not run yet");
            QCOMPARE(commentShown(dialog), "Well tried");
        });
    }

    void theTeacherSettlesAGameThatWasNotRunAndSeesAnErrorInPlay() {
        LINUX_ONLY("It needs a Python.");
        Teacher teacher;
        writeFiles(
            teacher.path("5A"),
            {{"Ada Quill.py", MadeUpProgram(2, KitCode::Turtle).add("import os").bytes()},
             {"Bo Tern.py", MadeUpProgram(0, KitCode::Turtle).edit("turns.append", "turns.apend").bytes()},
             {"Cy Fern.py",
              MadeUpProgram(0, KitCode::Turtle).add("if input('Ready? ') != 'y':\n    quit()").bytes()}});
        visitPupils(teacher, teacher.path("5A"), [&](QDialog& dialog) {
            clickPart(dialog, "runPython");
            awaitGallery(dialog);
            QVERIFY(partOf(dialog, "stepReached").isVisible());
            QTest::keyClick(&partOf(dialog, "stepReached"), Qt::Key_Down);
            QTest::keyClick(&partOf(dialog, "stepReached"), Qt::Key_Down);
            QCOMPARE(stepsIn(dialog, 0), "Works up to step 1");
            clickStep(dialog, 2, 0);
            QVERIFY(partOf(dialog, "stepReached").isVisible() && !partOf(dialog, "playGame").isVisible());
            clickStep(dialog, 1, 0);
            QVERIFY(!partOf(dialog, "stepReached").isVisible());
            teacher.expectDialog([](QDialog& play) {
                QTest::keyClick(&play, Qt::Key_Down);
                QTRY_VERIFY(partOf<QLabel>(play, "playHint").text().contains("AttributeError"));
                QVERIFY(partOf(play, "playHint").contentsRect().left() > 0);
            });
            clickPart(dialog, "playGame");
        });
    }

    void theTeacherPicksAPython() {
        LINUX_ONLY("It needs a Python.");
        Teacher teacher;
        writeFiles(teacher.path("5A"), {{"Ada Quill.py", MadeUpProgram(0, KitCode::Turtle).bytes()}});
        QVERIFY(QFile::link(testPython().program, teacher.path("python3")));
        const QByteArray path = qgetenv("PATH");
        const auto restoring = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", "/nowhere");
        visitPupils(teacher, teacher.path("5A"), [&](QDialog& dialog) {
            QVERIFY(!partOf(dialog, "runPython").isVisible());
            VERIFY_CONTAINS(partOf<QLabel>(dialog, "pythonSentence").text(), "no Python was found");
            teacher.expectFileDialog(teacher.path("python3"));
            clickPart(dialog, "pickPython");
            QVERIFY(partOf(dialog, "runPython").isVisible());
        });
        visitPupils(teacher, teacher.path("5A"),
                    [](QDialog& dialog) { QVERIFY(partOf(dialog, "runPython").isVisible()); });
    }

    void aJoinKeepsThePlainName() {
        Teacher teacher;
        writeFiles(teacher.path("5A"), {{"snake - Ada Quill.sb3", MadeUpGame(0).sb3()},
                                        {"snake - Bo Tern.sb3", MadeUpGame(1).sb3()},
                                        {"snake - Cy Fern.sb3", MadeUpGame(2).sb3()},
                                        {"maze - Ada Quill.txt", levelText(gardenWith({{9, 9}}))}});
        visitPupils(teacher, teacher.path("5A"), [&](QDialog& dialog) {
            clickStep(dialog, 0, 0);
            clickPart(dialog, "firstSuggestion");
            QCOMPARE(listIn(dialog).pupils().size(), 3U);
            QCOMPARE(listIn(dialog).pupils()[0].shownName, "Ada Quill");
        });
    }

private:
    static QString writeClass(Teacher& teacher) {
        writeFiles(teacher.path("5A"), {{"Ada Quill.sb3", MadeUpGame(4).sb3()},
                                        {"Bo Tern.sb3", trailSignedBy("Tern").sb3()},
                                        {"Cy Fern.sb3", trailSignedBy("Fern").sb3()}});
        return teacher.path("5A");
    }

    static QString stepsIn(QDialog& dialog, int row) {
        return partOf<QTreeView>(dialog, "pupils").model()->index(row, 1).data().toString();
    }

    static void clickStep(QDialog& dialog, int row, int step) {
        auto& table = partOf<QTreeView>(dialog, "pupils");
        const QRect cell = table.visualRect(table.model()->index(row, 1));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          {cell.left() + cell.width() * step / marking::stepCount + 8, cell.center().y()});
    }

    static QString sentenceIn(QDialog& dialog) { return partOf<QLabel>(dialog, "gameSentence").text(); }

    /// The list xs, as the Inspector has it.
    static QString columnsIn(QDialog& dialog) {
        return partOf<QTreeWidget>(dialog, "gameInspector").topLevelItem(0)->text(1);
    }
};

const bool markingTestKnown = registerTest<MarkingTest>(__FILE__);

} // namespace garden

#include "marking_test.moc"
