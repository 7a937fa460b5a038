#include "editor/base/archive.h"
#include "editor/base/disk.h"
#include "editor/classroom/feedback/feedback.h"
#include "editor/classroom/feedback/slip_files.h"
#include "editor/classroom/markbook.h"
#include "editor/packs/pack_file.h"
#include "tests/support/gardens.h"
#include "tests/support/outside_programs.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace garden {
namespace {

ClassCollection collectedFrom(const QList<NamedFile>& files) {
    const QTemporaryDir folder;
    writeFiles(folder.path(), files);
    return ClassCollection::collect({{folder.path()}});
}

QString wordsInPdf(const QByteArray& pdf) {
    return QString::fromUtf8(runOutside("pdftotext", {"-raw", "-", "-"}, pdf).out).simplified();
}

std::vector<Cell> markedCells(const Scene& scene, Mark mark) {
    std::vector<Cell> cells;
    for (int index = 0; index < scene.width() * scene.height(); ++index) {
        const Cell cell{index % scene.width() + 1, index / scene.width() + 1};
        if (scene.at(cell).mark == mark)
            cells.push_back(cell);
    }
    return cells;
}

} // namespace

class SlipsTest : public QObject {
    Q_OBJECT
private slots:
    void aFileThatDoesNotOpenHasItsCauseInTheClassesLanguage() {
        const QTemporaryDir folder;
        writeFiles(folder.path(), {{"Dan.txt", gardenTextWith("x")}, {"Eve.txt", gardenTextWith("O")}});
        const ClassCollection pile = ClassCollection::collect({{folder.path()}});
        const QList<PupilSlips> pupils = feedbackFor(pile, Language::German);
        VERIFY_CONTAINS(pupils[0].slips[0].advice, "Reihe 3, Spalte 9");
        QCOMPARE(pupils[1].slips[0].subject, QString());

        writeFiles(folder.path(), {{"Dan.txt", gardenTextWith(".x")}});
        QCOMPARE(feedbackFor(pile, Language::German)[0].slips[0].advice, pupils[0].slips[0].advice);
    }

    void aSlipLeavesOutAdviceThatIsForTheTeacher() {
        const ClassCollection pile = collectedFrom({{"Dan.zip", "PK\x03\x04 and no more"}});
        VERIFY_CONTAINS(pile.list().pile()[0].input.error->message(), "damaged. Ask for a fresh copy.");
        VERIFY_CONTAINS(feedbackFor(pile, Language::English)[0].slips[0].advice, "damaged.\nSave your level");
    }

    void eachPupilGetsAnAnswerOfTheirOwn() {
        ClassCollection pile = collectedFrom({{"Anna/a.txt", levelText(gardenWith({{9, 9}}))},
                                              {"Anna/b.txt", levelText(gardenWith({{9, 9}}))},
                                              {"Ben.txt", levelText(gardenWith({{3, 2}}))},
                                              {"Cleo.txt", levelText(gardenWith({{9, 9}}))},
                                              {"Dan.txt", gardenTextWith("x")},
                                              {"Eve.txt", gardenTextWith("O")},
                                              {"Gus.txt", levelText(walledGarden().grid)}});
        const QString longest = QString("Keep going.\n").repeated(160) + "The very end.";
        pile.list().answerFolders(true);
        pile.list().setRemarks(1, {"<b>Nice</b> corner %1", "4 of 5"});
        pile.list().setRemarks(4, {longest});
        pile.list().rename(5, "../ben");
        const QList<PupilSlips> pupils = feedbackFor(pile, Language::English);
        QCOMPARE(markedCells(*pupils[1].slips[0].picture, Mark::Trap), (std::vector<Cell>{{2, 2}}));
        QCOMPARE(markedCells(*pupils[1].slips[0].fixed, Mark::Changed), (std::vector<Cell>{{3, 2}}));
        QCOMPARE(markedCells(*pupils[3].slips[0].picture, Mark::Problem), (std::vector<Cell>{{9, 3}}));

        QMap<QString, QString> words;
        for (const NamedFile& file :
             deliveryOfSlips({"7B", pupils, Paper::Letter}, SlipFiles::OneEach, "out").files)
            words[file.name] = wordsInPdf(file.bytes);
        QCOMPARE(words.keys(), (QStringList{"out/anna.pdf", "out/ben-2.pdf", "out/ben.pdf", "out/cleo.pdf",
                                            "out/dan.pdf", "out/eve.pdf"}));
        QCOMPARE(words["out/anna.pdf"].count("Well done"), 1);
        QVERIFY(!words["out/cleo.pdf"].contains("Anna"));
        for (const char* part : {"For Ben", "stripes at column 2, row 2",
                                 "Take away the wall at column 3, row 2.", "<b>Nice</b> corner %1"})
            VERIFY_CONTAINS(words["out/ben.pdf"], part);
        VERIFY_CONTAINS(words["out/dan.pdf"], "What to change Row 3, column 9 has \"x\"");
        VERIFY_CONTAINS(words["out/eve.pdf"], "Put a second portal");
        VERIFY_CONTAINS(words["out/eve.pdf"], longest.simplified());
        VERIFY_CONTAINS(words["out/ben-2.pdf"], "Make it your own");

        const QByteArray together =
            deliveryOfSlips({"7B", pupils}, SlipFiles::OneForAll, "a.pdf").files[0].bytes;
        QCOMPARE(wordsInPdf(together).count("For "), 6);
        QCOMPARE(runOutside("pdftotext", {"-", "-"}, together).out.count('\f'), 2);
        QVERIFY(!wordsInPdf(together).contains(
            QRegularExpression(R"(\d ?(/|of) ?5|ifficult|Gentle|Easy|[Uu]nfair)")));
    }

    void eachMoodleAccountGetsOnlyItsOwnSlip() {
        ClassCollection pile = collectedFrom(
            {{"5A-Ada Quill_100_assignsubmission_file_/a.txt", levelText(gardenWith({{9, 9}}))},
             {"5A-Ada Quill_100_assignsubmission_file_/for Bo.txt", gardenTextWith("x")},
             {"5A-Ada Quill_101_assignsubmission_onlinetext/onlinetext.html",
              fixture("misread/text-box.html")},
             {"5A-Cy Fern_102_assignsubmission_file_maze.txt", levelText(gardenWith({{8, 9}}))}});
        ClassList& list = pile.list();
        list.move({1}, std::nullopt, {{"For the elder Ada"}, {"For Bo"}});
        list.setRemarks(list.handIns()[2].pupil, {"For the second Ada"});
        const SlipSet slips{"Week 3", feedbackFor(pile, Language::English)};
        QMap<QString, QString> words;
        for (const NamedFile& file :
             filesInZip(deliveryOfSlips(slips, SlipFiles::ForMoodle, "a.zip").files[0].bytes))
            words[file.name] = wordsInPdf(file.bytes);
        QCOMPARE(words.keys(), (QStringList{"5A-Ada Quill_100_assignsubmission_file_/feedback.pdf",
                                            "5A-Ada Quill_101_assignsubmission_onlinetext/feedback.pdf",
                                            "5A-Cy Fern_102_assignsubmission_file_feedback.pdf"}));
        VERIFY_CONTAINS(words.first(), "For the elder Ada");
        VERIFY_CONTAINS(words.first(), "Week 3");
        VERIFY_CONTAINS(words.values()[1], "For the second Ada");
        QVERIFY(!words.values().join(' ').contains("Bo"));

        list.rename(list.handIns()[2].pupil, "Ada Q. the younger");
        QCOMPARE(pupilsInMoodle(feedbackFor(pile, Language::English)).size(), 3);

        // All that Cy's account sent is Di's, and Di's slip still does not go to Cy.
        list.setRegister({"5A", {"Cy Fern", "Di Oak"}});
        list.move({3}, std::ranges::find(list.pupils(), 1, &Pupil::line) - list.pupils().begin(), {});
        QCOMPARE(pupilsInMoodle(feedbackFor(pile, Language::English)).size(), 2);
    }

    void theMarkbookHasARowOfTextAndNumbersForEachPupil() {
        ClassCollection pile = collectedFrom({{"Ada Quill.txt", levelText(gardenWith({{9, 9}}))},
                                              {"Bo.txt", levelText(gardenWith({{3, 2}}))},
                                              {"7.txt", ""}});
        ClassList& list = pile.list();
        list.setRegister({"5A", {"Ada Quill", "Bo Tern", "=Cy()"}});
        list.setRemarks(1, {"=1+1\nhttps://x.example _x0041_ <b>庭", "7,5"});
        list.setRemarks(2, {"", "007"});
        const InLanguage forTeacher(Language::German);
        const QByteArray read =
            "import io, sys, openpyxl\n"
            "sheet = openpyxl.load_workbook(io.BytesIO(sys.stdin.buffer.read())).active\n"
            "assert {cell.data_type for row in sheet for cell in row} == {'s', 'n'}\n"
            "for row in sheet.values: sys.stdout.buffer.write((repr(row[:4] + row[5:]) + chr(10)).encode())";
        const QStringList rows =
            QString(runOutside("/usr/bin/python3", {"-c", read}, markbookOf(pile)).out).trimmed().split('\n');
        QVERIFY2(rows[0].startsWith("('Kind', 'Note', "), qPrintable(rows[0]));
        QCOMPARE(rows.mid(1),
                 (QStringList{
                     "('Ada Quill', 7.5, 1, 1, '=1+1\\nhttps://x.example _x0041_ <b>庭', 'Ada Quill.txt')",
                     "('Bo Tern', '007', 1, 0, None, 'Bo.txt')", "('=Cy()', None, 0, 0, None, None)",
                     "('Von wem ist das?', None, 0, 0, None, '7.txt')"}));
    }

    void aSlipShowsThePupilsLevelBesideTheTeachersFix() {
        ClassCollection pile = collectedFrom({{"Ben.txt", levelText(gardenWith({{3, 2}}))}});
        pile.list().setFixed(0, Level{.grid = gardenWith({{3, 2}, {2, 2}})});
        const Slip slip = feedbackFor(std::move(pile).judged({}), Language::English).first().slips.first();
        QCOMPARE(markedCells(*slip.picture, Mark::Trap), (std::vector<Cell>{{2, 2}}));
        QCOMPARE(markedCells(*slip.fixed, Mark::Changed), (std::vector<Cell>{{2, 2}}));
        VERIFY_CONTAINS(slip.advice, "your teacher changed");
    }

    void anyLevelGetsOneSentenceAndASuggestion() {
        forEachSeed([](unsigned seed) {
            Dice dice(seed);
            Level level = randomLevel(dice, 10, 8);
            level.grid.set(dice.cellOf(level.grid), dice.percent(20) ? Tile::PortalO : Tile::Wall);
            const ClassCollection pile = collectedFrom({{"a.snakepack", packFileBytes({.levels = {level}})}});
            const Slip slip = feedbackFor(pile, Language::English).first().slips.first();
            QVERIFY2(slip.sentence.count('.') == 1 && slip.advice.size() > 15,
                     qPrintable(slip.sentence + slip.advice));
            QVERIFY2(!(slip.sentence + slip.advice).contains(QRegularExpression("%|at [.:,]")),
                     qPrintable(slip.sentence + slip.advice));
            QCOMPARE(markedCells(*slip.picture, Mark::Trap).empty(),
                     diagnose(level).verdict != Verdict::Unfair);
        });
    }
};

const bool slipsTestKnown = registerTest<SlipsTest>(__FILE__);

} // namespace garden

#include "slips_test.moc"
