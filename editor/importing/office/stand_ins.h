#pragma once

#include "editor/base/archive.h"

/// Files that pupils hand in for their work, but that do not hold it in a form that can be read. Each gets
/// one message that says what to hand in instead.
namespace garden {

/// Throws FileError for a .url, .webloc or .gdoc file, or for a bare web address.
void refuseLink(const QString& text);

/// Whether it is from Apple's Pages, Numbers or Keynote.
bool isAppleDocument(const Archive& archive);
FileError appleDocumentError();

} // namespace garden
