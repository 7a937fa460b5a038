#pragma once

#include "app/cli/command.h"

namespace garden {

Command checkCommand();

} // namespace garden
