#pragma once

#include "editor/base/archive.h"
#include "editor/packs/reading.h"

/// Picks the reader for one file, going by content. Folders and zips of files are piles: see pile.h.
/// The readers throw FileError, which is a NeedsDecision where the import preview could help.
namespace garden {

/// `fileName` names a level that has no name.
ReadResult readLevels(const QByteArray& bytes, const QString& fileName, const ReadOptions& options = {},
                      const ArchiveNest& nest = {});

/// Reads a draft's text again, after a person has corrected it or chosen options. A NeedsDecision holds
/// the draft of the new text.
ReadResult readDraft(const Draft& draft, const QString& text, const ReadOptions& options);

/// Whether the archive is one file to its owner, as a Word file or a Scratch project is.
bool isDocument(const Archive& archive);

/// For file dialogs: "*.snakepack" and so on.
QStringList readableFilePatterns();

} // namespace garden
