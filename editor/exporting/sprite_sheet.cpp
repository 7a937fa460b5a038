#include "editor/exporting/sprite_sheet.h"

#include "editor/render/board_painter.h"

#include <QPainter>

namespace garden {
namespace {

using NamedSprites = QList<std::pair<QString, QImage>>;

/// A wall that stands alone, one in a row, one in a column, a crossing, and one amid walls.
constexpr std::array<std::uint8_t, 5> wallsOfEveryQuarter{0x00, 0x11, 0x44, 0x55, 0xFF};

SpriteSheet sheetOf(const QString& title, const NamedSprites& sprites) {
    const int rows = static_cast<int>(sprites.size() + SpriteSheet::columns - 1) / SpriteSheet::columns;
    QImage image(QSize(SpriteSheet::columns, rows) * SpriteSheet::spriteSize,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QStringList names;
    for (const auto& [name, sprite] : sprites) {
        const int place = static_cast<int>(names.size());
        painter.drawImage(QPoint(place % SpriteSheet::columns, place / SpriteSheet::columns) *
                              SpriteSheet::spriteSize,
                          sprite);
        names << name;
    }
    painter.end();
    return {title, names, pngBytes(image)};
}

QList<std::pair<QString, Piece>> partsOfSnake() {
    using Kind = Piece::Kind;
    return {{"head", {Kind::Head}},
            {"lone head", {Kind::LoneHead}},
            {"dazed head", {.kind = Kind::Head, .dazed = true}},
            {"dazed lone head", {.kind = Kind::LoneHead, .dazed = true}},
            {"body", {Kind::Body}},
            {"right turn", {Kind::Body, Heading::Right, Heading::Down}},
            {"left turn", {Kind::Body, Heading::Right, Heading::Up}},
            {"tail", {Kind::Tail}}};
}

SpriteSheet sharedSheet(BoardPainter& painter, const Pack& pack) {
    const Artwork artwork = Artwork::ofPieces(pack);
    NamedSprites sprites;
    for (auto [name, piece] : partsOfSnake()) {
        if (!piece.isHead() || !artwork.hasOwnHead(Player::First)) {
            sprites.emplaceBack(name, painter.pieceImage(piece, artwork));
            continue;
        }
        for (const Heading heading : allHeadings) {
            piece.in = heading;
            sprites.emplaceBack(name + ' ' + letterOf(heading), painter.pieceImage(piece, artwork));
        }
    }
    if (pack.hasLevelForTwo()) {
        for (auto [name, piece] : partsOfSnake()) {
            piece.player = Player::Second;
            sprites.emplaceBack("orange " + name, painter.pieceImage(piece, artwork));
        }
    }
    sprites.emplaceBack("mouse", painter.pieceImage({Piece::Kind::Mouse}, artwork));
    if (!artwork.pictures.food.empty())
        sprites.emplaceBack("apple", painter.pieceImage({Piece::Kind::Apple}, artwork));
    if (!artwork.pictures.wall.empty())
        sprites.emplaceBack("own wall", ownWallImage(SpriteSheet::spriteSize, artwork, painter.theme()));
    sprites.emplaceBack("kerb", kerbImage(SpriteSheet::spriteSize));
    sprites.emplaceBack("stripes", markImage(Mark::Trap, SpriteSheet::spriteSize));
    return sheetOf("snakes", sprites);
}

SpriteSheet scenerySheet(BoardPainter& painter, const Artwork& artwork) {
    NamedSprites sprites;
    const auto addGround = [&](Tile tile, std::uint8_t joins) {
        for (const bool light : {true, false}) {
            sprites.emplaceBack(
                QString("%1 %2 %3").arg(letterOf(tile)).arg(light ? "light" : "dark").arg(joins),
                painter.cellImage({{tile, light, joins}}, artwork));
        }
    };
    for (const std::uint8_t joins : wallsOfEveryQuarter) {
        if (artwork.pictures.wall.empty())
            addGround(Tile::Wall, joins);
    }
    for (const Tile tile : allTiles) {
        if (isPortal(tile))
            sprites.emplaceBack(QChar(letterOf(tile)), portalImage(tile, SpriteSheet::spriteSize,
                                                                   *artwork.scenery, painter.theme()));
        else if (tile != Tile::Wall)
            addGround(tile, 0);
    }
    if (artwork.pictures.food.empty())
        sprites.emplaceBack("apple", painter.pieceImage({Piece::Kind::Apple}, artwork));
    return sheetOf(artwork.scenery->word, sprites);
}

} // namespace

QList<SpriteSheet> spriteSheets(const Pack& pack) {
    BoardPainter painter(SpriteSheet::spriteSize, Theme::of(Look::Light));
    QList sheets{sharedSheet(painter, pack)};
    for (const Scenery* scenery : sceneriesOf(pack))
        sheets << scenerySheet(painter, {scenery, pack.pictures});
    return sheets;
}

} // namespace garden
