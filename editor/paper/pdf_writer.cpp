#include "editor/paper/pdf_writer.h"

#include "editor/base/parallel.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QScopeGuard>
#include <QStringEncoder>
#include <QUuid>

namespace garden {
namespace {

constexpr const char* pdfCreator = "Snake Garden";

/// Newer Qts would add metadata with three more dates, and a random name.
void keepMetadataFixed([[maybe_unused]] QPdfWriter& writer) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    writer.setDocumentId(QUuid::createUuidV5({}, writer.title()));
    writer.setDocumentXmpMetadata(R"(<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"/>)");
#endif
}

/// Qt offers no way to leave out the dates, whose length even depends on the time zone. Cutting them out
/// moves every later object, so the table of their places at the end of the file is corrected.
QByteArray pdfWithoutDates(QByteArray pdf) {
    // The title comes first and is UTF-16, so it cannot spell the key.
    const qsizetype date = pdf.indexOf("/CreationDate (");
    const qsizetype pointer = pdf.lastIndexOf("startxref\n") + 10;
    const qsizetype pointerSize = pdf.indexOf('\n', pointer) - pointer;
    const qsizetype table = pdf.mid(pointer, pointerSize).trimmed().toLongLong();
    if (date < 0 || table <= date || pdf.mid(table, 5) != "xref\n")
        return pdf;
    qsizetype cut = pdf.indexOf('\n', date) + 1 - date;
    if (QByteArrayView(pdf).sliced(date + cut).startsWith("/ModDate ("))
        cut = pdf.indexOf('\n', date + cut) + 1 - date;
    constexpr qsizetype entrySize = 20;
    for (qsizetype entry = pdf.indexOf('\n', table + 5) + 1; std::isdigit(pdf.at(entry)) != 0;
         entry += entrySize) {
        if (const qsizetype place = pdf.mid(entry, 10).toLongLong(); place > date)
            pdf.replace(entry, 10, QByteArray::number(place - cut).rightJustified(10, '0'));
    }
    return pdf.replace(pointer, pointerSize, QByteArray::number(table - cut)).remove(date, cut);
}

/// Qt writes the fonts in the order of a hash table. Tables that exist keep their own seeds.
auto fixedHashSeed() {
    const bool seedWasRandom = QHashSeed::globalSeed() != 0;
    QHashSeed::setDeterministicGlobalSeed();
    return qScopeGuard([seedWasRandom] {
        if (seedWasRandom)
            QHashSeed::resetRandomGlobalSeed();
    });
}

} // namespace

Output writePdf(const Booklet& booklet, const Progress& progress) {
    const auto restoreSeed = fixedHashSeed();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout(pageLayout(booklet.paper));
    writer.setTitle(booklet.title.simplified());
    writer.setCreator(pdfCreator);
    keepMetadataFixed(writer);
    const QList<Note> notes = booklet.print(writer, 0, booklet.pageCount() - 1, progress);
    return {.bytes = pdfWithoutDates(buffer.data()), .notes = notes};
}

std::vector<Output> writePdfs(const QList<Booklet>& booklets, const Progress& progress) {
    const auto restoreSeed = fixedHashSeed();
    std::vector<Output> pdfs(booklets.size());
    forEachWithProgress(static_cast<int>(booklets.size()), progress,
                        [&](int index) { pdfs[index] = writePdf(booklets[index], progress.silent()); });
    return pdfs;
}

bool isOurPdf(const QByteArray& bytes) {
    const QByteArray creator = QStringEncoder(QStringConverter::Utf16BE)(QString(pdfCreator));
    return bytes.contains("/Creator (\xFE\xFF" + creator + ')') && !bytes.contains("/CreationDate") &&
           !bytes.contains("/ModDate");
}

} // namespace garden
