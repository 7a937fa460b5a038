#pragma once

#include "editor/base/archive.h"
#include "editor/packs/reading.h"

namespace garden {

// Files that pupils hand in for their work, but that do not hold it in a form that can be read. Each gets
// one message that says what to hand in instead.

/// Throws FileError for a .url, .webloc or .gdoc file, or for a bare web address.
void refuseLink(const QString& text);

/// Whether it is from Apple's Pages, Numbers or Keynote.
bool isAppleDocument(const Archive& archive);
FileError appleDocumentError();

/// Whether the archive is a document, a spreadsheet or a presentation, going by what is in it.
bool isOfficeFile(const Archive& archive);

/// Spells the paragraphs, tables, sheets and slides as text, and reads that. Throws as readLevels() does.
ReadResult readOfficeFile(Archive& archive, const QString& name, const ReadOptions& options);

/// The cells of each of its sheets or tables, row by row. Throws FileError.
QList<QList<QStringList>> tablesOfOfficeFile(Archive& archive);

} // namespace garden
