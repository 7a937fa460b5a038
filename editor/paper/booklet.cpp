#include "editor/paper/booklet.h"

#include "editor/base/job.h"
#include "editor/base/text.h"
#include "editor/paper/sheet_painter.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QPdfWriter>
#include <QRawFont>
#include <QScopeGuard>
#include <QUuid>

namespace garden {
namespace {

constexpr double sheetUnitsPerMillimetre = 10;
constexpr double sheetUnitsPerInch = 254;
constexpr double sheetFooterRoom = 50;

QSizeF insideMargins(Paper paper) {
    return pageLayout(paper).paintRect().size() * sheetUnitsPerMillimetre;
}

void drawBookletPage(SheetPainter& sheet, const Booklet& booklet, int page) {
    const InLanguage forClass(booklet.language);
    booklet.pages[page].draw(sheet);
    const QSizeF size = insideMargins(booklet.paper);
    const QRectF footer(0, size.height() - 34, size.width(), 34);
    sheet.text(footer.adjusted(0, 0, -520, 0), booklet.title, 24, SheetStyle::Faint);
    sheet.text(footer, booklet.pages[page].caption + " · " + QString::number(page + 1), 24, SheetStyle::Faint,
               Qt::AlignRight);
}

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

QPageLayout pageLayout(Paper paper) {
    return {QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter), QPageLayout::Portrait,
            QMarginsF(14, 13, 14, 11), QPageLayout::Millimeter};
}

QSizeF roomOnPage(Paper paper) {
    return insideMargins(paper) - QSizeF(0, sheetFooterRoom);
}

QList<Note> Booklet::print(QPagedPaintDevice& device, int first, int last, const Progress& progress) const {
    requireFont();
    if (first > last)
        throw FileError(Text::later("There are no pages to print."));
    QPainter painter;
    if (!painter.begin(&device))
        throw FileError(Text::later("The printer did not take the pages. Check that it is switched on."));
    // The printer's own settings may have changed the paper. The pages shrink to fit it.
    const QSizeF size = insideMargins(paper);
    const double scale = std::min({device.logicalDpiX() / sheetUnitsPerInch, device.width() / size.width(),
                                   device.height() / size.height()});
    painter.scale(scale, scale);
    SheetPainter sheet(painter);
    for (int page = first; page <= last; ++page) {
        progress.step(page - first, last - first + 1);
        if (page > first && !device.newPage())
            throw FileError(Text::later("Page %1 could not be made.").arg(page + 1));
        drawBookletPage(sheet, *this, page);
    }
    if (sheet.missingLetters().isEmpty())
        return {};
    constexpr qsizetype mostNamed = 8;
    QList<LaterText> missing;
    for (const QString& letter : sheet.missingLetters())
        missing << verbatim(letter);
    return {Note{Text::later("The pages show boxes for letters that no font on this computer has: %1")
                     .arg(firstFewOf(missing, mostNamed, " "))}};
}

QImage Booklet::preview(int page, int pixelHeight) const {
    const QPageLayout layout = pageLayout(paper);
    const double pixelsPerMillimetre = pixelHeight / layout.fullRect().height();
    QImage image((layout.fullRect().size() * pixelsPerMillimetre).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.translate(layout.paintRect().topLeft() * pixelsPerMillimetre);
    const double scale = pixelsPerMillimetre / sheetUnitsPerMillimetre;
    painter.scale(scale, scale);
    SheetPainter sheet(painter);
    drawBookletPage(sheet, *this, page);
    return image;
}

bool canDrawText() {
    // Qt lists families such as "Sans Serif" even when no font stands behind them.
    return qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr &&
           !QRawFont::fromFont(QFont()).fontTable("cmap").isEmpty();
}

void requireFont() {
    if (!canDrawText())
        throw FileError(
            Text::later("The pages need a font, and none is installed. Install one, such as DejaVu."));
}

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
