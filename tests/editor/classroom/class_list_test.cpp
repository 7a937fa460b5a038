#include "editor/base/archive.h"
#include "editor/base/disk.h"
#include "editor/classroom/class_pack.h"
#include "editor/classroom/feedback/feedback.h"
#include "editor/classroom/pupils/kept_registers.h"
#include "editor/classroom/suggestions.h"
#include "tests/editor/classroom/teachers_computer.h"

namespace garden {
namespace {

/// "Anna [x] Well done" for each hand-in.
QStringList standingOf(const ClassList& list) {
    QStringList lines;
    for (const HandIn& handIn : list.handIns()) {
        const Pupil& pupil = list.pupilOf(handIn);
        const QString tick = handIn.isTicked() ? " [x] " : " [ ] ";
        lines << (pupil.shownName + tick + (handIn.notes.fixed || handIn.isMended ? "fixed " : "") +
                  pupil.notes.remarks.comment + ' ' + pupil.notes.remarks.mark)
                     .trimmed();
    }
    return lines;
}

/// Of the pupil of the hand-in at `index`.
void annotate(ClassList& list, int index, const QString& name, const Remarks& remarks) {
    list.rename(list.handIns()[index].pupil, name);
    list.setRemarks(list.handIns()[index].pupil, remarks);
}

QList<NamedFile> samplePile(const QString& folder) {
    QList<NamedFile> files;
    for (const QString& name : QDir(sourcePath("tests/fixtures/classes/" + folder)).entryList(QDir::Files))
        files << NamedFile{name, fixture("classes/" + folder + '/' + name)};
    return files;
}

/// The pile that tests/fixtures/class-notes is about.
QList<NamedFile> frozenPile() {
    return {{"anna/level.txt", gardenNumber(1)},
            {"ben.txt", gardenTextWith("O")},
            {"cleo.txt", gardenNumber(1)},
            {"dan.txt", gardenTextWith("x")},
            {"eve.txt", ""},
            {"gus.txt", gardenNumber(7)}};
}

const QStringList frozenStanding{"Anna Müller [ ] Lovely!\n<b>庭</b> 🐍",
                                 "ben [x] fixed",
                                 "cleo [x]",
                                 "dan [x] fixed",
                                 "eve [ ] See me",
                                 "gus [ ]"};

/// What version 1 wrote about a level in a text file.
QByteArray oldItem(const NamedFile& file, const QByteArray& rest) {
    const QByteArray fingerprint =
        fingerprintOf(packFileBytes({.levels = readLevels(file.bytes, file.name).pack.levels}));
    return "{\"file\":\"" + file.name.toUtf8() + "\",\"place\":0,\"fingerprint\":\"" + fingerprint + "\"," +
           rest + '}';
}

void writeOldNotes(const TeachersComputer& computer, const QByteArrayList& items) {
    writeFiles(
        computer.notes(),
        {{"a.classnotes",
          "{\"format\":\"snake-garden-class-notes\",\"version\":1,\"paths\":[\"/old\"],\"hand_ins\":[" +
              items.join(',') + "]}"}});
}

} // namespace

class ClassListTest : public QObject {
    Q_OBJECT
private slots:
    void notesStayWithTheirLevelsWhenADownloadRenumbersThem() {
        const TeachersComputer computer;
        ClassCollection monday = computer.download("5A", samplePile("classroom-monday"));
        for (int index = 0; index < 4; ++index)
            annotate(monday.list(), index, QString(QChar('A' + index)),
                     {QString("For %1").arg(QChar('A' + index))});
        computer.keep(monday);
        QCOMPARE(standingOf(computer.download("5A", samplePile("classroom-tuesday")).list()),
                 (QStringList{"A [x] For A", "[x]", "B [x] For B", "C [x] For C", "D [x] For D"}));
    }

    void aLateHandInInheritsNothing() {
        const TeachersComputer computer;
        ClassCollection first = computer.collect("5A", samplePile("late/first"));
        annotate(first.list(), 0, "Eve Stone", {"Late"});
        annotate(first.list(), 1, "Chloé", {"Private", "A"});
        computer.keep(first);
        const QList<NamedFile> late = samplePile("late/added")
                                      << NamedFile{"Abe.txt", ""}
                                      << NamedFile{"copy.txt", samplePile("late/first")[1].bytes};
        QCOMPARE(standingOf(computer.collect("5A", late).list()),
                 (QStringList{"Abe [ ]", "copy [ ]", "Eve Stone [x] Late", "Chloé [x] Private A",
                              "maze - Zed Young [x]"}));
    }

    void aCopyOfAnOldVersionDoesNotTakeItsComment() {
        for (const QString pattern : {"%1_%2_assignsubmission_file/a.txt", "%1 %2/a.txt", "%1 %2.txt"}) {
            const TeachersComputer computer;
            const auto fileOf = [&](const QString& name, int number) {
                return NamedFile{pattern.arg(name).arg(name[0].unicode()), gardenNumber(number)};
            };
            ClassCollection first =
                computer.collect("5A", {fileOf("Ada", 1), fileOf("Bo", 2), fileOf("Cy", 3)});
            annotate(first.list(), 0, {}, {"Private"});
            computer.keep(first);
            const ClassList list = computer.collect("5A", {fileOf("Ada", 4), fileOf("Zed", 1)}).list();
            QCOMPARE(list.pupilOf(list.handIns()[3]).notes.remarks.comment, "");
            // With no sender, the comment waits in a row of its own for the teacher's click.
            const bool hasSender = pattern.contains('/');
            QCOMPARE(list.pupilOf(list.handIns()[0]).notes.remarks.comment, hasSender ? "Private" : "");
            QCOMPARE(list.handIns()[0].notes.isAgain, hasSender);
            QCOMPARE(suggestionsFor(list, list.handIns()[0].pupil).size(), hasSender ? 0U : 1U);
        }
    }

    void renamingOneOfTwoNamesakesMovesNoComment() {
        ClassList list =
            TeachersComputer().collect("5A", filesNamed({"5A/Ada.txt", "5B/Ada.txt", "Bo.txt"})).list();
        annotate(list, 0, "Ada", {"First"});
        annotate(list, 1, "Ada", {"Second"});
        QCOMPARE(standingOf(list).mid(0, 2), (QStringList{"Ada [x] First", "Ada (2) [x] Second"}));
        list.rename(list.handIns()[0].pupil, "Ada Q");
        list.regroup();
        QCOMPARE(standingOf(list).mid(0, 2), (QStringList{"Ada Q [x] First", "Ada [x] Second"}));
    }

    void aNamesakeKeepsItsNumber() {
        const TeachersComputer computer;
        ClassCollection first =
            computer.collect("5A", filesNamed({"Ada Quill_1_assignsubmission_file/a.txt",
                                               "Ada Quill_2_assignsubmission_file/a.txt"}));
        ClassList& list = first.list();
        annotate(list, 0, {}, {"First"});
        list.setRegister({"5A", {"Ada Quill", "Ada Quill"}});
        const std::vector<int> lines = suggestionsFor(list, list.handIns()[1].pupil);
        QCOMPARE(lines.size(), 1U);
        list.join(list.handIns()[1].pupil, lines.front());
        QCOMPARE(ownersIn(list), (QStringList{"Ada Quill", "Ada Quill (2)"}));
        computer.keep(first);
        QCOMPARE(
            ownersIn(computer.collect("5A", {{"Ada Quill_0_assignsubmission_file/a.txt", gardenNumber(7)}})
                         .list()),
            (QStringList{"Ada Quill (3)", "Ada Quill", "Ada Quill (2)"}));
    }

    void aLateNamesakeDoesNotTakeThePlainName() {
        const TeachersComputer computer;
        ClassCollection pile = computer.collect("5A", filesNamed({"Ada_2_assignsubmission_file/a.txt"}));
        pile.list().setRemarks(0, {"Well done"});
        computer.keep(pile);
        pile = computer.collect("5A", {{"Ada_1_assignsubmission_file/a.txt", gardenNumber(7)}});
        QCOMPARE(standingOf(pile.list()), (QStringList{"Ada (2) [x]", "Ada [x] Well done"}));
    }

    void partingAWrongJoinGivesEachItsOwnNameWhicheverMoves() {
        for (const QStringList& names : {QStringList(), QStringList{"Bo Tern", "Cy Fern"}}) {
            for (const int moving : {0, 1}) {
                const TeachersComputer computer;
                ClassCollection pile =
                    computer.collect("5A", filesNamed({"Bo Tern_1_assignsubmission_file/a.txt",
                                                       "Cy Fern_2_assignsubmission_file/a.txt"}));
                ClassList& list = pile.list();
                list.setRegister({"5A", names});
                // The same mistake is made again, either way round, after new comments.
                for (const QString round : {"1", "2", "3"}) {
                    const auto pupilOf = [&](int index) { return list.handIns()[index].pupil; };
                    list.setRemarks(pupilOf(0), {"For Bo", round});
                    list.setRemarks(pupilOf(1), {"For Cy " + round});
                    list.join(pupilOf(round == "3" ? 1 : 0), pupilOf(round == "3" ? 0 : 1));
                    list.move({moving}, std::nullopt, list.sharesOf({moving}));
                    QCOMPARE(standingOf(list),
                             (QStringList{"Bo Tern [x] For Bo " + round, "Cy Fern [x] For Cy " + round}));
                    QCOMPARE(list.pupils().size(), 2U);
                }
            }
        }
    }

    void partingAWrongJoinLeavesNobodyOnTheOthersLine() {
        for (const int moving : {0, 1}) {
            const TeachersComputer computer;
            KeptRegister{.list = {"5A", {"Zoë Late", "Zoë Main", "Bo Tern"}}}.write(computer.notes());
            ClassCollection pile = computer.collect("5A", filesNamed({"7.txt", "Zoë Main.txt", "Bo.txt"}));
            ClassList& list = pile.list();
            annotate(list, 0, "Zoë", {"Private"});
            list.join(list.handIns()[2].pupil, list.handIns()[0].pupil);
            list.move({moving * 2}, std::nullopt, list.sharesOf({moving * 2}));
            computer.keep(pile);
            const QStringList standing =
                standingOf(computer.collect("5A", {{"Main Zoë.txt", gardenNumber(9)}}).list());
            QCOMPARE(standing,
                     (QStringList{"Zoë [x] Private", "Bo Tern [x]", "Zoë Main [x]", "Zoë Main [x]"}));
        }
    }

    void aCommentWrittenAfterAJoinGoesWithItsName() {
        ClassList list =
            TeachersComputer().collect("5A", filesNamed({"Bo.txt", "Cy.txt", "maze.txt"})).list();
        const auto pupilOf = [&](int index) { return list.handIns()[index].pupil; };
        list.join(pupilOf(2), pupilOf(1));
        list.setRemarks(pupilOf(1), {"For Cy"});
        list.setRemarks(pupilOf(0), {"For Bo"});
        list.join(pupilOf(1), pupilOf(0));
        list.setRemarks(pupilOf(0), {"For Bo\nFor Cy\nMore for Bo"});
        for (const std::vector<int>& moving : {std::vector{0}, std::vector{1, 2}}) {
            ClassList parted = list;
            parted.move(moving, std::nullopt, parted.sharesOf(moving));
            QCOMPARE(standingOf(parted),
                     (QStringList{"Bo [x] For Bo\nMore for Bo", "Cy [x] For Cy", "Cy [x] For Cy"}));
        }
    }

    void namesakesKeepTheirNamesAndCommentsThroughASecondJoin() {
        ClassList list = TeachersComputer().collect("5A", filesNamed({"a.txt", "b.txt", "c.txt"})).list();
        for (int index = 0; index < 3; ++index)
            annotate(list, index, "Ada", {QString::number(index)});
        for (const int guest : {1, 2})
            list.join(list.handIns()[guest].pupil, list.handIns()[0].pupil);
        list.move({1}, std::nullopt, list.sharesOf({1}));
        QCOMPARE(standingOf(list), (QStringList{"Ada [x] 0\n2", "Ada (2) [x] 1", "Ada [x] 0\n2"}));
    }

    void aNameTypedBetweenTwoJoinsComesBack() {
        ClassList list =
            TeachersComputer().collect("5A", filesNamed({"Bo.txt", "cave.txt", "pond.txt"})).list();
        list.join(list.handIns()[1].pupil, list.handIns()[2].pupil);
        list.rename(list.handIns()[1].pupil, "Cy");
        list.join(list.handIns()[1].pupil, list.handIns()[0].pupil);
        list.move({1, 2}, std::nullopt, {});
        QCOMPARE(ownersIn(list), (QStringList{"Bo", "Cy", "Cy"}));
    }

    void wordsAddedToAJoinedCommentGoWithIt() {
        ClassList list = TeachersComputer().collect("5A", filesNamed({"Bo.txt", "Cy.txt"})).list();
        annotate(list, 0, {}, {"Good work", "A"});
        annotate(list, 1, {}, {"Good", "D"});
        list.join(1, 0);
        list.setRemarks(0, {"Good work\nGood, and more", "A; D"});
        QVERIFY(list.sharesOf({1}) == std::pair(Remarks{"Good work", "A"}, Remarks{"Good, and more", "D"}));
        list.setRemarks(0, {"Good work", "A"});
        QVERIFY(list.sharesOf({1}).second.isEmpty());
    }

    void aWrongYesIsTakenBackWithEveryComment() {
        for (const bool isWrittenAfter : {false, true}) {
            const TeachersComputer computer;
            ClassCollection pile = computer.collect(
                "5", filesNamed({"5A/Bo.txt", "5A/Cy.txt", "5A/Di.txt", "5A/Ed.txt", "Flo.txt"}));
            ClassList& list = pile.list();
            annotate(list, 0, {}, {"For Bo", "A"});
            list.answerFolders(true);
            if (isWrittenAfter)
                annotate(list, 0, {}, {"For Bo\nFor Di", "A"});
            list.forgetFolderAnswers();
            QCOMPARE(list.answerFolders(false), isWrittenAfter ? QStringList{"5A"} : QStringList());
            if (isWrittenAfter) {
                list.move({2}, std::nullopt, {{"For Bo", "A"}, {"For Di"}});
                QCOMPARE(list.answerFolders(false), QStringList());
            }
            computer.keep(pile);
            const QStringList standing =
                standingOf(computer.collect("5", {{"5A/Gus.txt", gardenNumber(9)}}).list());
            QCOMPARE(standing,
                     (QStringList{"Bo [x] For Bo A", "Cy [x]", isWrittenAfter ? "[x] For Di" : "Di [x]",
                                  "Ed [x]", "Gus [x]", "Flo [x]"}));
        }
    }

    void aFolderOfSeveralTakesNoChildsName() {
        ClassList list =
            TeachersComputer()
                .collect("5",
                         filesNamed({"5A/Bo Tern.txt", "5A/cave.txt", "5A/pond.txt", "Cy.txt", "Di.txt"}))
                .list();
        list.setRegister({"5A", {"Bo Tern"}});
        annotate(list, 0, {}, {"For Bo"});
        list.answerFolders(true);
        QCOMPARE(ownersIn(list).first(), "5A");
        list.forgetFolderAnswers();
        QCOMPARE(ownersIn(list).first(), "5A");
        QVERIFY(suggestionsFor(list, list.handIns()[0].pupil).empty());
        list.rename(list.handIns()[0].pupil, "Ed Oak");
        for (const int index : {0, 1}) {
            QVERIFY(list.isNameInDoubt({index}));
            const NameGoes name = index == 0 ? NameGoes::WithTheRest : NameGoes::WithThese;
            list.move({index}, std::nullopt, list.sharesOf({index}, name), name);
        }
        QCOMPARE(standingOf(list).first(3), (QStringList{"Bo Tern [x] For Bo", "Ed Oak [x]", "pond [x]"}));
    }

    void aSlipLeavesOutTheRegistersRemark() {
        ClassCollection pile =
            TeachersComputer().collect("5", filesNamed({"Bo Tern.txt", "Cy Fern (5A).txt"}));
        pile.list().setRegister({"5", {"Bo Tern [needs help]", "Cy Fern (5A)", "Cy Fern (5B)"}});
        const QList<PupilSlips> slips = feedbackFor(pile, Language::English);
        QCOMPARE(slips.at(0).name + ", " + slips.at(1).name, "Bo Tern, Cy Fern (5A)");
    }

    void workThatIsMovedOutLeavesItsPupilsNameBehind() {
        const QList<NamedFile> files{{"Ada/Ada's cave.txt", gardenNumber(1)},
                                     {"Ada/pond.snakepack", packBy("Ada", "Pond", 2)},
                                     {"Bo.txt", gardenNumber(3) + "\n\n" + gardenNumber(4)}};
        for (const int moving : {0, 1, 2}) {
            ClassList list = TeachersComputer().collect("5", files).list();
            list.answerFolders(true);
            list.move({moving}, std::nullopt, {});
            QCOMPARE(ownersIn(list)[moving], "");
        }
    }

    void lateWorkDoesNotJoinAFolderThatWasParted() {
        const TeachersComputer computer;
        ClassCollection pile = computer.collect("5", filesNamed({"5A/Bo.txt", "5A/Cy.txt", "Flo.txt"}));
        pile.list().answerFolders(true);
        pile.list().move({0}, std::nullopt, {});
        annotate(pile.list(), 1, "Cy", {"Private"});
        computer.keep(pile);
        const ClassList list = computer.collect("5", {{"5A/Gus.txt", gardenNumber(9)}}).list();
        QCOMPARE(standingOf(list).mid(1, 2), (QStringList{"Cy [x] Private", "Gus [x]"}));
    }

    void equalFilesWithNoNameWaitOnceTheyAreRenumbered() {
        const TeachersComputer computer;
        const auto mazes = [](const QList<int>& numbers) {
            QList<NamedFile> files;
            for (const int number : numbers)
                files << NamedFile{QString("maze(%1).txt").arg(files.size() + 1), gardenNumber(number)};
            return files;
        };
        ClassCollection first = computer.collect("5A", mazes({1, 2, 3, 3}));
        for (int index = 0; index < 4; ++index)
            annotate(first.list(), index, {}, {QString::number(index)});
        computer.keep(first);
        QCOMPARE(standingOf(computer.collect("5A").list()),
                 (QStringList{"[x] 0", "[x] 1", "[x] 2", "[ ] 3"}));
        for (int visit = 0; visit < 2; ++visit) {
            const ClassCollection next = computer.collect("5A", mazes({9, 1, 2, 3, 3}));
            QCOMPARE(standingOf(next.list()), (QStringList{"[x]", "[x] 0", "[x] 1", "[x]", "[ ]"}));
            const auto isWaiting = [&](const Pupil& pupil) {
                return next.list().needsSortingOut(pupil) && pupil.gone.value(0).seen;
            };
            QCOMPARE(std::ranges::count_if(next.list().pupils(), isWaiting), 2);
            computer.keep(next);
        }
    }

    void typingOverAWrongMatchFreesItsLine() {
        const TeachersComputer computer;
        KeptRegister{.list = {"5A", {"Ada Quill", "Bo Tern", "Cy Fern"}}}.write(computer.notes());
        ClassCollection first = computer.collect("5A", filesNamed({"Ada.txt", "Bo.txt"}));
        annotate(first.list(), 0, "Ada Brook", {"Private"});
        annotate(first.list(), 1, "Bo T.", {});
        computer.keep(first);
        QCOMPARE(computer.collect("5A").list().pupils().size(), 4U);
        QCOMPARE(standingOf(computer.collect("5A", {{"Quill Ada.txt", gardenNumber(9)}}).list()),
                 (QStringList{"Ada Brook [x] Private", "Bo T. [x]", "Ada Quill [x]"}));
    }

    void lastWeeksCommentsWaitForTheTeacher() {
        const TeachersComputer computer;
        ClassCollection first = computer.collect("5A", filesNamed({"Ada/a.txt", "Bo/a.txt", "Cy/a.txt"}));
        for (int index = 0; index < 3; ++index)
            annotate(first.list(), index, {}, {"Old"});
        first.list().setFixed(1, walledGarden());
        computer.keep(first);
        const ClassCollection next =
            computer.collect("5A", {{"Bo/a.txt", gardenNumber(11)}, {"Cy/a.txt", gardenNumber(12)}});
        QCOMPARE(standingOf(next.list()), (QStringList{"Ada [x]", "Bo [x]", "Cy [x]"}));
        // A fix never hides what a pupil has handed in again.
        QCOMPARE(standingOf(computer.useDoubtfulNotes(next).list()),
                 (QStringList{"Ada [x] Old", "Bo [x] Old", "Cy [x] Old"}));
        QVERIFY(!computer.collect("5B", {{"Di/a.txt", gardenNumber(20)}}).doubtfulNotes());
    }

    void aFewEqualFilesBringNoCommentToAnotherPile() {
        const TeachersComputer computer;
        ClassCollection first = computer.collect("5A", filesNamed({"Ada.txt", "Bo.txt"}));
        annotate(first.list(), 0, {}, {"Private"});
        computer.keep(first);
        const ClassCollection other =
            computer.collect("5B", filesNamed({"Cy.txt", "Di.txt", "Ed.txt", "Flo.txt", "Gus.txt"}));
        QCOMPARE(standingOf(other.list()).first(), "Cy [x]");
        QVERIFY(other.doubtfulNotes());
    }

    void onlyAnUntouchedLevelIsAsHandedOut() {
        const Pack handedOut = readJoined(fixture("classes/handed-out.snakepack"));
        const QByteArray changed = fixture("classes/changed-only-start-and-rules.snakepack");
        const ClassList list = TeachersComputer()
                                   .collect("5A",
                                            {{"Ada.snakepack", changed},
                                             {"Bo.snakepack", fixture("classes/handed-out.snakepack")},
                                             {"Cy.txt", levelText(handedOut.levels[0]->grid)}},
                                            handedOut)
                                   .list();
        for (const HandIn& handIn : list.handIns())
            QCOMPARE(handIn.notes.isHandedOut, handIn.notes.file != "Ada.snakepack");
        QVERIFY(list.handIns().front().isTicked() && list.pupils().size() == 3);
    }

    void theFrozenNotesOfVersionOneComeBackWhole() {
        const TeachersComputer computer;
        writeFiles(computer.notes(), {{"a.classnotes", fixture("class-notes/version-1.classnotes")}});
        const ClassCollection migrated =
            computer.collect("7B", frozenPile() << NamedFile{"report.csv", "A report"});
        QCOMPARE(standingOf(migrated.list()), frozenStanding);
        QCOMPARE(classPackOf(migrated.list()).levels.front()->name, "Mended");
        QVERIFY(migrated.list().handIns()[5].notes.isHandedOut);

        computer.keep(migrated);
        VERIFY_CONTAINS(readFile(computer.notes() + "/a.classnotes"), "\"version\":2,\"written");
        QCOMPARE(standingOf(computer.collect("7B").list()), frozenStanding);
    }

    void versionOnePartsTheChildrenThatItHadJoined() {
        const TeachersComputer computer;
        const QList<NamedFile> monday = filesNamed({"maze.txt", "maze(1).txt", "maze(2).txt", "maze(3).txt"});
        writeOldNotes(computer, {oldItem(monday[0], "\"pupil\":\"maze\",\"comment\":\"First\""),
                                 oldItem(monday[1], "\"pupil\":\"maze\""),
                                 oldItem(monday[2], "\"pupil\":\"Bo\",\"named\":true,\"comment\":\"Third\""),
                                 oldItem(monday[3], "\"pupil\":\"Cy\",\"named\":true,\"comment\":\"Away\"")});
        const ClassCollection tuesday = computer.collect("5A", {{"maze.txt", monday[2].bytes},
                                                                {"maze(1).txt", monday[0].bytes},
                                                                {"maze(2).txt", monday[1].bytes}});
        QCOMPARE(standingOf(tuesday.list()), (QStringList{"Bo [x] Third", "[x] First", "[x]"}));
        computer.keep(tuesday);
        QCOMPARE(standingOf(computer.collect("5A", {monday[3]}).list()).last(), "Cy [x] Away");
    }

    void versionOneKeepsEveryCommentOfOneSender() {
        const TeachersComputer computer;
        const QList<NamedFile> files =
            filesNamed({"Ada_1_assignsubmission_file/a.txt", "Ada_1_assignsubmission_file/b.txt",
                        "Bo_2_assignsubmission_file/a.txt"});
        writeOldNotes(computer, {oldItem(files[0], "\"pupil\":\"Ada\",\"comment\":\"One\""),
                                 oldItem(files[1], "\"pupil\":\"Ada\",\"comment\":\"Two\""),
                                 oldItem(files[2], "\"pupil\":\"Bo\",\"comment\":\"Three\"")});
        QStringList standing =
            standingOf(computer.collect("5A", {files[0], files[1], {files[2].name, gardenNumber(9)}}).list());
        QCOMPARE(standing, (QStringList{"Ada [x] One\nTwo", "Ada [x] One\nTwo", "Bo [x] Three"}));
    }

    void theFrozenNotesOfVersionTwoComeBackWhole() {
        const TeachersComputer computer;
        writeFiles(computer.notes(), {{"a.classnotes", fixture("class-notes/version-2.classnotes")},
                                      {"a.register", fixture("class-notes/version-1.register")}});
        const QByteArray frozen = fixture("class-notes/version-2.classnotes");
        QCOMPARE(classNotesBytes(readClassNotes(frozen)), frozen);
        const QList<NamedFile> more{{"late/one.txt", gardenNumber(30)},
                                    {"late/two.txt", gardenNumber(31)},
                                    {"report.csv", "A report"}};
        const ClassList list = computer.collect("7B", frozenPile() + more).list();
        QCOMPARE(standingOf(list),
                 (QStringList{"Zoë Müller [ ] Lovely!\n<b>庭</b> 🐍 7,5", "ben [x] fixed See me", "dan [x]",
                              "dan (2) [x] fixed", "ben [ ] See me", "gus [ ]", "late [x]", "late [x]"}));
        QCOMPARE(list.title(), "Week 3");
        QCOMPARE(list.sharesOf({4}).second.comment, "See me");
        QCOMPARE(std::ranges::count(list.pupils(), Remarks{"Has left"},
                                    [](const Pupil& pupil) { return pupil.notes.remarks; }),
                 1);
    }

    void notesFollowThePileAndNoOther() {
        const TeachersComputer computer;
        writeFiles(computer.notes(), {{"a.classnotes", fixture("class-notes/version-1.classnotes")}});
        computer.keep(computer.collect("7B", frozenPile()));
        QList<NamedFile> wrapped = frozenPile() << NamedFile{"abe.txt", gardenNumber(1)};
        for (NamedFile& file : wrapped)
            file.name.prepend("Class 7B/");
        writeFile(computer.path("7B (1).zip"), zipFiles(wrapped));
        QCOMPARE(standingOf(computer.collect("7B (1).zip").list()), QStringList{"abe [ ]"} + frozenStanding);

        const QList<NamedFile> other{
            {"anna/level.txt", gardenNumber(11)}, {"eve.txt", ""}, {"gus.txt", gardenNumber(7)}};
        const ClassCollection elsewhere = computer.collect("7A", other);
        QVERIFY(elsewhere.keptNotes().file.isEmpty() && !elsewhere.doubtfulNotes());
        QVERIFY(computer.download("7B", other).keptNotes().file.isEmpty());
    }

    void twoEditorsAndDamagedFilesLoseNothing() {
        const TeachersComputer computer;
        computer.keep(computer.collect("7B", frozenPile()));
        int count = 0;
        for (ClassCollection one : {computer.collect("7B"), computer.collect("7B")}) {
            one.list().setRemarks(0, {QString::number(++count)});
            computer.keep(one);
        }
        QCOMPARE(keptNotesIn(computer.notes()).size(), 2);

        const QByteArray whole = fixture("class-notes/version-2.classnotes");
        const TeachersComputer other;
        writeFiles(other.notes(),
                   {{"a.classnotes", whole.left(300)},
                    {"b.classnotes",
                     QByteArray(whole).replace("\"version\":2,\"written", "\"version\":3,\"written")},
                    {"c.classnotes", "{}"},
                    {"d.classnotes", QByteArray(whole).replace("\"pupil\":1", "\"pupil\":91")}});
        const ClassCollection afresh = other.collect("7B", frozenPile());
        QCOMPARE(afresh.damagedNotesCount(), 4);
        other.keep(afresh);
        QStringList faults;
        for (const KeptNotes& kept : keptNotesIn(other.notes()))
            faults << kept.fault;
        QVERIFY(faults.size() == 5 && faults.count("") == 1 && faults.filter("newer").size() == 1);
    }
};

const bool classListTestKnown = registerTest<ClassListTest>(__FILE__);

} // namespace garden

#include "class_list_test.moc"
