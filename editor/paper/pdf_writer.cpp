#include "editor/paper/pdf_writer.h"

#include "editor/base/parallel.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QScopeGuard>
#include <QUuid>

namespace garden {
namespace {

/// Newer Qts would add metadata with three more dates, and a random name.
void keepMetadataFixed([[maybe_unused]] QPdfWriter& writer) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    writer.setDocumentId(QUuid::createUuidV5({}, writer.title()));
    writer.setDocumentXmpMetadata(R"(<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"/>)");
#endif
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
    writer.setCreator("Snake Garden");
    keepMetadataFixed(writer);
    const QList<Note> notes = booklet.print(writer, 0, booklet.pageCount() - 1, progress);
    return {.bytes = buffer.data(), .notes = notes};
}

std::vector<Output> writePdfs(const QList<Booklet>& booklets, const Progress& progress) {
    const auto restoreSeed = fixedHashSeed();
    std::vector<Output> pdfs(booklets.size());
    forEachWithProgress(static_cast<int>(booklets.size()), progress,
                        [&](int index) { pdfs[index] = writePdf(booklets[index], progress.silent()); });
    return pdfs;
}

} // namespace garden
