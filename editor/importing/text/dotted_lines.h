#pragma once

#include "editor/importing/text/row_block.h"

namespace garden {

/// After "My name:", a line of 16 dots makes 11 rows look like 12. The grid gets a fault if its first or last
/// rows may be such lines.
FoundGrid withDottedLinesRefused(FoundGrid grid);

} // namespace garden
