#include "editor/base/archive.h"
#include "editor/classroom/class_pack.h"
#include "editor/classroom/class_report.h"
#include "editor/classroom/feedback/feedback.h"
#include "editor/classroom/feedback/pupil_messages.h"
#include "editor/classroom/markbook.h"
#include "editor/exporting/format_table.h"
#include "tests/editor/classroom/teachers_computer.h"
#include "tests/support/garden_puzzles.h"

namespace garden {
namespace {

NamedFile puzzleHandIn(const QString& pupil, Level level) {
    level.author = pupil.toStdString();
    return {pupil + ".txt", levelCode(level).toLatin1()};
}

QList<Slip> slipsOnPuzzles(const ClassCollection& collection) {
    QList<Slip> slips;
    for (const PupilSlips& pupil : feedbackFor(collection, Language::English))
        slips << pupil.slips;
    return slips;
}

} // namespace

class ClassPuzzlesTest : public QObject {
    Q_OBJECT
private slots:
    void applesAloneMakeALevelAPupilsOwn() {
        const Level given = gardenPuzzle({{8, 6}, {8, 8}}, {{9, 9}});
        Level blank = walledGarden();
        blank.apples = {{9, 3}};
        const ClassList list =
            TeachersComputer()
                .collect("5A",
                         {puzzleHandIn("Ada", given),
                          puzzleHandIn("Bo", gardenPuzzle({{8, 8}, {8, 6}}, {{9, 9}})),
                          puzzleHandIn("Cy", blank), puzzleHandIn("Di", gardenPuzzle({{8, 6}}, {{4, 4}})),
                          puzzleHandIn("Ed", gardenPuzzle({{8, 7}}, {{4, 4}})), puzzleHandIn("Flo", blank)},
                         {.levels = {given}})
                .list();
        QStringList kinds;
        for (const HandIn& handIn : list.handIns())
            kinds << (handIn.notes.isHandedOut ? "given" : handIn.notes.isRepeat ? "copy" : "own");
        QCOMPARE(kinds.join(' '), "given own own own own copy");
        const Pack pack = classPackOf(list);
        QCOMPARE(pack.levelCount(), 4);
        QVERIFY(pack.levels[1]->apples == blank.apples);
    }

    void anExportedGameForPuzzlesIsLevelsAndNoGameToMark() {
        Level steered = walledGarden();
        steered.rules.turning = Turning::OnlyWhenSteered;
        for (const char* name : {"scratch", "turtle"}) {
            const Format& format = *formatNamed(name);
            const auto handIn = [&](const QString& pupil, const Level& level) {
                return NamedFile{pupil + '.' + format.extension, format.write({.levels = {level}}, {}).bytes};
            };
            const ClassList list = TeachersComputer()
                                       .collect("5A", {handIn("Ada", gardenPuzzle()), handIn("Bo", steered),
                                                       handIn("Cy", walledGarden())})
                                       .list();
            QStringList games;
            for (const ClassFile& file : list.pile())
                games << (file.game ? "game" : "levels");
            QCOMPARE(games.join(' '), "levels levels game");
        }
    }

    void aPackedPuzzleLeavesItsGardenHandedOut() {
        const TeachersComputer computer;
        const Level given{.grid = gardenWith({{9, 9}})};
        ClassCollection collection = computer.collect(
            "5A", {puzzleHandIn("Ada", given), puzzleHandIn("Bo", gardenPuzzle({{8, 6}}, {{9, 9}}))},
            {.levels = {given}});
        ClassNotes notes = collection.list().notes();
        for (ClassNotes::Item& item : notes.items) {
            item.isOwn = !item.isHandedOut;
            item.isHandedOut = false;
        }
        QVERIFY(
            ClassList(collection.list().pile(), {.levels = {given}}, notes).handIns()[0].notes.isHandedOut);
    }

    void eachOfAPupilsPuzzlesInOneGardenGetsASlip() {
        const Pack two{.author = "Ada", .levels = {gardenPuzzle(), gardenPuzzle({{9, 6}})}};
        const QList<Slip> slips =
            slipsOnPuzzles(TeachersComputer().collect("5A", {{"Ada.snakepack", packFileBytes(two)}}));
        QCOMPARE(slips.size(), 2);
        QCOMPARE(slips[0].sentence, "Well done: your puzzle can be solved, and its par is 5 moves.");
        VERIFY_CONTAINS(slips[1].sentence, "4 moves");
        VERIFY_CONTAINS(slips[1].advice, "Add more numbers");
    }

    void slipsSayWhatIsTrueOfAPuzzle() {
        const TeachersComputer computer;
        ClassCollection collection = computer.collect(
            "5A", {puzzleHandIn("Ada", smallPuzzleThatNeedsPlanning()),
                   puzzleHandIn("Bo", gardenPuzzleWithNoWin()), puzzleHandIn("Cy", gardenPuzzle({{1, 1}}))});
        const QList<Slip> slips = slipsOnPuzzles(collection);
        VERIFY_CONTAINS(slips[0].sentence, "It needs planning too");
        VERIFY_CONTAINS(
            slips[1].sentence,
            "as far as number 1, but after that the snake cannot get to number 2 at column 2, row 2.");
        VERIFY_CONTAINS(slips[1].advice, "Move number 2 to column");
        QVERIFY(slips[1].fixed);
        QCOMPARE(slips[2].advice, "Move number 1 to column 2, row 2.");

        // The teacher's own fix is kept in her notes, and shown.
        collection.list().setFixed(1, gardenPuzzle({{8, 6}, {9, 9}}, {{3, 2}, {2, 3}}));
        computer.keep(collection);
        const Slip fixed = slipsOnPuzzles(computer.collect("5A"))[1];
        VERIFY_CONTAINS(fixed.advice, "what your teacher changed");
        QVERIFY(fixed.fixed->at({9, 9}).mark == Mark::Changed && fixed.fixed->at({8, 6}).mark == Mark::None);
    }

    void whatIsNotProvedIsNotClaimed() {
        const Diagnosis undecided{.findings = {{Finding::Code::Undecided, {{8, 8}}}}};
        VERIFY_CONTAINS(describeVerdictToPupil(gardenPuzzle(), undecided), "could not tell whether");
        VERIFY_CONTAINS(suggestFixToPupil(gardenPuzzle(), undecided, {}), "solve it yourself");
        VERIFY_CONTAINS(describeVerdictToPupil(
                            gardenPuzzle(), {.verdict = Verdict::Fair, .solution = Solution{"RRRDD", false}}),
                        "the best that the computer found is 5 moves");
    }

    void theMarkbookAndTheReportEndWithThePar() {
        const ClassCollection collection =
            TeachersComputer().collect("5A", {puzzleHandIn("Ada", gardenPuzzle({{14, 6}, {14, 10}})),
                                              puzzleHandIn("Bo", smallPuzzleThatNeedsPlanning()),
                                              {"Cy.txt", gardenNumber(1)},
                                              {"Di.txt", ""}});
        std::vector<Diagnosis> diagnoses;
        for (const HandIn& handIn : collection.list().handIns()) {
            if (handIn.level)
                diagnoses.push_back(collection.diagnosisOf(*handIn.level));
        }
        const QStringList lines = QString(classReportCsv(collection.list(), diagnoses, {})).split("\r\n");
        QVERIFY(lines[0].endsWith(",comment,par,par_proved,needs_planning"));
        QVERIFY(lines[1].endsWith(",Ada,,,,13,yes,no") && lines[2].endsWith(",yes,yes"));
        QVERIFY(lines[3].endsWith(",Cy,,,,,,") && lines[4].endsWith(",Di,,,,,,"));

        QString markbook;
        for (const NamedFile& part : filesInZip(markbookOf(collection)))
            markbook += QString::fromUtf8(part.bytes);
        for (const char* part : {">Par<", ">Needs planning<", "<v>13</v>", ">Yes<", ">No<"})
            QVERIFY2(markbook.contains(part), part);
    }
};

const bool classPuzzlesTestKnown = registerTest<ClassPuzzlesTest>(__FILE__);

} // namespace garden

#include "class_puzzles_test.moc"
