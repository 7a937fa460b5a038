#pragma once

#include "editor/packs/reading.h"

namespace garden {

/// Reads the project.json of an .sb3, or the sprite.json of a .sprite3. Our own export gives its whole pack
/// first. Then come the levels in stacks of `add` blocks and in saved lists, each once. Throws FileError.
ReadResult readScratchProject(const QByteArray& projectJson, const QString& fileName,
                              const ReadOptions& options = {});

/// The error for one that has nothing like rows.
LaterText describeProjectWithNoLevel();

} // namespace garden
