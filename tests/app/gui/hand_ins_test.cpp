#include "editor/base/disk.h"
#include "editor/packs/level_text.h"
#include "editor/packs/rows.h"
#include "editor/ui/importing/source_editor.h"
#include "tests/app/gui/hand_ins.h"
#include "tests/support/testing.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace garden {
namespace {

void openInPreview(Teacher& teacher, const QByteArray& bytes, std::function<void(QDialog&)> answer) {
    const QString path = teacher.path("anna.txt");
    writeFile(path, bytes);
    teacher.expectFileDialog(path);
    teacher.expectDialog(std::move(answer));
    teacher.choose("open");
    QCOMPARE(readFile(path), bytes);
}

} // namespace

class HandInsTest : public QObject {
    Q_OBJECT
private slots:
    void aShortRowIsMarkedAndCorrected() {
        Teacher teacher;
        openInPreview(teacher, "Dear teacher,\n\n" + gardenTextWith(""), [](QDialog& dialog) {
            VERIFY_CONTAINS(partOf<QLabel>(dialog, "importMessage").text(), "15");
            QVERIFY(!partOf(dialog, "accept").isEnabled());
            auto& source = partOf<QPlainTextEdit>(dialog, "importSource");
            QCOMPARE(source.extraSelections().value(0).cursor.blockNumber(), 4);
            QCOMPARE(source.textCursor().blockNumber(), 4);
            QTest::keyClick(&source, Qt::Key_Home);
            QTest::keyClicks(&source, "#");
            QVERIFY(source.extraSelections().isEmpty());
            QCOMPARE(partOf<BoardView>(dialog, "importPicture").scene().at({2, 3}).ground.tile, Tile::Wall);
            clickPart(dialog, "accept");
        });
        QCOMPARE(teacher.level().grid, gardenWith({{2, 3}}));
        QVERIFY(teacher.window().isWindowModified());
    }

    void escapeAsksBeforeItDropsCorrections() {
        Teacher teacher;
        openInPreview(teacher, gardenTextWith(""), [&](QDialog& dialog) {
            QTest::keyClicks(&partOf(dialog, "importSource"), "#");
            teacher.expectDialog([](QDialog& question) { QTest::keyClick(&question, Qt::Key_Return); });
            QTest::keyClick(&dialog, Qt::Key_Escape);
            QVERIFY(dialog.isVisible());
            clickPart(dialog, "accept");
        });
        QCOMPARE(teacher.level().name, "anna");
    }

    void anUnknownLetterIsGivenAMeaning() {
        Teacher teacher;
        const Pack before = teacher.document().pack();
        openInPreview(teacher, gardenTextWith("x"), [](QDialog& dialog) { clickPart(dialog, "cancel"); });
        QVERIFY(teacher.document().pack() == before);
        openInPreview(teacher, gardenTextWith("x"), [](QDialog& dialog) {
            QCOMPARE(partOf<QPlainTextEdit>(dialog, "importSource")
                         .extraSelections()
                         .value(1)
                         .cursor.selectedText(),
                     "x");
            QCOMPARE(partOf<BoardView>(dialog, "importPicture").scene().at({9, 3}).mark, Mark::Problem);
            chooseMeaning(dialog, "x", "wall");
            QVERIFY(partOf(dialog, "meaning-x").isVisible());
            clickPart(dialog, "accept");
        });
        QCOMPARE(teacher.level().grid, gardenWith({{9, 3}}));
    }

    void anOddSizeIsKeptPaddedOrCropped() {
        Grid odd(20, 10);
        odd.set({2, 2}, Tile::Wall);
        const QList<std::pair<QString, Grid>> outcomes{
            {"keepSize", Grid(20, 10)}, {"padSize", Grid(20, 12)}, {"cropSize", Grid()}};
        for (std::pair<QString, Grid> outcome : outcomes) {
            Teacher teacher;
            openInPreview(teacher, levelText(odd), [&](QDialog& dialog) {
                QVERIFY(!partOf(dialog, "accept").isEnabled());
                clickPart(dialog, outcome.first);
                clickPart(dialog, "accept");
            });
            outcome.second.set({2, 2}, Tile::Wall);
            QCOMPARE(teacher.level().grid, outcome.second);
        }
    }

    void anotherGamesLevelReadsByItsWalls() {
        Teacher teacher;
        const QByteArray text = "; a maze\nspeed=3\n########\n#      #\n#  @   #\n#    # #\n########\n";
        openInPreview(teacher, text, [](QDialog& dialog) {
            clickPart(dialog, "otherGame");
            clickPart(dialog, "keepSize");
            clickPart(dialog, "accept");
        });
        QCOMPARE(teacher.level().grid,
                 Grid::fromRows({"########", "#......#", "#......#", "#....#.#", "########"}));
    }

    void aProgramsRowsAreNumberedAndEveryFaultyOneIsMarked() {
        QStringList rows = gridRows(gardenWith({})).replaceInStrings("#", "X").replaceInStrings(".", " ");
        rows[8][9] = 'P';
        const auto programWith = [](const QStringList& lines) -> QString {
            return "import turtle\nlevel = [\n  '" + lines.join("',\n  '") + "'\n]\n" +
                   QString("goto(0, 0)\n").repeated(5);
        };
        QStringList faulty = rows;
        faulty[2].remove(3, 1);
        faulty[6] += 'X';
        Teacher teacher;
        openInPreview(teacher, programWith(faulty).toUtf8(), [&](QDialog& dialog) {
            chooseMeaning(dialog, "X", "wall");
            chooseMeaning(dialog, " ", "grass");
            chooseMeaning(dialog, "P", "the snake's start");
            auto& source = partOf<SourceEditor>(dialog, "importSource");
            QSet<int> marked;
            for (const QTextEdit::ExtraSelection& mark : source.extraSelections())
                marked << source.rowNumbers().at(mark.cursor.blockNumber() + 1);
            QCOMPARE(marked, (QSet{3, 7}));
            VERIFY_CONTAINS(partOf<QLabel>(dialog, "importMessage").text(), "One more row is marked");
            source.setPlainText(programWith(rows));
            QCOMPARE(source.rowNumbers().size(), 12U);
            clickPart(dialog, "accept");
        });
        QCOMPARE(teacher.level().grid, gardenWith({}));
        QCOMPARE(teacher.level().start, (Start{{10, 9}, Heading::Right, 3}));
    }

    void aLonePIsAPortalUntilItIsReadAsTheStart() {
        Teacher teacher;
        openInPreview(teacher, gardenTextWith("P"), [](QDialog& dialog) {
            QVERIFY(partOf(dialog, "accept").isEnabled());
            QCOMPARE(partOf<BoardView>(dialog, "importPicture").scene().at({9, 3}).ground.tile,
                     Tile::PortalP);
            chooseMeaning(dialog, "P", "the snake's start");
            clickPart(dialog, "accept");
        });
        QCOMPARE(teacher.level().grid, gardenWith({}));
        QCOMPARE(teacher.level().start.head, (Cell{9, 3}));
    }

    void aForeignTiledMapIsMappedTileByTile() {
        Teacher teacher;
        const QByteArray map =
            "<map orientation='orthogonal' width='6' height='4'><tileset firstgid='1' name='x'/>"
            "<layer width='6' height='4'><data encoding='csv'>"
            "2,2,2,2,2,2,1,1,1,1,1,1,1,1,1,1,1,1,9,1,1,1,1,1</data></layer></map>";
        openInPreview(teacher, map, [](QDialog& dialog) {
            QVERIFY(!partOf(dialog, "accept").isEnabled());
            for (const QComboBox* box : dialog.findChildren<QComboBox*>()) {
                if (box->currentIndex() < 0)
                    chooseMeaning(dialog, box->objectName().section('-', 1), "gravel");
            }
            clickPart(dialog, "accept");
        });
        QCOMPARE(teacher.level().grid, Grid::fromRows({"######", "......", "......", ":....."}));
    }

    void aMapThatReadsAsItIsCanStillBeMappedOtherwise() {
        Teacher teacher;
        openInPreview(teacher, fixture("tiled/flipped.tmx"), [](QDialog& dialog) {
            QVERIFY(partOf(dialog, "accept").isEnabled() && !partOf(dialog, "skip").isVisible());
            chooseMeaning(dialog, "c", "portal P");
            clickPart(dialog, "accept");
        });
        QCOMPARE(teacher.level().grid.at({4, 3}), Tile::PortalP);
    }

    void eachGridOfAFileBringsUpItsOwnLetters() {
        Teacher teacher;
        openInPreview(teacher, gardenTextWith("x") + "\n\n" + gardenTextWith("y"), [](QDialog& dialog) {
            chooseMeaning(dialog, "x", "gravel");
            chooseMeaning(dialog, "y", "wall");
            clickPart(dialog, "accept");
        });
        QCOMPARE(teacher.document().pack().levelCount(), 2);
        QCOMPARE(teacher.level().grid.at({9, 3}), Tile::Gravel);
        QCOMPARE(teacher.document().pack().levels[1]->grid, gardenWith({{9, 3}}));
    }

    void oneOfSeveralFilesCanBeSkipped() {
        Teacher teacher;
        const QString folder = makeClassFolder(teacher);
        teacher.expectDialog([](QDialog& dialog) { clickPart(dialog, "skip"); });
        teacher.expectMessage("ok");
        teacher.window().files().open({folder + "/cleo.txt", folder + "/dan.txt", folder + "/eve.txt"});
        VERIFY_CONTAINS(teacher.lastMessage(), "eve.txt");
        QCOMPARE(teacher.document().pack().levelCount(), 1);
    }

    void pastingAddsALevelAsOneStep() {
        Teacher teacher;
        const Pack before = teacher.document().pack();
        const auto paste = [&](const QByteArray& text) {
            QGuiApplication::clipboard()->setText(text);
            teacher.key(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        };
        paste(gardenTextWith("#"));
        QCOMPARE(teacher.document().levelIndex(), 1);
        QCOMPARE(teacher.level().grid, gardenWith({{9, 3}}));
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        for (const QByteArray nothing : {"", "See you on Monday"}) {
            teacher.expectMessage("ok");
            paste(nothing);
            VERIFY_CONTAINS(teacher.lastMessage(), "no level to paste");
        }
        QVERIFY(teacher.document().pack() == before);
        teacher.expectDialog([](QDialog& dialog) {
            chooseMeaning(dialog, "x", "gravel");
            clickPart(dialog, "accept");
        });
        paste(gardenTextWith("x"));
        QCOMPARE(teacher.level().grid.at({9, 3}), Tile::Gravel);
    }
};

const bool handInsTestKnown = registerTest<HandInsTest>(__FILE__);

} // namespace garden

#include "hand_ins_test.moc"
