#pragma once

#include "editor/marking/runner.h"

#include <map>
#include <set>

namespace garden::marking {

// clang-format off
/// In the order of the kit's steps.
enum class Check : std::uint8_t {
    Moves, Steers, Grows, OwnTail, Walls, Apples, Drawing, Beat, SpeedsUp, Wraps, NextLevel, Portals, Pause,
    Paints, TwoSnakes
};
/// As in the reports and the class notes. Never translated.
inline constexpr std::array checkWords{
    "moves", "steers", "grows", "own-tail", "walls", "apples", "drawing", "beat", "speeds-up", "wraps",
    "next-level", "portals", "pause", "paints", "two-snakes"};

/// What was seen to go wrong.
enum class Fault : std::uint8_t {
    Error, NeverMoves, EndsAtOnce, Freezes, StopsSoon, Jumps, FallsApart, DrawnWrong, Flickers,
    WrongTurn, CrashesInTurn, Reverses,
    AppleMissing, NotEaten, NoGrowth, GrowsAlone, NoScore, ScoresAlone, AppleStays,
    CrossesItself, OnlyStalls,
    WallsMissing, WallsMisplaced, ThroughWall, EndsOnGrass,
    AppleOnWall, AppleOnSnake,
    Trail, Gap, RedrawsAll,
    Races, Drifts,
    NoSpeedUp, SlowsDown, NoFloor,
    StopsAtEdge, LostAtEdge,
    SameLevel, EndsAtGoal, LevelBurst, LevelNotDrawn,
    PortalsHidden, NoJump, WrongExit,
    NoPause, NoResume, PauseBurst, PauseWait,
    NoPaint, WrongCell, PaintStays, PaintHidden,
    SecondKey, KeysCross, SnakesMix, PassThrough, NoDraw, WrongWinner
};
// clang-format on

inline constexpr auto allChecks = [] {
    std::array<Check, checkWords.size()> checks{};
    for (std::size_t index = 0; index < checks.size(); ++index)
        checks[index] = static_cast<Check>(index);
    return checks;
}();

inline constexpr int stepCount = 10;

constexpr int stepOf(Check check) {
    return std::array{0, 0, 0, 0, 1, 1, 2, 3, 3, 4, 5, 6, 7, 8, 9}[static_cast<std::size_t>(check)];
}

enum class Result : std::uint8_t { Works, Fails, NotYet, Unsure };
inline constexpr std::array resultWords{"works", "fails", "not-yet", "unsure"};

/// Worth a word, but no fault.
enum class Tip : std::uint8_t { QuickKeys, LeavesGarden, NoPortalLevel };

/// What one check found.
struct Finding {
    Result result = Result::NotYet;
    /// Only if it fails.
    Fault fault = Fault::NeverMoves;
    /// Where, and for a key or an edge, which.
    std::vector<Cell> cells;
    Heading heading = Heading::Right;
    /// The run, at the moment that it goes wrong, or that it turns out to be Doubt::Unrunnable.
    std::shared_ptr<const Runner> run;
    /// The step whose card to look at again. It may be a later one that broke the check.
    int card = 0;
    /// Only if it is unsure.
    Doubt doubt = Doubt::EarlierFault;

    static Finding works() { return {Result::Works}; }
    static Finding unsure(Doubt doubt) { return {.result = Result::Unsure, .doubt = doubt}; }
    static Finding fails(Fault fault, const Runner& run, std::vector<Cell> cells = {},
                         Heading heading = Heading::Right) {
        return {Result::Fails, fault, std::move(cells), heading, run.copy()};
    }
};

/// What the checks found in one game.
struct Marks {
    std::array<Finding, allChecks.size()> findings;
    std::set<Tip> tips;
    /// Some ordinary play, to watch.
    std::shared_ptr<const Runner> sample;
    /// The sprite that is the apple, if one is.
    int appleSprite = -1;

    Finding& operator[](Check check) { return findings[static_cast<std::size_t>(check)]; }
    const Finding& operator[](Check check) const { return findings[static_cast<std::size_t>(check)]; }
};

/// The results that a teacher has put in place of ours.
using Overrules = std::map<Check, Result>;

/// A game's results, as they count.
class Results {
public:
    explicit Results(const Marks& marks, const Overrules& overrules = {});

    Result of(Check check) const { return m_results[static_cast<std::size_t>(check)]; }
    /// It fails if a check fails, and works if all work.
    Result ofStep(int step) const;
    /// Step 9 has one garden, so a game that has reached it needs no next level.
    bool isAsked(Check check) const;
    /// The last step up to which every check works.
    std::optional<int> step() const;
    std::optional<Check> first(Result result) const;
    /// The last check that works before the first fault, or else the first that works after it.
    std::optional<Check> toPraise() const;

private:
    std::array<Result, allChecks.size()> m_results{};
};

} // namespace garden::marking
