#pragma once

#include "tests/support/random_levels.h"

#include <QString>

namespace garden {

/// For one or two or a puzzle, perhaps broken, with a name, an author and a hint in several scripts.
Level randomLevelWithWords(Dice& dice);

/// With one to three letters lost, doubled, swapped or changed.
QString withSlips(Dice& dice, QString code);

/// Its length and its checksum are right, and its keys hold anything.
QString randomCodeOfNonsense(Dice& dice);

} // namespace garden
