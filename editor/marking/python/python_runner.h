#pragma once

#include "editor/marking/python/python_game.h"
#include "editor/marking/python/timeline.h"

namespace garden::marking {

/// A Python game, in the teacher's Python. It keeps all that was seen of its run, so it can still be looked
/// at and shown again once that Python has ended.
class PythonRunner : public Runner {
public:
    /// What the runs in one Python share.
    struct Session {
        Timeline timeline;
        /// A person plays, so nothing is played ahead, and nothing is thrown.
        bool isForPlay = false;
        /// In Timeline::work().
        std::int64_t workLimit = 0;
        std::shared_ptr<const Runner> crash;
    };

    /// It has not been started. With a `stop`, it never will be.
    PythonRunner(std::shared_ptr<const PythonGame> game, std::shared_ptr<Session> session,
                 std::optional<Stop> stop = {});

    /// Starts it as its game says.
    void open();

    std::unique_ptr<Runner> copy() const override;
    void frame(double milliseconds) override;
    void setKey(Key key, bool isDown) override;
    void setNamedKey(const std::u16string& key, bool isDown) override;
    void setMouse(double column, double row, bool isDown) override;
    bool nudge(int index) override;
    void restart() override;

    void setRows(const Rows& rows) override;
    void setSnake(Player player, const std::vector<Cell>& cells) override;
    void swapPlayers() override { m_arePlayersSwapped = !m_arePlayersSwapped; }
    void setCounter(int counter, double value) override;
    /// The apple is wherever its counters say.
    void placeSprite(int /*sprite*/, Cell /*cell*/) override {}
    void seedDice(int seed) override { m_cues << QJsonArray{"seed", seed}; }
    void loadDice(int /*counter*/, double share) override { m_cues << QJsonArray{"load", share}; }
    void slowDown(double milliseconds) override { m_cues << QJsonArray{"slow", milliseconds}; }
    std::unique_ptr<Runner> withFirstGarden(const Rows& rows) const override;
    std::unique_ptr<Runner> fresh() const override;
    std::unique_ptr<Runner> forPlay() const override;
    void renewBudget() const override;

    double milliseconds() const override { return m_milliseconds; }
    int frameCount() const override { return m_frameCount; }
    const std::vector<Cell>& snake(Player player) const override { return m_snakes[ownerOf(player)]; }
    Rows rows() const override { return m_rows; }
    std::vector<Rows> gardens() const override { return m_game->gardens; }
    const Canvas& canvas() const override { return m_canvas; }
    std::vector<Figure> figures() const override;
    std::string nameOf(Look look) const override;
    std::vector<Counter> counters() const override;
    double valueOf(int counter) const override { return m_values[counter].first; }
    double valueOfColumn(int column) const override { return column - 1 + m_game->first; }
    double valueOfRow(int row) const override { return valueOfColumn(row); }
    std::string speech() const override { return m_speech.toStdString(); }
    std::string announcement() const override { return (m_texts + '\n' + m_printed).toStdString(); }
    std::string announcementInWindow() const override { return m_texts.toStdString(); }
    bool isOver() const override { return m_isOver; }
    bool isWatchingClock() const override { return has(Sign::Clock) && m_game->isWatchingClock; }
    bool isFrozen() const override { return m_isFrozen; }
    bool hangsOnGuess() const override { return m_hasGuessed || (m_game->isStartChosen && !m_stop); }
    bool hasUnknownBoard() const override { return !m_game->isBoardSure && !m_stop; }
    bool canHaveErrors() const override { return true; }
    const Stop* stop() const override { return m_stop ? &*m_stop : nullptr; }
    std::shared_ptr<const Runner> takeCrash() const override { return std::move(m_session->crash); }

    bool has(Sign sign) const override { return m_game->signs.contains(sign); }
    std::vector<double> goalsOf(int score) const override;
    bool hasWorkedOutSpeedSince(int frame) const override { return m_lastSpeedSum > frame; }

    Explanation explain(Check check, bool hidesWords) const override;
    void replay(const std::function<void(const Runner&)>& watch) const override;
    std::vector<std::pair<std::string, std::string>> data() const override;

private:
    /// Turtles are sprites from 1, and what pygame draws is sprite 0's.
    static constexpr Look appleLook{9999};

    Player ownerOf(Player player) const { return m_arePlayersSwapped ? otherThan(player) : player; }
    PythonRunner freshRun() const;
    void see(const SharedFrame& frame);
    void seePicture(const QJsonObject& changes);
    void refuseToGoOn(const QJsonValue& stop) const;

    std::shared_ptr<const PythonGame> m_game;
    std::shared_ptr<Session> m_session;
    SharedFrame m_frame;
    /// Given since that frame.
    QJsonArray m_cues;
    /// Frames that Python has played ahead, the last first. They hold only if no cue comes.
    std::vector<SharedFrame> m_ahead;
    bool m_arePlayersSwapped = false;

    double m_milliseconds = 0;
    int m_frameCount = 0;
    PerPlayer<std::vector<Cell>> m_snakes;
    Rows m_rows;
    /// For each counter, its value and the frame in which that last changed.
    std::vector<std::pair<double, int>> m_values;
    Canvas m_canvas;
    std::vector<Figure> m_turtles;
    /// The first that was on the head and not on the neck.
    Look m_headLook;
    QString m_speech;
    QString m_texts;
    QString m_printed;
    int m_speedSums = 0;
    int m_lastSpeedSum = 0;
    bool m_isOver = false;
    bool m_isFrozen = false;
    bool m_hasGuessed = false;
    std::optional<Stop> m_stop;
};

} // namespace garden::marking
