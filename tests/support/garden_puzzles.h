#pragma once

#include "core/doctor/doctor.h"
#include "tests/support/gardens.h"
#include "tests/support/random_levels.h"

namespace garden {

/// The walled garden with these apples. The usual ones are won by three moves right and two down.
inline Level gardenPuzzle(std::vector<Cell> apples = {{8, 6}, {8, 8}}, const std::vector<Cell>& walls = {}) {
    return {.grid = gardenWith(walls),
            .rules = {.turning = Turning::OnlyWhenSteered},
            .apples = std::move(apples)};
}

/// Its second apple is walled in.
inline Level gardenPuzzleWithNoWin() {
    return gardenPuzzle({{8, 6}, {2, 2}}, {{3, 2}, {2, 3}});
}

inline Level smallPuzzleThatNeedsPlanning() {
    Dice dice(1);
    while (true) {
        Level puzzle = randomPuzzle(dice, 7, 6, 4);
        puzzle.rules.turning = Turning::OnlyWhenSteered;
        if (diagnose(puzzle).needsPlanning())
            return puzzle;
    }
}

} // namespace garden
