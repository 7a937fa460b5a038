#include "editor/exporting/sprite_sheet.h"

#include "editor/render/board_painter.h"
#include "editor/render/level_picture.h"

#include <QPainter>

namespace garden {
namespace {

constexpr int webSpriteSize = 64;
constexpr int webSpriteColumns = 12;

struct WebSprite {
    QString name;
    QImage image;
};

/// A hedge fills a corner only between two joined sides.
bool isPossibleHedge(unsigned joins) {
    const unsigned bothSides = (joins << 1U) & (joins >> 1U | joins << 7U);
    return (joins & 0xAAU & ~bothSides) == 0;
}

QList<WebSprite> webSprites(const QList<Player>& players) {
    using Kind = Piece::Kind;
    const Theme& theme = Theme::of(Look::Light);
    BoardPainter painter(webSpriteSize, theme);
    QList<WebSprite> sprites;
    for (const Tile tile : allTiles) {
        for (unsigned joins = 0; joins < (tile == Tile::Wall ? 256U : 1U); ++joins) {
            for (const bool light : {true, false}) {
                if (!isPossibleHedge(joins))
                    continue;
                sprites << WebSprite{
                    QString("%1 %2 %3").arg(letterOf(tile)).arg(light ? "light" : "dark").arg(joins),
                    painter.cellImage({{tile, light, static_cast<std::uint8_t>(joins)}})};
            }
        }
    }
    const auto add = [&](const QString& name, const Piece& piece) {
        sprites << WebSprite{name, pieceImage(piece, webSpriteSize, theme)};
    };
    for (const Player player : players) {
        const auto addPart = [&](const QString& name, Piece piece) {
            piece.player = player;
            add(player == Player::First ? name : "orange " + name, piece);
        };
        addPart("head", {Kind::Head});
        addPart("lone head", {Kind::LoneHead});
        addPart("dazed head", {.kind = Kind::Head, .dazed = true});
        addPart("dazed lone head", {.kind = Kind::LoneHead, .dazed = true});
        addPart("body", {Kind::Body});
        addPart("right turn", {Kind::Body, Heading::Right, Heading::Down});
        addPart("left turn", {Kind::Body, Heading::Right, Heading::Up});
        addPart("tail", {Kind::Tail});
    }
    add("apple", {Kind::Apple});
    add("mouse", {Kind::Mouse});
    sprites << WebSprite{"kerb", kerbImage(webSpriteSize)}
            << WebSprite{"stripes", markImage(Mark::Trap, webSpriteSize)};
    return sprites;
}

QString makeSpriteSheetScript(const QList<Player>& players) {
    const QList<WebSprite> sprites = webSprites(players);
    const int rows = static_cast<int>(sprites.size() + webSpriteColumns - 1) / webSpriteColumns;
    QImage sheet(webSpriteColumns * webSpriteSize, rows * webSpriteSize, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    QStringList names;
    for (const WebSprite& sprite : sprites) {
        const int place = static_cast<int>(names.size());
        painter.drawImage(QPoint(place % webSpriteColumns, place / webSpriteColumns) * webSpriteSize,
                          sprite.image);
        names << '"' + sprite.name + '"';
    }
    painter.end();
    return QString(
               "// All the pictures, side by side in one.\nconst ART = {\n    size: %1,\n    columns: %2,\n"
               "    names: [%3],\n    picture: \"data:image/png;base64,%4\",\n};\n")
        .arg(QString::number(webSpriteSize), QString::number(webSpriteColumns), names.join(", "),
             QString::fromLatin1(pngBytes(sheet).toBase64()));
}

} // namespace

QString spriteSheetScript(const Pack& pack) {
    if (pack.hasLevelForTwo()) {
        static const QString forTwo = makeSpriteSheetScript({Player::First, Player::Second});
        return forTwo;
    }
    static const QString forOne = makeSpriteSheetScript({Player::First});
    return forOne;
}

} // namespace garden
