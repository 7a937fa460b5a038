#include "editor/scratch/card_text.h"

#include "editor/render/scenery.h"

namespace garden::scratch {
namespace {

double widthOfLetter(QChar letter) {
    constexpr double emojiWidth = 1.3;
    if (letter.isSurrogate())
        return emojiWidth / 2;
    if (letter.category() == QChar::Mark_NonSpacing || letter.category() == QChar::Other_Format)
        return 0;
    if (letter.category() == QChar::Symbol_Other)
        return emojiWidth;
    if (letter.unicode() >= 0x1100 || QStringView(u"MWmw@%&ÆæŒœЖжМШшЩщЫЮю").contains(letter))
        return 1.0;
    return letter.isUpper() || letter.unicode() > 0xFF ? 0.72 : 0.57;
}

} // namespace

double widthInEms(QStringView text) {
    double ems = 0;
    for (const QChar letter : text)
        ems += widthOfLetter(letter);
    return ems;
}

int sizeToFit(const QString& text, int largest, double width) {
    return std::min(largest, static_cast<int>(width / std::max(widthInEms(text), 1.0)));
}

QString withoutControlCharacters(QString text) {
    return text.removeIf(
        [](QChar letter) { return letter.category() == QChar::Other_Control || letter.unicode() >= 0xFFFE; });
}

QString cardText(const QString& text, QPoint middle, int size, const QColor& color) {
    return QString(
               R"(<text x="%1" y="%2" font-family="Sans Serif" font-size="%3" fill="%4" text-anchor="middle">%5</text>)")
        .arg(QString::number(middle.x()), QString::number(middle.y()), QString::number(size), color.name(),
             text.toHtmlEscaped());
}

QString cardButton(const QString& words, QPoint middle, int width, const QColor& fill, const QColor& ink) {
    return QString(R"(<rect x="%1" y="%2" width="%3" height="30" rx="15" fill="%4"/>)")
               .arg(QString::number(middle.x() - width / 2), QString::number(middle.y() - 15),
                    QString::number(width), fill.name()) +
           cardText(words, middle + QPoint(0, 5), sizeToFit(words, 14, width), ink);
}

QColor cardFrameColor(const Pack& pack) {
    return Artwork::of(*pack.levels.front()).scenery->light.wallShade;
}

} // namespace garden::scratch
