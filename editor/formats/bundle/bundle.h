#pragma once

#include "editor/formats/format.h"
#include "editor/formats/reading.h"

namespace garden {

/// The class bundle: a guide, the pack file, and each level's text and picture.
Output writeBundle(const Pack& pack, const WriteOptions& options);

/// A zip's pack file, or else every level file in it. Throws FileError.
ReadResult readBundle(const QByteArray& bytes, const ReadOptions& options);

} // namespace garden
