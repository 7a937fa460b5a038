#include "core/doctor/doctor.h"
#include "editor/base/archive.h"
#include "editor/base/disk.h"
#include "editor/importing/office/office_reader.h"
#include "editor/packs/pack_file.h"
#include "editor/packs/shipped_packs.h"
#include "editor/ui/collecting/collect_dialog.h"
#include "editor/ui/collecting/hand_in_gallery.h"
#include "editor/ui/collecting/level_dialogs.h"
#include "tests/app/gui/collect_window.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>

namespace garden {
namespace {

void visitGallery(Teacher& teacher, const QString& path, const std::function<void(QDialog&)>& inspect) {
    visitPupils(teacher, path, [&](QDialog& dialog) {
        clickPart(dialog, "levelsView");
        inspect(dialog);
    });
}

/// Clicks a card, and gives its words.
QString clickCard(QDialog& dialog, int row) {
    auto& gallery = partOf<QListView>(dialog, "handIns");
    const QModelIndex card = gallery.model()->index(row, 0);
    gallery.scrollTo(card);
    QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {}, gallery.visualRect(card).center());
    return card.data().toString() + ": " + card.data(Qt::AccessibleDescriptionRole).toString();
}

int cardCount(QDialog& dialog) {
    return partOf<QListView>(dialog, "handIns").model()->rowCount();
}

void clickTick(QDialog& dialog, int row) {
    auto& gallery = partOf<QListView>(dialog, "handIns");
    const QRect card = gallery.visualRect(gallery.model()->index(row, 0));
    QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {}, HandInCard::tickArea(card).center());
}

QStringList creditsOf(const Pack& pack) {
    QStringList credits;
    for (const SharedLevel& level : pack.levels)
        credits << QString::fromStdString(level->name + " by " + level->author);
    return credits;
}

} // namespace

class CollectingTest : public QObject {
    Q_OBJECT
private slots:
    void theGalleryJudgesFlagsAndReportsAFolderOrAZip() {
        Teacher teacher;
        writeFile(teacher.path("7B.zip"), zipFiles(handInsOfAClass()));
        for (const QString& path : {makeClassFolder(teacher), teacher.path("7B.zip")}) {
            visitGallery(teacher, path, [&](QDialog& dialog) {
                QCOMPARE(
                    partOf<QLabel>(dialog, "collectSummary").text(),
                    "5 pupils · 3 levels · 2 fair · 1 unfair · 1 the same as another · 2 could not be read");
                VERIFY_CONTAINS(clickCard(dialog, 0), "Anna: Anna/level.txt. Fair · ");
                VERIFY_CONTAINS(clickCard(dialog, 0), " to play. Same as cleo's");
                VERIFY_CONTAINS(clickCard(dialog, 1), "Ben/level.txt. Unfair");
                VERIFY_CONTAINS(partOf<QLabel>(dialog, "handInDetails").text(), "column 2, row 2");
                VERIFY_CONTAINS(clickCard(dialog, 2), "Same as Anna's");
                VERIFY_CONTAINS(clickCard(dialog, 4), "eve.txt. Could not be read");
                VERIFY_CONTAINS(partOf<QLabel>(dialog, "handInDetails").text(), "empty");
                QVERIFY(partOf(dialog, "playHandIn").isHidden() && partOf(dialog, "mendHandIn").isHidden());

                teacher.expectFileDialog(path + " marks");
                teacher.expectMessage("ok");
                clickPart(dialog, "saveMarkbook");
                Archive markbook(readFile(path + " marks.xlsx"));
                const QList<QStringList> rows = tablesOfOfficeFile(markbook).value(0);
                QCOMPARE(rows.size(), 6);
                QCOMPARE(rows[2],
                         (QStringList{"Ben", "", "1", "0", "Cannot always be won", "", "Ben/level.txt"}));
            });
        }
    }

    void aFolderOfSmallZipsIsCollectedInNaturalOrder() {
        Teacher teacher;
        const QByteArray zip = fixture("piles/two-pupil-zips/pupil-1.zip");
        writeFiles(teacher.path("7"), {{"pupil 10.zip", zip},
                                       {"pupil 2.zip", zip},
                                       {"pupil 1.zip", zip},
                                       {"a.xlsx", fixture("messy/same/semicolons.csv")}});
        visitGallery(teacher, teacher.path("7"), [&](QDialog& dialog) {
            VERIFY_CONTAINS(partOf<QLabel>(dialog, "collectSummary").text(), "7 levels");
            VERIFY_CONTAINS(clickCard(dialog, 3), " pupil 2.zip/level.txt. ");
            VERIFY_CONTAINS(clickCard(dialog, 6), " pupil 10.zip/level 2.txt. ");

            teacher.expectFileDialog(teacher.path("7/a.xlsx"));
            teacher.expectMessage("cancel");
            clickPart(dialog, "saveMarkbook");
            QCOMPARE(readFile(teacher.path("7/a.xlsx")), fixture("messy/same/semicolons.csv"));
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
            awaitGallery(gallery);
            VERIFY_CONTAINS(partOf<QLabel>(gallery, "collectSummary").text(), "4 levels · 4 fair");
            VERIFY_CONTAINS(clickCard(gallery, 1), "Fixed");

            // Staying with the open document brings the gallery back as it was.
            expectPackTitle(teacher);
            teacher.expectDialog([&](QDialog& message) {
                clickPart(message, "cancel");
                gallery.setProperty("answering", false);
            });
            teacher.expectDialog([](QDialog& again) { clickPart(again, "makeClassPack"); });
            teacher.expectDialog([](QDialog& dialog) {
                retype(dialog, "classTitle", "Our mazes");
                clickPart(dialog, "accept");
            });
            teacher.expectMessage("discard");
            clickPart(gallery, "makeClassPack");
        });
        const Pack& pack = teacher.document().pack();
        for (const SharedLevel& level : pack.levels)
            QCOMPARE(diagnose(*level).verdict, Verdict::Fair);
        QCOMPARE(creditsOf(pack),
                 (QStringList{"Anna's garden by Anna", "Ben's garden by Ben", "dan's garden by dan"}));
        QVERIFY(pack.title == "Our mazes" && teacher.window().isWindowModified());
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
            QDragEnterEvent enter(QPoint(50, 50), Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&dialog, &enter);
            QCoreApplication::sendEvent(&dialog, &drop);
            awaitGallery(dialog);
            QCOMPARE(dynamic_cast<CollectDialog&>(dialog).collection().list().handIns().size(), 5U);
        });
        teacher.choose("collect");
    }

    void aBrokenLevelIsFixedInTheGallery() {
        Teacher teacher;
        writeFiles(teacher.path("7B"), {{"farid.txt", gardenTextWith("O")}});
        visitGallery(teacher, teacher.path("7B"), [&](QDialog& gallery) {
            QVERIFY(!partOf(gallery, "makeClassPack").isEnabled());
            teacher.expectDialog([&](QDialog& dialog) {
                QTRY_VERIFY(dialog.findChild<QPushButton*>("fix-lone-portal") != nullptr);
                clickPart(dialog, "fix-lone-portal");
                retype(dialog, "levelName", "Two doors");
                teacher.expectMessage("cancel");
                clickPart(dialog, "cancel");
                QVERIFY(dialog.isVisible());
                clickPart(dialog, "accept");
            });
            clickPart(gallery, "mendHandIn");
            awaitGallery(gallery);
            VERIFY_CONTAINS(clickCard(gallery, 0), "Fixed");
            const Pack pack = classPackOf(listIn(gallery));
            QCOMPARE(creditsOf(pack), QStringList{"Two doors by farid"});
            QCOMPARE(pack.levels.front()->grid.cellsOf(Tile::PortalO).size(), 2U);

            teacher.expectMessage("discard");
            clickPart(gallery, "putBack");
            awaitGallery(gallery);
            VERIFY_CONTAINS(clickCard(gallery, 0), "Broken");
        });
        QCOMPARE(readFile(teacher.path("7B/farid.txt")), gardenTextWith("O"));
    }

    void handedOutLevelsAreFoldedAway() {
        Teacher teacher;
        teacher.click({3, 3});
        Pack changed = teacher.document().pack();
        changed.levels.emplace_back(Level{.name = "Mine", .grid = gardenWith({{9, 9}})});
        writeFiles(teacher.path("7B"),
                   {{"Gus/game.sb3", formatNamed("scratch")->write(teacher.document().pack(), {}).bytes},
                    {"Hana/game.sb3", formatNamed("scratch")->write(changed, {}).bytes},
                    {"Hana/old.txt", levelText(shippedPack("portals").levels[2]->grid)}});
        visitGallery(teacher, teacher.path("7B"), [&](QDialog& gallery) {
            clickPart(gallery, "foldersArePupils");
            QCOMPARE(partOf<QLabel>(gallery, "collectSummary").text(),
                     "2 pupils · 2 games · 1 level · 1 fair");
            // A game's first level stands for the game, and so stays in view.
            QCOMPARE(cardCount(gallery), 3);
            VERIFY_CONTAINS(clickCard(gallery, 0), "As you handed it out");
            clickPart(gallery, "showFolded");
            QCOMPARE(cardCount(gallery), 8);
            clickPart(gallery, "tickAll");
            QCOMPARE(creditsOf(classPackOf(listIn(gallery))), QStringList{"Mine by Hana"});
            clickPart(gallery, "countAsOwn");
            awaitGallery(gallery);
            QCOMPARE(classPackOf(listIn(gallery)).levels.front()->author, "Gus");
        });
    }

    void aHandInThatIsOpenInTheEditorWasNotHandedOut() {
        Teacher teacher;
        const QString folder = makeClassFolder(teacher);
        teacher.window().files().open({folder + "/Ben/level.txt"});
        visitGallery(teacher, folder, [&](QDialog& gallery) {
            VERIFY_CONTAINS(partOf<QLabel>(gallery, "collectSummary").text(), "3 levels · 2 fair · 1 unfair");
        });
    }

    void theTeachersWorkIsKeptAsItIsTypedAndCanBeDeleted() {
        Teacher teacher;
        const QString folder = makeClassFolder(teacher);
        const QString kept = teacher.path("class-notes");
        visitGallery(teacher, folder, [&](QDialog& gallery) {
            QVERIFY(keptNotesIn(kept).isEmpty());
            clickTick(gallery, 0);
            clickCard(gallery, 2);
            QTest::keyClick(&partOf(gallery, "handIns"), Qt::Key_Space);
            clickCard(gallery, 1);
            retype(gallery, "comment", "=Well done, Ben");
            QTest::keyClick(&partOf(gallery, "comment"), Qt::Key_Return, Qt::ControlModifier);
            QCOMPARE(commentShown(gallery), "");
            partOf<QPlainTextEdit>(gallery, "comment").insertPlainText(QString(longestComment + 1, 'x'));
            QCOMPARE(commentShown(gallery), "");
            retype(gallery, "pupil", "Cleo Day");
            // The window is still open, and the field still has the keys: this is what a kill would leave.
            QTRY_COMPARE(keptNotesIn(kept).value(0).notes.pupils.value(1).name, "Cleo Day");
        });

        writeFiles(folder, {{"Abe.txt", levelText(gardenWith({{8, 8}}))}});
        visitGallery(teacher, folder, [&](QDialog& gallery) {
            VERIFY_CONTAINS(partOf<QLabel>(gallery, "notesSentence").text(), "are back. New hand-ins: 1.");
            clickCard(gallery, 2);
            QCOMPARE(commentShown(gallery), "=Well done, Ben");
            expectPackTitle(teacher);
            clickPart(gallery, "makeClassPack");
        });
        const QStringList credits{"Abe's garden by Abe", "Ben's garden by Ben", "Cleo's garden by Cleo"};
        QCOMPARE(creditsOf(teacher.document().pack()), credits);

        // The class pack is open now, and its levels are still the pupils' own.
        teacher.expectDialog([&](QDialog& gallery) {
            QCOMPARE(partOf<QListWidget>(gallery, "keptPiles").count(), 1);
            clickPart(gallery, "carryOn");
            awaitGallery(gallery);
            clickPart(gallery, "levelsView");
            QCOMPARE(creditsOf(classPackOf(listIn(gallery))), credits);
            teacher.expectMessage("discard");
            clickPart(gallery, "deleteNotes");
            awaitGallery(gallery);
            VERIFY_CONTAINS(clickCard(gallery, 2), "Ben: ");
            QCOMPARE(commentShown(gallery), "");
        });
        teacher.choose("collect");
        QVERIFY(QDir(kept).isEmpty());
        QCOMPARE(QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(), 6);
    }

    void carryingOnAsksIfEveryHandInIsAnother() {
        Teacher teacher;
        writeFiles(teacher.path("7B"), {{"Anna/a.txt", gardenTextWith("#")}});
        visitGallery(teacher, teacher.path("7B"),
                     [&](QDialog& gallery) { retype(gallery, "comment", "Private"); });
        writeFiles(teacher.path("7B"), {{"Anna/a.txt", gardenTextWith(":")}});
        for (const QString answer : {"afresh", "useNotes"}) {
            teacher.expectDialog([&](QDialog& gallery) {
                bool wasAsked = false;
                teacher.expectDialog([&](QDialog& question) {
                    clickPart(question, answer);
                    wasAsked = true;
                });
                clickPart(gallery, "carryOn");
                QTRY_VERIFY(wasAsked);
                awaitGallery(gallery);
                QCOMPARE(commentShown(gallery), answer == "afresh" ? "" : "Private");
            });
            teacher.choose("collect");
        }
    }

    void notesThatCannotBeKeptAreNotLostInSilence() {
        Teacher teacher;
        writeFile(teacher.path("class-notes"), "A file where the folder should be");
        visitGallery(teacher, makeClassFolder(teacher), [&](QDialog& gallery) {
            retype(gallery, "comment", "Good");
            QTRY_VERIFY(partOf<QLabel>(gallery, "notesSentence").text().contains("cannot be kept"));
            teacher.expectMessage("cancel");
            clickPart(gallery, "closeGallery");
            QVERIFY(gallery.isVisible());
            QVERIFY(QFile::remove(teacher.path("class-notes")));
            clickPart(gallery, "closeGallery");
            QVERIFY(!gallery.isVisible());
        });
        QCOMPARE(keptNotesIn(teacher.path("class-notes")).value(0).notes.pupils.value(0).remarks.comment,
                 "Good");
    }

    void aFolderOfSlipsHoldsTheCurrentOnesAndTheyAreNoHandIns() {
        Teacher teacher;
        const QString folder = makeClassFolder(teacher);
        const auto saveSlips = [&](QDialog& gallery, const QString& path, bool isOneEach) {
            teacher.expectDialog([isOneEach](QDialog& dialog) {
                if (isOneEach)
                    clickPart(dialog, "slipFileEach");
                VERIFY_CONTAINS(partOf<QLabel>(dialog, "slipCount").text(),
                                isOneEach ? "Pupils: 5. Pages: 5." : "Pupils: 5.");
                clickPart(dialog, "accept");
            });
            teacher.expectFileDialog(path);
            teacher.expectMessage("ok");
            clickPart(gallery, "feedbackSlips");
        };
        visitGallery(teacher, folder, [&](QDialog& gallery) {
            saveSlips(gallery, folder + "/slips", false);
            saveSlips(gallery, folder, true);
            retype(gallery, "pupil", "Annabel");
            saveSlips(gallery, folder, true);
        });
        QVERIFY(readFile(folder + "/slips.pdf").startsWith("%PDF"));
        QCOMPARE(QDir(folder + "/our-gardens feedback").entryList(QDir::Files),
                 (QStringList{"annabel.pdf", "ben.pdf", "cleo.pdf", "dan.pdf", "eve.pdf"}));
        visitGallery(teacher, folder, [&](QDialog& gallery) { QCOMPARE(cardCount(gallery), 5); });

        // A slip that the teacher has written on is hers, so the next ones go into a new folder.
        writeFile(folder + "/our-gardens feedback/ben.pdf", "With notes");
        visitGallery(teacher, folder, [&](QDialog& gallery) {
            teacher.expectDialog([](QDialog& dialog) {
                clickPart(dialog, "slipFileEach");
                clickPart(dialog, "accept");
            });
            teacher.expectFileDialog(folder);
            teacher.expectMessage("ok");
            clickPart(gallery, "feedbackSlips");
        });
        QCOMPARE(readFile(folder + "/our-gardens feedback/ben.pdf"), "With notes");
        QVERIFY(QFile::exists(folder + "/our-gardens feedback 2/annabel.pdf"));
    }
};

const bool collectingTestKnown = registerTest<CollectingTest>(__FILE__);

} // namespace garden

#include "collecting_test.moc"
