#pragma once

#include "editor/formats/office/spelled_document.h"
#include "editor/io/archive.h"

/// The XML inside office files. Each function throws FileError.
namespace garden {

QByteArray officePart(Archive& archive, const QString& name);

void spellWordBody(const QByteArray& xml, SpelledDocument& document);
void spellWorkbook(Archive& archive, const QByteArray& workbook, SpelledDocument& document);
/// The content of an .odt or an .ods.
void spellOpenDocument(const QByteArray& xml, SpelledDocument& document);

} // namespace garden
