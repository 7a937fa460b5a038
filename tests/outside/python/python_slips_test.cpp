#include "editor/base/job.h"
#include "editor/kit/lesson.h"
#include "editor/marking/explanation.h"
#include "editor/marking/mark_words.h"
#include "tests/support/made_up_games.h"
#include "tests/support/made_up_programs.h"
#include "tests/support/testing.h"

#include <mutex>

namespace garden {

using marking::Check;
using marking::Result;

class PythonSlipsTest : public QObject {
    Q_OBJECT

private slots:
    void findsEachPlantedMistake() {
        const QList<PlantedSlip> all = plantedSlips();
        QStringList faults;
        std::mutex noting;
        forEachInParallel(static_cast<int>(all.size()), [&](int index) {
            const PlantedSlip& planted = all[index];
            const marking::MarkedGame game = markProgram(planted.program);
            const marking::Finding& finding = game.marks[planted.check];
            const std::optional<Check> first = marking::Results(game.marks).first(Result::Fails);
            const QString said =
                hintFor(game) +
                (first ? markedLines(game.marks[*first].run->explain(*first, false)) : QString());
            const std::lock_guard lock(noting);
            if (finding.result != Result::Fails || finding.fault != planted.fault ||
                game.marks[*first].card != planted.card || !said.contains(planted.pointer))
                faults << QString("%1, step %2, %3 “%4”: %5 %6")
                              .arg(index + 1)
                              .arg(planted.program.step)
                              .arg(marking::checkWords[static_cast<int>(planted.check)], planted.pointer,
                                   lettersOf(game), said);
        });
        VERIFY_NONE(faults);
    }

    void plantsEveryUsualMistake() {
        // These three are about the folder, the desktop and saving, and not about the file.
        QSet<QString> sights{"An error says that a module “has no attribute”.", "The arrow keys do nothing.",
                             "The drawing is gone at the next run."};
        for (const PlantedSlip& slip : plantedSlips())
            sights << slip.sight;
        const kit::KitLevels levels({.levels = {walledGarden()}});
        QStringList unplanted;
        for (const kit::Step step : kit::allSteps) {
            for (const kit::Mistake& mistake : kit::lessonOf(step, KitCode::Turtle, levels).pythonMistakes)
                unplanted << (sights.contains(mistake.sight) ? QStringList() : QStringList{mistake.sight});
        }
        VERIFY_NONE(unplanted);
    }

    void notesGiveTheCausesThatMarkingFinds() {
        const kit::KitLevels levels({.levels = {walledGarden()}});
        for (const kit::Mistake& mistake : kit::lessonOf(kit::Walls, KitCode::Turtle, levels).pythonMistakes)
            QCOMPARE(mistake.cause.contains("swapped"), mistake.sight.contains("list index"));
        const MadeUpProgram swapped =
            MadeUpProgram(1, KitCode::Turtle).edit("[r - 1][c - 1]", "[c - 1][r - 1]");
        VERIFY_CONTAINS(hintFor(markProgram(swapped)), "“IndexError: list index out of range”");
    }

    void lineInTheirOwnFunctionNamesNoEarlierCard() {
        const MadeUpProgram program = MadeUpProgram(5, KitCode::Pygame)
                                          .edit("        next += 1\n", "        next += 1\n        cheer()\n")
                                          .add("def cheer():\n    show()\n    time.sleep(3)");
        QCOMPARE(markProgram(program).marks[Check::NextLevel].card, 5);
    }

    void quotesPythonWithItsLine() {
        const MadeUpProgram program =
            MadeUpProgram(0, KitCode::Pygame).edit("score += 1", "score = scroe + 1");
        VERIFY_CONTAINS(hintFor(markProgram(program)),
                        QString("Python stops at line %1, and says “NameError: name 'scroe' is not defined")
                            .arg(program.lineWith("scroe")));
    }

    void wordsAnErrorAlikeAfterTheGameIsTakenUpAgain() {
        const auto hintWith = [](const QString& line) {
            return hintFor(markProgram(
                MadeUpProgram(0, KitCode::Turtle)
                    .edit("try:\n    while True:\n", "laps = 0\ndef main():\n    while True:\n" + line)
                    .edit("except (turtle.Terminator, turtle.TK.TclError):\n    print(\"Bye!\")", "main()")));
        };
        const QString atOnce = hintWith("        if score == 0: laps += 1\n");
        VERIFY_CONTAINS(atOnce, "UnboundLocalError");
        QCOMPARE(hintWith("        if score == 2: laps += 1\n"), atOnce);
    }

    void classExampleHasNoWordOfThePupils() {
        for (const QString line :
             {"Zebedee = Zebedee_2 + 'By Zebedee'  # Zebedee", "print(\"By Zebedee)", "if Zebedee"}) {
            const marking::MarkedGame game = markProgram(MadeUpProgram(1, KitCode::Turtle).add(line));
            const marking::Finding& finding = game.marks[Check::Moves];
            QCOMPARE(finding.fault, marking::Fault::Error);
            VERIFY_CONTAINS(markedLines(finding.run->explain(Check::Moves, false)), "Zebedee");
            QString shown = describeFault(finding, true);
            for (const scratch::ShownLine& shownLine : finding.run->explain(Check::Moves, true).theirs)
                shown += shownLine.text;
            QVERIFY2(!shown.contains("Zebedee"), qPrintable(shown));
        }
    }
};

const bool pythonSlipsTestKnown = registerTest<PythonSlipsTest>(__FILE__);

} // namespace garden

#include "python_slips_test.moc"
