#pragma once

#include "editor/interpreter/cue.h"
#include "tests/support/random_levels.h"

#include <QByteArray>

namespace garden {

/// Whether the real VM, with no screen or speakers, has an answer for this block to compare with.
bool hasTrueAnswer(const interpreter::Opcode& opcode);

/// The project.json of a stage and two sprites, whose scripts draw on every block that has a true answer.
QByteArray randomProjectJson(Dice& dice);

/// The green flag, and then so many frames with keys, clicks and answers between them.
std::vector<interpreter::Cue> randomCues(Dice& dice, int frames);

} // namespace garden
