#pragma once

#include "editor/packs/writing.h"

namespace garden {

/// A Scratch 3 project (.sb3) that plays the whole pack. Throws FileError for a broken level.
Output writeScratchProject(const Pack& pack, const WriteOptions& options);

/// Whether the gap can get shorter than one of Scratch's frames.
bool isTooFastForScratch(const Rules& rules, const Grid& grid);

} // namespace garden
