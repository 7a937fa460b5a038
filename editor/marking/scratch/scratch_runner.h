#pragma once

#include "editor/marking/scratch/opening.h"
#include "editor/marking/scratch/signs.h"

namespace garden::marking {

Look lookOf(const interpreter::Stamp& stamp);
Heading facingOf(const interpreter::Pose& pose);

/// A Scratch game in our interpreter. It records its cues, so that a run can be shown again, or given to the
/// real VM.
class ScratchRunner : public Runner {
public:
    /// What all runs of one game share.
    struct Game {
        Game(CodeIndex index, Opening found);

        CodeIndex code;
        Opening opening;
        Signs signs;
    };

    /// What the runs of one marking may still spend.
    struct Budget {
        Progress progress;
        std::int64_t forCheck = 0;
        std::int64_t forGame = 0;
    };

    /// It has not been started. With no budget, as for a teacher who plays, it stops only at a frame that
    /// never ends or at the limit on memory, and then stands still.
    ScratchRunner(std::shared_ptr<const Game> game, std::shared_ptr<Budget> budget);

    /// Starts it as its Opening says.
    void open();
    const std::vector<interpreter::Cue>& cues() const { return m_cues; }
    const Game& game() const { return *m_game; }
    const interpreter::Machine& machine() const { return m_machine; }

    std::unique_ptr<Runner> copy() const override;
    void frame(double milliseconds) override;
    void setKey(Key key, bool isDown) override;
    void setNamedKey(const std::u16string& key, bool isDown) override;
    void setMouse(double column, double row, bool isDown) override;
    bool nudge(int index) override;
    void restart() override;

    void setRows(const Rows& rows) override;
    void setSnake(Player player, const std::vector<Cell>& cells) override;
    void swapPlayers() override;
    void setCounter(int counter, double value) override;
    void placeSprite(int sprite, Cell cell) override;
    void seedDice(int seed) override;
    void loadDice(int counter, double share) override;
    void slowDown(double milliseconds) override;
    std::unique_ptr<Runner> withFirstGarden(const Rows& rows) const override;
    std::unique_ptr<Runner> fresh() const override;
    std::unique_ptr<Runner> forPlay() const override;
    void renewBudget() const override;

    double milliseconds() const override { return m_machine.milliseconds(); }
    int frameCount() const override { return m_machine.frameCount(); }
    const std::vector<Cell>& snake(Player player) const override { return m_snakes[ownerOf(player)]; }
    Rows rows() const override;
    std::vector<Rows> gardens() const override;
    const Canvas& canvas() const override { return m_canvas; }
    std::vector<Figure> figures() const override;
    std::string nameOf(Look look) const override;
    std::vector<Counter> counters() const override;
    double valueOf(int counter) const override { return m_machine.variable(counter).number(); }
    double valueOfColumn(int column) const override { return layout().columns.valueOf(column); }
    double valueOfRow(int row) const override { return layout().rows.valueOf(row); }
    std::string speech() const override;
    std::string announcement() const override;
    bool isOver() const override;
    bool isWatchingClock() const override;
    bool isFrozen() const override { return m_busyFrames >= busyFramesOfAFreeze; }
    bool hangsOnGuess() const override;
    bool hasUnknownBoard() const override;

    bool has(Sign sign) const override { return m_game->signs.shown.contains(sign); }
    std::vector<double> goalsOf(int score) const override;
    bool hasWorkedOutSpeedSince(int frame) const override;

    Explanation explain(Check check, bool hidesWords) const override;
    void replay(const std::function<void(const Runner&)>& watch) const override;
    std::vector<std::pair<std::string, std::string>> data() const override;

private:
    const Layout& layout() const { return m_game->opening.layout; }
    Player ownerOf(Player player) const { return m_arePlayersSwapped ? otherThan(player) : player; }
    void give(const interpreter::Cue& cue);
    void readSnakes();
    void runFrame(double milliseconds);
    void spend(std::int64_t steps) const;
    void rewrite(int list, std::size_t first, const Rows& rows);
    bool hasRunSince(const std::vector<int>& commands, int frame) const;

    std::shared_ptr<const Game> m_game;
    std::shared_ptr<Budget> m_budget;
    interpreter::Machine m_machine;
    std::vector<interpreter::Cue> m_cues;
    /// The next of the Opening's cues, while it is being started by them.
    std::size_t m_nextOpeningCue;
    Canvas m_canvas;
    int m_busyFrames = 0;
    bool m_hasStampedOffCells = false;
    bool m_arePlayersSwapped = false;
    PerPlayer<std::vector<Cell>> m_snakes;
    /// The Machine's count of changes when m_snakes was read.
    std::int64_t m_snakesRead = -1;
};

} // namespace garden::marking
