#include "editor/base/archive.h"
#include "editor/classroom/class_games.h"
#include "editor/classroom/feedback/feedback.h"
#include "editor/classroom/markbook.h"
#include "editor/marking/explanation.h"
#include "editor/scratch/scratch_writer.h"
#include "tests/editor/classroom/teachers_computer.h"
#include "tests/support/made_up_games.h"

namespace garden {

/// The games of a made-up class, from the folder to the slips.
class ClassGamesTest : public QObject {
    Q_OBJECT
    using Check = marking::Check;
    using Fault = marking::Fault;
    using Result = marking::Result;

private slots:
    void eachGameGetsItsOwnSlipAndNoneTalksOfWalls() {
        const TeachersComputer computer;
        const ClassCollection pile = computer.collect(
            "5A", {{"Ada.sb3", MadeUpGame(0).sb3()},
                   {"Bo.sb3", MadeUpGame(9).sb3()},
                   {"Cy.sb3", MadeUpGame(3, {.levels = {Level{.grid = gardenWith({{9, 9}})}}})
                                  .edit("change [next v] by (gap)\n", {})
                                  .sb3()}});
        const QList<PupilSlips> slips = feedbackFor(pile, Language::English);
        QCOMPARE(slips.size(), 3);
        VERIFY_CONTAINS(wordsOf(slips[0]), "Go on to card 1");
        VERIFY_CONTAINS(wordsOf(slips[1]), "a head-on crash is a fair draw");
        VERIFY_CONTAINS(wordsOf(slips[2]), "races away at full speed.\nLook again at card 3");
        QVERIFY(!slips[2].slips[0].code.theirs.isEmpty() && !slips[2].slips[0].code.cards.isEmpty());
        for (const PupilSlips& pupil : slips) {
            QCOMPARE(pupil.slips.size(), 1);
            QVERIFY2(!wordsOf(pupil).contains("wall") && !wordsOf(pupil).contains("could not be read"),
                     qPrintable(wordsOf(pupil)));
        }
        QVERIFY(feedbackFor(pile, Language::English, LevelsInGames::All)[2].slips.size() > 1);
        VERIFY_CONTAINS(wordsOf(feedbackFor(pile, Language::German)[2]), "Karte 3");
    }

    void blocksLeaveRoomForALongComment() {
        const TeachersComputer computer;
        ClassCollection pile = computer.collect("5A", {{"Ada.sb3", gameWith(Fault::Trail).sb3()}});
        const auto footWith = [&](const QString& comment) {
            pile.list().setRemarks(0, {comment});
            const QImage page =
                slipPages("5A", feedbackFor(pile, Language::English), Paper::Letter).preview(0, 1000);
            return page.copy(0, 945, page.width(), 55);
        };
        QCOMPARE(footWith(QString("Well tried.\n").repeated(20)), footWith({}));
    }

    void anotherKindOfSnakeHasOnlyTheComment() {
        const QList<UnseenGame> unseen = unseenGames();
        const TeachersComputer computer;
        ClassCollection pile = computer.collect(
            "5A", {{"Ada.sb3", sb3Of(std::ranges::find(unseen, "other", &UnseenGame::kind)->json)}});
        QCOMPARE(pile.list().handIns()[0].game->kind, marking::MarkedGame::Kind::AnotherKind);
        pile.list().setRemarks(0, {"Lovely clones"});
        const PupilSlips slips = feedbackFor(pile, Language::English).first();
        QCOMPARE(slips.comment, "Lovely clones");
        QCOMPARE(wordsOf(slips).trimmed(), QString());
    }

    void anotherKindWithALevelGetsNoSlipOnItsWallsAmongGames() {
        const Level wide = levelOf(std::vector<std::string>(8, std::string(20, '.')));
        const NamedFile other{"Bo.sb3", writeScratchProject({.levels = {wide}}, {}).bytes};
        const TeachersComputer computer;
        const ClassCollection games = computer.collect("5A", {{"Ada.sb3", MadeUpGame(0).sb3()}, other});
        const std::optional<int> game = gameOf(games.list(), games.list().pupils().at(1));
        QVERIFY(game && games.list().handIns()[*game].game->kind == marking::MarkedGame::Kind::AnotherKind);
        QCOMPARE(feedbackFor(games, Language::English).size(), 1);
        QCOMPARE(feedbackFor(games, Language::English, LevelsInGames::All).size(), 2);
        QCOMPARE(feedbackFor(computer.collect("5B", {other}), Language::English).size(), 1);
    }

    void anEmptyOrDamagedProjectIsAskedForAgain() {
        const TeachersComputer computer;
        const ClassCollection pile = computer.collect("5A", {{"Ada.sb3", MadeUpGame(0).sb3()},
                                                             {"Bo.sb3", MadeUpGame(1).sb3().first(900)},
                                                             {"Cy.sb3", emptyProject()}});
        const QList<PupilSlips> slips = feedbackFor(pile, Language::English);
        VERIFY_CONTAINS(wordsOf(slips.at(1)), "it just does not open.\nTry this next\nOpen your game");
        VERIFY_CONTAINS(wordsOf(slips.at(2)), "no game in it yet.\nTry this next\nOpen your game");
    }

    void newGamesOnHandedOutLevelsAreAskedAbout() {
        const auto gamesOf = [](int step) {
            QList<NamedFile> files;
            for (const char* name : {"1", "2", "3"})
                files << NamedFile{QString("game %1.sb3").arg(name),
                                   MadeUpGame(step).edit("Hit a wall!", name).sb3()};
            return files;
        };
        const TeachersComputer computer;
        ClassCollection pile = computer.collect("5A", gamesOf(1));
        QVERIFY(pile.list().handIns()[0].notes.isHandedOut);
        pile.list().setRemarks(0, {"Good"});
        computer.keep(pile);
        QCOMPARE(commentsOnWork(computer.collect("5A").list()).first(), "Good");
        pile = computer.download("5A", gamesOf(2));
        QVERIFY(pile.doubtfulNotes());
        QVERIFY(!commentsOnWork(pile.list()).contains("Good"));
    }

    void noCommentFollowsAGameToAnotherName() {
        const TeachersComputer computer;
        const QList<NamedFile> others{{"Ada_1_assignsubmission_file_a.sb3", MadeUpGame(1).sb3()},
                                      {"Bo_2_assignsubmission_file_a.sb3", MadeUpGame(2).sb3()}};
        ClassCollection pile = computer.collect(
            "5A", others + QList<NamedFile>{{"Cy_3_assignsubmission_file_a.sb3", MadeUpGame(0).sb3()}});
        pile.list().setRemarks(2, {"For Cy"});
        computer.keep(pile);
        pile = computer.download("5A", others + QList<NamedFile>{{"Zed.sb3", MadeUpGame(0).sb3()}});
        QVERIFY(!commentsOnWork(pile.list()).contains("For Cy"));
        QCOMPARE(std::ranges::count(pile.list().pupils(), "For Cy",
                                    [](const Pupil& pupil) { return pupil.notes.remarks.comment; }),
                 1);
    }

    void anUnchangedStepProvesNobodysWork() {
        const QList<NamedFile> steps{
            {"Sam.sb3", MadeUpGame(0).sb3()}, {"a.sb3", MadeUpGame(1).sb3()}, {"b.sb3", MadeUpGame(2).sb3()}};
        const TeachersComputer computer;
        ClassCollection pile = computer.collect("5A", steps);
        for (int pupil = 0; pupil < 3; ++pupil)
            pile.list().setRemarks(pupil, {"For 5A"});
        computer.keep(pile);
        QCOMPARE(commentsOnWork(computer.collect("5A").list()).count("For 5A"), 3);
        ClassCollection other = computer.collect("5B", steps);
        QCOMPARE(commentsOnWork(other.list()).count("For 5A"), 0);
        other.list().setRemarks(0, {"For 5B"});
        computer.keep(other);
        QVERIFY(!computer.collect("5A").widerNotes() && !computer.collect("5B").widerNotes());
        pile = computer.download("5A", {steps[0], steps[1], {"b (3).sb3", steps[2].bytes}});
        QCOMPARE(commentsOnWork(pile.list()).count("For 5A"), 2);
    }

    void aGameWithBlocksOfItsOwnKeepsItsCommentUnderAnotherNumber() {
        const auto ownGame = [](int step) {
            return sb3Of(MadeUpGame(step).json().replace("Snake-0007", "k]9Tz!q|0aW@x)uV;2Lm"));
        };
        const TeachersComputer computer;
        ClassCollection pile =
            computer.collect("5A", {{"game.sb3", ownGame(1)}, {"game (1).sb3", ownGame(2)}});
        for (int pupil = 0; pupil < 2; ++pupil)
            pile.list().setRemarks(pupil, {QString::number(*gameOfPupil(pile, pupil).results().step())});
        computer.keep(pile);
        pile = computer.collect("Again", {{"game (1).sb3", ownGame(1)}, {"game (2).sb3", ownGame(2)}});
        for (int pupil = 0; pupil < 2; ++pupil)
            QCOMPARE(pile.list().pupils()[pupil].notes.remarks.comment,
                     QString::number(*gameOfPupil(pile, pupil).results().step()));
    }

    void aSkippedCardIsNamed() {
        const TeachersComputer computer;
        const ClassCollection pile = computer.collect(
            "5A", {{"Ada_7_assignsubmission_file_a.sb3", MadeUpGame(3).sb3()},
                   {"Ada_7_assignsubmission_file_b.sb3", MadeUpGame(4).edit("(0.01)", "(0)").sb3()}});
        const PupilSlips slips = feedbackFor(pile, Language::English)[0];
        QCOMPARE(slips.slips.size(), 2);
        VERIFY_CONTAINS(slips.slips[0].advice, "Go on to card 5");
        VERIFY_CONTAINS(slips.slips[0].advice, "go back to card 3");
    }

    void anEmptyProjectIsAskedAboutOnlyIfItIsNewer() {
        const QString start = "Ada_7_assignsubmission_file_";
        const TeachersComputer computer;
        const ClassCollection sameDay = computer.collect(
            "5A", {{start + "a.sb3", MadeUpGame(1).sb3()}, {start + "b.sb3", emptyProject()}});
        QCOMPARE(gameOfPupil(sameDay, 0).results().step(), std::optional(1));
        backdate(computer.path("5A/" + start + "a.sb3"));
        const ClassCollection later = computer.collect("5A");
        QCOMPARE(countingGamesOf(later.list(), later.list().pupils()[0]).size(), 2U);
    }

    void aRunawayGameCostsNobodyElseTheirResult() {
        const QMap<QString, QByteArray> runaways = runawayGames();
        const TeachersComputer computer;
        const ClassCollection pile = computer.collect("5A", {{"Ada.sb3", sb3Of(runaways["list"])},
                                                             {"Bo.sb3", sb3Of(runaways["recursion"])},
                                                             {"Cy.sb3", MadeUpGame(4).sb3()}});
        QCOMPARE(gameOfPupil(pile, 0).results().step(), std::nullopt);
        QCOMPARE(gameOfPupil(pile, 2).results().step(), std::optional(4));
        QCOMPARE(feedbackFor(pile, Language::English)[0].slips[0].advice, QString());
    }

    void anOverruleLastsAsLongAsItsGame() {
        const TeachersComputer computer;
        ClassCollection pile =
            computer.collect("5A", {{"Ada_1_assignsubmission_file_a.sb3", gameWith(Fault::Trail).sb3()},
                                    {"Bo_2_assignsubmission_file_a.sb3", gameWith(Fault::Trail).sb3()},
                                    {"Cy_3_assignsubmission_file_a.sb3", MadeUpGame(0).sb3()}});
        pile.list().overrule(*gameOf(pile.list(), pile.list().pupils()[0]), Check::Drawing, Result::Works);
        pile.list().overrule(*gameOf(pile.list(), pile.list().pupils()[2]), Check::Steers, Result::Fails);
        pile.list().setRemarks(0, {"I see no trail"});
        computer.keep(pile);

        pile = computer.collect("5A");
        QCOMPARE(gameOfPupil(pile, 0).results().step(), std::optional(2));
        QCOMPARE(gameOfPupil(pile, 1).results().step(), std::optional(1));
        const QList<PupilSlips> slips = feedbackFor(pile, Language::English);
        VERIFY_CONTAINS(wordsOf(slips[0]), "Go on to card 3");
        VERIFY_CONTAINS(wordsOf(slips[1]), "leaves a trail");
        VERIFY_CONTAINS(wordsOf(slips[2]), "Your teacher found");

        pile = computer.collect("5A", {{"Ada_1_assignsubmission_file_a.sb3", trailSignedBy("Ada").sb3()}});
        QCOMPARE(gameOfPupil(pile, 0).results().of(Check::Drawing), Result::Fails);
        QVERIFY(gameOfPupil(pile, 0).notes.isAgain);
        QCOMPARE(gameOfPupil(pile, 2).results().of(Check::Steers), Result::Fails);
    }

    void faultlessEarlierStepsDoNotCount() {
        const TeachersComputer computer;
        const ClassCollection pile =
            computer.collect("5A", {{"Ada Quill_7_assignsubmission_file_a.sb3", MadeUpGame(0).sb3()},
                                    {"Ada Quill_7_assignsubmission_file_b.sb3", gameWith(Fault::Trail).sb3()},
                                    {"Ada Quill_7_assignsubmission_file_c.sb3", MadeUpGame(1).sb3()}});
        QCOMPARE(pile.list().pupils().size(), 1U);
        QCOMPARE(gameOfPupil(pile, 0).results().first(Result::Fails), std::optional(Check::Drawing));
    }

    void noGameHidesAnotherOfTheSameDay() {
        const QString start = "Ada Quill_7_assignsubmission_file_";
        for (const int workingStep : {2, 5}) {
            const TeachersComputer computer;
            ClassCollection pile = computer.collect("5A", {{start + "a.sb3", gameWith(Fault::Trail).sb3()},
                                                           {start + "b.sb3", MadeUpGame(workingStep).sb3()},
                                                           {start + "c.sb3", trailSignedBy("Ada").sb3()}});
            const Pupil& pupil = pile.list().pupils()[0];
            QCOMPARE(gameOf(pile.list(), pupil), std::nullopt);
            QVERIFY(!stickingPointOf(pile.list()));
            VERIFY_CONTAINS(wordsInMarkbook(pile), "Choose the one that counts");
            QVERIFY(!wordsInMarkbook(pile).contains(">Works<"));
            const PupilSlips both = feedbackFor(pile, Language::English)[0];
            QCOMPARE(both.slips.size(), 2);
            QCOMPARE((QSet{both.slips[0].subject, both.slips[1].subject}), (QSet<QString>{"b.sb3", "c.sb3"}));
            VERIFY_CONTAINS(wordsOf(both), "leaves a trail");

            pile.list().chooseGame(pupil.handIns.front());
            QCOMPARE(gameOfPupil(pile, 0).results().first(Result::Fails), std::optional(Check::Drawing));
            QCOMPARE(feedbackFor(pile, Language::English)[0].slips.size(), 1);
        }
    }

    void aNewerGameCountsUnlessTheTeacherChoosesAnother() {
        const QString start = "Ada Quill_7_assignsubmission_file_";
        const TeachersComputer computer;
        writeFiles(computer.path("5A"), {{start + "old.sb3", MadeUpGame(3).sb3()},
                                         {start + "new.sb3", gameWith(Fault::Trail).sb3()}});
        backdate(computer.path("5A/" + start + "old.sb3"));
        ClassCollection pile = computer.collect("5A");
        const Slip slip = feedbackFor(pile, Language::English)[0].slips[0];
        VERIFY_CONTAINS(slip.advice, "leaves a trail");
        QCOMPARE(slip.subject, "new.sb3");
        pile.list().chooseGame(static_cast<int>(pile.list().handIns().size()) - 1);
        computer.keep(pile);
        QCOMPARE(gameOfPupil(computer.collect("5A"), 0).results().step(), std::optional(3));
    }

    void theExampleIsOfTheCommonestFaultAndHasNoName() {
        const TeachersComputer computer;
        ClassCollection pile = computer.collect("5A", {{"Ada.sb3", gameWith(Fault::Flickers).sb3()},
                                                       {"Bo.sb3", trailSignedBy("Quill").sb3()},
                                                       {"Cy.sb3", trailSignedBy("Quill").sb3()},
                                                       {"Di.sb3", MadeUpGame(2).sb3()}});
        const StickingPoint point = *stickingPointOf(pile.list());
        QCOMPARE(std::pair(point.step, point.pupilCount), std::pair(2, 2));
        const marking::Finding& finding = pile.list().handIns()[*point.example].game->marks[Check::Drawing];
        const auto blocksShown = [&](bool hidesWords) {
            QString text;
            for (const scratch::ShownLine& line : finding.run->explain(Check::Drawing, hidesWords).theirs)
                text += line.text + '\n';
            return text;
        };
        VERIFY_CONTAINS(blocksShown(false), "Quill");
        VERIFY_CONTAINS(blocksShown(true), "say […]");
        QVERIFY2(!blocksShown(true).contains("Quill"), qPrintable(blocksShown(true)));
        for (const int pupil : {1, 2})
            pile.list().overrule(*gameOf(pile.list(), pile.list().pupils()[pupil]), Check::Drawing,
                                 Result::Works);
        QCOMPARE(stickingPointOf(pile.list())->step, 0);
    }

    void theMarkbookHasGameColumnsOnlyForGames() {
        const TeachersComputer computer;
        QVERIFY(!wordsInMarkbook(computer.collect("5A", {{"Ada.txt", gardenNumber(1)}}))
                     .contains("Step reached"));
        const QString words =
            wordsInMarkbook(computer.collect("5A", {{"Bo.sb3", gameWith(Fault::Trail).sb3()}}));
        for (const char* part : {"Step reached", "The snake leaves a trail.", "Goes wrong", "Not begun"})
            VERIFY_CONTAINS(words, part);
        // The hint takes two lines, and the columns three pages.
        VERIFY_CONTAINS(words, "ht=\"30\"");
        VERIFY_CONTAINS(words, "fitToWidth=\"3\"");
    }

private:
    static const HandIn& gameOfPupil(const ClassCollection& pile, int pupil) {
        return pile.list().handIns().at(gameOf(pile.list(), pile.list().pupils().at(pupil)).value());
    }

    static QByteArray emptyProject() {
        return sb3Of(R"({"targets": [{"isStage": true, "name": "Stage", "blocks": {}}]})");
    }

    static void backdate(const QString& path) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::Append) &&
                file.setFileTime(QDateTime::currentDateTime().addDays(-7), QFile::FileModificationTime));
    }

    static QString wordsInMarkbook(const ClassCollection& pile) {
        QString text;
        for (const NamedFile& part : filesInZip(markbookOf(pile)))
            text += part.bytes;
        return text;
    }

    static QString wordsOf(const PupilSlips& pupil) {
        QStringList words;
        for (const Slip& slip : pupil.slips)
            words << slip.sentence << slip.adviceTitle << slip.advice;
        return words.join('\n');
    }
};

const bool classGamesTestKnown = registerTest<ClassGamesTest>(__FILE__);

} // namespace garden

#include "class_games_test.moc"
