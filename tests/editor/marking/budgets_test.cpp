#include "tests/support/made_up_games.h"
#include "tests/support/testing.h"
#include "tests/support/vm_replay.h"

namespace garden {

class BudgetsTest : public QObject {
    Q_OBJECT
    using Overrun = interpreter::Overrun;
    using Kind = marking::MarkedGame::Kind;

private slots:
    void aRunawayScriptStopsAtItsBudget() {
        const QMap<QString, QByteArray> games = runawayGames();
        // Scratch itself lets no list grow past 200,000 items.
        const QMap<QString, Overrun> wanted{{"loop", Overrun::Steps},
                                            {"list", Overrun::Steps},
                                            {"text", Overrun::Memory},
                                            {"recursion", Overrun::Memory},
                                            {"clones", Overrun::None}};
        for (const QString& name : wanted.keys()) {
            interpreter::Machine machine(projectOf(games[name]));
            machine.greenFlag();
            std::size_t mostActors = 0;
            for (int frame = 0; frame < 300 && machine.overrun() == Overrun::None; ++frame) {
                machine.frame();
                mostActors = std::max(mostActors, machine.layers().size());
            }
            const auto& lists = machine.project().lists;
            if (name == "list")
                QCOMPARE(
                    machine
                        .list(static_cast<int>(std::ranges::find(lists, u"hoard", &interpreter::Datum::name) -
                                               lists.begin()))
                        .size(),
                    200'000U);
            QVERIFY2(machine.overrun() == wanted[name], qPrintable(name));
            QCOMPARE(mostActors - machine.project().sprites.size(), name == "clones" ? 300U : 0U);
        }
    }

    void whatCouldNotBeRunIsNeverAFault() {
        const QMap<QString, QByteArray> games = runawayGames();
        for (const char* name : {"list", "text", "recursion"}) {
            const marking::MarkedGame game = marking::markScratchGame(games[name]);
            QCOMPARE(lettersOf(game).mid(1), "????????......");
            QCOMPARE(game.marks[marking::Check::Steers].doubt, marking::Doubt::TooMuchWork);
        }
        QVERIFY(!lettersOf(marking::markScratchGame(games["clones"])).contains('X'));
    }

    void markingCanBeCancelledInsideAGame() {
        const Progress cancelled(nullptr, [] { return true; });
        QVERIFY_THROWS_EXCEPTION(WorkStopped, marking::markScratchGame(MadeUpGame(3).json(), cancelled));
    }

    void aDamagedOrHugeProjectIsNotRun() {
        const QByteArray json = MadeUpGame(0).json();
        for (const QByteArray& bad : {json.first(json.size() / 2), QByteArray("[]"), QByteArray(100'000, '['),
                                      QByteArray(json + QByteArray(marking::largestProjectBytes, ' '))})
            QCOMPARE(marking::markScratchGame(bad).kind, Kind::Unreadable);
        QCOMPARE(
            marking::markScratchGame(R"({"targets": [{"isStage": true, "name": "Stage", "blocks": {}}]})")
                .kind,
            Kind::NoGame);
    }
};

const bool budgetsTestKnown = registerTest<BudgetsTest>(__FILE__);

} // namespace garden

#include "budgets_test.moc"
