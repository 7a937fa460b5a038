#include "editor/formats/handouts/handouts.h"

#include "editor/formats/handouts/panels.h"
#include "editor/formats/handouts/sheet_painter.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

#include <QGuiApplication>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QRawFont>

#include <set>

namespace garden {
namespace {

constexpr double sheetUnitsPerMillimetre = 10;
constexpr double sheetUnitsPerInch = 254;
constexpr double sheetFooterRoom = 50;
constexpr double roomAroundCut = 40;

} // namespace

Handouts::Handouts(Pack pack, const HandoutOptions& options)
    : m_pack(std::move(pack)), m_paper(options.paper) {
    for (const HandoutPart part : options.parts)
        addPart(part);
}

void Handouts::addPart(HandoutPart part) {
    double used = 1;
    const auto add = [&](int index, double share) {
        if (used + share > 1.01) {
            m_pages.emplace_back();
            used = 0;
        }
        m_pages.back().push_back({part, index, used, share});
        used += share;
    };
    std::set<std::pair<int, int>> blankSizes;
    for (int index = 0; index < m_pack.levelCount(); ++index) {
        const Level& level = *m_pack.levels[index];
        const double share = handoutPanelShare(part, level);
        if (part != HandoutPart::BlankGrids) {
            add(index, share);
        } else if (blankSizes.emplace(level.grid.width(), level.grid.height()).second) {
            // A full page for each size, ready for the copier.
            add(index, share);
            if (share < 1)
                add(index, share);
        }
    }
}

QPageLayout Handouts::pageLayout(Paper paper) {
    return {QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter), QPageLayout::Portrait,
            QMarginsF(14, 13, 14, 11), QPageLayout::Millimeter};
}

void Handouts::drawPage(SheetPainter& sheet, int page, QSizeF size) const {
    const double height = size.height() - sheetFooterRoom + roomAroundCut;
    for (const Panel& panel : m_pages[page]) {
        QRectF box(0, panel.top * height, size.width(), panel.height * height - roomAroundCut);
        if (panel.top > 0) {
            sheet.line(box.topLeft() - QPointF(0, 18), box.topRight() - QPointF(0, 18), Qt::DashLine);
            box.setTop(box.top() + 14);
        }
        drawHandoutPanel(sheet, box, panel.part, *m_pack.levels[panel.levelIndex], panel.levelIndex);
    }
    const QRectF footer(0, size.height() - 34, size.width(), 34);
    sheet.text(footer.adjusted(0, 0, -520, 0), packTitle(m_pack), 24, SheetPainter::Style::Faint);
    sheet.text(footer, handoutPartTitle(m_pages[page].front().part) + " · " + QString::number(page + 1), 24,
               SheetPainter::Style::Faint, Qt::AlignRight);
}

QList<Note> Handouts::print(QPagedPaintDevice& device, int first, int last, const Progress& progress) const {
    if (!canDrawHandouts())
        throw FileError(
            Text::tr("The hand-outs need a font, and none is installed. Install one, such as DejaVu."));
    if (first > last)
        throw FileError(Text::tr("There are no pages to print."));
    QPainter painter;
    if (!painter.begin(&device))
        throw FileError(Text::tr("The printer did not take the pages. Check that it is switched on."));
    // The printer's own settings may have changed the paper. The pages shrink to fit it.
    const QSizeF size = pageLayout(m_paper).paintRect().size() * sheetUnitsPerMillimetre;
    const double scale = std::min({device.logicalDpiX() / sheetUnitsPerInch, device.width() / size.width(),
                                   device.height() / size.height()});
    painter.scale(scale, scale);
    SheetPainter sheet(painter);
    for (int page = first; page <= last; ++page) {
        progress.step(page - first, last - first + 1);
        if (page > first && !device.newPage())
            throw FileError(Text::tr("Page %1 could not be made.").arg(page + 1));
        drawPage(sheet, page, size);
    }
    if (sheet.missingLetters().isEmpty())
        return {};
    return {Note{Text::tr("The hand-outs show boxes for letters that no font on this computer has: %1")
                     .arg(sheet.missingLetters().join(' '))}};
}

QImage Handouts::preview(int page, int pixelHeight) const {
    const QPageLayout layout = pageLayout(m_paper);
    const double pixelsPerMillimetre = pixelHeight / layout.fullRect().height();
    QImage image((layout.fullRect().size() * pixelsPerMillimetre).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.translate(layout.paintRect().topLeft() * pixelsPerMillimetre);
    const double scale = pixelsPerMillimetre / sheetUnitsPerMillimetre;
    painter.scale(scale, scale);
    SheetPainter sheet(painter);
    drawPage(sheet, page, layout.paintRect().size() * sheetUnitsPerMillimetre);
    return image;
}

QString handoutPartTitle(HandoutPart part) {
    switch (part) {
    case HandoutPart::Cards: return Text::tr("Level cards");
    case HandoutPart::BlankGrids: return Text::tr("Blank grids");
    case HandoutPart::LettersToPicture: return Text::tr("Letters to picture");
    case HandoutPart::PictureToLetters: return Text::tr("Picture to letters");
    case HandoutPart::AnswerKey: return Text::tr("Answer key");
    }
    return {};
}

bool canDrawHandouts() {
    // Qt lists families such as "Sans Serif" even when no font stands behind them.
    return qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr &&
           !QRawFont::fromFont(QFont()).fontTable("cmap").isEmpty();
}

} // namespace garden
