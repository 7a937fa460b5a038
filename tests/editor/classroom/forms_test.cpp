#include "editor/classroom/feedback/feedback.h"
#include "editor/classroom/pupils/register_reader.h"
#include "editor/classroom/suggestions.h"
#include "editor/exporting/routes.h"
#include "tests/editor/classroom/teachers_computer.h"
#include "tests/support/random_levels.h"

namespace garden {

class FormsTest : public QObject {
    Q_OBJECT
private slots:
    void eachRowIsAPupil() {
        const TeachersComputer computer;
        const QStringList answers{"1,Ada Quill," + codeBy("Ada", 1), "2,Bo Tern," + codeBy("Ada", 1),
                                  "3,Ada Quill," + codeBy("Ada", 2),
                                  "4,Wei Lin," + codeBy("Wei", 3).chopped(9), "5,," + codeBy("Noa Vega", 4)};
        const ClassCollection named = computer.download("a", {formSheet("Name", answers)});
        const ClassList& list = named.list();
        QCOMPARE(ownersIn(list),
                 (QStringList{"Ada Quill", "Bo Tern", "Ada Quill (2)", "Wei Lin", "Noa Vega"}));
        QCOMPARE(list.titleOf(list.handIns()[3]), "Responses.csv: Row 5");
        QCOMPARE(list.handIns()[1].twin, std::optional(0));
        QCOMPARE(suggestionsFor(list, list.handIns()[2].pupil), std::vector{list.handIns()[0].pupil});
        const QList<PupilSlips> slips = feedbackFor(named, Language::English);
        VERIFY_CONTAINS(slips.last().slips.first().advice, "copy all of the code");

        QCOMPARE(ownersIn(computer.download("a", {formSheet("Who are you?", answers)}).list()),
                 ownersIn(list));
        const ClassList unnamed =
            computer.download("a", {formSheet("Colour", {"1,red," + codeBy("Ada", 1), "2,blue,dunno"})})
                .list();
        QCOMPARE(ownersIn(unnamed), (QStringList{"Ada", ""}));
        QCOMPARE(unnamed.pile()[1].context, "blue · dunno");
    }

    void aCopiedCodeIsTheRepeatAndSuggestsNoJoin() {
        const QStringList answers{"9:20,Adam Copy," + codeBy("Zara Young", 1),
                                  "9:01,Zara Young," + codeBy("Zara Young", 1)};
        const ClassList list(classPileOf(readPileInMemory(formSheet("Name", answers))), {}, {});
        QVERIFY(!list.handIns()[0].isTicked() && list.handIns()[1].isTicked());
        QVERIFY(suggestionsFor(list, list.handIns()[0].pupil).empty() &&
                suggestionsFor(list, list.handIns()[1].pupil).empty());
    }

    void twoCodesInOneRowAreTwoPupils() {
        const NamedFile sheet = formSheet(
            "Name,Our other code", {"9:01,Ada Quill," + codeBy("Ada Quill", 1) + ',' + codeBy("Bo Quill", 2),
                                    "9:02,Cy Tern," + codeBy("Cy Tern", 3) + ',' + codeBy("Di", 4).chopped(2),
                                    "9:03,Ed Vega,n/a," + codeBy("Ed", 5)});
        const ClassList list(classPileOf(readPileInMemory(sheet)), {}, {});
        QCOMPARE(ownersIn(list), (QStringList{"Ada Quill", "Bo Quill", "Cy Tern", "", "Ed Vega"}));
        QCOMPARE(list.titleOf(list.handIns()[3]), "Responses.csv: Row 3: Code 2");
    }

    void onlyAPupilsNameNamesARow() {
        const auto owners = [](const QString& question, const QStringList& answers) {
            return ownersIn(ClassList(classPileOf(readPileInMemory(formSheet(question, answers))), {}, {}));
        };
        QCOMPARE(owners("Name", {"1,Maze," + codeBy("Ada", 1), "2,Maze," + codeBy("Bo", 2)}),
                 (QStringList{"Ada", "Bo"}));
        QCOMPARE(owners("Email", {"1,ada.quill@a.example," + codeBy("Ada Quill", 1),
                                  "2,bo.tern@a.example," + codeBy("Ada Quill", 1)}),
                 (QStringList{"Ada Quill", "bo tern"}));
        QCOMPARE(owners("In 5A,In 5B", {"1,Ada Quill,," + codeBy("Ada", 1), "2,,Bo Tern," + codeBy("Bo", 2),
                                        "3,,Cy Vega," + codeBy("Ada", 1)}),
                 (QStringList{"Ada Quill", "Bo Tern", "Cy Vega"}));
        QCOMPARE(owners("You,Partner", {"1,Ada,Bo," + codeBy("Bo", 1), "2,Cy,Di," + codeBy("Di", 2),
                                        "3,Ed,Flo," + codeBy("Ada", 3), "4,Gus,Hal," + codeBy("Gus", 4)}),
                 (QStringList{"", "", "", "Gus"}));
        QCOMPARE(owners("Name,Who made it?", {"1,Ada Q,Ada Quill," + codeBy("Ada Quill", 1),
                                              "2,Bo T,Bo Tern," + codeBy("Bo Tern", 2),
                                              "3,Cy V,Ada Quill," + codeBy("Ada Quill", 3)}),
                 (QStringList{"Ada Quill", "Bo Tern", ""}));
        QCOMPARE(owners("Name,Partner", {"1,Ada Quill,Bo Tern," + codeBy("Ada Quill", 1),
                                         "2,Sam Vega,Sam Lin," + codeBy("Sam Vega", 2),
                                         "3,,Cy Hall," + codeBy("Di", 3).left(50)}),
                 (QStringList{"Ada Quill", "Sam Vega", ""}));
        QCOMPARE(owners("Name", {"1,Ada," + codeBy("Ada", 1), "2,Bo," + codeBy("Bo", 2),
                                 "3," + codeBy("Max", 3) + ",Cy Vega",
                                 "4,Di Lin " + codeBy("Noa", 4) + ',' + codeBy("Noa", 4)}),
                 (QStringList{"Ada", "Bo", "", ""}));
        // Cy has answered, so the teacher must see his row.
        QCOMPARE(owners("Name", {"1,Cy Vega," + codeBy("Ada", 1) + ' ' + codeBy("Bo", 2)}),
                 (QStringList{"", ""}));
        // Either could have pasted the other's.
        QCOMPARE(owners("Email", {"1,s1@a.example," + codeBy("Ada", 1), "2,s2@a.example," + codeBy("Ada", 1),
                                  "3,s3@a.example," + codeBy("Bo", 2)}),
                 (QStringList{"", "", "Bo"}));
    }

    void noMishapRenamesAnotherRow() {
        forEachSeed([](unsigned seed) {
            Dice dice(seed);
            const QStringList names{"Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"};
            QStringList answers;
            QStringList expected = names;
            for (int child = 0; child < names.size(); ++child) {
                const QString own = codeBy(names[child].toStdString(), child);
                const QStringList named{own, own, codeBy("Ira", 9), own.left(50), "dunno", ""};
                const QStringList mishaps{own + ',' + own, own + ',' + names[child], own + ',', ',' + own};
                const bool isMishap = child % 3 == 2 && dice.percent(70);
                answers << "9:01," + (isMishap
                                          ? mishaps[dice.between(0, 3)]
                                          : names[child] + ',' + named[dice.between(0, child < 2 ? 2 : 5)]);
                // Nothing but the code says whose that is, and it is in the wrong box.
                if (answers.last().startsWith("9:01,SNAKE") && !answers.last().endsWith(',' + names[child]))
                    expected[child].clear();
            }
            QCOMPARE(ownersIn(ClassList(classPileOf(readPileInMemory(formSheet("Name", answers))), {}, {})),
                     expected);
        });
    }

    void aCommentDoesNotMoveToANamesakeWithTheSameAnswer() {
        const QString copied = codeBy("Ada", 1);
        for (const auto& [same, seen] : {std::pair{QString(), 4}, {QString(), 3}, {copied, 4}, {copied, 3}}) {
            const TeachersComputer computer;
            QStringList answers{"9:01,Ada," + copied, "9:02,Bo," + codeBy("Bo", 2), "9:03,Sam," + same,
                                "9:04,Sam," + same};
            ClassCollection first = computer.download("a", {formSheet("Name", answers.first(seen))});
            for (int row = 2; row < seen; ++row)
                first.list().setRemarks(first.list().handIns()[row].pupil, {"For " + answers[row].left(4)});
            computer.keep(first);
            answers[2] = "9:30,Sam," + codeBy("Sam", 3);
            const ClassList later = computer.download("a", {formSheet("Name", answers)}).list();
            QCOMPARE(later.pupilOf(later.handIns()[3]).notes.remarks.comment,
                     same.isEmpty() && seen == 4 ? "For 9:04" : "");
            const auto waiting = std::ranges::find_if(
                later.pupils(), [](const Pupil& pupil) { return pupil.notes.remarks.comment == "For 9:03"; });
            QVERIFY(waiting != later.pupils().end() && waiting->handIns.empty());
            const std::vector<int> suggested =
                suggestionsFor(later, static_cast<int>(waiting - later.pupils().begin()));
            QVERIFY(suggested == (std::vector{later.handIns()[2].pupil, later.handIns()[3].pupil}));
        }
    }

    /// The Sams give no code, the same one or their own, and one answers again. The teacher has a column in
    /// front, and sorts the sheet, saves it without seconds or deletes the times.
    void noCommentReachesANamesake() {
        struct Answer {
            QString name, time, code;
        };
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                const TeachersComputer computer;
                std::vector<Answer> answers;
                for (const QString name : {"Ada", "Bo", "Cy", "Di", "Ed", "Sam", "Sam", "Sam"}) {
                    const int child = static_cast<int>(answers.size());
                    const QStringList codes{codeBy(name.toStdString(), child), "", codeBy("Sam", 9)};
                    answers.push_back({name, "9:0" + QString::number(child) + ":30",
                                       codes[name == "Sam" ? dice.between(0, 2) : 0]});
                }
                const int ownColumn = dice.between(0, 2);
                const bool hasTimes = dice.percent(70);
                const auto sheetOf = [&](const QList<int>& children, int lengthOfTime) {
                    QStringList rows{"Mine,Timestamp,Name,Level code"};
                    for (const int child : children) {
                        const Answer& answer = answers[child];
                        const QStringList own{"0", "12/10/2026",
                                              QString::number(hasTimes ? rows.size() : child)};
                        rows << QStringList{own[ownColumn], answer.time.left(hasTimes ? lengthOfTime : 0),
                                            answer.name, answer.code}
                                    .join(',');
                    }
                    return NamedFile{"Responses.csv", rows.join('\n').toUtf8()};
                };
                QList<int> children{0, 1, 2, 3, 4, 5, 6, 7};
                const int seen = dice.between(6, 8);
                ClassCollection first = computer.download("a", {sheetOf(children.first(seen), 7)});
                for (int child = 0; child < seen; ++child)
                    first.list().setRemarks(first.list().handIns()[child].pupil, {QString::number(child)});
                computer.keep(first);

                answers[5] = {"Sam", "9:40:30", codeBy("Sam", 20)};
                if (hasTimes && dice.percent(30))
                    children.removeAt(5);
                for (int place = 1; place < children.size(); ++place)
                    children.swapItemsAt(place, dice.between(0, place));
                const bool keepsSeconds = dice.percent(60);
                const ClassList later =
                    computer.download("a", {sheetOf(children, keepsSeconds ? 7 : 4)}).list();
                QCOMPARE(std::ssize(later.handIns()), children.size());
                for (qsizetype row = 0; row < children.size(); ++row) {
                    const int child = children[row];
                    const QString comment = later.pupilOf(later.handIns()[row]).notes.remarks.comment;
                    const bool mustStay =
                        child < 5 || (child > 5 && child < seen && hasTimes && keepsSeconds &&
                                      answers[child].code != codeBy("Sam", 9));
                    if (mustStay || !comment.isEmpty())
                        QCOMPARE(comment, QString::number(child));
                }
                QCOMPARE(std::ranges::count_if(
                             later.pupils(),
                             [](const Pupil& pupil) { return !pupil.notes.remarks.comment.isEmpty(); }),
                         seen);
            },
            150);
    }

    void aDeletedRowLeavesNoCommentToANamesakeWhenAllTimesChange() {
        const auto sheet = [](const QString& time, const QString& timeOfSam) {
            return formSheet("Name", {time + ",Ada," + codeBy("Ada", 1), time + ",Bo," + codeBy("Bo", 2),
                                      timeOfSam + ",Sam," + codeBy("Sam", 3)});
        };
        const QList<std::pair<QString, QString>> sameAndLater{
            {"13:30", "13:40"},
            {"12/14/26 1:30 PM", "12/15/26 1:30 PM"},
            {"2026-12-14T13:30", "2026-12-15T13:30"},
            {"14.12.2026 13.30", "14.12.2026 14.30"},
            {"14.12.2026 klo 13.30", "14.12.2026 klo 13.31"},
            {"46370.5625", "46371.5625"},
            {"14/12/2026", "15/12/2026"}};
        for (const auto& [same, ofSam] : sameAndLater) {
            for (const QString& earlier : {QString("14/12/2026 13:30:20"), same}) {
                const TeachersComputer computer;
                ClassCollection first = computer.download("a", {sheet(earlier, earlier)});
                first.list().setRemarks(0, {"For Ada"});
                first.list().setRemarks(2, {"For the first Sam"});
                computer.keep(first);
                const ClassList later = computer.download("a", {sheet(same, ofSam)}).list();
                QCOMPARE(later.pupilOf(later.handIns()[0]).notes.remarks.comment, "For Ada");
                QVERIFY2(later.pupilOf(later.handIns()[2]).notes.remarks.isEmpty(), qPrintable(ofSam));
            }
        }
    }

    void aDateThatTheTeacherAddsToOneRowKeepsItsComment() {
        const TeachersComputer computer;
        const auto table = [](const QString& date) {
            return formSheet("Name", {date + ",Ada," + codeBy("Ada", 1), ",Bo," + codeBy("Bo", 2),
                                      ",Cy," + codeBy("Cy", 3)});
        };
        ClassCollection first = computer.download("a", {table("")});
        first.list().setRemarks(0, {"For Ada"});
        computer.keep(first);
        QCOMPARE(computer.download("a", {table("14/12/2026")}).list().pupils()[0].notes.remarks.comment,
                 "For Ada");
    }

    void namesakesShowTheirRowsAndBlankOnesOfTwoTablesStayApart() {
        const auto table = [](const QString& file, int number) {
            const QString rows =
                "Name,Code\nSam,\nAda," + codeBy("Ada", number) + "\nAda," + codeBy("Ada", number + 1);
            return NamedFile{file, rows.toUtf8()};
        };
        const ClassList list =
            TeachersComputer().download("a", {table("5A.csv", 1), table("5B.csv", 3)}).list();
        QCOMPARE(ownersIn(list), (QStringList{"Sam", "Ada", "Ada (2)", "Sam (2)", "Ada (3)", "Ada (4)"}));
        const ClassPile pile = classPileOf(readPileInMemory(
            formSheet("Name", {"9:01,Sam,", "9:02,Sam," + codeBy("Sam", 1), "9:03,Bo," + codeBy("Bo", 2)})));
        QCOMPARE((QStringList{pile[0].context, pile[1].context, pile[2].context}),
                 (QStringList{"9:01 · Sam", "9:02 · Sam", ""}));
    }

    void nextWeeksSheetWithOneOldCodeIsInDoubt() {
        const TeachersComputer computer;
        const auto sheet = [](int week) {
            return formSheet("Name", {"9:01,Ada," + codeBy("Ada", 0), "9:02,Bo," + codeBy("Bo", 10 + week),
                                      "9:03,Cy," + codeBy("Cy", 20 + week)});
        };
        computer.keep(computer.download("a", {sheet(1)}));
        QVERIFY(computer.download("a", {sheet(2)}).doubtfulNotes());
    }

    void notesComeBackToAFormThatHasOnlyGrown() {
        const TeachersComputer computer;
        QStringList answers;
        for (const QString name : {"Ada", "Bo", "Cy", "Di", "Ed", "Flo"})
            answers << "9:01," + name + ',' + codeBy(name.toStdString(), static_cast<int>(answers.size()));
        ClassCollection first = computer.download("a", {formSheet("Name", answers.first(2))});
        first.list().setRemarks(first.list().handIns()[1].pupil, {"For Bo"});
        computer.keep(first);
        const ClassList later = computer.download("b", {formSheet("Name", answers)}).list();
        QCOMPARE(later.pupilOf(later.handIns()[1]).notes.remarks.comment, "For Bo");
    }

    void aCommentDoesNotMoveToACopyAboveItsMessage() {
        const TeachersComputer computer;
        const QString chat = "Bo: " + codeBy("Bo", 2) + "\nAda: " + codeBy("Ada", 1);
        ClassCollection first = computer.download("a", {{"chat.txt", chat.toUtf8()}});
        first.list().setRemarks(first.list().handIns()[1].pupil, {"For Ada"});
        computer.keep(first);
        const ClassList later =
            computer.download("a", {{"chat.txt", QString("Cy: " + codeBy("Ada", 1) + '\n' + chat).toUtf8()}})
                .list();
        QCOMPARE(later.pupilOf(later.handIns()[0]).notes.remarks.comment, "");
        QVERIFY(std::ranges::any_of(later.pupils(), [&](const Pupil& pupil) {
            return pupil.notes.remarks.comment == "For Ada" && pupil.handIns.empty() &&
                   later.needsSortingOut(pupil);
        }));
    }

    void noAnswerIsPassedOver() {
        const auto owners = [](const QString& question, const QStringList& answers) {
            NamedFile sheet = formSheet(question, answers);
            sheet.bytes.prepend("Year 5\n");
            return ownersIn(ClassList(classPileOf(readPileInMemory(sheet)), {}, {}));
        };
        const QString cut = codeBy("Ada", 1).left(30);
        QCOMPARE(owners("Name", {"9:01,Ada," + cut, "9:02,Bo," + cut, "9:03,Cy,"}),
                 (QStringList{"Ada", "Bo", "Cy"}));
        QCOMPARE(owners("Name,Name2", {"9:01,Class iPad,Ada Quill," + codeBy("Ada", 1) + codeBy("Ada", 1),
                                       "9:02,Class iPad,Bo Tern," + cut}),
                 (QStringList{"Ada Quill", "Bo Tern"}));
        QCOMPARE(owners("Name", {"9:01,Ada," + cut, "9:02,,", "9:03,Cy," + cut}),
                 (QStringList{"Ada", "", "Cy"}));
        const QString noHeadings = "Cy,\nAda," + codeBy("Ada", 1) + "\nDi,\nBo," + codeBy("Bo", 2);
        QCOMPARE(
            ownersIn(ClassList(classPileOf(readPileInMemory({"Codes.csv", noHeadings.toUtf8()})), {}, {})),
            (QStringList{"Cy", "Ada", "Di", "Bo"}));
    }

    void theQuestionThatTheStepsAskForNamesThePupilInEveryLanguage() {
        for (const Language language : allLanguages) {
            const InLanguage forTeacher(language);
            const QString question =
                routeNamed("teams").steps.first()().split(QRegularExpression("[\"„“”«»]"))[1].trimmed();
            QCOMPARE(nameUnderHeadings({"9:01", "Ada Quill"}, {"Time", question}), "Ada Quill");
        }
    }

    void aRegisterJoinsNoTwoRows() {
        const NamedFile sheet = formSheet(
            "Colour", {"1,red," + codeBy("Ada", 1), "2,red," + codeBy("ada", 2), "3,red," + codeBy("bo", 3)});
        const ClassList list(classPileOf(readPileInMemory(sheet)), {}, {}, {"5A", {"Ada Quill", "Bo Tern"}});
        QCOMPARE(ownersIn(list), (QStringList{"Ada", "ada (2)", "Bo Tern"}));
    }

    void aShortNameWaitsWhileTheLongerOneHasNoAnswer() {
        const NamedFile sheet =
            formSheet("Name", {"9:01,Sam," + codeBy("Sam", 1), "9:02,Bo," + codeBy("Bo", 2)});
        const ClassList list(classPileOf(readPileInMemory(sheet)), {}, {},
                             {"5A", {"Sam Reed", "Samuel Tull", "Bo Tern"}});
        QCOMPARE(ownersIn(list), (QStringList{"Sam", "Bo Tern"}));
        QVERIFY(list.needsSortingOut(list.pupilOf(list.handIns()[0])));
        QCOMPARE(suggestionsFor(list, list.handIns()[0].pupil).size(), 2U);
    }

    void aTableWithOneCodeIsAFormAndAWorksheetIsNot() {
        const auto owners = [](const QString& text) {
            return ownersIn(ClassList(classPileOf(readPileInMemory({"a.csv", text.toUtf8()})), {}, {}));
        };
        QCOMPARE(owners("Who,Answer\nAda,\ncy tern," + codeBy("Cy", 1) + "\nDi,dunno"),
                 (QStringList{"Ada", "cy tern", "Di"}));
        QCOMPARE(owners("Name,Cy\nClass,5A\nMy code," + codeBy("Cy", 1)), QStringList{"Cy"});
    }

    void namesakesKeepTheirCommentsWhenTheTimesAreSavedAnotherWay() {
        const TeachersComputer computer;
        const auto sheet = [](const QString& one, const QString& other) {
            return formSheet("Name", {one + ",Mia," + codeBy("Mia", 1), other + ",Mia," + codeBy("Mia", 2)});
        };
        ClassCollection first = computer.download("a", {sheet("46307.5625", "46307.563541667")});
        QCOMPARE(first.list().pile()[1].context, "13:31:30 · Mia");
        first.list().setRemarks(1, {"For the second"});
        computer.keep(first);
        const ClassList later =
            computer.download("a", {sheet("10/12/26 1:30 PM", "10/12/26 1:31 PM")}).list();
        QCOMPARE(later.pupilOf(later.handIns()[1]).notes.remarks.comment, "For the second");
    }

    void codesInOneMessageAreOnePupilsOnlyIfOneAccountSentThem() {
        const TeachersComputer computer;
        const QByteArray ofThree =
            QString(codeBy("Mia", 1) + '\n' + codeBy("Mia", 2) + '\n' + codeBy("Bo", 3)).toUtf8();
        QCOMPARE(ownersIn(computer.download("a", {{"chat.txt", ofThree}}).list()),
                 (QStringList{"Mia", "Mia (2)", "Bo"}));
        QCOMPARE(ownersIn(computer
                              .download("a", {{"Ada Quill_7_assignsubmission_onlinetext/onlinetext.html",
                                               "<p>" + ofThree}})
                              .list()),
                 QStringList(3, "Ada Quill"));
        QCOMPARE(
            ownersIn(computer
                         .download("a", {{"mine.txt", QString(codeBy("Mia", 1) + "\nBo: SNAKE1-V41Q2\nCy: " +
                                                              codeBy("Cy", 2).mid(20))
                                                          .toUtf8()}})
                         .list()),
            (QStringList{"Mia", "", ""}));
    }

    void aCutCodeBesideAGoodOneIsShownUnderItsAccount() {
        const QString text = codeBy("Ada", 1) + " Fixed: " + codeBy("Ada", 2).chopped(4);
        const ClassList list =
            TeachersComputer()
                .download("a", {{"Ada Quill_7_assignsubmission_onlinetext/onlinetext.html", text.toUtf8()}})
                .list();
        QCOMPARE(ownersIn(list), QStringList(2, "Ada Quill"));
        QVERIFY(list.handIns()[0].level && !list.handIns()[1].level);
    }

    void twoDownloadsOfOneSheetHaveEachPupilOnce() {
        const QStringList answers{"1,Ada," + codeBy("Ada", 1), "2,Bo," + codeBy("Bo", 2),
                                  "3,Cy," + codeBy("Cy", 3)};
        const ClassList list = TeachersComputer()
                                   .download("a", {formSheet("Name", answers.first(2)),
                                                   formSheet("Name", answers, "Responses (1).csv")})
                                   .list();
        QCOMPARE(list.pupils().size(), 3U);
    }

    /// Children copy each other's codes, give none, and answer late. The teacher sorts and trims the sheet,
    /// and adds a column.
    void aCommentStaysWithItsRow() {
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                const TeachersComputer computer;
                const QStringList names{"Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ira", "Jo"};
                QStringList answers;
                for (const QString& name : names) {
                    const int number = answers.isEmpty() ? 0 : dice.between(0, 5);
                    answers << "9:0" + QString::number(answers.size()) + ',' + name + ',' +
                                   (number == 4   ? "dunno"
                                    : number == 5 ? ""
                                                  : codeBy(names[number].toStdString(), number));
                }
                ClassCollection first = computer.download("a", {formSheet("Name", answers.first(7))});
                for (int pupil = 0; pupil < 7; ++pupil)
                    first.list().setRemarks(pupil, {"For " + first.list().pupils()[pupil].shownName});
                computer.keep(first);

                answers.removeAt(dice.between(1, 6));
                if (dice.percent(50))
                    answers.last() = "9:09," + codeBy("Jo", 9) + ",Jo";
                for (int place = 1; place < answers.size(); ++place)
                    answers.swapItemsAt(place, dice.between(0, place));
                const bool hasOwnColumn = dice.percent(50);
                if (hasOwnColumn)
                    answers.replaceInStrings(QRegularExpression("^(9:0.,)"), "\\1seen,");
                const ClassCollection later = computer.download(
                    "a", {formSheet(hasOwnColumn ? "Mine,Name" : "Name", answers,
                                    dice.percent(50) ? "Responses (1).csv" : "Monday.csv")});
                QCOMPARE(later.list().handIns().size(), 9U);
                for (const HandIn& handIn : later.list().handIns()) {
                    const QString& typed = later.list().senderOf(handIn).name;
                    const QString name = typed.isEmpty() ? "Jo" : typed;
                    const Pupil& pupil = later.list().pupilOf(handIn);
                    QCOMPARE(pupil.shownName, name);
                    QCOMPARE(pupil.notes.remarks.comment,
                             names.indexOf(name) < 7 ? "For " + name : QString());
                }
            },
            30);
    }
};

const bool formsTestKnown = registerTest<FormsTest>(__FILE__);

} // namespace garden

#include "forms_test.moc"
