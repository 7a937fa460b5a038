#include "editor/scratch/costumes.h"

#include "editor/render/art.h"
#include "editor/render/board_painter.h"
#include "editor/render/svg_picture.h"

#include <QPainter>

namespace garden::scratch {
namespace {

constexpr int costumePixels = 60;

Costume cellCostume(const QString& name, const QImage& image) {
    return {name, "png", pngBytes(image), {costumePixels / 2, costumePixels / 2}};
}

Costume pieceCostume(const QString& name, const Piece& piece) {
    return cellCostume(name, pieceImage(piece, costumePixels, {}, costumeTheme()));
}

Costume groundCostume(const QString& name, const Ground& ground) {
    return cellCostume(name, BoardPainter(costumePixels, costumeTheme()).cellImage({ground}, {}));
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

QList<Costume> partCostumes(Player player, const QString& prefix) {
    using Kind = Piece::Kind;
    const auto part = [&](const char* name, Piece piece) {
        piece.player = player;
        return pieceCostume(prefix + name, piece);
    };
    return {
        part("head", {Kind::Head}),
        part("lone head", {Kind::LoneHead}),
        part("dazed head", {.kind = Kind::Head, .dazed = true}),
        part("dazed lone head", {.kind = Kind::LoneHead, .dazed = true}),
        part("body 0", {Kind::Body}),
        part("body 90", {.kind = Kind::Body, .out = Heading::Down}),
        part("body 270", {.kind = Kind::Body, .out = Heading::Up}),
        part("tail", {Kind::Tail}),
    };
}

} // namespace

const Theme& costumeTheme() {
    return Theme::of(Look::Light);
}

QList<Costume> snakeCostumes() {
    return partCostumes(Player::First, {}) + checkeredCostumes(Tile::Grass) +
           checkeredCostumes(Tile::Gravel) + QList{cellCostume("kerb", kerbImage(costumePixels))};
}

QList<Costume> secondSnakeCostumes() {
    return partCostumes(Player::Second, "orange ");
}

Costume faceCostume(Player player) {
    return pieceCostume("face", {.kind = Piece::Kind::LoneHead, .in = Heading::Down, .player = player});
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

QList<Costume> faintFoodCostumes() {
    const auto faint = [](const QString& name, const Piece& food) {
        const QImage solid = pieceImage(food, costumePixels, {}, costumeTheme());
        QImage image = solid;
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setOpacity(art::laterAppleOpacity);
        painter.drawImage(0, 0, solid);
        painter.end();
        return cellCostume(name, image);
    };
    return {faint("faint apple", {Piece::Kind::Apple}), faint("faint mouse", {Piece::Kind::Mouse})};
}

QList<Costume> numberCostumes() {
    const QRect square(0, 0, costumePixels, costumePixels);
    QList<Costume> costumes;
    for (const bool isLater : {false, true}) {
        for (std::uint8_t number = 1; number <= limits::placedApples; ++number) {
            // As paths they stay sharp on a full screen, which the pen's stamps do not.
            const QByteArray svg = svgPicture(square.size(), [&](QPainter& painter) {
                paintAppleNumber(painter, square, {number, isLater});
            });
            costumes << Costume{(isLater ? "later " : "next ") + QString::number(number),
                                "svg",
                                svg,
                                {costumePixels / 2, costumePixels / 2}};
        }
    }
    return costumes;
}

QList<Costume> backdrops() {
    const QString svg =
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="480" height="360" viewBox="0 0 480 360">)"
        R"(<rect width="480" height="360" fill="%1"/></svg>)";
    return {{"garden", "svg", svg.arg(costumeTheme().window.name()).toUtf8(), {240, 180}}};
}

} // namespace garden::scratch
