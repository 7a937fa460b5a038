#pragma once

#include "editor/base/archive.h"
#include "editor/packs/reading.h"

namespace garden {

/// Whether the archive is a document, a spreadsheet or a presentation, going by what is in it.
bool isOfficeFile(const Archive& archive);

/// Spells the paragraphs, tables, sheets and slides as text, and reads that. Throws as readLevels() does.
ReadResult readOfficeFile(Archive& archive, const QString& name, const ReadOptions& options);

} // namespace garden
