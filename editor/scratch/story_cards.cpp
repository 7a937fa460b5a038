#include "editor/scratch/story_cards.h"

#include "editor/base/text.h"
#include "editor/scratch/card_text.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace garden::scratch {
namespace {

// card-place.txt knows the size of a page, and card.txt the places of its buttons.
constexpr QSize pageSize(472, 160);
constexpr int buttonsMiddle = 137;
/// A tenth less than there is room for, since widths are guessed.
constexpr double guessedLineWidth = 400;

struct Lettering {
    int size;
    int lineHeight;
    int linesOnPage;
};

constexpr Lettering largeLettering{19, 26, 4};
constexpr Lettering usualLettering{15, 18, 6};

struct Pages {
    Lettering lettering;
    QList<QStringList> lines;
};

/// Closer than the guess for a headline, or a third of each line would stay empty.
double widthOnPage(QChar letter) {
    return QStringView(u" iljtf.,:;!'").contains(letter) ? 0.36 : widthInEms({&letter, 1});
}

/// The length of the longest start that is no wider. A line ends between words if it can, and else between
/// letters.
qsizetype lengthOfFirstLine(const QString& paragraph, double ems) {
    qsizetype fitting = 0;
    for (; fitting < paragraph.size() && widthOnPage(paragraph[fitting]) <= ems; ++fitting)
        ems -= widthOnPage(paragraph[fitting]);
    while (fitting < paragraph.size() && paragraph[fitting] == ' ')
        ++fitting;
    for (const auto kind : {QTextBoundaryFinder::Line, QTextBoundaryFinder::Grapheme}) {
        QTextBoundaryFinder ends(kind, paragraph);
        ends.setPosition(fitting);
        if (ends.isAtBoundary() || ends.toPreviousBoundary() > 0)
            return ends.position();
    }
    return fitting < paragraph.size() && paragraph[fitting].isLowSurrogate() ? fitting - 1 : fitting;
}

/// One empty line stands for any run of them.
QStringList wrappedLines(const std::string& text, double ems) {
    static const QRegularExpression lineBreak(R"(\R)");
    QStringList lines;
    for (const QString& typed : toQString(text).replace('\t', ' ').split(lineBreak)) {
        QString paragraph = withoutControlCharacters(typed).trimmed();
        if (paragraph.isEmpty() && !lines.isEmpty() && !lines.last().isEmpty())
            lines << QString();
        while (!paragraph.isEmpty()) {
            const qsizetype length = lengthOfFirstLine(paragraph, ems);
            lines << paragraph.first(length).trimmed();
            paragraph = paragraph.sliced(length).trimmed();
        }
    }
    return lines;
}

Pages pagesIn(const std::string& text, Lettering lettering) {
    Pages pages{lettering};
    for (const QString& line : wrappedLines(text, guessedLineWidth / lettering.size)) {
        if (!pages.lines.isEmpty() && pages.lines.last().size() < lettering.linesOnPage)
            pages.lines.last() << line;
        else if (!line.isEmpty())
            pages.lines << QStringList{line};
    }
    for (QStringList& page : pages.lines) {
        if (page.last().isEmpty())
            page.removeLast();
    }
    return pages;
}

Pages pagesOf(const std::string& text) {
    const Pages large = pagesIn(text, largeLettering);
    return large.lines.size() <= 1 ? large : pagesIn(text, usualLettering);
}

QString pageText(const Pages& pages, qsizetype index) {
    const auto [size, lineHeight, linesOnPage] = pages.lettering;
    const QStringList& lines = pages.lines[index];
    const qsizetype spareLines = pages.lines.size() == 1 ? linesOnPage - lines.size() : 0;
    qsizetype baseline = 10 + size + spareLines * lineHeight / 2;
    QString svg;
    for (const QString& line : lines) {
        if (!line.isEmpty()) {
            svg +=
                QString(R"(<text x="18" y="%1" font-family="Sans Serif" font-size="%2" fill="%3">%4</text>)")
                    .arg(QString::number(baseline), QString::number(size), costumeTheme().text.name(),
                         line.toHtmlEscaped());
        }
        baseline += lineHeight;
    }
    return svg;
}

QString pageButtons(qsizetype number, qsizetype count) {
    const Theme& theme = costumeTheme();
    QString svg =
        cardButton(Text::tr("Next (Space)"), {386, buttonsMiddle}, 148, theme.accent, theme.onAccent);
    if (number < count)
        svg += cardButton(Text::tr("Skip (Enter)"), {236, buttonsMiddle}, 136, theme.accentWash, theme.text);
    if (number > 1) {
        svg += cardButton({}, {34, buttonsMiddle}, 44, theme.accentWash, theme.text) +
               QString(R"(<path d="M42 %1h-15m6 -6l-6 6l6 6" fill="none" stroke="%2" stroke-width="2" )"
                       R"(stroke-linecap="round" stroke-linejoin="round"/>)")
                   .arg(QString::number(buttonsMiddle), theme.text.name());
    }
    if (count > 1)
        svg += cardText(QString("%1 / %2").arg(number).arg(count), {112, buttonsMiddle + 5}, 14,
                        theme.mutedText);
    return svg;
}

QList<Costume> pageCostumes(const QString& name, const std::string& text, const QColor& frame) {
    const Pages pages = pagesOf(text);
    const QString blank =
        QString(
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %1 %2">)"
            R"(<rect x="2" y="2" width="%3" height="%4" rx="14" fill="%5" stroke="%6" stroke-width="3"/>)")
            .arg(pageSize.width())
            .arg(pageSize.height())
            .arg(pageSize.width() - 4)
            .arg(pageSize.height() - 4)
            .arg(costumeTheme().panel.name(), frame.name());
    QList<Costume> costumes;
    for (qsizetype index = 0; index < pages.lines.size(); ++index) {
        const QString svg =
            blank + pageText(pages, index) + pageButtons(index + 1, pages.lines.size()) + "</svg>";
        costumes << Costume{name + ' ' + QString::number(index + 1),
                            "svg",
                            svg.toUtf8(),
                            {pageSize.width() / 2, pageSize.height() / 2}};
    }
    return costumes;
}

} // namespace

int storyPageCount(const std::string& text) {
    return static_cast<int>(pagesOf(text).lines.size());
}

QList<Costume> storyCostumes(const Pack& pack) {
    const QColor frame = cardFrameColor(pack);
    return pageCostumes("opening", pack.opening, frame) + pageCostumes("ending", pack.ending, frame);
}

} // namespace garden::scratch
