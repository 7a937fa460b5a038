#pragma once

#include "core/edit/painting.h"
#include "core/game/par.h"
#include "core/model/problems.h"

#include <cmath>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace garden {

/// Fair and Unfair are proved. Unknown means that neither was, within the step budget.
enum class Verdict { Broken, Fair, Unfair, Unknown };
enum class Severity { Error, Warning, Note };

/// A level with goal 0 is judged on this many apples.
inline constexpr int endlessGoal = 20;

/// The proof of Fair, in the letters U, D, L and R: the lead from the start, then the loop for ever.
struct Route {
    std::string lead;
    std::string loop;

    bool operator==(const Route&) const = default;
};

/// The proof of Fair for a puzzle: a win, in the same letters.
struct Solution {
    std::string moves;
    /// No win is shorter.
    bool isShortest = true;

    Par par() const { return {static_cast<int>(moves.size()), isShortest}; }
    bool operator==(const Solution&) const = default;
};

/// A way to play a puzzle, as far as it gets.
struct Attempt {
    /// From the start to the last apple that is eaten.
    std::string moves;
    int eaten = 0;

    bool operator==(const Attempt&) const = default;
};

/// One cause: one dead end, one pocket, one way into a portal.
struct Finding {
    enum class Code {
        Broken,
        /// A puzzle's first apple that no way of playing eats.
        UneatableApple,
        Unreachable,
        DeadEnd,
        TooTight,
        Undecided,
        PortalIntoWall,
        SuddenStart,
        UnevenStarts,
        OneWayEdge,
        LessonPortals,
        LessonApples,
        LessonFormat,
    };

    /// What the snake lacks, where that is the cause behind all the doubtful grass.
    enum class Lack { Nothing, AnyLoop, SafeLoop };

    Code code;
    /// The first is the one to name. All are on the board, except for Broken. Empty for a board whose
    /// size the lesson does not know.
    std::vector<Cell> cells;
    /// Only for Broken.
    Problem::Code problem = Problem::Code::LonePortal;
    /// Only for PortalIntoWall and OneWayEdge: the heading that crashes.
    Heading heading = Heading::Right;
    Lack lack = Lack::Nothing;
    /// On a level for two: the one snake that it is about, or that uneven starts favour.
    std::optional<Player> player;
    /// Only for UnevenStarts: that snake's share of the simulated wins.
    int percent = 0;

    Severity severity() const {
        if (code <= Code::TooTight)
            return Severity::Error;
        return isLessonNote() ? Severity::Note : Severity::Warning;
    }
    bool isLessonNote() const { return code >= Code::LessonPortals; }
    /// Grass on which an apple is proved to lose the game.
    bool isTrap() const { return code >= Code::Unreachable && code <= Code::TooTight; }
    /// Grass that keeps the level from being proved fair.
    bool isDoubt() const { return isTrap() || code == Code::Undecided; }
    bool operator==(const Finding&) const = default;
};

/// How even the two starts of a level are.
struct Balance {
    /// The flip that proves them even. With none, the share is an estimate.
    std::optional<Mirror> proof;
    double firstWins = 0.5;

    int firstPercent() const { return static_cast<int>(std::lround(100 * firstWins)); }
    bool isLopsided() const { return std::abs(firstWins - 0.5) > 0.101; }
    bool operator==(const Balance&) const = default;
};

/// On a level for two, the verdict and the difficulty are the worse of those that the snakes get alone.
struct Diagnosis {
    Verdict verdict = Verdict::Unknown;
    /// Errors, then warnings, then notes.
    std::vector<Finding> findings;
    /// Only for Fair. A puzzle has a solution in place of a route.
    std::optional<Route> route;
    std::optional<Route> secondRoute;
    std::optional<Solution> solution;
    /// How a fair puzzle is lost by always taking the quickest way, if it is. For an unfair one, how far
    /// anyone can get.
    std::optional<Attempt> stranding;
    /// The moves in which that way of playing wins a puzzle, if it does.
    std::optional<int> hastyWin;
    /// Only for a level for two that is not broken.
    std::optional<Balance> balance;
    /// From 1 to 5, an estimate from a simulated beginner; 0 for a broken level or a puzzle.
    int difficulty = 0;
    /// The apples that the beginner eats for each life lost.
    double applesPerLife = 0;
    /// By Grid index: how many of the beginner's games ended with the head there. Empty with no difficulty.
    std::vector<int> crashes;

    std::optional<Par> par() const { return solution ? std::optional(solution->par()) : std::nullopt; }
    bool needsPlanning() const { return solution && stranding; }
    bool has(Finding::Code code) const { return std::ranges::count(findings, code, &Finding::code) > 0; }
    bool operator==(const Diagnosis&) const = default;
};

/// Asked every millisecond or so, on the thread that diagnoses.
using Cancelled = std::function<bool()>;

/// The same on every machine, since budgets count steps. Safe on any thread.
Diagnosis diagnose(const Level& level);
/// None if it was cancelled.
std::optional<Diagnosis> diagnose(const Level& level, const Cancelled& cancelled);

/// The apples that the doctor asks for: the goal, or endlessGoal.
inline int judgedGoal(const Level& level) {
    return level.goal() == 0 ? endlessGoal : level.goal();
}

/// The longest that the first snake gets before its last apple. In play it never covers every open cell.
int longestSnake(const Level& level);

} // namespace garden
