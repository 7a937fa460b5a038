#include "editor/base/disk.h"
#include "editor/packs/level_code.h"
#include "editor/ui/exporting/export_dialog.h"
#include "tests/app/gui/collect_window.h"
#include "tests/support/garden_puzzles.h"

#include <QLabel>

namespace garden {
namespace {

QString labelInDialog(QDialog& dialog, const QString& name) {
    return partOf<QLabel>(dialog, name).text().replace(QChar::Nbsp, ' ');
}

} // namespace

class PuzzleHandOutsTest : public QObject {
    Q_OBJECT
private slots:
    void theSheetIsOfferedOnlyForPuzzles() {
        Teacher teacher;
        teacher.document().reset({.levels = {walledGarden(), gardenPuzzle(), gardenPuzzleWithNoWin()}});
        teacher.expectDialog([](QDialog& dialog) {
            clickFormatRow(dialog, "pdf");
            QTRY_VERIFY(labelInDialog(dialog, "pageCount").contains("Write the moves: 1"));
            VERIFY_CONTAINS(labelInDialog(dialog, "exportAdvice"), "no known win: Level 3.");
            partOf<QComboBox>(dialog, "exportLevels").setCurrentIndex(1);
            QVERIFY(!partOf(dialog, "handoutPart5").isVisible());
            partOf<QComboBox>(dialog, "exportLevels").setCurrentIndex(0);
            for (const QString part : {"0", "1", "2", "3", "4"})
                clickPart(dialog, "handoutPart" + part);
            clickPart(dialog, "exportGo");
        });
        teacher.expectFileDialog(teacher.path("moves"));
        teacher.expectMessage("ok");
        teacher.choose("export");
        QCOMPARE(readFile(teacher.path("moves.pdf")).count("/MediaBox"), 1);
    }

    void theWindowOpensBeforeThePuzzlesAreSolved() {
        Teacher teacher;
        ExportDialog dialog(&teacher.window(), {.levels = {gardenPuzzle()}}, {},
                            ExportDialog::Purpose::Print);
        dialog.chooseFormat("pdf");
        VERIFY_CONTAINS(labelInDialog(dialog, "exportAdvice"), "still solving");
        QVERIFY(!labelInDialog(dialog, "pageCount").contains("Write the moves"));
        QTRY_VERIFY(labelInDialog(dialog, "pageCount").contains("Write the moves: 1"));
        QVERIFY(!labelInDialog(dialog, "exportAdvice").contains("still solving"));
    }

    void formatsThatLeaveTheApplesOutSaySoEachTime() {
        Teacher teacher;
        teacher.document().reset({.levels = {gardenPuzzle()}});
        teacher.expectDialog([](QDialog& dialog) {
            for (const Format& format : allFormats()) {
                clickFormatRow(dialog, format.name);
                const QString advice = labelInDialog(dialog, "exportAdvice");
                QCOMPARE(advice.contains("leaves out the numbered food"), format.holdsOnlyTiles);
                QCOMPARE(advice.contains("with random apples"), format.takesCode);
            }
            clickFormatRow(dialog, "text");
            clickPart(dialog, "exportGo");
        });
        teacher.expectFileDialog(teacher.path("level"));
        teacher.expectMessage("ok");
        teacher.choose("export");
        teacher.expectMessage("ok");
        teacher.key(Qt::Key_E, Qt::ControlModifier);
        VERIFY_CONTAINS(teacher.lastMessage(), "leaves out the numbered food");
    }

    void collectShowsTheParAndThePlanning() {
        Teacher teacher;
        const Level puzzle = smallPuzzleThatNeedsPlanning();
        writeFiles(teacher.path("5A"), {{"Ada.txt", levelCode(puzzle).toLatin1()},
                                        {"Bo.txt", levelCode(gardenPuzzle()).toLatin1()},
                                        {"Cy.txt", levelCode(gardenPuzzleWithNoWin()).toLatin1()}});
        visitPupils(teacher, teacher.path("5A"), [&](QDialog& dialog) {
            const auto rowOf = [&](int pupil) {
                const QAbstractItemModel& table = *partOf<QAbstractItemView>(dialog, "pupils").model();
                return QStringList{table.index(pupil, 2).data().toString(),
                                   table.index(pupil, 3).data().toString()};
            };
            QCOMPARE(rowOf(0), QStringList({QString("Fair · Par %1").arg(diagnose(puzzle).par()->moves),
                                            "Needs planning"}));
            QCOMPARE(rowOf(1), QStringList({"Fair · Par 5", ""}));
            VERIFY_CONTAINS(labelInDialog(dialog, "handInDetails"), "It needs planning");
            clickPart(dialog, "levelsView");
            const QModelIndex card = partOf<QAbstractItemView>(dialog, "handIns").model()->index(0, 0);
            VERIFY_CONTAINS(card.data(Qt::AccessibleDescriptionRole).toString(), "Needs planning");
        });
    }
};

const bool puzzleHandOutsTestKnown = registerTest<PuzzleHandOutsTest>(__FILE__);

} // namespace garden

#include "puzzle_hand_outs_test.moc"
