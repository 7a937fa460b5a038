#pragma once

#include "core/doctor/budget.h"
#include "editor/kit/questions.h"

namespace garden::kit {

/// Six meetings of two snakes in this level's garden, of varied kinds. The engine says how each one ends.
Question whoCrashed(const Level& forTwo, Chance& chance);

} // namespace garden::kit
