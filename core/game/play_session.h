#pragma once

#include "core/game/tick_schedule.h"
#include "core/game/timeline.h"
#include "core/model/pack.h"

#include <functional>

namespace garden {

/// The debugger's settings. The defaults give the game as pupils get it.
struct PlayOptions {
    /// 100 is the level's own speed.
    int speedPercent = 100;
    /// Plays every level as if it had that rule. Two people then each choose a move for every tick.
    bool onlyWhenSteered = false;
    bool pauseBeforeCrash = false;
    Clock clock;

    bool operator==(const PlayOptions&) const = default;
};

/// One or two people playing a pack: screens, keys and the clock around a Game.
/// Every call takes the time. The owner calls wake() at each wakeTime().
class PlaySession {
public:
    enum class Phase {
        Title,
        /// "Level 2!", for a second.
        Banner,
        WaitingForKey,
        Running,
        /// Crashed, and restarting by itself in a second.
        Frozen,
        Crashed,
        /// Rewound or edited to the very tick of a win.
        Won,
        Finished,
        /// A round for two has ended, however it did, and waits on its card.
        RoundOver,
        /// A puzzle is won, and waits on the card with its stars.
        Solved,
    };

    /// Gives the seed of each attempt.
    using SeedSource = std::function<int()>;
    /// Gives the key for the next tick, or none to pause and hand over to the player.
    using Pilot = std::function<std::optional<Heading>(const Game&)>;
    /// Gives the computer's key for one snake of a round with this seed. It must go by its arguments alone,
    /// so that it can stay on through rewinds and edits.
    using Rival = std::function<Heading(const Game& game, Player player, int seed)>;

    /// Begins on the title screen. No level may be broken.
    PlaySession(Pack pack, SeedSource seeds, PlayOptions options = {});

    /// Space or a click: leaves the title, ends a pause, tries again, or plays again.
    void proceed(Time now);
    /// Enter: from the end of a round for two or a solved puzzle, on to the next level.
    void moveOn(Time now);
    /// The arrows are the first player's keys, and W A S D the second's. One person alone has both.
    void steer(Heading key, Time now, Player keys = Player::First);
    /// Backspace where the snake moves only when steered: undoes the last move, even a crash, and plays on.
    void takeBack(Time now);
    void pause(Time now);
    void resume(Time now);

    /// None while nothing happens until the player acts.
    std::optional<Time> wakeTime() const { return m_schedule.wakeTime(); }
    void wake(Time now);

    // Each of these four pauses, and play then resumes with a full gap.
    void seek(int tick, Time now);
    /// Follows the recorded moves while there are any.
    void stepForward(Time now);
    /// The same levels, edited. None may be broken.
    void changePack(Pack pack, Time now);
    /// A new attempt, with the next seed.
    void startOver(Time now);

    void setOptions(PlayOptions options, Time now);
    /// It steers this attempt until the player steers, rewinds or edits.
    void setPilot(Pilot pilot) { m_pilot = std::move(pilot); }
    bool hasPilot() const { return m_pilot != nullptr; }
    /// Who steers each snake on levels for two: a person, where it is null. The rounds are counted afresh.
    void setRivals(PerPlayer<Rival> rivals, Time now);
    /// Counts on from these.
    void setRoundsWon(PerPlayer<int> rounds) { m_bankedRounds = rounds; }
    /// Starts again, as each later attempt will, from the staged position. A staged game lets the class look
    /// first: it waits a second for a pilot, or else for a key, and never restarts by itself. Its pilot must
    /// go by the tick alone, and stays on through a rewind.
    void stage(Staging staging);

    Phase phase() const { return m_phase; }
    bool isPaused() const { return m_schedule.isPaused(); }
    /// By the level's rule or by the option. A pilot and the computer always go by the clock.
    bool movesOnlyWhenSteered() const;
    /// Whether a move has been steered like that, since the snake last began to wait.
    bool hasSteered() const { return m_hasSteered; }
    bool canTakeBack() const;
    bool isLastLevel() const { return m_levelIndex + 1 == m_pack.levelCount(); }
    /// The players of this level whom the computer does not steer.
    std::vector<Player> people() const;
    /// Those of them whose key the round still waits for.
    std::vector<Player> awaited() const;
    bool canMoveOn() const;
    /// False in a pause, and on the screens that wait for Space anyway.
    bool canPause() const;
    /// Whether the pause came because the next tick would crash.
    bool isPausedBeforeCrash() const { return isPaused() && m_warnedTick == game().tick(); }
    /// Whether the pause came because the pilot had no more to show.
    bool isPausedByPilot() const { return isPaused() && m_pilotHasEnded; }
    const Pack& pack() const { return m_pack; }
    int levelIndex() const { return m_levelIndex; }
    const Timeline& timeline() const { return m_timeline; }
    const Game& game() const { return m_timeline.game(); }
    /// The one to keep in view.
    const Snake& firstSnake() const { return game().snake(Player::First); }
    /// Apples of the levels for one that were won, and of this attempt unless it has failed.
    int totalApples() const;
    /// On all the pack's levels for two, with this round once it is over.
    PerPlayer<int> roundsWon() const;
    /// The same, with this round even if it has been rewound from its end.
    PerPlayer<int> roundsWonOnLeaving() const;
    /// The time between ticks at the chosen speed.
    Time gap() const;
    /// As it stands, also during a pause.
    std::optional<Time> deadline() const { return m_schedule.deadline(); }
    const BeatRecord& beatRecord() const { return m_schedule.record(); }

private:
    void loadLevel(int index);
    void startClock(Time now);
    void waitFullGap(Time now);
    void holdAtThisTick(Time now);
    void enterNextLevel(Time now);
    bool askPilot();
    void askRivals();
    bool warnsOfCrash();
    void tick(Time now);
    void endAttempt(Time now);

    Pack m_pack;
    SeedSource m_seeds;
    PlayOptions m_options;
    Pilot m_pilot;
    PerPlayer<Rival> m_rivals;
    Timeline m_timeline;
    TickSchedule m_schedule;
    Phase m_phase = Phase::Title;
    int m_levelIndex = 0;
    int m_bankedApples = 0;
    PerPlayer<int> m_bankedRounds;
    /// Since the last tick.
    PerPlayer<bool> m_hasPressedKey;
    std::optional<int> m_warnedTick;
    bool m_pilotHasEnded = false;
    bool m_hasSteered = false;
    std::optional<Staging> m_staging;
};

} // namespace garden
