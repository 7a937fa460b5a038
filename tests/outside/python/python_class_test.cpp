#include "editor/base/archive.h"
#include "editor/classroom/class_games.h"
#include "editor/classroom/feedback/feedback.h"
#include "editor/classroom/markbook.h"
#include "editor/exporting/format_table.h"
#include "editor/packs/shipped_packs.h"
#include "tests/editor/classroom/teachers_computer.h"
#include "tests/support/made_up_games.h"
#include "tests/support/made_up_programs.h"

#include <QStringEncoder>

namespace garden {

/// The Python games of a made-up class, from the folder to the slips.
class PythonClassTest : public QObject {
    Q_OBJECT

private slots:
    void noSlipSpeaksOfAGameUntilItIsRun() {
        const TeachersComputer computer;
        const Pack own{.levels = {Level{.grid = gardenWith({{9, 9}})}}};
        ClassCollection pile = computer.collect(
            "5A",
            {{"Ada.py", MadeUpProgram(1, KitCode::Turtle, own).edit("def step():", "def step()").bytes()},
             {"Bo.py", MadeUpProgram(0, KitCode::Pygame).bytes()},
             {"Cy.py", MadeUpProgram(0, KitCode::Turtle).add("import os").bytes()}});
        QVERIFY(feedbackFor(pile, Language::English).isEmpty());
        VERIFY_CONTAINS(textOfMarkbook(pile), "has not been run yet");
        pile.list().setRemarks(0, {"See me"});
        QCOMPARE(wordsOf(feedbackFor(pile, Language::English).value(0)), "");

        pile.list().runPython(testPython(), {});
        const QList<PupilSlips> slips = feedbackFor(pile, Language::English);
        QCOMPARE(slips.size(), 3);
        QVERIFY(!wordsOf(slips[0]).contains("Well done") && !slips[0].slips[0].picture);
        VERIFY_CONTAINS(wordsOf(slips[0]), "needs a colon");
        VERIFY_CONTAINS(markedLines(slips[0].slips[0].code), "def step():");
        VERIFY_CONTAINS(wordsOf(slips[1]), "Go on to card 1");
        QCOMPARE(wordsOf(slips[2]), "Thank you for handing in your game.");
        VERIFY_CONTAINS(textOfMarkbook(pile), "SyntaxError");
        verifyClearMargins(slipPages("5A", slips, Paper::A4));
    }

    void fileMayBeSavedInAnyUsualWay() {
        const QString text = MadeUpProgram(0, KitCode::Turtle).add("größe = 'é'").text;
        const TeachersComputer computer;
        ClassCollection pile =
            computer.collect("5A", {{"Ada.py", "# coding: latin-1\n" + text.toLatin1()},
                                    {"Bo.py.txt", QString(text).replace('\n', "\r\n").toUtf8()},
                                    {"Cy", QString(text).replace("    ", "\t").toUtf8()},
                                    {"Di.zip", zipFiles({{"game/Snake.PY", text.toUtf8() + ' '}})},
                                    {"Ed.py", QString(text).replace('\n', '\r').toUtf8()}});
        pile.list().runPython(testPython(), {});
        QCOMPARE(pile.list().handIns().size(), 5U);
        for (const HandIn& handIn : pile.list().handIns())
            QCOMPARE(handIn.game ? lettersOf(*handIn.game) : pile.list().inputOf(handIn).name,
                     rightLetters(0));
    }

    void fileThatPythonCannotReadGetsItsCause() {
        const QString text = MadeUpProgram(0, KitCode::Turtle).add("# Größe").text;
        const QByteArray notepads =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        const TeachersComputer computer;
        ClassCollection pile = computer.collect("5A", {{"Ada.py", notepads},
                                                       {"Bo.py", text.toLatin1()},
                                                       {"Cy.py.txt", text.toLatin1()},
                                                       {"Di.py", {}}});
        pile.list().runPython(testPython(), {});
        const QList<PupilSlips> slips = feedbackFor(pile, Language::English);
        QCOMPARE(slips.size(), 4);
        for (const PupilSlips& pupil : slips)
            VERIFY_CONTAINS(wordsOf(pupil),
                            pupil.name == "Di" ? "no game in it yet" : "Save it again as UTF-8");
        QCOMPARE(slips[2].name, "Cy");
    }

    void exampleIsOfTheCommonestError() {
        const auto with = [](const char* after) {
            return MadeUpProgram(0, KitCode::Turtle).edit("def step():", after).bytes();
        };
        const TeachersComputer computer;
        ClassCollection pile = computer.collect("5A", {{"Ada.py", with("def step(:")},
                                                       {"Bo.py", with("def step()")},
                                                       {"Cy.py", with("def step() ")},
                                                       {"Di.py", with("deff step():")}});
        pile.list().runPython(testPython(), {});
        const std::optional<int> example = stickingPointOf(pile.list()).value_or(StickingPoint()).example;
        QCOMPARE(example, std::optional(2));
    }

    void brokenGameForTwoDoesNotSilentlyHideStepEight() {
        const MadeUpProgram broken = MadeUpProgram(9, KitCode::Turtle).edit("turns2.append", "turns.append");
        const TeachersComputer computer;
        ClassCollection pile = computer.collect(
            "5A", {{"Ada_7_assignsubmission_file_a.py", MadeUpProgram(8, KitCode::Turtle).bytes()},
                   {"Ada_7_assignsubmission_file_b.py", broken.bytes()}});
        pile.list().runPython(testPython(), {});
        QCOMPARE(countingGamesOf(pile.list(), pile.list().pupils()[0]).size(), 2U);
    }

    void listOfRowsIsStillALevel() {
        const TeachersComputer computer;
        const Pack own{.levels = {Level{.grid = gardenWith({{9, 9}})}}};
        const ClassCollection pile = computer.collect(
            "5A", {{"Ada.py", "# For my turtle.\n" + formatNamed("list")->write(own, {}).bytes}});
        QVERIFY(!hasGames(pile.list()) && !pile.python());
        QCOMPARE(feedbackFor(pile, Language::English).size(), 1);
    }

    void teachersResultsWaitForTheNextRunAndGoWithAChangedGame() {
        const TeachersComputer computer;
        const MadeUpProgram program(0, KitCode::Turtle);
        const auto run = [&](const QByteArray& bytes) {
            ClassCollection pile = computer.collect(
                "5A", {{"Ada.py", bytes}, {"Bo.txt", gardenNumber(1)}, {"Cy.txt", gardenNumber(2)}});
            computer.keep(pile);
            pile.list().runPython(testPython(), {});
            return pile;
        };
        ClassCollection first = run(program.bytes());
        first.list().overrule(0, marking::Check::Grows, marking::Result::Fails);
        computer.keep(first);
        const auto growsIn = [](const ClassCollection& pile) {
            return pile.list().handIns()[0].results().of(marking::Check::Grows);
        };
        QCOMPARE(growsIn(run(program.bytes())), marking::Result::Fails);
        QCOMPARE(growsIn(run(program.bytes() + "# Mended\n")), marking::Result::Works);
    }

private:
    static QString wordsOf(const PupilSlips& pupil) {
        QStringList words;
        for (const Slip& slip : pupil.slips)
            words << slip.sentence << slip.adviceTitle << slip.advice;
        return words.join('\n').trimmed();
    }

    static QString textOfMarkbook(const ClassCollection& pile) {
        QString text;
        for (const NamedFile& file : filesInZip(markbookOf(pile)))
            text += QString::fromUtf8(file.bytes);
        return text;
    }
};

const bool pythonClassTestKnown = registerTest<PythonClassTest>(__FILE__);

} // namespace garden

#include "python_class_test.moc"
