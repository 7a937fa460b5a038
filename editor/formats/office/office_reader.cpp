#include "editor/formats/office/office_reader.h"

#include "editor/formats/office/office_parts.h"
#include "editor/formats/text/text_reader.h"
#include "editor/messages/text.h"

namespace garden {
namespace {

constexpr const char* wordBody = "word/document.xml";
constexpr const char* excelWorkbook = "xl/workbook.xml";
constexpr const char* openDocumentBody = "content.xml";

} // namespace

QByteArray officePart(Archive& archive, const QString& name) {
    const qsizetype index = archive.names().indexOf(name);
    if (index < 0)
        throw FileError(Text::tr("The document is damaged: its part \"%1\" is missing.").arg(name.left(80)));
    return archive.read(index);
}

bool isOfficeFile(const Archive& archive) {
    const QStringList& names = archive.names();
    return names.contains(wordBody) || names.contains(excelWorkbook) ||
           (names.contains(openDocumentBody) && names.contains("mimetype"));
}

bool isOfficePackage(const Archive& archive) {
    return archive.names().contains("[Content_Types].xml") && archive.names().contains("_rels/.rels");
}

ReadResult readOfficeFile(Archive& archive, const QString& name, const ReadOptions& options) {
    SpelledDocument document(!options.walls.isEmpty());
    if (archive.names().contains(excelWorkbook))
        spellWorkbook(archive, officePart(archive, excelWorkbook), document);
    else if (archive.names().contains(wordBody))
        spellWordBody(officePart(archive, wordBody), document);
    else
        spellOpenDocument(officePart(archive, openDocumentBody), document);

    const QString text = document.takeText();
    if (QStringView(text).trimmed().isEmpty())
        throw FileError(Text::tr(
            "There is no level in this document: it has no letters. Colours and pictures are not read."));
    ReadResult result = readSpelledText(text, name, options);
    if (document.hasMergedCells())
        result.notes << Note{
            Text::tr("Some cells are merged. A merged cell's letter counts only for its first cell.")};
    return result;
}

} // namespace garden
