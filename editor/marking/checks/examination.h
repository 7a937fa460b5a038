#pragma once

#include "editor/marking/checks/trial.h"

namespace garden::marking {

/// What the checks of one game have found out so far. Each check is a function of this, in a file of its
/// topic, and check_game.cpp has their order.
struct Examination {
    /// After the first move.
    Trial start;
    Marks marks;

    /// Between the first moves.
    double gapMs = 0;
    /// The snake moves in every frame.
    bool races = false;
    /// An arrow makes it move at once.
    bool turnsAtOnce = false;
    bool canSteer = false;
    bool canSteerSecond = false;
    /// The level went on until enough apples had been eaten to judge `grows`.
    bool hasWatchedMeals = false;
    /// The game goes on if the second snake is put back before each move.
    bool canParkSecond = false;
    /// Counters: the score, and one that ends the level.
    std::optional<int> score;
    std::optional<int> goal;
    double pointsPerApple = 1;
    /// How many apples end the first level, if a few do.
    std::optional<int> applesToGoal;

    using Attempt = std::function<Finding(Trial)>;
    /// Tries in the pupil's garden, and at a Doubt again with its inner walls cleared. Both have a goal that
    /// is out of reach, unless `keepsGoal`.
    Finding inAnyGarden(const Attempt& attempt, bool keepsGoal = false) const;
    /// The same, with the roomier one first.
    Finding inRoomyGarden(const Attempt& attempt, bool keepsGoal = false) const;
    Finding inOwnGarden(const Attempt& attempt) const;

    bool works(Check check) const { return marks[check].result == Result::Works; }
    bool has(Sign sign) const { return start.run().has(sign); }
};

/// Scratch shows a move at most once a frame. With far shorter frames, a small gap can be told from none.
inline constexpr double shortFrameMs = 3;

/// A gap of about one frame.
inline bool isRushed(double milliseconds) {
    return milliseconds < 1.5 * usualFrameMs;
}

// moving.cpp
Finding checkMoves(Examination& exam);
Finding checkSteers(Examination& exam);
Finding checkOwnTail(Examination& exam);

// eating.cpp and landing.cpp
Finding checkGrows(Examination& exam);
Finding checkApples(Examination& exam);

// walls.cpp, edges.cpp and painting.cpp
Finding checkWalls(Examination& exam);
Finding checkWraps(Examination& exam);
/// At that edge of the level in play. Another level may have solid edges.
bool comesBackAtOnce(Trial trial, Heading way);
Finding checkPaints(Examination& exam);

// drawing.cpp
/// A game that still draws everything at each move may fail `moves` here.
Finding checkDrawing(Examination& exam);

// timing.cpp
Finding checkBeat(Examination& exam);
Finding checkSpeedsUp(Examination& exam);
Finding checkPause(Examination& exam);

// next_level.cpp and portals.cpp
Finding checkNextLevel(Examination& exam);
Finding checkPortals(Examination& exam);

// two_snakes.cpp
/// It goes before the checks that have to keep the second snake alive.
Finding checkSecondKeys(Examination& exam);
Finding checkHeadOn(Examination& exam);

} // namespace garden::marking
