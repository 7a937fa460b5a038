#include "editor/marking/scratch/scratch_runner.h"
#include "tests/support/made_up_games.h"
#include "tests/support/testing.h"
#include "tests/support/vm_replay.h"

namespace garden {

/// A fault is the interpreter's word. The real VM gets the same keys, scene and dice, and must show the same
/// in every frame up to the moment that it goes wrong.
class ConfirmedFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void realVmShowsEachFaultOfRandomEdits() {
        QList<Replay> replays;
        const int count = caseCount(66);
        for (unsigned seed = firstSeed(); seed < firstSeed() + count; ++seed) {
            Dice dice(seed);
            QString change;
            const QByteArray json =
                jsonOf(withRandomEdit(MadeUpGame(static_cast<int>(seed % 11) - 1).project(), dice, change));
            replays << replaysOfFaults(QString("seed %1, %2").arg(seed).arg(change), json);
        }
        QVERIFY(replays.size() * 3 >= count);
        VERIFY_NONE(differencesFromVm(replays));
    }

    void realVmShowsEachUsualMistake() {
        QList<Replay> replays;
        for (const PlantedMistake& planted : plantedMistakes()) {
            if (!planted.sight.isEmpty())
                replays << replaysOfFaults(planted.sight, planted.game.json()).first(1);
        }
        VERIFY_NONE(differencesFromVm(replays));
    }

private:
    static QList<Replay> replaysOfFaults(const QString& name, const QByteArray& json) {
        QList<Replay> replays;
        const marking::MarkedGame game = marking::markScratchGame(json);
        for (const marking::Finding& finding : game.marks.findings) {
            if (finding.result != marking::Result::Fails)
                continue;
            const auto& run = dynamic_cast<const marking::ScratchRunner&>(*finding.run);
            replays << Replay{name, json, run.cues(), run.machine().passesPerFrame()};
        }
        return replays;
    }
};

const bool confirmedFaultsTestKnown = registerTest<ConfirmedFaultsTest>(__FILE__);

} // namespace garden

#include "confirmed_faults_test.moc"
