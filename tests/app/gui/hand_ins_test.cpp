#include "core/doctor/doctor.h"
#include "editor/formats/pack/pack_file.h"
#include "editor/formats/text/level_text.h"
#include "editor/formats/text/rows.h"
#include "editor/io/archive.h"
#include "editor/io/disk.h"
#include "editor/widgets/collecting/collect_dialog.h"
#include "editor/widgets/collecting/try_out_dialog.h"
#include "editor/widgets/importing/source_editor.h"
#include "tests/app/gui/teacher.h"
#include "tests/support/testing.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QListView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>

namespace garden {
namespace {

template <typename Widget = QWidget>
Widget& partOf(QDialog& dialog, const QString& name) {
    auto* widget = dialog.findChild<Widget*>(name);
    if (widget == nullptr)
        qFatal("\"%s\" has no \"%s\"", qPrintable(dialog.windowTitle()), qPrintable(name));
    return *widget;
}

void clickPart(QDialog& dialog, const QString& name) {
    QWidget& widget = partOf(dialog, name);
    QTRY_VERIFY2(widget.isVisible() && widget.isEnabled(), qPrintable(name));
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
}

void chooseMeaning(QDialog& dialog, const QString& letter, const QString& tile) {
    auto& box = partOf<QComboBox>(dialog, "meaning-" + letter);
    box.showPopup();
    QVERIFY2(box.findText(tile) >= 0, qPrintable(tile));
    box.view()->setCurrentIndex(box.model()->index(box.findText(tile), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    QCoreApplication::processEvents();
}

Grid gardenWith(const std::vector<Cell>& walls) {
    Grid grid = walledGarden().grid;
    for (const Cell cell : walls)
        grid.set(cell, Tile::Wall);
    return grid;
}

/// A walled garden with `letter` at column 9, row 3.
QByteArray gardenTextWith(const QByteArray& letter) {
    return levelText(walledGarden().grid).replace(2 * 18 + 8, 1, letter);
}

void openInPreview(Teacher& teacher, const QByteArray& bytes, std::function<void(QDialog&)> answer) {
    const QString path = teacher.path("anna.txt");
    writeFile(path, bytes);
    teacher.expectFileDialog(path);
    teacher.expectDialog(std::move(answer));
    teacher.choose("open");
    QCOMPARE(readFile(path), bytes);
}

QList<NamedFile> handInsOfAClass() {
    return {{"Anna/level.txt", levelText(gardenWith({{9, 9}}))},
            {"Ben/level.txt", levelText(gardenWith({{3, 2}}))},
            {"cleo.txt", levelText(gardenWith({{9, 9}}))},
            {"dan.txt", gardenTextWith("x")},
            {"eve.txt", ""}};
}

QString makeClassFolder(Teacher& teacher) {
    writeFiles(teacher.path("7B"), handInsOfAClass());
    return teacher.path("7B");
}

/// Runs `inspect` once the gallery of that folder or zip is there.
void visitGallery(Teacher& teacher, const QString& path, const std::function<void(QDialog&)>& inspect) {
    teacher.expectDialog([&](QDialog& dialog) {
        teacher.expectFileDialog(path);
        clickPart(dialog, path.endsWith(".zip") ? "chooseZip" : "chooseFolder");
        QTRY_VERIFY_WITH_TIMEOUT(partOf(dialog, "handIns").isVisible(), 30'000);
        inspect(dialog);
    });
    teacher.choose("collect");
}

/// Clicks a card, and gives its words.
QString clickCard(QDialog& dialog, int row) {
    auto& gallery = partOf<QListView>(dialog, "handIns");
    const QModelIndex card = gallery.model()->index(row, 0);
    gallery.scrollTo(card);
    QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {}, gallery.visualRect(card).center());
    return card.data().toString() + ": " + card.data(Qt::AccessibleDescriptionRole).toString();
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

    void theGalleryJudgesFlagsAndReportsAFolderOrAZip() {
        Teacher teacher;
        writeFile(teacher.path("7B.zip"), zipFiles(handInsOfAClass()));
        for (const QString& path : {makeClassFolder(teacher), teacher.path("7B.zip")}) {
            visitGallery(teacher, path, [&](QDialog& dialog) {
                QCOMPARE(partOf<QLabel>(dialog, "collectSummary").text(),
                         "3 levels · 2 fair · 1 unfair · 1 the same as another · 2 could not be read");
                VERIFY_CONTAINS(clickCard(dialog, 0), "Anna/level.txt: Fair · ");
                VERIFY_CONTAINS(clickCard(dialog, 0), "/5. Same as cleo.txt");
                VERIFY_CONTAINS(clickCard(dialog, 1), "Ben/level.txt: Unfair");
                VERIFY_CONTAINS(partOf<QLabel>(dialog, "handInDetails").text(), "column 2, row 2");
                VERIFY_CONTAINS(clickCard(dialog, 2), "Same as Anna/level.txt");
                VERIFY_CONTAINS(clickCard(dialog, 4), "eve.txt: Could not be read");
                VERIFY_CONTAINS(partOf<QLabel>(dialog, "handInDetails").text(), "empty");
                QVERIFY(partOf(dialog, "playHandIn").isHidden() && partOf(dialog, "mendHandIn").isHidden());

                teacher.expectFileDialog(path + " report");
                teacher.expectMessage("ok");
                clickPart(dialog, "saveReport");
                const QStringList lines = QString(readFile(path + " report.csv")).trimmed().split('\n');
                QCOMPARE(lines.size(), 6);
                QVERIFY(lines[2].contains("Ben/level.txt") && lines[2].contains("unfair"));
                QVERIFY(lines[5].contains("unreadable") && !lines[5].contains(path));
            });
        }
    }

    void aFolderOfSmallZipsIsCollectedInNaturalOrder() {
        Teacher teacher;
        const QByteArray zip = fixture("piles/two-pupil-zips/pupil-1.zip");
        writeFiles(teacher.path("7"), {{"pupil 10.zip", zip},
                                       {"pupil 2.zip", zip},
                                       {"pupil 1.zip", zip},
                                       {"a.csv", fixture("messy/same/semicolons.csv")}});
        visitGallery(teacher, teacher.path("7"), [&](QDialog& dialog) {
            VERIFY_CONTAINS(partOf<QLabel>(dialog, "collectSummary").text(), "7 levels");
            VERIFY_CONTAINS(clickCard(dialog, 3), "pupil 2.zip/level.txt: ");
            VERIFY_CONTAINS(clickCard(dialog, 6), "pupil 10.zip/level 2.txt: ");

            teacher.expectFileDialog(teacher.path("7/a.csv"));
            teacher.expectMessage("cancel");
            clickPart(dialog, "saveReport");
            QCOMPARE(readFile(teacher.path("7/a.csv")), fixture("messy/same/semicolons.csv"));
        });
    }

    void playingAHandInLeavesTheDocumentAlone() {
        Teacher teacher;
        teacher.click({3, 3});
        const Pack before = teacher.document().pack();
        visitGallery(teacher, makeClassFolder(teacher), [&](QDialog& gallery) {
            clickCard(gallery, 1);
            teacher.expectDialog([](QDialog& dialog) {
                QVERIFY(QTest::qWaitForWindowActive(&dialog));
                const Game& game = dynamic_cast<TryOutDialog&>(dialog).play().session()->game();
                QCOMPARE(game.level().grid, gardenWith({{3, 2}}));
                QTest::keyClick(dialog.windowHandle(), Qt::Key_Down);
                QTRY_VERIFY(game.head().row > Start().head.row);
                QTest::keyClick(dialog.windowHandle(), Qt::Key_P);
                QTest::mouseClick(&partOf(dialog, "board"), Qt::LeftButton);
                for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Return, Qt::Key_T})
                    QTest::keyClick(dialog.windowHandle(), key);
                QCOMPARE(dynamic_cast<TryOutDialog&>(dialog).play().session()->game().level().start, Start());
                QCOMPARE(dynamic_cast<TryOutDialog&>(dialog).play().session()->game().level().grid,
                         gardenWith({{3, 2}}));
                QTest::keyClick(dialog.windowHandle(), Qt::Key_Escape);
                QVERIFY(!dialog.isVisible());
            });
            QTest::keyClick(&partOf(gallery, "handIns"), Qt::Key_Return);
            QVERIFY(gallery.isVisible());
        });
        QVERIFY(teacher.document().pack() == before && !teacher.play().isActive());
    }

    void mendFixAndMakeTheClassPack() {
        Teacher teacher;
        teacher.click({3, 3});
        const QString folder = makeClassFolder(teacher);
        visitGallery(teacher, folder, [&](QDialog& gallery) {
            clickCard(gallery, 3);
            teacher.expectDialog([](QDialog& dialog) {
                chooseMeaning(dialog, "x", "wall");
                clickPart(dialog, "accept");
            });
            clickPart(gallery, "mendHandIn");
            teacher.expectMessage("accept");
            clickPart(gallery, "fixAllHandIns");
            clickPart(gallery, "leaveOutDuplicates");
            VERIFY_CONTAINS(partOf<QLabel>(gallery, "collectSummary").text(), "4 levels · 4 fair");
            VERIFY_CONTAINS(clickCard(gallery, 1), "Fixed");

            teacher.expectMessage("cancel");
            clickPart(gallery, "closeGallery");
            VERIFY_CONTAINS(teacher.lastMessage(), "fixed");
            // Staying with the open document brings the gallery back as it was.
            teacher.expectMessage("cancel");
            teacher.expectDialog([](QDialog& again) { clickPart(again, "makeClassPack"); });
            teacher.expectMessage("discard");
            gallery.setProperty("answering", false);
            clickPart(gallery, "makeClassPack");
        });
        const Pack& pack = teacher.document().pack();
        QStringList names;
        for (const SharedLevel& level : pack.levels) {
            names << QString::fromStdString(level->name);
            QCOMPARE(diagnose(*level).verdict, Verdict::Fair);
        }
        QCOMPARE(names, (QStringList{"Anna/level", "Ben/level", "dan"}));
        QVERIFY(pack.title == "7B" && teacher.window().isWindowModified());
        for (const NamedFile& file : handInsOfAClass())
            QCOMPARE(readFile(folder + '/' + file.name), file.bytes);
    }

    void aLongCollectionShowsProgressAndCanBeCancelled() {
        Teacher teacher;
        makeFolder(teacher.path("many"));
        for (const QString name : {"a", "b", "c", "d"})
            writeFile(teacher.path("many/" + name),
                      packFileBytes({.levels = std::vector<SharedLevel>(5000, walledGarden())}));
        const QString small = makeClassFolder(teacher);
        teacher.expectDialog([&](QDialog& dialog) {
            teacher.expectFileDialog(teacher.path("many"));
            clickPart(dialog, "chooseFolder");
            QTRY_VERIFY_WITH_TIMEOUT(partOf(dialog, "collectProgress").property("value").toInt() > 0, 30'000);
            clickPart(dialog, "stopCollecting");
            QVERIFY(partOf(dialog, "chooseFolder").isVisible());

            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(small)});
            QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&dialog, &enter);
            QCoreApplication::sendEvent(&dialog, &drop);
            QTRY_VERIFY_WITH_TIMEOUT(partOf(dialog, "handIns").isVisible(), 30'000);
            QCOMPARE(dynamic_cast<CollectDialog&>(dialog).collection().levelCount(), 3);
        });
        teacher.choose("collect");
    }
};

const bool handInsTestKnown = registerTest<HandInsTest>(__FILE__);

} // namespace garden

#include "hand_ins_test.moc"
