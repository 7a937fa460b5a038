#pragma once

#include "editor/formats/contracts/reading.h"
#include "editor/io/archive.h"

namespace garden {

/// Whether the archive is a .docx, .xlsx, .odt or .ods, going by what is in it.
bool isOfficeFile(const Archive& archive);

/// Whether it is wrapped as office programs wrap their files. That includes slides and drawings.
bool isOfficePackage(const Archive& archive);

/// Spells the paragraphs, tables and sheets as text, and reads that. Throws as readLevels() does.
ReadResult readOfficeFile(Archive& archive, const QString& name, const ReadOptions& options);

} // namespace garden
