#include "core/doctor/route_check.h"
#include "core/doctor/surprise.h"
#include "editor/base/disk.h"
#include "tests/core/doctor_checks.h"
#include "tests/doctor/exact_solver.h"
#include "tests/doctor/random_gardens.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <set>

namespace garden {
namespace {

QString sentencesAbout(const Level& level) {
    QStringList sentences;
    for (const Finding& finding : diagnose(level).findings)
        sentences << describeFinding(level, finding);
    return sentences.join('\n');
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
            if (diagnosis.route && ticksToWin(level, diagnosis, count) < 0)
                QFAIL(pictureOf(level));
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

    void decidesClassroomLevels() {
        const int levels = caseCount(400);
        Dice dice(firstSeed() + 1);
        int decided = 0;
        for (int count = 1; count <= levels; ++count)
            decided += diagnose(classroomLevel(dice)).verdict != Verdict::Unknown;
        QVERIFY(decided >= levels * 99 / 100);
    }

    void theCheckerRefusesEachKindOfBadRoute() {
        Level ring = levelOf({"....", ".##.", ".##.", "...."}, {{3, 1}}, {.goal = 10, .edges = Edges::Wall});
        QVERIFY(provesFair(ring, {"R", "DDDLLLUUURRR"}));
        QVERIFY(!provesFair(ring, {"R", ""}));
        QVERIFY(!provesFair(ring, {"R", "DDDLLLUUURR"}));
        QVERIFY(!provesFair(ring, {"RR", "DDDLLLUUURRR"}));
        QVERIFY(!provesFair(ring, {"R", "DDDLLLUUUR.R"}));
        // Gravel that the loop leaves out lets the snake grow longer than the loop.
        ring.grid.set({2, 2}, Tile::Gravel);
        ring.grid.set({2, 3}, Tile::Gravel);
        QVERIFY(provesFair(ring, {"R", "DDDLLLUUURRR"}));
        ring.rules.goal = 11;
        QVERIFY(!provesFair(ring, {"R", "DDDLLLUUURRR"}));
        ring.start.length = ring.rules.goal = 1;
        QVERIFY(!provesFair(ring, {"LL", "DDDRRRUUULLL"}));
        ring.grid.set({2, 2}, Tile::Grass);
        QVERIFY(!provesFair(ring, {"R", "DDDLLLUUURRR"}));
    }

    void namesEachCauseOnce() {
        const Level level = gardenWithWalls({{3, 10}, {3, 11}, {14, 2}, {15, 3}});
        const Diagnosis diagnosis = diagnose(level);
        QCOMPARE(codesIn(diagnosis), "unreachable dead-end");
        const Finding& deadEnd = diagnosis.findings[1];
        QCOMPARE(describeFinding(level, deadEnd), "Food can land in the dead end at column 2, row 11.");
        QCOMPARE(deadEnd.cells.size(), 2U);
    }

    void aMazeWithoutLoopsIsToldSoOnce() {
        QCOMPARE(sentencesAbout(doctorCase("maze-without-loops")).count("There is no loop"), 1);
        QCOMPARE(sentencesAbout(doctorCase("maze")).count("There is no loop"), 0);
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
        QCOMPARE(sentencesAbout(walledGarden()), "");
    }

    void anEndlessLevelIsJudgedOnTwentyApples() {
        const Level level{.grid = Grid(40, 40), .rules = {.goal = 0, .edges = Edges::Wall}};
        const Diagnosis diagnosis = diagnose(level);
        QCOMPARE(describeVerdict(level, diagnosis), "Can always be won (judged up to a score of 20)");
        VERIFY_CONTAINS(sentencesAbout(level), "40 × 40");
        QVERIFY(ticksToWin(level, diagnosis, 1) > 0);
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
        const int count = caseCount(100);
        std::set<std::vector<std::string>> gardens;
        const auto first = static_cast<int>(firstSeed());
        for (int seed = first; seed < first + count; ++seed) {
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
        QVERIFY(std::ssize(gardens) > count * 9 / 10);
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
