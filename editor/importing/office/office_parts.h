#pragma once

#include "editor/base/archive.h"
#include "editor/importing/office/spelled_document.h"

/// The XML inside office files. Each function throws FileError.
namespace garden {

/// A Word file's body, a slide, or the drawing on a sheet. Their paragraphs and tables have the same tags.
void spellParagraphs(const QByteArray& xml, SpelledDocument& document);
/// `part` is the name of the main part.
void spellWorkbook(Archive& archive, const QString& part, SpelledDocument& document);
void spellPresentation(Archive& archive, const QString& part, SpelledDocument& document);
/// The content of an .odt, an .ods or an .odp.
void spellOpenDocument(const QByteArray& xml, SpelledDocument& document);

} // namespace garden
