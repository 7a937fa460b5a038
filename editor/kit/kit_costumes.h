#pragma once

#include "editor/render/scenery.h"
#include "editor/scratch/costumes.h"

namespace garden::kit {

/// As SVG, under the names that the class's instructions use. The words in them are outlines.
QList<scratch::Costume> kitCostumes(const Artwork& artwork);

} // namespace garden::kit
