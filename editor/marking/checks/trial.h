#pragma once

#include "editor/marking/checks/room.h"
#include "editor/marking/marks.h"

#include <algorithm>

namespace garden::marking {

/// Ends this way of trying a check. Examination catches the Doubt, and tries another.
[[noreturn]] inline void giveUp(Doubt doubt) {
    throw Doubt{doubt};
}

/// How a game keeps its apple.
struct Apple {
    /// A sprite with any costume, or else a stamp.
    int sprite = -1;
    Look stamp;
    /// The counters with its column and its row.
    std::optional<std::pair<int, int>> place;
    /// The game eats it where we put it.
    bool canBePlaced = false;
};

/// A game that is played move by move, with the keys. A value: a check copies it to try two things.
/// Where the game does what no check has asked about, its functions throw Doubt.
class Trial {
public:
    /// How long a snake that should move is waited for. It may be saying something first.
    static constexpr double patienceMs = 12'000;

    /// What is done so that a second snake does not crash.
    enum class Second { LeftAlone, Steered, Parked };

    struct Move {
        bool hasMoved = false;
        /// To the next cell in the heading that it was given.
        bool isAsAsked = false;
        /// Since the move before.
        double milliseconds = 0;
    };

    /// `run` is about to make its first move. This makes it.
    explicit Trial(const Runner& run);

    /// Some games act on a key only one move later. Their keys are then pressed that much earlier.
    void setKeysLate(bool areLate);
    /// A move may come in the frame after another, too soon for its key.
    void expectRushes() { m_movesWithPast = 1000; }
    void swapPlayers();
    /// Another run of the same game, which is handled as this one is.
    Trial startedAgain(const Runner& run) const;
    void setSecond(Second second);
    void setApple(const Apple& apple) { m_apple = apple; }
    void setFrameMs(double milliseconds) { m_frameMs = milliseconds; }
    /// It is called after each frame.
    void setWatcher(std::function<void(const Runner&)> watcher) { m_watcher = std::move(watcher); }
    /// Does something to the game between two moves.
    void apply(const std::function<void(Runner&)>& action);
    /// Turns the walls into grass: those inside, or all.
    void clearWalls(bool withBorder);

    const Runner& run() const { return *m_run; }
    const std::vector<Cell>& snake(Player player = Player::First) const { return m_run->snake(player); }
    Cell head(Player player = Player::First) const {
        return snake(player).empty() ? Cell() : snake(player).front();
    }
    Heading heading(Player player = Player::First) const { return m_headings[player]; }
    /// The snake before the last move, once its tail had been dropped.
    const std::vector<Cell>& lastSnake() const { return m_lastSnake; }
    double frameMs() const { return m_frameMs; }
    /// Between the last two moves.
    double lastGapMs() const { return m_lastGapMs; }
    /// The last move came so soon that the next may come before its key.
    bool mayMissKeys() const { return m_lastGapMs > 0 && m_lastGapMs < 2.5 * m_frameMs; }
    int length() const { return static_cast<int>(m_lastSnake.size()); }
    bool isForTwo() const { return !snake(Player::Second).empty(); }
    /// The snakes are where they were before the first move, so the game may have started again.
    bool isAsItStarted() const {
        return m_firstSnakes[Player::First] == snake() &&
               m_firstSnakes[Player::Second] == snake(Player::Second);
    }
    Second second() const { return m_second; }
    /// Those that the pupil gave this level, whatever has been cleared.
    Rows ownRows() const;
    /// The pupil's own rows have grass there.
    bool isSurelyOpen(Cell cell) const;
    const Apple& apple() const { return m_apple; }
    std::vector<Cell> apples() const;
    /// Sprites and drawn things that are not on a snake, and the apples.
    std::vector<Cell> things() const;
    /// The pupil has drawn something of their own, which may have rules of its own.
    bool hasOwnThings() const;
    /// It keeps clear of things(), unless told otherwise.
    Room room(Player player = Player::First, bool avoidsThings = true) const;

    /// Each snake that is not parked can go straight on for so many moves.
    bool hasRoomAhead(int moves) const;

    /// Waits for the next move, with these keys pressed.
    Move tick(const std::vector<Key>& keys = {}, double patience = patienceMs);
    /// The same, with the keys for this heading. The second snake goes that way, or sees to itself.
    /// `keys` are pressed in place of the arrow.
    Move go(Heading way, std::optional<Heading> secondWay = {}, double patience = patienceMs,
            std::vector<Key> keys = {});
    /// As go(), but anything else than that move is a Doubt.
    Move step(Heading way);
    /// One safe move.
    Move wander();
    Route routeTo(const Room::Goal& goal, bool needsWayOut = true) const;
    void follow(const Route& route);
    /// The second snake keeps off these cells.
    void reserve(std::vector<Cell> cells) { m_reserved = std::move(cells); }
    /// Whether that move ends the game, or starts it again. If not, the snake has gone on a little.
    bool endsGoing(Heading way, double patience = patienceMs);
    /// Whether that move only holds the snake up until it is steered away. With lives left, that is a Doubt.
    bool onlyStallsGoing(Heading way) const;
    /// That fault, unless the crash has cost one of several lives.
    Finding goesOnAfterCrash(const Trial& before, Fault fault, Cell cell) const;
    /// Lets time pass, and gives the time at which the snake moved, if it did.
    std::optional<double> rest(double milliseconds);

    Finding fails(Fault fault, std::vector<Cell> cells = {}, Heading which = Heading::Right) const {
        return Finding::fails(fault, *m_run, std::move(cells), which);
    }

private:
    /// Copying it copies the run.
    struct OwnRun : std::unique_ptr<Runner> {
        explicit OwnRun(const Runner& run) : unique_ptr(run.copy()) {}
        OwnRun(const OwnRun& other) : OwnRun(*other) {}
        OwnRun(OwnRun&&) = default;
        OwnRun& operator=(OwnRun&&) = default;
    };

    bool keepsPast() const { return m_areKeysLate || m_movesWithPast > 0; }
    std::vector<Cell> drawnThings() const;
    void noteWake();
    /// The value of a counter that has fallen, if any.
    std::optional<double> livesLeftSince(const Trial& before) const;
    void frame();
    /// Goes back, and presses them before the last move: for all of its time, or only in its frame.
    void pressEarlier(const std::vector<Key>& keys);
    std::optional<double> waitForMove(double patience);

    OwnRun m_run;
    PerPlayer<Heading> m_headings;
    PerPlayer<std::vector<Cell>> m_firstSnakes;
    std::vector<Cell> m_lastSnake;
    double m_lastMoveMs = 0;
    double m_lastGapMs = 0;
    double m_frameMs = usualFrameMs;
    std::function<void(const Runner&)> m_watcher;
    Apple m_apple;
    Rows m_ownRows;
    Rows m_clearedRows;
    /// In a game with no rows, where something was drawn from the start.
    std::vector<Cell> m_scenery;
    /// What the snake leaves behind it, such as grass that is painted over its tail.
    std::vector<Look> m_wakeLooks;
    std::vector<Look> m_looksLeftOnce;

    Second m_second = Second::LeftAlone;
    std::vector<Cell> m_parked;
    std::vector<Cell> m_reserved;

    bool m_areKeysLate = false;
    /// For late keys: the run one move ago, and what has been done since. It is kept for so many more moves.
    int m_movesWithPast = 2;
    std::shared_ptr<const Runner> m_past;
    std::vector<std::function<void(Runner&)>> m_sincePast;
    std::size_t m_lastFrameAction = 0;
};

inline bool includes(const std::vector<Cell>& cells, Cell cell) {
    return std::ranges::find(cells, cell) != cells.end();
}

/// So many cells straight on.
std::vector<Cell> cellsAhead(Cell cell, Heading heading, int count);

} // namespace garden::marking
