#include "core/doctor/autopilot.h"
#include "core/doctor/fixes.h"
#include "core/doctor/route_check.h"
#include "core/doctor/surprise.h"
#include "editor/formats/pack/pack_file.h"
#include "editor/io/disk.h"
#include "editor/messages/doctor_messages.h"
#include "tests/doctor/exact_solver.h"
#include "tests/doctor/random_gardens.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <set>

namespace garden {
namespace {

QByteArray pictureOf(const Level& level) {
    return packFileBytes(Pack{.levels = {level}});
}

/// Of the findings that are not lesson notes.
QString codesIn(const Diagnosis& diagnosis) {
    QStringList codes;
    for (const Finding& finding : diagnosis.findings) {
        if (!finding.isLessonNote())
            codes << keywordOf(finding);
    }
    return codes.join(' ');
}

QString sentencesAbout(const Level& level) {
    QStringList sentences;
    for (const Finding& finding : diagnose(level).findings)
        sentences << describeFinding(level, finding);
    return sentences.join('\n');
}

/// The ticks that the autopilot takes to win through the real engine, or -1.
int ticksToWin(const Level& level, const Diagnosis& diagnosis, int seed) {
    Autopilot autopilot(level, diagnosis);
    Game game(level, seed);
    while (game.isPlaying() && game.score() < judgedGoal(level) && game.tick() < 100000) {
        game.turn(autopilot.nextKey(game));
        game.step();
    }
    return game.state() == GameState::Won || game.score() == judgedGoal(level) ? game.tick() : -1;
}

Level gardenWithWalls(const std::vector<Cell>& walls) {
    Level level = walledGarden();
    for (const Cell cell : walls)
        level.grid.set(cell, Tile::Wall);
    return level;
}

bool changesOnlyWhatFixesMay(Level level, const Level& fixed) {
    for (const Cell cell : level.grid.cellsOf(Tile::Grass)) {
        const bool holdsFirstApple = level.rules.firstApple == FirstApple::at(cell);
        if (fixed.grid.at(cell) == Tile::Gravel && !holdsFirstApple)
            level.grid.set(cell, Tile::Gravel);
    }
    level.start = {fixed.start.head, fixed.start.heading, level.start.length};
    return level == fixed && !isBroken(fixed);
}

/// Empty when all is well.
QByteArray faultsIn(const Level& level, const Diagnosis& diagnosis, int seed) {
    QByteArray faults;
    const auto isLawful = [&](const Finding& finding) {
        return changesOnlyWhatFixesMay(level, withFix(level, finding.fix));
    };
    if (!changesOnlyWhatFixesMay(level, withAllFixes(level, diagnosis)) ||
        !std::ranges::all_of(diagnosis.findings, isLawful))
        faults += "A fix changes too much. ";
    if (diagnosis.route && ticksToWin(level, diagnosis, seed) < 0)
        faults += "The autopilot loses. ";
    return faults.isEmpty() ? faults : faults + pictureOf(level);
}

} // namespace

class DoctorTest : public QObject {
    Q_OBJECT
private slots:
    void knownCasesAgreeWithTheSolverAndTheDoctor() {
        const QList<QByteArray> lines = fixture("fairness.jsonl").trimmed().split('\n');
        QCOMPARE(lines.size(), 8);
        for (const QByteArray& line : lines) {
            const QJsonObject known = QJsonDocument::fromJson(line).object();
            const QJsonObject pack{
                {"format", "snake-garden-pack"}, {"version", 1}, {"levels", QJsonArray{known["level"]}}};
            const Level level = *readPackFile(QJsonDocument(pack).toJson()).pack.levels.at(0);
            const bool isFair = known["fair"].toBool();
            QVERIFY2(isExactlyFair(level) == isFair, line);
            const Diagnosis diagnosis = diagnose(level);
            QVERIFY2(diagnosis.verdict == (isFair ? Verdict::Fair : Verdict::Unfair) ||
                         (isFair && diagnosis.verdict == Verdict::Unknown),
                     line);
            for (int seed = 1; seed <= 10 && isFair; ++seed)
                QVERIFY2(solve(level, diagnosis, seed), line);
        }
    }

    void neverDisagreesWithTheExactSolver() {
        const int levels = caseCount(4000);
        Dice dice(firstSeed());
        int decided = 0;
        std::set<Finding::Code> seen;
        for (int count = 1; count <= levels; ++count) {
            const Level level = tinyLevel(dice);
            const Diagnosis diagnosis = diagnose(level);
            QCOMPARE(faultsIn(level, diagnosis, count), "");
            for (const Finding& finding : diagnosis.findings)
                seen.insert(finding.code);
            if (diagnosis.verdict == Verdict::Unknown)
                continue;
            ++decided;
            if (isExactlyFair(level) != (diagnosis.verdict == Verdict::Fair))
                QFAIL(pictureOf(level));
        }
        qInfo("Decided %d of %d", decided, levels);
        QVERIFY(decided >= levels * 80 / 100);
        for (const auto code : {Finding::Code::Unreachable, Finding::Code::DeadEnd, Finding::Code::TooTight})
            QVERIFY(seen.contains(code));
    }

    void decidesAndMendsClassroomLevels() {
        constexpr int levels = 400;
        Dice dice(firstSeed() + 1);
        int decided = 0;
        int mended = 0;
        for (int count = 1; count <= levels; ++count) {
            const Level level = classroomLevel(dice);
            const Diagnosis diagnosis = diagnose(level);
            decided += diagnosis.verdict != Verdict::Unknown;
            const Level fixed = withAllFixes(level, diagnosis);
            const Diagnosis after = diagnose(fixed);
            mended += after.verdict == Verdict::Fair;
            QCOMPARE(faultsIn(fixed, after, count), "");
        }
        QVERIFY(decided >= levels * 99 / 100);
        QVERIFY(mended >= levels * 97 / 100);
    }

    void theCheckerRefusesEachKindOfBadRoute() {
        Level ring = levelOf({"....", ".##.", ".##.", "...."}, {{3, 1}}, {.goal = 10, .edges = Edges::Wall});
        QVERIFY(provesFair(ring, {"R", "DDDLLLUUURRR"}));
        QVERIFY(!provesFair(ring, {"R", ""}));
        QVERIFY(!provesFair(ring, {"R", "DDDLLLUUURR"}));
        QVERIFY(!provesFair(ring, {"RR", "DDDLLLUUURRR"}));
        QVERIFY(!provesFair(ring, {"R", "DDDLLLUUUR.R"}));
        ring.rules.goal = 11;
        QVERIFY(!provesFair(ring, {"R", "DDDLLLUUURRR"}));
        ring.start.length = ring.rules.goal = 1;
        QVERIFY(!provesFair(ring, {"LL", "DDDRRRUUULLL"}));
        ring.grid.set({2, 2}, Tile::Grass);
        QVERIFY(!provesFair(ring, {"R", "DDDLLLUUURRR"}));
    }

    void namesEachCauseOnceAndMendsItAlone() {
        const Level level = gardenWithWalls({{3, 10}, {3, 11}, {14, 2}, {15, 3}});
        const Diagnosis diagnosis = diagnose(level);
        QCOMPARE(codesIn(diagnosis), "unreachable dead-end");
        const Finding& deadEnd = diagnosis.findings[1];
        QCOMPARE(describeFinding(level, deadEnd), "An apple can land in the dead end at column 2, row 11.");
        QCOMPARE(deadEnd.cells.size(), 2U);
        QCOMPARE(codesIn(diagnose(withFix(level, deadEnd.fix))), "unreachable");
        QCOMPARE(diagnosis.cure.gravel.size(), 3U);
        QCOMPARE(diagnose(withAllFixes(level, diagnosis)).verdict, Verdict::Fair);
    }

    void aStartThatFacesADeadEndIsMovedAndNoMoreIsGravelled() {
        Level level = gardenWithWalls({{5, 5}, {6, 5}, {7, 6}, {6, 7}, {5, 7}});
        const Diagnosis diagnosis = diagnose(level);
        QCOMPARE(diagnosis.verdict, Verdict::Unfair);
        QVERIFY(diagnosis.findings.front().fix.start);
        QCOMPARE(diagnosis.cure.gravel.size(), 2U);
        level = withAllFixes(level, diagnosis);
        QCOMPARE(codesIn(diagnose(level)), "");
    }

    void aBlockedStartIsBrokenAndHasAFix() {
        const Level level = gardenWithWalls({{4, 6}});
        const Diagnosis diagnosis = diagnose(level);
        QCOMPARE(diagnosis.verdict, Verdict::Broken);
        QCOMPARE(diagnosis.difficulty, 0);
        QCOMPARE(diagnose(withFix(level, diagnosis.findings.front().fix)).verdict, Verdict::Fair);
    }

    void givesAdviceWithoutChangingTheVerdict() {
        Level level = walledGarden();
        level.grid.set({2, 5}, Tile::PortalO);
        level.grid.set({12, 8}, Tile::PortalO);
        level.grid.set({8, 1}, Tile::Gravel);
        level.start.head = {14, 4};
        const Diagnosis diagnosis = diagnose(level);
        QCOMPARE(diagnosis.verdict, Verdict::Fair);
        QCOMPARE(codesIn(diagnosis), "portal-into-wall sudden-start one-way-edge");
        VERIFY_CONTAINS(sentencesAbout(level),
                        "Going left into the portal at column 12, row 8 comes out on a wall.");
        VERIFY_CONTAINS(sentencesAbout(level), "from (2, 2) to (2, 5), and from (15, 11) to (12, 8).");
        VERIFY_CONTAINS(sentencesAbout(level), "on the portal O at column 2, row 5");
        QCOMPARE(codesIn(diagnose(withAllFixes(level, diagnosis))), "portal-into-wall one-way-edge");
        QCOMPARE(sentencesAbout(walledGarden()), "");
    }

    void anEndlessLevelIsJudgedOnTwentyApples() {
        const Level level{.grid = Grid(40, 40), .rules = {.goal = 0, .edges = Edges::Wall}};
        const Diagnosis diagnosis = diagnose(level);
        QCOMPARE(describeVerdict(level, diagnosis), "Can always be won (judged on the first 20 apples)");
        VERIFY_CONTAINS(sentencesAbout(level), "40 × 40");
        QVERIFY(ticksToWin(level, diagnosis, 1) > 0);
    }

    void theLargestGoalIsUndecided() {
        Level level = walledGarden();
        level.rules.goal = limits::goal.highest;
        const Diagnosis diagnosis = diagnose(level);
        QCOMPARE(diagnosis.verdict, Verdict::Unknown);
        QVERIFY(diagnosis.cure.isEmpty());
        VERIFY_CONTAINS(sentencesAbout(level), "2147483649 cells");
    }

    void theAutopilotHeadsForTheApple() {
        const Level level = walledGarden();
        const Diagnosis diagnosis = diagnose(level);
        const auto first = static_cast<int>(firstSeed());
        for (int seed = first; seed < first + 50; ++seed) {
            const int ticks = ticksToWin(level, diagnosis, seed);
            QVERIFY(ticks > 0 && ticks < 5 * 24);
        }
    }

    void theAutopilotWinsWithTheBoardNearlyFull() {
        Level level = walledGarden();
        level.rules.goal = 130;
        const Diagnosis diagnosis = diagnose(level);
        QCOMPARE(diagnosis.verdict, Verdict::Fair);
        for (int seed = 1; seed <= 5; ++seed)
            QVERIFY(ticksToWin(level, diagnosis, seed) > 0);
    }

    void speedRaisesTheDifficultyAndCrashesGatherAtTheWalls() {
        Level level = walledGarden();
        QCOMPARE(diagnose(level).difficulty, 1);
        level.rules.gapMs = 60;
        const Diagnosis fast = diagnose(level);
        QVERIFY(fast.difficulty >= 4);
        QVERIFY(fast.crashes[level.grid.indexOf({15, 6})] > fast.crashes[level.grid.indexOf({8, 6})]);
        QVERIFY(fast == diagnose(level));
    }

    void canBeCancelledAtAnyPoint() {
        Dice dice(firstSeed() + 2);
        const Level level = hugeLevel(dice, 15, 500);
        for (const int patience : {0, 1, 3, 10, 30}) {
            int asked = 0;
            QVERIFY(!diagnose(level, [&] { return asked++ == patience; }));
        }
        QVERIFY(diagnose(level, [] { return false; }) == diagnose(level));
    }

    void surprisesAreSymmetricFairAndAsHardAsAsked() {
        std::set<std::vector<std::string>> gardens;
        const auto first = static_cast<int>(firstSeed());
        for (int seed = first; seed < first + 100; ++seed) {
            const int difficulty = seed % 5 + 1;
            const std::optional<Level> level = surpriseLevel(difficulty, seed % 2 == 0, seed);
            QVERIFY(level);
            const Diagnosis diagnosis = diagnose(*level);
            QCOMPARE(diagnosis.verdict, Verdict::Fair);
            QCOMPARE(diagnosis.difficulty, difficulty);
            const Grid& grid = level->grid;
            QCOMPARE(grid.cellsOf(Tile::PortalO).size(), seed % 2 == 0 ? 2U : 0U);
            for (int index = 0; index < grid.cellCount(); ++index)
                QVERIFY(grid.at(index) == grid.at(grid.cellCount() - 1 - index));
            gardens.insert(grid.rows());
        }
        QVERIFY(gardens.size() > 90);
    }

    void everyShippedExampleIsFairAndThePacksGetHarder() {
        std::set<std::string> names;
        for (const QString name : {"walled-gardens", "portals", "challenges"}) {
            const Pack pack = readPackFile(readFile(sourcePath("levels/" + name + ".snakepack"))).pack;
            int difficulty = 1;
            for (const SharedLevel& level : pack.levels) {
                const Diagnosis diagnosis = diagnose(*level);
                QVERIFY2(diagnosis.verdict == Verdict::Fair && codesIn(diagnosis).isEmpty(),
                         level->name.c_str());
                QVERIFY2(diagnosis.difficulty >= difficulty && !level->hint.empty(), level->name.c_str());
                difficulty = diagnosis.difficulty;
                names.insert(level->name);
                for (int seed = 1; seed <= 20; ++seed)
                    QVERIFY2(ticksToWin(*level, diagnosis, seed) > 0, level->name.c_str());
            }
        }
        QVERIFY(names.size() >= 24);
    }
};

const bool doctorTestKnown = registerTest<DoctorTest>(__FILE__);

} // namespace garden

#include "doctor_test.moc"
