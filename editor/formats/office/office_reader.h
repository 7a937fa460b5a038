#pragma once

#include "editor/formats/io/archive.h"
#include "editor/formats/reading.h"

namespace garden {

/// Whether the archive is a .docx, .xlsx, .odt or .ods, going by what is in it.
bool isOfficeFile(const Archive& archive);

/// Spells the paragraphs, tables and sheets as text, and reads that. Throws as readLevels() does.
ReadResult readOfficeFile(Archive& archive, const QString& name, const ReadOptions& options);

} // namespace garden
