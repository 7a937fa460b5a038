#pragma once

#include "editor/packs/writing.h"

#include <QImage>
#include <QPageLayout>

class QPagedPaintDevice;

namespace garden {

class SheetPainter;

/// Pages for a PDF, a printer or a preview. Drawing them needs a QGuiApplication and a font.
struct Booklet {
    struct Page {
        /// The part that it belongs to, such as "Cards", and the words at its foot.
        QString part;
        QString caption;
        /// Draws within roomOnPage().
        std::function<void(SheetPainter&)> draw;
    };

    QString title;
    Paper paper = Paper::A4;
    QList<Page> pages;
    /// What a teacher should know before printing, if anything.
    QString caveat;
    /// Some words are made only as a page is drawn.
    Language language = currentLanguage();

    int pageCount() const { return static_cast<int>(pages.size()); }
    /// Draws the pages from `first` to `last`, counted from 0. Throws FileError.
    QList<Note> print(QPagedPaintDevice& device, int first, int last, const Progress& progress) const;
    QImage preview(int page, int pixelHeight) const;
};

QPageLayout pageLayout(Paper paper);
/// Inside the margins and above the foot, in tenths of a millimetre.
QSizeF roomOnPage(Paper paper);

/// Whether text can be drawn here. With no font, Qt would leave it out silently.
bool canDrawText();
/// Throws FileError if it cannot.
void requireFont();

/// The same pages give the same file, apart from its date.
Output writePdf(const Booklet& booklet, const Progress& progress);
/// The same for many, on every core.
std::vector<Output> writePdfs(const QList<Booklet>& booklets, const Progress& progress);

} // namespace garden
