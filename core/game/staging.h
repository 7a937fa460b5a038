#pragma once

#include "core/model/cell.h"

#include <string>
#include <vector>

namespace garden {

/// A game that is set up to show something: where its first apples land, and the moves made before it shows.
struct Staging {
    std::vector<Cell> apples;
    std::string moves;
};

} // namespace garden
