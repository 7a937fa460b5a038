#include "editor/formats/scratch/costumes.h"

#include "editor/formats/picture/level_picture.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace garden::scratch {
namespace {

constexpr int costumePixels = 60;
/// Later levels share one banner, which keeps a huge pack small.
constexpr int numberedBanners = 99;

const Theme& costumeTheme() {
    return Theme::of(Look::Light);
}

Costume cellCostume(const QString& name, const QImage& image) {
    return {name, "png", pngBytes(image), {costumePixels / 2, costumePixels / 2}};
}

Costume pieceCostume(const QString& name, const Piece& piece) {
    return cellCostume(name, pieceImage(piece, costumePixels, costumeTheme()));
}

Costume groundCostume(const QString& name, const Ground& ground) {
    return cellCostume(name, BoardPainter(costumePixels, costumeTheme()).cellImage({ground}));
}

QList<Costume> checkeredCostumes(Tile tile) {
    const QChar letter(letterOf(tile));
    return {groundCostume(QString("light ") + letter, {tile, true}),
            groundCostume(QString("dark ") + letter, {tile, false})};
}

/// `sides` has a bit for each heading in which the hedge goes on.
Costume hedgeCostume(unsigned sides) {
    QString name = "hedge";
    unsigned joins = 0b10101010;
    for (const Heading heading : allHeadings) {
        if ((sides >> static_cast<int>(heading) & 1U) != 0) {
            name += QString(' ') + letterOf(heading);
            joins |= 1U << (2 * static_cast<int>(heading));
        }
    }
    return groundCostume(name, {Tile::Wall, true, static_cast<std::uint8_t>(joins)});
}

/// Scratch sets the text in its own font, which we cannot measure. This errs on the wide side.
double widthInEms(const QString& text) {
    double ems = 0;
    for (const QChar letter : text) {
        if (letter.unicode() >= 0x1100 || QStringView(u"MWmw@%").contains(letter))
            ems += letter.isSurrogate() ? 0.65 : 1.0;
        else
            ems += letter.isUpper() || letter.unicode() > 0xFF ? 0.72 : 0.57;
    }
    return ems;
}

QString shortenedToEms(QString text, double ems) {
    // XML cannot hold control characters.
    text = text.simplified().removeIf(
        [](QChar letter) { return letter.unicode() < 0x20 || letter.unicode() >= 0xFFFE; });
    if (widthInEms(text) <= ems)
        return text;
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    letters.toEnd();
    while (widthInEms(text.left(letters.position())) > ems - 1)
        letters.toPreviousBoundary();
    return text.left(letters.position()) + "…";
}

Costume cardCostume(const QString& name, const QString& headline, const QString& detail,
                    bool isButton = false) {
    // A face on a badge at the top, from which the card's speech bubbles come.
    static const QString face =
        "data:image/png;base64," +
        QString::fromLatin1(pieceCostume({}, {Piece::Kind::LoneHead, Heading::Down}).bytes.toBase64());
    constexpr double textWidth = 292;
    constexpr double smallestHeadline = 15;
    const Theme& theme = costumeTheme();
    const int height = detail.isEmpty() ? 90 : 120;
    const QString title = shortenedToEms(headline, textWidth / smallestHeadline);
    const int titleSize = static_cast<int>(std::min(26.0, textWidth / std::max(widthInEms(title), 1.0)));
    const auto line = [](const QString& text, int y, int size, const QColor& color) {
        return QString(
                   R"(<text x="160" y="%1" font-family="Sans Serif" font-size="%2" fill="%3" text-anchor="middle">%4</text>)")
            .arg(QString::number(y), QString::number(size), color.name(), text.toHtmlEscaped());
    };
    QString svg =
        QString(
            R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
            R"(width="320" height="%1" viewBox="0 0 320 %1">)"
            R"(<rect x="2" y="22" width="316" height="%2" rx="14" fill="%3" stroke="%4" stroke-width="3"/>)"
            R"(<circle cx="160" cy="21" r="19" fill="%3" stroke="%4" stroke-width="3"/>)"
            R"(<image x="145" y="7" width="30" height="30" xlink:href="%5"/>)")
            .arg(QString::number(height), QString::number(height - 24), theme.panel.name(),
                 theme.hedgeShade.name(), face);
    svg += line(title, 67, titleSize, theme.text);
    if (isButton)
        svg += QString(R"(<rect x="60" y="78" width="200" height="30" rx="15" fill="%1"/>)")
                   .arg(theme.accent.name());
    if (!detail.isEmpty())
        svg += line(detail, 98, 14, isButton ? theme.onAccent : theme.mutedText);
    return {name, "svg", (svg + "</svg>").toUtf8(), {160, height / 2}};
}

} // namespace

QList<Costume> snakeCostumes() {
    using Kind = Piece::Kind;
    return QList<Costume>{
               pieceCostume("head", {Kind::Head}),
               pieceCostume("lone head", {Kind::LoneHead}),
               pieceCostume("dazed head", {.kind = Kind::Head, .dazed = true}),
               pieceCostume("dazed lone head", {.kind = Kind::LoneHead, .dazed = true}),
               pieceCostume("body 0", {Kind::Body}),
               pieceCostume("body 90", {.kind = Kind::Body, .out = Heading::Down}),
               pieceCostume("body 270", {.kind = Kind::Body, .out = Heading::Up}),
               pieceCostume("tail", {Kind::Tail}),
           } +
           checkeredCostumes(Tile::Grass) + checkeredCostumes(Tile::Gravel) +
           QList{cellCostume("kerb", kerbImage(costumePixels))};
}

QList<Costume> wallCostumes() {
    QList<Costume> costumes;
    for (unsigned sides = 0; sides < 16; ++sides)
        costumes << hedgeCostume(sides);
    for (const Tile tile : allTiles) {
        if (tile != Tile::Wall)
            costumes << checkeredCostumes(tile);
    }
    return costumes;
}

QList<Costume> foodCostumes() {
    return {pieceCostume("apple", {Piece::Kind::Apple}), pieceCostume("mouse", {Piece::Kind::Mouse})};
}

QList<Costume> backdrops() {
    const QString svg =
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="480" height="360" viewBox="0 0 480 360">)"
        R"(<rect width="480" height="360" fill="%1"/></svg>)";
    return {{"garden", "svg", svg.arg(costumeTheme().window.name()).toUtf8(), {240, 180}}};
}

QList<Costume> cardCostumes(const Pack& pack) {
    QList<Costume> cards{
        cardCostume("green flag", packTitle(pack), Text::tr("Click the green flag.")),
        cardCostume("title", packTitle(pack), Text::tr("Start (Space)"), true),
        cardCostume("ready", Text::tr("Ready?"), Text::tr("Press an arrow key to set off.")),
        cardCostume("paused", Text::tr("Paused"), Text::tr("P or Space plays on.")),
        cardCostume("finished",
                    pack.levelCount() == 1 ? Text::tr("You won!") : Text::tr("You won every level!"),
                    Text::tr("Play Again (Space)"), true),
    };
    const std::pair<QString, CrashCause> crashes[] = {
        {"wall", CrashCause::Wall}, {"edge", CrashCause::Edge}, {"self", CrashCause::Self}};
    for (const auto& [word, cause] : crashes) {
        cards << cardCostume("crashed " + word, describeCrash(cause), Text::tr("Try Again (Space)"), true)
              << cardCostume("frozen " + word, describeCrash(cause), Text::tr("Starting again…"));
    }
    cards << cardCostume("banner", Text::tr("Next level!"), {});
    for (int number = 2; number <= std::min(pack.levelCount(), numberedBanners); ++number)
        cards << cardCostume("level " + QString::number(number), Text::tr("Level %1!").arg(number), {});
    return cards;
}

} // namespace garden::scratch
