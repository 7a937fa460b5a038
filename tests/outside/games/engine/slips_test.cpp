#include "editor/base/disk.h"
#include "editor/classroom/feedback.h"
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
        VERIFY_CONTAINS(pile.list().inputs()[0].error->message(), "damaged. Ask for a fresh copy.");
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
        pile.list().setComment(2, "<b>Nice</b> corner %1");
        pile.list().setComment(5, longest);
        pile.list().rename({6}, "../ben");
        const QList<PupilSlips> pupils = feedbackFor(pile, Language::English);
        QCOMPARE(markedCells(*pupils[1].slips[0].picture, Mark::Trap), (std::vector<Cell>{{2, 2}}));
        QCOMPARE(markedCells(*pupils[1].slips[0].fixed, Mark::Changed), (std::vector<Cell>{{3, 2}}));
        QCOMPARE(markedCells(*pupils[3].slips[0].picture, Mark::Problem), (std::vector<Cell>{{9, 3}}));

        QMap<QString, QString> words;
        for (const NamedFile& file :
             deliveryOfSlips("7B", pupils, Paper::Letter, SlipFiles::OneEach, "out").files)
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
            deliveryOfSlips("7B", pupils, Paper::A4, SlipFiles::OneForAll, "a.pdf").files[0].bytes;
        QCOMPARE(wordsInPdf(together).count("For "), 6);
        QCOMPARE(runOutside("pdftotext", {"-", "-"}, together).out.count('\f'), 2);
        QVERIFY(!wordsInPdf(together).contains(
            QRegularExpression(R"(\d ?(/|of) ?5|ifficult|Gentle|Easy|[Uu]nfair)")));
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
