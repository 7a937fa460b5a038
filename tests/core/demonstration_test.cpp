#include "core/doctor/demonstration.h"
#include "tests/core/doctor_checks.h"
#include "tests/doctor/drawn_gardens.h"
#include "tests/doctor/random_gardens.h"

namespace garden {
namespace {

/// Plays it through the real engine. Empty if it shows what it should.
QByteArray flawIn(const Demonstration& shown, const Level& level, const Finding& trap, int seed) {
    Game game(std::make_shared<const Arena>(level, shown.staging.apples), seed);
    for (const char move : shown.staging.moves)
        game.play(move);
    if (!game.isPlaying() || std::ranges::count(trap.cells, *game.apple()) == 0)
        return "No apple is in the trap. " + pictureOf(level);
    const int score = game.score();
    for (const char move : shown.moves)
        game.play(move);
    if (shown.trap == Finding::Code::Unreachable)
        return game.score() == score ? "" : "The apple was reached. " + pictureOf(level);
    return game.score() > score && game.state() == GameState::Crashed
               ? ""
               : "It was not stuck. " + pictureOf(level);
}

} // namespace

class DemonstrationTest : public QObject {
    Q_OBJECT
private slots:
    void theFirstAppleLandsAtTheTipOfADeadEnd() {
        const Level level = gardenWithWalls({{3, 10}, {3, 11}});
        const Diagnosis diagnosis = diagnose(level);
        const Demonstration shown = demonstrate(level, diagnosis.findings).value();
        QCOMPARE(shown.staging.apples.front(), (Cell{2, 11}));
        QVERIFY(shown.staging.moves.empty());
        QCOMPARE(shown.trap, Finding::Code::DeadEnd);
        QCOMPARE(flawIn(shown, level, diagnosis.findings.front(), 1), "");
        QVERIFY(!demonstrate(walledGarden(), diagnose(walledGarden()).findings));
    }

    void aFixedFirstAppleIsEatenFirst() {
        Level level = gardenWithWalls({{3, 10}, {3, 11}});
        level.rules.firstApple = FirstApple::at({12, 3});
        const Diagnosis diagnosis = diagnose(level);
        const Demonstration shown = demonstrate(level, diagnosis.findings).value();
        QCOMPARE(shown.staging.apples.front(), (Cell{12, 3}));
        QCOMPARE(flawIn(shown, level, diagnosis.findings.front(), 1), "");
    }

    void theSnakeGrowsUntilAPocketIsTooTight() {
        for (const char* name : {"rooms", "two-rooms-goal-50"}) {
            const Level level = doctorCase(name);
            const Diagnosis diagnosis = diagnose(level);
            const Demonstration shown = demonstrate(level, diagnosis.findings).value();
            QCOMPARE(shown.trap, Finding::Code::TooTight);
            QCOMPARE(flawIn(shown, level, diagnosis.findings.front(), 1), "");
        }
    }

    void nearlyEveryTrapIsShownAndNoneWrongly() {
        int traps = 0;
        int shownTraps = 0;
        forEachSeed(
            [&](unsigned seed) {
                Dice dice(seed);
                Level level = drawnLevel(dice, allDrawings[seed % 4]);
                if (seed % 3 == 0)
                    level = seed % 2 == 0 ? tinyLevel(dice) : classroomLevel(dice);
                for (const Finding& finding : diagnose(level).findings) {
                    traps += finding.isTrap();
                    if (const std::optional<Demonstration> shown = demonstrate(level, {finding})) {
                        ++shownTraps;
                        QCOMPARE(flawIn(*shown, level, finding, static_cast<int>(seed)), "");
                    }
                }
            },
            200);
        QVERIFY(traps > 0 && shownTraps >= traps * 95 / 100);
    }
};

const bool demonstrationTestKnown = registerTest<DemonstrationTest>(__FILE__);

} // namespace garden

#include "demonstration_test.moc"
