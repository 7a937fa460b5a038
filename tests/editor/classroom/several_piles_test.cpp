#include "editor/classroom/feedback/feedback.h"
#include "editor/classroom/pupils/kept_registers.h"
#include "editor/classroom/suggestions.h"
#include "tests/editor/classroom/teachers_computer.h"
#include "tests/support/random_levels.h"

namespace garden {
namespace {

QStringList answersFrom(const QStringList& names) {
    QStringList answers;
    for (const QString& name : names) {
        const int number = static_cast<int>(answers.size());
        answers << "9:" + QString::number(10 + number) + ',' + name + ',' +
                       codeBy(name.toStdString(), number);
    }
    return answers;
}

ClassCollection withNoNotes(const TeachersComputer& computer, const QString& pile,
                            const QList<NamedFile>& files) {
    writeFiles(computer.path(pile), files);
    return ClassCollection::collect({{computer.path(pile)}, {}, computer.notes(), KeptNotes()});
}

} // namespace

class SeveralPilesTest : public QObject {
    Q_OBJECT
private slots:
    /// The downloads overlap, and she writes to some children in one, some in several and some in none.
    void notesOnPartsOfASheetComeTogether() {
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                const TeachersComputer computer;
                const QStringList all = answersFrom({"Ada", "Sam", "Bo", "Cy", "Sam", "Di", "Ed", "Sam"});
                QList<QStringList> written(all.size());
                QSet<int> unticked;
                for (const QString part : {"a", "b", "c"}) {
                    const int first = dice.between(0, 5);
                    ClassCollection seen =
                        withNoNotes(computer, part, {formSheet("Name", all.mid(first, dice.between(2, 5)))});
                    for (const HandIn& handIn : seen.list().handIns()) {
                        const int child = first + handIn.file;
                        if (dice.percent(20)) {
                            seen.list().setTick(handIn.file, false);
                            unticked << child;
                        }
                        if (dice.percent(60)) {
                            written[child] << part + QString::number(child);
                            seen.list().setRemarks(handIn.pupil, {written[child].last()});
                        }
                    }
                    computer.keep(seen);
                }
                const ClassList whole =
                    withAllNotes(computer, computer.download("all", {formSheet("Name", all)})).list();
                QStringList waiting;
                for (int child = 0; child < all.size(); ++child) {
                    const QString shown = commentsOnWork(whole)[child];
                    QVERIFY(written[child].isEmpty() ? shown.isEmpty() : written[child].removeOne(shown));
                    QCOMPARE(whole.handIns()[child].isTicked(), !unticked.contains(child));
                    waiting << written[child];
                }
                waiting.sort();
                QCOMPARE(commentsWithNoWork(whole), waiting);
            },
            60);
    }

    void commentsWithNoWorkComeTooAndNoCopyStays() {
        const TeachersComputer computer;
        QStringList answers = answersFrom({"Ada", "Bo", "Cy", "Di", "Ed"});
        ClassCollection early = computer.download("early", {formSheet("Name", answers.first(3))});
        early.list().setRegister({"5A", {"Ada", "Bo", "Cy", "Flo"}});
        early.list().setRemarks(0, {"For Ada"});
        early.list().setRemarks(3, {"For Flo"});
        computer.keep(early);
        computer.keep(computer.download("all", {formSheet("Name", answers.last(2))}));
        answers[0] = "9:30,Ada," + codeBy("Ada", 9);
        const ClassCollection whole =
            withAllNotes(computer, computer.download("all", {formSheet("Name", answers)}));
        QCOMPARE(commentsWithNoWork(whole.list()), (QStringList{"For Ada", "For Flo"}));
        QCOMPARE(keptNotesIn(computer.notes()).size(), 1);
        const ClassCollection part = computer.download("part", {formSheet("Name", answers.last(2))});
        QVERIFY(!part.doubtfulNotes() && !part.keptNotes().file.isEmpty());
    }

    void oneClassesRegisterDoesNotNameTheOther() {
        const TeachersComputer computer;
        KeptRegister{.list = {"5A", {"Ada Quill", "Bo Tern", "Sam Reed"}}}.write(computer.notes());
        KeptRegister{.list = {"5B", {"Cy Fern", "Di Oak", "Ed Moss", "Flo Bell", "Sam Tull"}}}.write(
            computer.notes());
        const QStringList names{"Sam", "Ada", "Bo", "Cy", "Di", "Ed", "Flo"};
        const QStringList all = answersFrom(names);
        const auto both = [&] { return computer.download("all", {formSheet("Name", all)}); };
        QCOMPARE(ownersIn(both().list()), names);
        computer.keep(computer.download("b", {formSheet("Name", all.last(4))}));
        QCOMPARE(ownersIn(both().list()), names);

        ClassCollection first = computer.download("a", {formSheet("Name", all.first(3))});
        first.list().setRemarks(first.list().handIns()[0].pupil, {"For Sam Reed"});
        computer.keep(first);
        const ClassList whole = withAllNotes(computer, both()).list();
        QCOMPARE(ownersIn(whole).first(), "Sam Reed");
        QCOMPARE(commentsOnWork(whole).first(), "For Sam Reed");
    }

    /// Namesakes in three classes often have the same work. She opens one class or all, in any order, and
    /// gives each question its first answer.
    void noCommentCrossesToAnotherClass() {
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                const TeachersComputer computer;
                const QStringList groups{"A", "B", "C"};
                const QString ending = dice.percent(50) ? ".txt" : "/maze.txt";
                int number = 0;
                for (const QString& group : groups) {
                    QList<NamedFile> files{{"Ben" + ending, gardenNumber(dice.percent(70) ? 0 : ++number)}};
                    for (const QString name : {"Cy", "Di", "Sam"})
                        files << NamedFile{name + ending, gardenNumber(++number)};
                    writeFiles(computer.path("Year/" + group), files);
                }
                QStringList written;
                for (int visit = 0; visit < 9; ++visit) {
                    const QString group = dice.percent(35) ? QString() : groups[dice.between(0, 2)];
                    ClassCollection seen = computer.collect("Year/" + group);
                    seen = withWiderNotes(computer, seen);
                    QCOMPARE(commentsWithNoWork(seen.list()), QStringList());
                    for (const HandIn& handIn : seen.list().handIns()) {
                        const QString file = (group.isEmpty() ? group : group + '/') + handIn.notes.file;
                        const QString comment = seen.list().pupilOf(handIn).notes.remarks.comment;
                        QCOMPARE(comment, written.contains(file) ? file : QString());
                        if (dice.percent(40)) {
                            seen.list().setRemarks(handIn.pupil, {file});
                            written << file;
                        }
                    }
                    computer.keep(seen);
                }
                for (const KeptNotes& kept : keptNotesIn(computer.notes())) {
                    for (const ClassNotes::Pupil& pupil : kept.notes.pupils)
                        written.removeAll(pupil.remarks.comment);
                }
                QCOMPARE(written, QStringList());
            },
            30);
    }

    void oneClassOfTwoTakesOnlyItsOwnNotes() {
        const auto classOf = [](const QString& group, int number) {
            return QList<NamedFile>{{group + "/Ada.txt", gardenNumber(number)},
                                    {group + "/Bo.txt", gardenNumber(number + 1)},
                                    {group + "/Cy.txt", gardenNumber(number + 2)}};
        };
        const auto sheetOf = [](const QString& file, int number) {
            return QList{
                formSheet("Name",
                          {"9:01,Ada," + codeBy("Ada", number), "9:02,Bo," + codeBy("Bo", number + 1),
                           "9:03,Cy," + codeBy("Cy", number + 2)},
                          file)};
        };
        const QList<std::tuple<QList<NamedFile>, QString, QString>> layouts{
            {classOf("Year/5A", 1) + classOf("Year/5B", 4), "Year/5A", "Year/5B"},
            {classOf("Year/5A", 1) + classOf("Year/5B", 4) + classOf("Stick", 1), "Stick", "Year/5B"},
            {sheetOf("Year/5A.csv", 1) + sheetOf("Year/5B.csv", 4), "Year/5A.csv", "Year/5B.csv"},
            {sheetOf("Year/5A.csv", 1) + sheetOf("Year/5B.csv", 4) + sheetOf("New.csv", 1), "New.csv",
             "Year/5B.csv"}};
        for (const auto& [files, first, second] : layouts) {
            for (const bool deletesNotes : {false, true}) {
                const TeachersComputer computer;
                writeFiles(computer.path(""), files);
                const auto open = [&](const QString& pile) {
                    return ClassCollection::collect({{computer.path(pile)}, {}, computer.notes()});
                };
                ClassCollection year = open("Year");
                year.list().setRemarks(year.list().handIns()[0].pupil, {"Ada of 5A"});
                year.list().setRemarks(year.list().handIns()[3].pupil, {"Ada of 5B"});
                computer.keep(year);

                ClassCollection part = open(first);
                QCOMPARE(commentsOnWork(part.list()), (QStringList{"Ada of 5A", "", ""}));
                QCOMPARE(commentsWithNoWork(part.list()), QStringList());
                part.list().setRemarks(1, {"Bo of 5A"});
                if (deletesNotes)
                    KeptNotes(part.keptNotes()).remove();
                else
                    computer.keep(part);

                const ClassList other = open(second).list();
                QCOMPARE(commentsOnWork(other), (QStringList{"Ada of 5B", "", ""}));
                QCOMPARE(commentsWithNoWork(other), QStringList());
                QVERIFY(std::ranges::none_of(other.handIns(), &HandIn::isLate));
                QCOMPARE(commentsOnWork(withAllNotes(computer, open("Year")).list()).join(','),
                         deletesNotes ? ",,,Ada of 5B,," : "Ada of 5A,Bo of 5A,,Ada of 5B,,");
            }
        }
    }

    void aRegisterAndItsAbsentPupilsGoOnlyToTheirOwnClass() {
        for (const QStringList& order : {QStringList{"5A", "5B"}, {"5B", "5A"}}) {
            const TeachersComputer computer;
            const ClassRegister names{"5A", {"Ada Quill", "Bo Tern", "Flo Bell", "Sam Reed"}};
            KeptRegister{.list = names}.write(computer.notes());
            ClassCollection year = computer.collect(
                "Year",
                filesNamed({"5A/Ada Quill.txt", "5A/Bo Tern.txt", "5B/Cy.txt", "5B/Di.txt", "5B/Sam.txt"}));
            year.list().setRegister(names);
            for (int pupil = 0; pupil < std::ssize(year.list().pupils()); ++pupil) {
                if (const QString name = year.list().pupils()[pupil].shownName; name != "Sam Reed")
                    year.list().setRemarks(pupil, {"For " + name});
            }
            computer.keep(year);
            for (const QString& group : order) {
                const ClassCollection part = computer.collect("Year/" + group);
                const bool isOwn = group == "5A";
                QCOMPARE(ownersIn(part.list()).join(','), isOwn ? "Ada Quill,Bo Tern" : "Cy,Di,Sam");
                QCOMPARE(commentsWithNoWork(part.list()).join(','), isOwn ? "For Flo Bell" : "");
                QVERIFY(!commentsOnWork(part.list()).contains(""));
                computer.keep(part);
            }
        }
    }

    void eachClassGetsItsRegisterAndItsAbsentPupilsBack() {
        const TeachersComputer computer;
        KeptRegister{.list = {"5A", {"Ada Quill", "Bo Tern", "Cy Fern", "Zoe Abbot (EAL)"}}}.write(
            computer.notes());
        KeptRegister{.list = {"5B", {"Ada Wren", "Di Oak", "Ed Moss", "Yan Bell"}}}.write(computer.notes());
        writeFiles(computer.path("Year"), filesNamed({"5A/Ada.txt", "5A/Bo.txt", "5A/Cy.txt", "5B/Ada.txt",
                                                      "5B/Di.txt", "5B/Ed.txt"}));
        for (const QString group : {"5A", "5B"}) {
            ClassCollection part = computer.collect("Year/" + group);
            part.list().setRemarks(0, {"Ada of " + group});
            part.list().setRemarks(3, {"Absent from " + group});
            computer.keep(part);
        }
        for (const QStringList& order : {QStringList{"5A", "5B"}, {"5B", "5A"}}) {
            const ClassCollection year = withAllNotes(computer, computer.collect("Year"));
            QStringList withSlips;
            for (const PupilSlips& slips : feedbackFor(year, Language::English))
                withSlips << slips.name;
            QVERIFY(withSlips.contains("Zoe Abbot") && withSlips.contains("Yan Bell"));
            QVERIFY(suggestionsFor(year.list(), year.list().handIns()[0].pupil).empty());
            computer.keep(year);
            for (const QString& group : order) {
                const ClassCollection part = computer.collect("Year/" + group);
                QCOMPARE(part.list().classRegister().title, group);
                QCOMPARE(part.list().pupils().size(), 4U);
                QCOMPARE(part.list().pupils()[0].notes.remarks.comment, "Ada of " + group);
                QCOMPARE(part.list().pupils()[3].notes.remarks.comment, "Absent from " + group);
                computer.keep(part);
            }
        }
    }

    void aFirstNameInAnotherClassesAnswersTakesNoLine() {
        const QStringList all = answersFrom({"Bo", "Cy", "Di", "Ed", "Ada", "Gus", "Hal", "Ira"});
        const NamedFile own = formSheet("Name", all.first(4), "5A.csv");
        for (const QList<NamedFile>& later : {QList{own, formSheet("Name", all.last(4), "5B.csv")},
                                              QList{formSheet("Name", all, "5A.csv")}}) {
            const TeachersComputer computer;
            KeptRegister{.list = {"5A", {"Ada Quill", "Bo Tern", "Cy Fern", "Di Oak", "Ed Moss"}}}.write(
                computer.notes());
            ClassCollection first = computer.download("a", {own});
            first.list().setRemarks(0, {"For Ada Quill"});
            computer.keep(first);
            const ClassList both = computer.download("a", later).list();
            QCOMPARE(ownersIn(both)[4], "Ada");
            QCOMPARE(commentsWithNoWork(both), QStringList{"For Ada Quill"});
        }
    }

    void aFewOfAnotherClassInOneFormTakeNoLine() {
        QStringList own;
        for (const QChar letter : QString("BCDEFGJKLM"))
            own << letter + QString("olly Tern") << letter + QString("urt Fern");
        const QStringList others{"Ada Stone", "Hugo Lind", "Iris Wolf", "Pat Baker"};
        enum Clue { Comment, OtherRegister, Neighbours, NoClue };
        for (const Clue clue : {Comment, OtherRegister, Neighbours, NoClue}) {
            const TeachersComputer computer;
            KeptRegister{.list = {"5A", own + QStringList{"Ada Quill"}}}.write(computer.notes());
            if (clue == OtherRegister)
                KeptRegister{.list = {"5B", others}}.write(computer.notes());
            ClassCollection first = computer.download("a", {formSheet("Name", answersFrom(own))});
            first.list().setRemarks(clue == Comment ? 20 : 0, {"Private"});
            computer.keep(first);
            const QStringList all = own + QStringList{"Ada"} + others.mid(1, clue == Neighbours ? 3 : 1);
            const ClassList later = computer.download("a", {formSheet("Name", answersFrom(all))}).list();
            QCOMPARE(ownersIn(later).first(20), own);
            QCOMPARE(ownersIn(later)[20], clue == NoClue ? "Ada Quill" : "Ada");
            QCOMPARE(commentsOnWork(later)[20], "");
        }
    }

    void anAbsentPupilsLateWorkMeetsHerCommentAfterAMerge() {
        const TeachersComputer computer;
        KeptRegister{.list = {"5A", {"Ada Quill", "Bo Tern", "Zoe Abbot"}}}.write(computer.notes());
        KeptRegister{.list = {"5B", {"Di Oak", "Ed Moss", "Yan Bell"}}}.write(computer.notes());
        writeFiles(computer.path("Year"),
                   filesNamed({"5A/Ada Quill.txt", "5A/Bo Tern.txt", "5B/Di Oak.txt", "5B/Ed Moss.txt"}));
        for (const QString group : {"5A", "5B"}) {
            ClassCollection part = computer.collect("Year/" + group);
            part.list().setRemarks(2, {"Away " + group});
            computer.keep(part);
        }
        computer.keep(withAllNotes(computer, computer.collect("Year")));
        computer.keep(computer.collect(
            "Year", {{"5A/Zoe Abbot.txt", gardenNumber(8)}, {"5B/Yan Bell.txt", gardenNumber(9)}}));
        for (const QString group : {"5A", "5B"})
            QCOMPARE(commentsOnWork(computer.collect("Year/" + group).list()).join(','), ",,Away " + group);
    }

    void aFirstCommentOnLateWorkIsNotOlderThanIt() {
        const TeachersComputer computer;
        computer.keep(computer.collect("a", filesNamed({"Ada.txt", "Bo.txt"})));
        ClassList list = computer.collect("a", {{"Cy.txt", gardenNumber(9)}}).list();
        QVERIFY(list.handIns()[2].isLate);
        list.setRemarks(list.handIns()[2].pupil, {"For Cy"});
        QVERIFY(!list.handIns()[2].isLate);
    }

    void aFileNameThatAllHaveSuggestsNoJoin() {
        const TeachersComputer computer;
        QStringList files;
        for (const QString name : {"Ben", "Cleo", "Dev", "Eva"})
            files << name + "/garden.txt" << name + "/maze.txt";
        const ClassList list = computer.collect("a", filesNamed(files)).list();
        QCOMPARE(list.pupils().size(), 8U);
        for (const int other : suggestionsFor(list, 0))
            VERIFY_CONTAINS(list.pupils()[other].shownName, "Ben");
    }

    void pupilsFoldersStayTheirsInTheFolderAboveAndBelow() {
        const TeachersComputer computer;
        QStringList files;
        for (const QString folder : {"5A/Ada", "5A/Bo", "5A/Cy", "5B/Ada", "5B/Di", "5B/Ed"})
            files << folder + "/maze.txt" << folder + "/other.txt";
        writeFiles(computer.path("Year"), filesNamed(files));
        for (const QString group : {"5A", "5B"}) {
            ClassCollection part = computer.collect("Year/" + group);
            part.list().answerFolders(true);
            part.list().setRemarks(0, {"Ada of " + group});
            computer.keep(part);
        }
        const ClassCollection year = withAllNotes(computer, computer.collect("Year"));
        QVERIFY(year.list().foldersInDoubt().isEmpty());
        QCOMPARE(year.list().pupils().size(), 6U);
        const ClassList again =
            computer
                .collect("Year/5B", {{"Ada/maze.txt", gardenNumber(50)}, {"Ada/other.txt", gardenNumber(51)}})
                .list();
        QCOMPARE(commentsOnWork(again).join(','), "Ada of 5B,Ada of 5B,,,,");
    }

    void foldersThatAreNotChosenKeepTheirNotes() {
        const TeachersComputer computer;
        ClassCollection year = computer.collect(
            "Year", filesNamed({"A/Ada.txt", "A/Bo.txt", "B/Cy.txt", "B/Di.txt", "C/Ada.txt", "C/Ed.txt"}));
        year.list().setRemarks(year.list().handIns()[0].pupil, {"Ada of A"});
        year.list().setRemarks(year.list().handIns()[4].pupil, {"Ada of C"});
        computer.keep(year);
        const ClassCollection two = ClassCollection::collect(
            {{computer.path("Year/A"), computer.path("Year/B")}, {}, computer.notes()});
        QCOMPARE(commentsOnWork(two.list()).join(','), "Ada of A,,,");
        QCOMPARE(commentsWithNoWork(two.list()), QStringList());
        computer.keep(two);
        QCOMPARE(commentsOnWork(withAllNotes(computer, computer.collect("Year")).list()).join(','),
                 "Ada of A,,,,Ada of C,");
    }

    void aPupilWithWorkInTwoFoldersHasOneCommentInEither() {
        const TeachersComputer computer;
        ClassCollection all = computer.collect(
            "All", filesNamed({"Class/Ada.txt", "Class/Bo.txt", "Late/Ada.txt", "Late/Cy.txt"}));
        all.list().setRemarks(all.list().handIns()[3].pupil, {"For Cy"});
        all.list().join(all.list().handIns()[2].pupil, all.list().handIns()[0].pupil);
        computer.keep(all);
        ClassCollection early = computer.collect("All/Class");
        early.list().setRemarks(early.list().handIns()[0].pupil, {"For Ada"});
        computer.keep(early);
        QCOMPARE(commentsOnWork(withAllNotes(computer, computer.collect("All/Late")).list()),
                 (QStringList{"For Ada", "For Cy"}));
        const ClassList again = withAllNotes(computer, computer.collect("All")).list();
        QCOMPARE(commentsOnWork(again), (QStringList{"For Ada", "", "For Ada", "For Cy"}));
        QCOMPARE(again.pupils().size(), 3U);
    }

    void equalWorkUnderOneNameInTwoFoldersIsToldApartOnlyByItsPlace() {
        for (const bool isDownloadedAgain : {false, true}) {
            const TeachersComputer computer;
            for (const auto& [group, number] : {std::pair<QString, int>{"5A", 1}, {"5B", 3}}) {
                const QList<NamedFile> files{{"Ben.txt", gardenNumber(0)},
                                             {"Cy.txt", gardenNumber(number)},
                                             {"Di.txt", gardenNumber(number + 1)}};
                writeFiles(computer.path("Year/" + group), files);
                ClassCollection part =
                    withNoNotes(computer, isDownloadedAgain ? group : "Year/" + group, files);
                part.list().setRemarks(0, {"Ben of " + group});
                part.list().setRemarks(1, {"Cy of " + group});
                computer.keep(part);
            }
            const ClassList year = withAllNotes(computer, computer.collect("Year")).list();
            const QStringList bens{"Ben of 5A", "Ben of 5B"};
            QCOMPARE(commentsWithNoWork(year), isDownloadedAgain ? bens : QStringList());
            QCOMPARE(commentsOnWork(year)[0], isDownloadedAgain ? "" : bens[0]);
            QCOMPARE(commentsOnWork(year)[3], isDownloadedAgain ? "" : bens[1]);
            for (const QString group : {"5A", "5B", "5A"}) {
                ClassCollection part = withAllNotes(computer, computer.collect("Year/" + group));
                const QStringList comments = commentsOnWork(part.list());
                QVERIFY(comments[0].isEmpty() || comments[0] == "Ben of " + group);
                QCOMPARE(comments[1], "Cy of " + group);
                QVERIFY(suggestionsFor(part.list(), part.list().handIns()[1].pupil).empty());
                part.list().setRemarks(part.list().handIns()[0].pupil, {"Ben of " + group});
                computer.keep(part);
            }
        }
    }
};

const bool severalPilesTestKnown = registerTest<SeveralPilesTest>(__FILE__);

} // namespace garden

#include "several_piles_test.moc"
