#pragma once

#include "editor/formats/contracts/reading.h"

namespace garden {

/// Reads the project.json of an .sb3. Our own export gives its whole pack. Any other project gives the
/// levels in its stacks of `add` blocks and its saved lists, each once. Throws FileError.
ReadResult readScratchProject(const QByteArray& projectJson, const QString& fileName,
                              const ReadOptions& options = {});

} // namespace garden
