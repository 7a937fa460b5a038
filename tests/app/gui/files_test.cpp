#include "editor/base/archive.h"
#include "editor/base/disk.h"
#include "editor/importing/readers.h"
#include "editor/packs/level_text.h"
#include "tests/app/gui/teacher.h"
#include "tests/support/testing.h"

#include <QMenu>
#include <QMimeData>
#include <QSettings>

namespace garden {
namespace {

Pack packIn(const QString& path) {
    return readJoined(readFile(path));
}

void openFile(Teacher& teacher, const QString& name, const QString& messageButton = {}) {
    teacher.expectFileDialog(teacher.path(name));
    if (!messageButton.isEmpty())
        teacher.expectMessage(messageButton);
    teacher.key(Qt::Key_O, Qt::ControlModifier);
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT
private slots:
    void theWholeJob() {
        Teacher teacher;
        teacher.key(Qt::Key_N, Qt::ControlModifier);
        teacher.drag({{8, 2}, {8, 11}});
        teacher.key(Qt::Key_3);
        teacher.click({7, 6});
        teacher.click({10, 3});
        teacher.key(Qt::Key_Space);
        teacher.wait(500);
        QCOMPARE(teacher.game().head(), (Cell{11, 3}));
        teacher.key(Qt::Key_Escape);
        teacher.clickOn("addLevelButton");
        QVERIFY(teacher.window().isWindowModified());

        makeFolder(teacher.path("Учёба é"));
        teacher.expectFileDialog(teacher.path("Учёба é/Сад 1.2"));
        teacher.key(Qt::Key_S, Qt::ControlModifier);
        const QString saved = teacher.path("Учёба é/Сад 1.2.snakepack");
        VERIFY_CONTAINS(teacher.window().windowTitle(), "Сад 1.2.snakepack");
        QVERIFY(!teacher.window().isWindowModified() && packIn(saved) == teacher.document().pack());

        teacher.expectFileDialog(teacher.path("class"));
        teacher.expectMessage("ok");
        teacher.clickOn("exportPackButton");
        VERIFY_CONTAINS(teacher.lastMessage(), "Share this file");
        QVERIFY(packIn(teacher.path("class.zip")) == teacher.document().pack());
        teacher.fill("levelName", "Last");
        teacher.key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(packIn(teacher.path("class.zip")).levels[1]->name, "Last");

        teacher.key(Qt::Key_S, Qt::ControlModifier);
        teacher.key(Qt::Key_S, Qt::ControlModifier);
        teacher.key(Qt::Key_N, Qt::ControlModifier);
        auto& recent = teacher.find<QMenu>("recentMenu");
        emit recent.aboutToShow();
        recent.actions().first()->trigger();
        QVERIFY(teacher.document().pack() == packIn(teacher.path("class.zip")));
    }

    /// After New: eight steps to paint, two to save and three to export, counting the dialogs.
    void threeLevelsReachTheClassInThirteenSteps() {
        Teacher teacher;
        teacher.choose("new");
        teacher.clickOn("addLevelButton");
        teacher.choose("mirrorBoth"); // Two on the toolbar: Mirror, then Both Ways.
        teacher.clickOn("rectangleButton");
        teacher.drag({{4, 3}, {5, 4}});
        teacher.clickOn("addLevelButton");
        teacher.clickOn("tile3");
        teacher.click({3, 3});
        teacher.expectFileDialog(teacher.path("a"));
        teacher.key(Qt::Key_S, Qt::ControlModifier);
        teacher.expectFileDialog(teacher.path("a"));
        teacher.expectMessage("ok");
        teacher.clickOn("exportPackButton");

        const Pack pack = packIn(teacher.path("a.zip"));
        QVERIFY(pack == packIn(teacher.path("a.snakepack")) && pack.levelCount() == 3);
        QCOMPARE(pack.levels[2]->name, "Garden 3");
        QCOMPARE(pack.levels[0]->grid, walledGarden().grid);
        QCOMPARE(pack.levels[1]->grid.cellsOf(Tile::Wall).size(), 52U + 4 * 4);
        QCOMPARE(pack.levels[2]->grid.cellsOf(Tile::PortalO), (std::vector<Cell>{{3, 3}, {14, 10}}));
    }

    void theLastPackOpensAgain() {
        const QTemporaryDir stick;
        Pack saved;
        {
            Teacher teacher;
            teacher.click({3, 3});
            teacher.expectFileDialog(stick.filePath("term"));
            teacher.choose("save");
            saved = teacher.document().pack();
            // A pupil's file that was only looked at is not the term's work.
            writeFile(stick.filePath("anna.txt"), levelText(Grid()));
            teacher.window().files().open({stick.filePath("anna.txt")});
        }
        {
            Teacher teacher(Teacher::Settings::Kept);
            teacher.window().files().reopenLastPack();
            QVERIFY(teacher.document().pack() == saved && !teacher.window().isWindowModified());
            VERIFY_CONTAINS(teacher.window().windowTitle(), "term");
        }
        QVERIFY(QFile::remove(stick.filePath("term.snakepack")));
        Teacher teacher(Teacher::Settings::Kept);
        teacher.window().files().reopenLastPack();
        VERIFY_CONTAINS(teacher.textOf("fileNotice"), "\"term.snakepack\", is no longer in");
    }

    void unsavedWorkIsAskedAbout() {
        Teacher teacher;
        teacher.click({3, 3});
        writeFile(teacher.path("a.txt"), levelText(Grid()));
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_O, Qt::Key_Q}) {
            if (key == Qt::Key_O)
                teacher.expectFileDialog(teacher.path("a.txt"));
            teacher.expectMessage("cancel");
            teacher.key(key, Qt::ControlModifier);
            QVERIFY(teacher.window().isVisible() && teacher.level().grid.at({3, 3}) == Tile::Wall);
        }
        teacher.expectMessage("save");
        teacher.expectFileDialog(teacher.path("kept.snakepack"));
        teacher.key(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(packIn(teacher.path("kept.snakepack")).levels[0]->grid.at({3, 3}), Tile::Wall);
        teacher.click({3, 3});
        teacher.expectMessage("discard");
        teacher.key(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!teacher.window().isVisible());
    }

    void aBadFileLeavesTheDocumentAlone() {
        Teacher teacher;
        teacher.click({3, 3});
        const Pack before = teacher.document().pack();
        // Markup that every system allows in a name.
        writeFile(teacher.path("&lt;bad.snakepack"),
                  fixture("packs/version-1.snakepack").replace("Q.::.R", "Q.:x.R"));
        openFile(teacher, "&lt;bad.snakepack", "ok");
        VERIFY_CONTAINS(teacher.lastMessage(), "&lt;bad.snakepack: Level 1");
        VERIFY_CONTAINS(teacher.lastMessage(), "Row 2, column 4");
        QVERIFY(teacher.document().pack() == before);
    }

    void openingTheFileThatIsBeingSavedGivesTheSavedPack() {
        Teacher teacher;
        writeFile(teacher.path("a.snakepack"), fixture("packs/version-1.snakepack"));
        openFile(teacher, "a.snakepack");
        teacher.fill("levelName", "Changed");
        openFile(teacher, "a.snakepack", "save");
        QCOMPARE(teacher.level().name, "Changed");
        teacher.fill("levelName", "Dropped");
        openFile(teacher, "a.snakepack", "discard");
        QCOMPARE(teacher.level().name, "Changed");
    }

    void guessesGoToTheStatusBarAndLossesToABox() {
        Teacher teacher;
        QByteArray pack = "{'format': 'snake-garden-pack', 'version': 1, 'levels': [{'rows': "
                          "['......', '......', '......', '......']}]}";
        writeFile(teacher.path("a.snakepack"), pack.replace('\'', '"'));
        openFile(teacher, "a.snakepack");
        VERIFY_CONTAINS(teacher.textOf("fileNotice"), "the snake starts at");
        teacher.expectMessage("ok");
        teacher.clickOn("fileNotice");
        VERIFY_CONTAINS(teacher.lastMessage(), "the snake starts at");

        writeFile(teacher.path("b.snakepack"), pack.insert(1, "\"music\": 1, "));
        openFile(teacher, "b.snakepack", "ok");
        VERIFY_CONTAINS(teacher.lastMessage(), "music");
        QVERIFY(!teacher.lastMessage().contains("the snake starts at"));
        teacher.choose("new");
        QVERIFY(teacher.find("fileNotice").isHidden());

        const NamedFile text{"Ana.txt", fixture("messy/level.txt")};
        writeFile(teacher.path("c.zip"),
                  zipFiles({{"a.snakepack", readFile(teacher.path("a.snakepack"))}, text}));
        openFile(teacher, "c.zip");
        QCOMPARE(teacher.document().pack().levelCount(), 2);
        VERIFY_CONTAINS(teacher.textOf("fileNotice"), "a.snakepack: Level 1: the usual start");
        const QByteArray map = fixture("tiled/ours-version-1.tmx").replace("</map>", "<objectgroup/></map>");
        writeFile(teacher.path("d.zip"), zipFiles({{"Bo.tmx", map}, text}));
        openFile(teacher, "d.zip", "ok");
        VERIFY_CONTAINS(teacher.lastMessage(), "Bo.tmx: Hidden layers");
    }

    void everyExampleOpensUntitled() {
        Teacher teacher;
        for (const QString name :
             {"walled-gardens", "portals", "challenges", "puzzles", "two-snakes", "starter"}) {
            teacher.choose("example-" + name);
            QVERIFY(teacher.document().pack() == packIn(sourcePath("levels/" + name + ".snakepack")));
            VERIFY_CONTAINS(teacher.window().windowTitle(), "Untitled");
        }
    }

    void aDroppedFileOpensAndIsNeverSavedOver() {
        Teacher teacher;
        writeFile(teacher.path("open.txt"), levelText(Grid()));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(teacher.path("open.txt"))});
        QDragEnterEvent enter(QPoint(500, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&teacher.window(), &enter);
        QCoreApplication::sendEvent(&teacher.window(), &drop);
        QTRY_COMPARE(teacher.level().grid, Grid());
        teacher.settle();
        VERIFY_CONTAINS(teacher.window().windowTitle(), "open.txt");
        teacher.click({2, 2});
        teacher.expectDialog([](QDialog& dialog) { dialog.accept(); });
        QSettings().setValue("files/folder", teacher.path(""));
        teacher.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(teacher.path("open.txt")), levelText(Grid()));
        QVERIFY(packIn(teacher.path("open.snakepack")) == teacher.document().pack());
    }

    void aFailedSaveStaysModifiedAndOffersSaveAs() {
        Teacher teacher;
        makeFolder(teacher.path("stick"));
        writeFile(teacher.path("stick/a.snakepack"), fixture("packs/version-1.snakepack"));
        openFile(teacher, "stick/a.snakepack");
        teacher.click({4, 1});
        QVERIFY(QDir(teacher.path("stick")).removeRecursively());
        teacher.expectMessage("cancel");
        teacher.key(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(teacher.lastMessage(), "\"a.snakepack\" was not saved");
        QVERIFY(teacher.window().isWindowModified());
        teacher.expectMessage("saveAs");
        teacher.expectFileDialog(teacher.path("b.snakepack"));
        teacher.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(packIn(teacher.path("b.snakepack")) == teacher.document().pack());
    }

    void aFailedExportNeverSaysDone() {
        Teacher teacher;
        makeFolder(teacher.path("stick"));
        teacher.expectFileDialog(teacher.path("stick/a.txt"));
        teacher.expectMessage("ok");
        teacher.exportAs("text");
        QCOMPARE(readFile(teacher.path("stick/a.txt")), levelText(walledGarden().grid));
        QVERIFY(QDir(teacher.path("stick")).removeRecursively());
        teacher.expectMessage("cancel");
        teacher.key(Qt::Key_E, Qt::ControlModifier);
        VERIFY_CONTAINS(teacher.lastMessage(), "\"a.txt\" was not exported");

        teacher.expectMessage("saveAs");
        teacher.expectFileDialog(teacher.path("b.txt"));
        teacher.expectMessage("ok");
        teacher.key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(readFile(teacher.path("b.txt")), levelText(walledGarden().grid));
    }
};

const bool filesTestKnown = registerTest<FilesTest>(__FILE__);

} // namespace garden

#include "files_test.moc"
