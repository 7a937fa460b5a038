#include "editor/base/disk.h"
#include "editor/classroom/pupils/kept_registers.h"
#include "editor/ui/exporting/format_list.h"
#include "editor/ui/files/file_dialogs.h"
#include "tests/app/gui/collect_window.h"
#include "tests/editor/classroom/teachers_computer.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTreeView>

namespace garden {
namespace {

/// "name|mark|comment" for each row.
QStringList rowsIn(QDialog& dialog) {
    const QAbstractItemModel& model = *partOf<QTreeView>(dialog, "pupils").model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        const auto textAt = [&](int column) { return model.index(row, column).data().toString(); };
        rows << textAt(0) + '|' + textAt(4) + '|' + textAt(5);
    }
    return rows;
}

void clickRow(QDialog& dialog, int row) {
    auto& table = partOf<QTreeView>(dialog, "pupils");
    table.scrollTo(table.model()->index(row, 0));
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(table.model()->index(row, 0)).center());
}

QString writePile(Teacher& teacher, const QStringList& names) {
    for (int index = 0; index < names.size(); ++index)
        writeFiles(teacher.path("5A"), {{names[index], levelText(gardenWith({{4 + index, 9}}))}});
    return teacher.path("5A");
}

} // namespace

class PupilsViewTest : public QObject {
    Q_OBJECT
private slots:
    void aWaitingCommentLeavesTheWindowItsHeight() {
        Teacher teacher;
        const QString pile = writePile(teacher, {"Ada.txt", "Bo.txt", "Cy.txt"});
        visitPupils(teacher, pile, [](QDialog& dialog) { retype(dialog, "comment", "Good"); });
        writeFile(pile + "/Ada.txt", levelText(gardenWith({{4, 3}})));
        visitPupils(teacher, pile, [](QDialog& dialog) {
            dialog.resize(dialog.width(), 680);
            for (const int row : {0, 1, 0, 2})
                clickRow(dialog, row);
            QCOMPARE(dialog.height(), 680);
        });
    }

    void aRegisterIsTypedOnceFoundByItselfAndDeleted() {
        Teacher teacher;
        teacher.expectDialog([&](QDialog& registers) {
            teacher.expectDialog([](QDialog& editor) {
                partOf<QPlainTextEdit>(editor, "registerText")
                    .insertPlainText("Quill\tAda\nTern\tBo\nFern\tCy\nYoung\tZed");
                QVERIFY(!partOf(editor, "accept").isEnabled());
                retype(editor, "className", "Year 5");
                clickPart(editor, "swapNames");
                clickPart(editor, "accept");
            });
            clickPart(registers, "newRegister");
            QCOMPARE(partOf<QListWidget>(registers, "registers").item(0)->text(), "Year 5 · 4 pupils");
        });
        teacher.choose("registers");

        visitPupils(teacher, writePile(teacher, {"quill_ada.txt", "BO.txt", "7.txt"}), [&](QDialog& dialog) {
            QCOMPARE(rowsIn(dialog), (QStringList{"Whose is this?||", "Ada Quill||", "Bo Tern||", "Cy Fern||",
                                                  "Zed Young||"}));
            VERIFY_CONTAINS(partOf<QLabel>(dialog, "collectSummary").text(), "2 of 4 handed in");
            QCOMPARE(partOf<QPushButton>(dialog, "sortOut").text(), "1 to sort out");
            retype(dialog, "comment", "Good");
            retype(dialog, "pupil", "Zed");
            QCOMPARE(partOf<QPushButton>(dialog, "firstSuggestion").text(), "This Is Zed Young");
            clickPart(dialog, "firstSuggestion");
            retype(dialog, "mark", "B+");
            QCOMPARE(rowsIn(dialog),
                     (QStringList{"Ada Quill||", "Bo Tern||", "Cy Fern||", "Zed Young|B+|Good"}));
            QVERIFY(partOf(dialog, "sortOut").isHidden());
            clickRow(dialog, 2);
            QVERIFY(partOf(dialog, "noWork").isVisible() && !partOf(dialog, "playHandIn").isVisible());
        });

        teacher.expectDialog([&](QDialog& registers) {
            teacher.expectMessage("discard");
            clickPart(registers, "deleteRegister");
        });
        teacher.choose("registers");
        QVERIFY(keptRegistersIn(teacher.path("class-notes")).isEmpty());
        visitPupils(teacher, teacher.path("5A"), [](QDialog& dialog) {
            QCOMPARE(rowsIn(dialog), (QStringList{"BO||", "quill ada||", "Zed Young|B+|Good"}));
        });
    }

    void notesOnTwoPilesAreOfferedForOneThatHoldsBoth() {
        Teacher teacher;
        writeFiles(teacher.path("Year 5"),
                   filesNamed({"A/Ada.txt", "A/Bo.txt", "A/Cy.txt", "B/Di.txt", "B/Ed.txt"}));
        visitPupils(teacher, teacher.path("Year 5/A"),
                    [](QDialog& dialog) { retype(dialog, "comment", "For Ada"); });
        visitPupils(teacher, teacher.path("Year 5/B"),
                    [](QDialog& dialog) { retype(dialog, "comment", "For Di"); });
        for (const QString answer : {"leaveNotes", "addNotes"}) {
            teacher.expectDialog([&](QDialog& dialog) {
                bool wasAsked = false;
                teacher.expectFileDialog(teacher.path("Year 5"));
                teacher.expectDialog([&](QDialog& question) {
                    clickPart(question, answer);
                    wasAsked = true;
                });
                clickPart(dialog, "chooseFolder");
                QTRY_VERIFY(wasAsked);
                awaitGallery(dialog);
                QStringList comments;
                for (const HandIn& handIn : listIn(dialog).handIns())
                    comments << listIn(dialog).pupilOf(handIn).notes.remarks.comment;
                QCOMPARE(comments,
                         (QStringList{"For Ada", "", "", answer == "addNotes" ? "For Di" : "", ""}));
            });
            teacher.choose("collect");
        }
    }

    void aPupilWhoIsChosenAtOnceStaysChosen() {
        Teacher teacher;
        const QString pile = writePile(teacher, {"Ada.txt", "Bo.txt"});
        visitPupils(teacher, pile, [&](QDialog& dialog) {
            ClassCollector& collector = dynamic_cast<CollectDialog&>(dialog).collector();
            collector.collect({pile});
            connect(
                &collector, &ClassCollector::busyChanged, &dialog, [&] { clickRow(dialog, 1); },
                Qt::SingleShotConnection);
            awaitGallery(dialog);
            QCoreApplication::processEvents();
            QCOMPARE(partOf<QLineEdit>(dialog, "pupil").text(), "Bo");
        });
    }

    void aDoubleClickOnASuggestionJoinsOnce() {
        Teacher teacher;
        writeFiles(teacher.path("5A"), {{"1.snakepack", packBy("Sam", "Cave", 1)},
                                        {"2.snakepack", packBy("Sam", "Pond", 2)},
                                        {"3.snakepack", packBy("Sam", "Wood", 3)}});
        visitPupils(teacher, teacher.path("5A"), [&](QDialog& dialog) {
            const QWidget& button = partOf(dialog, "firstSuggestion");
            QTRY_VERIFY(button.isVisible());
            QTest::mouseDClick(dialog.windowHandle(), Qt::LeftButton, {},
                               button.mapTo(&dialog, button.rect().center()));
            QCOMPARE(rowsIn(dialog).size(), 2);
        });
    }

    void aJoinKeepsBothCommentsAndUndoKeepsLaterOnes() {
        Teacher teacher;
        visitPupils(teacher, writePile(teacher, {"Ada.txt", "Bo.txt", "Cy.txt"}), [&](QDialog& dialog) {
            retype(dialog, "comment", "For Ada");
            QTest::keyClick(&partOf(dialog, "comment"), Qt::Key_Return, Qt::ControlModifier);
            retype(dialog, "comment", "For Bo");
            const auto joinBoToAda = [&] {
                clickRow(dialog, 1);
                teacher.expectDialog([](QDialog& chooser) {
                    QVERIFY(!partOf(chooser, "accept").isEnabled());
                    retype(chooser, "pupilSearch", "ada");
                    clickPart(chooser, "accept");
                });
                clickPart(dialog, "joinPupil");
            };
            joinBoToAda();
            QCOMPARE(commentShown(dialog), "For Ada\nFor Bo");
            clickRow(dialog, 1);
            retype(dialog, "comment", "For Cy");
            clickPart(dialog, "undoJoin");
            const QStringList apart{"Ada||For Ada", "Bo||For Bo", "Cy||For Cy"};
            QCOMPARE(rowsIn(dialog), apart);

            // Once the joined pupil has been written to, parting asks whose the words are.
            joinBoToAda();
            retype(dialog, "mark", "A");
            QVERIFY(partOf(dialog, "undoJoin").isHidden());
            teacher.expectDialog([](QDialog& chooser) {
                QCOMPARE(partOf<QPlainTextEdit>(chooser, "stayingComment").toPlainText(), "For Ada");
                QCOMPARE(partOf<QPlainTextEdit>(chooser, "leavingComment").toPlainText(), "For Bo");
                partOf<QListWidget>(chooser, "otherPupils").setCurrentRow(0);
                QVERIFY(!partOf(chooser, "accept").isEnabled());
                partOf<QAbstractButton>(chooser, "sharesAreRight").click();
                clickPart(chooser, "accept");
            });
            clickPart(dialog, "moveHandIn");
            QCOMPARE(rowsIn(dialog), (QStringList{"Ada|A|For Ada", "Bo||For Bo", "Cy||For Cy"}));
        });
    }

    void partingAsksWhoseANameIsThatWasTypedAfterTheJoin() {
        Teacher teacher;
        visitPupils(teacher, writePile(teacher, {"cave.txt", "pond.txt"}), [&](QDialog& dialog) {
            teacher.expectDialog([](QDialog& chooser) {
                retype(chooser, "pupilSearch", "pond");
                clickPart(chooser, "accept");
            });
            clickPart(dialog, "joinPupil");
            retype(dialog, "pupil", "Ada");
            retype(dialog, "comment", "For Ada");
            for (const QString answer : {"nameStays", "nameMoves"}) {
                teacher.expectDialog([&](QDialog& chooser) {
                    partOf<QListWidget>(chooser, "otherPupils").setCurrentRow(0);
                    QVERIFY(!partOf(chooser, "accept").isEnabled());
                    partOf<QAbstractButton>(chooser, answer).click();
                    partOf<QAbstractButton>(chooser, "sharesAreRight").click();
                    clickPart(chooser, "accept");
                });
                clickPart(dialog, "moveHandIn");
                QCOMPARE(rowsIn(dialog),
                         (QStringList{"Ada||For Ada", answer == "nameStays" ? "cave||" : "pond||"}));
                clickPart(dialog, "undoJoin");
            }
            teacher.expectDialog([](QDialog& chooser) {
                retype(chooser, "leavingComment", "Typed");
                partOf<QAbstractButton>(chooser, "nameStays").click();
                QCOMPARE(partOf<QPlainTextEdit>(chooser, "leavingComment").toPlainText(), "Typed");
            });
            clickPart(dialog, "moveHandIn");
        });
    }

    void foldersWithSeveralHandInsAreAskedAboutOnce() {
        Teacher teacher;
        const QString pile = writePile(teacher, {"Ada/pond.txt", "Ada/wood.txt", "Bo/cave.txt"});
        visitPupils(teacher, pile, [&](QDialog& dialog) {
            VERIFY_CONTAINS(partOf<QLabel>(dialog, "foldersInDoubt").text(), ": Ada.");
            clickPart(dialog, "foldersAreNotPupils");
            QCOMPARE(rowsIn(dialog), (QStringList{"Bo||", "pond||", "wood||"}));
            clickPart(dialog, "undoJoin");
            clickPart(dialog, "foldersArePupils");
            QCOMPARE(rowsIn(dialog), (QStringList{"Ada||", "Bo||"}));
        });
        visitPupils(teacher, pile, [&](QDialog& dialog) {
            QVERIFY(partOf(dialog, "folderQuestion").isHidden() && rowsIn(dialog).size() == 2);
            clickPart(dialog, "askAboutFolders");
            QCOMPARE(rowsIn(dialog).size(), 3);
            clickPart(dialog, "foldersArePupils");
            clickRow(dialog, 0);
            retype(dialog, "comment", "For Ada");
            clickPart(dialog, "askAboutFolders");
            teacher.expectMessage("ok");
            clickPart(dialog, "foldersAreNotPupils");
            QCOMPARE(rowsIn(dialog), (QStringList{"Ada||For Ada", "Bo||"}));
            QCOMPARE(partOf<QPushButton>(dialog, "sortOut").text(), "1 to sort out");
            teacher.expectDialog([](QDialog& slips) {
                VERIFY_CONTAINS(partOf<QLabel>(slips, "slipCaution").text(), "several pupils: Ada.");
                VERIFY_CONTAINS(partOf<QLabel>(slips, "slipCount").text(), "Pupils: 1.");
            });
            clickPart(dialog, "feedbackSlips");
        });
    }

    void aTypedFolderIsChosenWithoutThoseOnItsWay() {
        Teacher teacher;
        writeFiles(teacher.path("5"), {{"Zed.txt", levelText(gardenWith({{9, 3}}))}});
        const QString pile = writePile(teacher, {"Ada.txt"});
        startDialogsBeside(pile);
        teacher.expectDialog([&](QDialog& dialog) {
            teacher.expectDialog([&](QDialog& chooser) {
                auto& folders = partOf<QListView>(chooser, "listView");
                QTRY_VERIFY(folders.model()->rowCount(folders.rootIndex()) > 1);
                QTest::keyClicks(&partOf(chooser, "fileNameEdit"), pile);
                chooser.accept();
            });
            clickPart(dialog, "chooseFolder");
            awaitGallery(dialog);
            QCOMPARE(rowsIn(dialog), QStringList{"Ada||"});
        });
        teacher.choose("collect");
    }

    void theClassMenuLeadsToTheKit() {
        Teacher teacher;
        teacher.expectDialog([](QDialog& dialog) {
            QCOMPARE(dynamic_cast<FormatList&>(partOf(dialog, "formatList")).format().name, "kit");
        });
        teacher.choose("lessonKit");
    }
};

const bool pupilsViewTestKnown = registerTest<PupilsViewTest>(__FILE__);

} // namespace garden

#include "pupils_view_test.moc"
