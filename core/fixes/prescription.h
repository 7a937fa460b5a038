#pragma once

#include "core/doctor/doctor.h"
#include "core/fixes/fix.h"

#include <map>

namespace garden {

/// Why a kind of fix leaves a level alone.
struct Dismissal {
    enum class Reason { NotProved, CoversTooMuch, LessGrassThanGoal };

    Fix::Kind kind;
    Reason reason = Reason::NotProved;
    /// Unless NotProved: the cells that it would change, and the free grass that it would leave.
    int cells = 0;
    int freeGrass = 0;

    bool operator==(const Dismissal&) const = default;
};

/// What can be done for a level. It takes longer than the verdict, so it is made apart from it.
struct Prescription {
    /// Each makes the level Fair, keeps two fifths of its grass, and leaves as much free grass as its goal.
    /// The best comes first: one that keeps two starts proved even, then the fewest cells, then doors, walls
    /// and gravel. A fair level has one only if its starts are sudden or uneven.
    std::vector<Fix> cures;
    std::vector<Dismissal> dismissals;
    /// The highest goal that is proved. Where neither that nor a cure is enough alone, it comes with doors.
    std::optional<Fix> lowerGoal;
    /// By a finding's place in the diagnosis. See next_steps.h.
    std::map<std::size_t, std::vector<Fix>> nextSteps;

    /// What Fix All does, or null if it leaves the level alone.
    const Fix* best() const { return cures.empty() ? nullptr : &cures.front(); }
    bool operator==(const Prescription&) const = default;
};

/// Whether the level is not Fair, or has sudden or uneven starts. Any other has an empty prescription.
bool needsCare(const Diagnosis& diagnosis);

/// Tries Doors, Walls, Gravel and a lower goal, or only one of the first three. For a puzzle it moves apples.
/// The same on every machine, and safe on any thread.
Prescription prescribe(const Level& level, const Diagnosis& diagnosis, std::optional<Fix::Kind> only = {},
                       const Cancelled& cancelled = {});

/// A goal with which diagnose() finds the level Fair, and its route.
struct ProvedGoal {
    int goal;
    Route route;

    bool operator==(const ProvedGoal&) const = default;
};

/// The highest that is found below the goal of a level that is Unfair or Unknown. None where the goal is not
/// to blame.
std::optional<ProvedGoal> findProvedGoal(const Level& level, const Cancelled& cancelled = {});

} // namespace garden
