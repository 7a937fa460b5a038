#include "editor/scratch/scratch_writer.h"
#include "tests/support/dressed_packs.h"
#include "tests/support/kits.h"
#include "tests/support/random_projects.h"
#include "tests/support/vm_replay.h"

namespace garden {

/// Our interpreter and the real VM, frame by frame.
class InterpreterTest : public QObject {
    Q_OBJECT

private slots:
    void agreesOnRandomPrograms() {
        constexpr int passes = 4;
        QList<Replay> replays;
        QSet<QString> notRun;
        for (const interpreter::Opcode& opcode : interpreter::allOpcodes()) {
            if (hasTrueAnswer(opcode))
                notRun << toQString(std::string(opcode.name));
        }
        const int count = caseCount(500);
        for (unsigned seed = firstSeed(); replays.size() < count; ++seed) {
            Dice dice(seed);
            const Replay replay{QString("seed %1").arg(seed), randomProjectJson(dice), randomCues(dice, 30),
                                passes};
            interpreter::Machine machine(projectOf(replay.projectJson), passes);
            // A bomb of clones or text proves nothing here, and the real VM takes minutes over it.
            machine.setStepsLeft(40'000);
            for (const interpreter::Cue& cue : replay.cues)
                perform(cue, machine);
            if (machine.overrun() != interpreter::Overrun::None)
                continue;
            replays << replay;
            const std::vector<interpreter::Block>& blocks = machine.project().blocks;
            for (int index = 0; index < std::ssize(blocks); ++index) {
                int command = index;
                while (blocks[command].family == interpreter::Family::Reporter)
                    command = blocks[command].owner;
                if (machine.lastRunOf(command) > 0)
                    notRun.remove(toQString(blocks[index].opcode));
            }
        }
        VERIFY_NONE(differencesFromVm(replays));
        VERIFY_NONE(notRun.values());
    }

    void agreesOnEveryKitStep() {
        Dice dice(firstSeed());
        QList<Replay> replays;
        const KitFiles files = kitFilesOf(randomKitPack(dice, 3), {.kit = {.code = KitCode::Scratch}});
        for (const QString& name : files.keys()) {
            if (name.endsWith(".sb3"))
                replays << Replay{name, projectJsonIn(files[name]), withFlagsBetween(dice), 10};
        }
        QCOMPARE(replays.size(), 10);
        VERIFY_NONE(differencesFromVm(replays));
    }

    void agreesOnExportedGames() {
        QList<Replay> replays;
        forEachSeed(
            [&](unsigned seed) {
                Dice dice(seed);
                Pack pack{.levels = {seed % 2 == 0 ? randomLevelForTwo(dice) : randomLevel(dice),
                                     randomLevel(dice)}};
                if (seed % 4 == 3)
                    pack.levels[0] = randomPuzzle(dice);
                const bool isDressed = seed % 3 == 0;
                replays << Replay{QString("seed %1").arg(seed),
                                  projectJsonIn(writeScratchProject(isDressed ? dressedUp(pack, dice) : pack,
                                                                    {.startsWithSound = isDressed})
                                                    .bytes),
                                  withFlagsBetween(dice), 10};
            },
            7);
        VERIFY_NONE(differencesFromVm(replays));
    }

private:
    /// Random keys soon crash a snake.
    static std::vector<interpreter::Cue> withFlagsBetween(Dice& dice) {
        std::vector<interpreter::Cue> cues;
        for (int game = 0; game < 4; ++game)
            std::ranges::copy(randomCues(dice, game == 0 ? 240 : 120), std::back_inserter(cues));
        return cues;
    }
};

const bool interpreterTestKnown = registerTest<InterpreterTest>(__FILE__);

} // namespace garden

#include "interpreter_test.moc"
