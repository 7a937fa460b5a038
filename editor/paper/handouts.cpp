#include "editor/paper/handouts.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/paper/panels.h"
#include "editor/paper/pdf_writer.h"
#include "editor/paper/sheet_painter.h"

#include <set>

namespace garden {
namespace {

constexpr double roomAroundCut = 40;

/// One level's card, exercise or answer: a half, a third or all of a page.
struct HandoutPanel {
    SharedLevel level;
    int levelIndex;
    /// Shares of the page's height.
    double top;
    double height;
};

std::vector<std::vector<HandoutPanel>> panelsByPage(const Pack& pack, HandoutPart part) {
    std::vector<std::vector<HandoutPanel>> pages;
    double used = 1;
    const auto add = [&](int index, double share) {
        if (used + share > 1.01) {
            pages.emplace_back();
            used = 0;
        }
        pages.back().push_back({pack.levels[index], index, used, share});
        used += share;
    };
    std::set<std::pair<int, int>> blankSizes;
    for (int index = 0; index < pack.levelCount(); ++index) {
        const Level& level = *pack.levels[index];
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
    return pages;
}

void drawPanels(SheetPainter& sheet, const std::vector<HandoutPanel>& panels, HandoutPart part, QSizeF room) {
    const double height = room.height() + roomAroundCut;
    for (const HandoutPanel& panel : panels) {
        QRectF box(0, panel.top * height, room.width(), panel.height * height - roomAroundCut);
        if (panel.top > 0) {
            sheet.line(box.topLeft() - QPointF(0, 18), box.topRight() - QPointF(0, 18), Qt::DashLine);
            box.setTop(box.top() + 14);
        }
        drawHandoutPanel(sheet, box, part, *panel.level, panel.levelIndex);
    }
}

} // namespace

Booklet handoutPages(const Pack& pack, const WriteOptions& options) {
    Booklet booklet{.title = packTitle(pack), .paper = options.handouts.paper, .language = options.language};
    const QSizeF room = roomOnPage(booklet.paper);
    for (const HandoutPart part : options.handouts.parts) {
        const QString forTeacher = handoutPartTitle(part);
        const InLanguage forClass(options.language);
        for (const std::vector<HandoutPanel>& panels : panelsByPage(pack, part)) {
            booklet.pages << Booklet::Page{forTeacher, handoutPartTitle(part), [=](SheetPainter& sheet) {
                                               drawPanels(sheet, panels, part, room);
                                           }};
        }
    }
    return booklet;
}

Output writeHandoutsPdf(const Pack& pack, const WriteOptions& options) {
    return writePdf(handoutPages(pack, options), options.progress);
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

} // namespace garden
