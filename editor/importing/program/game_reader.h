#pragma once

#include "editor/packs/reading.h"

#include <optional>

namespace garden {

/// The pack in one of our Python or web games, read from its LEVELS list as it stands now. Nothing is run.
/// None if the text is not such a game. Throws FileError if it is one and cannot be read.
std::optional<ReadResult> readExportedGame(const QString& text);

} // namespace garden
