#include "core/doctor/route_check.h"
#include "core/edit/reshaping.h"
#include "core/fixes/doors.h"
#include "core/fixes/prescription.h"
#include "editor/base/words/level_messages.h"
#include "editor/doctor/fix_messages.h"
#include "tests/core/doctor_checks.h"
#include "tests/doctor/drawn_gardens.h"
#include "tests/doctor/exact_solver.h"
#include "tests/doctor/random_gardens.h"

namespace garden {
namespace {

Prescription prescriptionOf(const Level& level) {
    return prescribe(level, diagnose(level));
}

QString costsOf(const std::vector<Fix>& fixes) {
    QStringList costs;
    for (const Fix& fix : fixes)
        costs << fixLabel(fix) + ": " + fixCost(fix);
    return costs.join(" | ");
}

const Fix* doorsIn(const Prescription& prescription) {
    const auto found = std::ranges::find_if(
        prescription.cures, [](const Fix& fix) { return fix.kind == Fix::Kind::Doors && !fix.isMirrored; });
    return found == prescription.cures.end() ? nullptr : &*found;
}

bool changesOnlyWhatItsKindMay(Level level, const Fix& cure, const Level& cured) {
    const bool hadBorder = hasBorder(level.grid);
    const Tile from = cure.kind == Fix::Kind::Doors ? Tile::Wall : Tile::Grass;
    const Tile cover = cure.kind == Fix::Kind::Walls ? Tile::Wall : Tile::Gravel;
    for (const Cell cell : level.grid.cellsOf(from)) {
        if (cured.grid.at(cell) == (from == Tile::Wall ? Tile::Grass : cover) &&
            cure.kind != Fix::Kind::MoveStart)
            level.grid.set(cell, cured.grid.at(cell));
    }
    level.start = {cured.start.head, cured.start.heading, level.start.length};
    return level == cured && (!hadBorder || hasBorder(cured.grid));
}

/// Empty when every cure keeps all the promises.
QByteArray brokenPromises(const Level& level, const Prescription& prescription) {
    QByteArray faults;
    for (const Fix& cure : prescription.cures) {
        const Level cured = withFix(level, cure);
        const Diagnosis after = diagnose(cured);
        if (!after.route || ticksToWin(cured, after, 1) < 0)
            faults += "It is not fair. ";
        if (!changesOnlyWhatItsKindMay(level, cure, cured) || cured == level)
            faults += "It changes the wrong things. ";
        const std::size_t grass = cured.grid.cellsOf(Tile::Grass).size();
        if (!cure.cells.empty() && (5 * grass < 2 * level.grid.cellsOf(Tile::Grass).size() ||
                                    std::ssize(freeGrassByDistance(cured, {1, 1})) < judgedGoal(level)))
            faults += "It leaves too little grass. ";
        if (cure.cells.size() < prescription.best()->cells.size())
            faults += "The best is not first. ";
    }
    if (prescription.lowerGoal && diagnose(withFix(level, *prescription.lowerGoal)).verdict != Verdict::Fair)
        faults += "The lower goal is not fair. ";
    return faults.isEmpty() ? faults : faults + pictureOf(level);
}

/// Of the first finding.
std::vector<Fix> stepsFor(const Level& level) {
    return prescriptionOf(level).nextSteps.at(0);
}

} // namespace

class FixesTest : public QObject {
    Q_OBJECT
private slots:
    void offersEachKindWithItsCostAndTheSmallestFirst() {
        const Level deadEnd = gardenWithWalls({{3, 10}, {3, 11}});
        const Prescription prescription = prescriptionOf(deadEnd);
        QCOMPARE(costsOf(prescription.cures),
                 "Open a Way: Takes away 1 wall. | Fill with Wall: Adds 2 walls. | "
                 "Lay Gravel: Covers 2 cells of grass. Your pupils' own game ignores it.");
        QCOMPARE(prescription.best()->cells, (std::vector<Cell>{{3, 11}}));
        QVERIFY(!prescription.lowerGoal);
        const Level sealed = gardenWithWalls({{3, 2}, {2, 3}, {3, 3}});
        QCOMPARE(costsOf({*prescriptionOf(sealed).best()}), "Fill with Wall: Adds 1 wall.");
        QCOMPARE(prescriptionOf(gardenWithWalls({{3, 2}})).best()->kind, Fix::Kind::Doors);
        QVERIFY(prescriptionOf(walledGarden()) == Prescription());
    }

    void levelsThatGravelWouldRuinGetDoors() {
        const std::pair<QString, std::size_t> cases[] = {
            {"maze", 6}, {"maze-without-loops", 7}, {"rooms", 1}, {"two-rooms-goal-50", 2}};
        for (const auto& entry : cases) {
            const Level level = doctorCase(entry.first);
            const Prescription prescription = prescriptionOf(level);
            QCOMPARE(brokenPromises(level, prescription), "");
            QCOMPARE(prescription.cures.size(), 1U);
            QCOMPARE(prescription.best()->kind, Fix::Kind::Doors);
            QCOMPARE(prescription.best()->cells.size(), entry.second);
        }
    }

    void saysWhyAKindWouldSpoilTheLevel() {
        const Level rooms = doctorCase("rooms");
        QCOMPARE(dismissalLabel(rooms, prescriptionOf(rooms).dismissals.at(0)),
                 "Fill with Wall: It would cover 84 of the 120 cells of grass.");
        const Level two = doctorCase("two-rooms-goal-50");
        QCOMPARE(dismissalLabel(two, prescriptionOf(two).dismissals.at(0)),
                 "Fill with Wall: It would leave room for a score of only 47 out of 50.");
    }

    void fewDoorsMendLevelsAsPeopleDrawThem() {
        for (const Drawing drawing : allDrawings) {
            Dice dice(firstSeed());
            const int levels = caseCount(48);
            double walls = 0;
            for (int count = 0; count < levels;) {
                const Level level = drawnLevel(dice, drawing);
                const Diagnosis diagnosis = diagnose(level);
                if (diagnosis.verdict != Verdict::Unfair)
                    continue;
                ++count;
                const Prescription prescription = prescribe(level, diagnosis);
                QCOMPARE(brokenPromises(level, prescription), "");
                QVERIFY2(doorsIn(prescription) != nullptr, pictureOf(level));
                walls += static_cast<double>(doorsIn(prescription)->cells.size());
                QCOMPARE(prescribe(level, diagnosis, Fix::Kind::Doors).best()->cells,
                         doorsIn(prescription)->cells);
            }
            QVERIFY(walls / levels <
                    (drawing == Drawing::Maze || drawing == Drawing::MirroredHedges ? 5.5 : 3.5));
        }
    }

    void curesHoldWithPortalsAndOpenEdges() {
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                const Level level = classroomLevel(dice);
                const Diagnosis diagnosis = diagnose(level);
                const Prescription prescription = prescribe(level, diagnosis);
                QCOMPARE(brokenPromises(level, prescription), "");
                QVERIFY(diagnosis.route || prescription.best() != nullptr || prescription.lowerGoal);
            },
            40);
    }

    void theExactSolverFindsEveryCuredLevelFair() {
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                const Level level = tinyLevel(dice);
                const Prescription prescription = prescriptionOf(level);
                QCOMPARE(brokenPromises(level, prescription), "");
                for (const Fix& cure : prescription.cures)
                    QVERIFY2(isExactlyFair(withFix(level, cure)), pictureOf(level));
            },
            200);
    }

    void aSymmetricGardenCanStaySo() {
        Dice dice(firstSeed());
        int offered = 0;
        for (int count = 0; count < 60 || (offered == 0 && count < 600); ++count) {
            const Level level = drawnLevel(dice, Drawing::MirroredHedges);
            const Prescription prescription = prescribe(level, diagnose(level), Fix::Kind::Doors);
            const Symmetry symmetry(level.grid);
            QVERIFY(symmetry.exists());
            if (prescription.cures.empty() || symmetry.holdsFor(withFix(level, *prescription.best()).grid))
                continue;
            ++offered;
            const Fix& mirrored = prescription.cures.back();
            QCOMPARE(fixLabel(mirrored), "Open a Way, Mirrored");
            const Level cured = withFix(level, mirrored);
            QCOMPARE(flipped(cured, Area::of(cured.grid), Mirror::LeftRight).grid, cured.grid);
        }
        QVERIFY(offered > 0);
    }

    void aStartThatFacesADeadEndIsMovedAndNoMoreIsCovered() {
        const Level level = gardenWithWalls({{5, 5}, {6, 5}, {7, 6}, {6, 7}, {5, 7}});
        const Fix gravel = prescribe(level, diagnose(level), Fix::Kind::Gravel).cures.at(0);
        QVERIFY(gravel.start);
        QCOMPARE(gravel.cells.size(), 2U);
        QCOMPARE(codesIn(diagnose(withFix(level, gravel))), "");
        QCOMPARE(costsOf({*prescriptionOf(level).best()}), "Open a Way: Takes away 1 wall.");
    }

    void aBlockedOrSuddenStartIsMoved() {
        for (const Cell wall : {Cell{4, 6}, Cell{7, 6}}) {
            const Level level = gardenWithWalls({wall});
            const Prescription prescription = prescriptionOf(level);
            QCOMPARE(prescription.cures, prescription.nextSteps.at(0));
            QCOMPARE(prescription.best()->kind, Fix::Kind::MoveStart);
            QCOMPARE(codesIn(diagnose(withFix(level, *prescription.best()))), "");
        }
    }

    void aFixedFirstAppleIsNeverCovered() {
        Level level = gardenWithWalls({{3, 2}});
        level.rules.firstApple = FirstApple::at({2, 2});
        QCOMPARE(costsOf(prescriptionOf(level).cures), "Open a Way: Takes away 1 wall.");
    }

    void tooHighAGoalGetsTheHighestThatIsProved() {
        Level level = doctorCase("two-rooms-goal-50");
        const ProvedGoal proved = findProvedGoal(level).value();
        QCOMPARE(proved.goal, 48);
        QCOMPARE(costsOf({prescriptionOf(level).lowerGoal.value()}), "Set Goal to 48: Changes no tiles.");
        level.rules.goal = proved.goal;
        QVERIFY(provesFair(level, proved.route));
        QVERIFY(!findProvedGoal(doctorCase("maze")));
    }

    void aTrapAndTooHighAGoalAreMetTogether() {
        Level level = doctorCase("maze");
        level.rules.goal = 500;
        const Prescription prescription = prescriptionOf(level);
        QVERIFY(prescription.cures.empty() && !prescription.lowerGoal.value().cells.empty());
        QCOMPARE(brokenPromises(level, prescription), "");
    }

    void aSnakeLongerThanTheBoardIsToldToBeShorter() {
        Level level = walledGarden();
        for (const int length : {15, 17, limits::startLength.highest}) {
            level.start.length = length;
            VERIFY_CONTAINS(describeProblems(level), "has room for 14 in a line. Make it shorter.");
            QCOMPARE(costsOf(stepsFor(level)), "Shorten the Snake: Makes it 4 cells long.");
            QVERIFY(prescriptionOf(level).cures.empty());
        }
        level.start.length = 14;
        QVERIFY(!describeProblems(level).contains("shorter"));
        QCOMPARE(withFix(level, stepsFor(level).at(0)).start.length, 14);
        QVERIFY(!isBroken(withFix(level, stepsFor(level).at(0))));
    }

    void aLonePortalOffersItsPartnerOrItsRemoval() {
        Level level = walledGarden();
        level.grid.set({4, 4}, Tile::PortalP);
        const std::vector<Fix> steps = stepsFor(level);
        QCOMPARE(withFix(level, steps.at(0)).grid.cellsOf(Tile::PortalP),
                 (std::vector<Cell>{{4, 4}, {13, 9}}));
        QVERIFY(withFix(level, steps.at(1)) == walledGarden());
        QVERIFY(prescriptionOf(level).cures.empty());
        level.grid.set({13, 9}, Tile::Wall);
        QCOMPARE(codesIn(diagnose(withFix(level, stepsFor(level).at(0)))), "");
    }

    void eachNextStepRemovesItsProblem() {
        forEachSeed([](unsigned seed) {
            Dice dice(seed);
            const Level level{.grid = randomStandardGrid(dice),
                              .start = {dice.cellOf(Grid()), dice.heading(), dice.between(1, 20)},
                              .rules = {.firstApple = FirstApple::at(dice.cellOf(Grid()))}};
            const Diagnosis diagnosis = diagnose(level);
            const Prescription prescription = prescribe(level, diagnosis);
            for (std::size_t index = 0; index < diagnosis.findings.size() && isBroken(level); ++index) {
                const Finding& finding = diagnosis.findings[index];
                QVERIFY2(prescription.nextSteps.contains(index), pictureOf(level));
                for (const Fix& step : prescription.nextSteps.at(index)) {
                    const std::vector<Problem> left = findProblems(withFix(level, step));
                    QVERIFY2(std::ranges::count(left, finding.problem, &Problem::code) <
                                 std::ranges::count(findProblems(level), finding.problem, &Problem::code),
                             pictureOf(level));
                }
            }
        });
    }

    void stopsSoonAfterItIsCancelled() {
        Dice dice(firstSeed());
        const Level level = hugeLevel(dice, 25, 500);
        const Diagnosis diagnosis = diagnose(level);
        for (const int patience : {0, 10, 100}) {
            int asked = 0;
            prescribe(level, diagnosis, {}, [&] { return asked++ >= patience; });
            QVERIFY(asked > patience && asked < patience + 100);
        }
    }
};

const bool fixesTestKnown = registerTest<FixesTest>(__FILE__);

} // namespace garden

#include "fixes_test.moc"
