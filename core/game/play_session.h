#pragma once

#include "core/game/game.h"
#include "core/game/tick_schedule.h"
#include "core/model/pack.h"

#include <functional>

namespace garden {

/// A person playing a pack: screens, keys and the clock around Game.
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
        Finished,
    };

    /// Gives the seed of each attempt.
    using SeedSource = std::function<int()>;

    /// Begins on the title screen. No level may be broken.
    PlaySession(Pack pack, SeedSource seeds);

    /// Space or a click: leaves the title, ends a pause, tries again, or plays again.
    void proceed(Time now);
    void steer(Heading key, Time now);
    void pause(Time now);
    void resume(Time now);

    /// None while nothing happens until the player acts.
    std::optional<Time> wakeTime() const;
    void wake(Time now);

    Phase phase() const { return m_phase; }
    bool isPaused() const { return m_schedule.isPaused(); }
    /// False in a pause, and on the screens that wait for Space anyway.
    bool canPause() const;
    const Pack& pack() const { return m_pack; }
    int levelIndex() const { return m_levelIndex; }
    const Game& game() const { return m_game; }
    /// Apples of the levels won, and of this attempt unless it has failed.
    int totalApples() const;

private:
    void loadLevel(int index);
    void startClock(Time now);
    void tick(Time now);
    Time gap() const;

    Pack m_pack;
    SeedSource m_seeds;
    Game m_game;
    TickSchedule m_schedule;
    Phase m_phase = Phase::Title;
    int m_levelIndex = 0;
    int m_bankedApples = 0;
};

} // namespace garden
