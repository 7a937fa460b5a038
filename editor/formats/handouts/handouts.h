#pragma once

#include "editor/formats/contracts/writing.h"

#include <QImage>
#include <QPageLayout>

class QPagedPaintDevice;

namespace garden {

class SheetPainter;

/// A pack's hand-outs, laid out in pages. Drawing them needs a QGuiApplication and a font.
class Handouts {
public:
    /// One level's card, exercise or answer: a half, a third or all of a page.
    struct Panel {
        HandoutPart part;
        int levelIndex;
        /// Shares of the page's height.
        double top;
        double height;
    };

    Handouts(Pack pack, const HandoutOptions& options);

    int pageCount() const { return static_cast<int>(m_pages.size()); }
    /// Draws the pages from `first` to `last`, counted from 0, on a PDF or a printer. Throws FileError.
    QList<Note> print(QPagedPaintDevice& device, int first, int last, const Progress& progress) const;
    QImage preview(int page, int pixelHeight) const;

    /// What print() and preview() lay the pages out for.
    static QPageLayout pageLayout(Paper paper);

private:
    void addPart(HandoutPart part);
    void drawPage(SheetPainter& sheet, int page, QSizeF size) const;

    Pack m_pack;
    Paper m_paper;
    std::vector<std::vector<Panel>> m_pages;
};

/// "Level cards"
QString handoutPartTitle(HandoutPart part);

/// Whether text can be drawn here. With no font, Qt would leave it out silently.
bool canDrawHandouts();

/// The same pack always gives the same bytes: the file has no date.
Output writeHandoutsPdf(const Pack& pack, const WriteOptions& options);
/// It has our name as its creator, and no date, which any program that saved it again would have added.
bool isOurPdf(const QByteArray& bytes);

} // namespace garden
