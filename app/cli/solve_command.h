#pragma once

#include "app/cli/command.h"

namespace garden {

Command solveCommand();

} // namespace garden
