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

Costume pieceCostume(const QString& name, const Piece& piece, const Artwork& artwork) {
    return cellCostume(name, pieceImage(piece, costumePixels, artwork, costumeTheme()));
}

Costume groundCostume(const QString& name, const Ground& ground, const Artwork& artwork) {
    return cellCostume(name, BoardPainter(costumePixels, costumeTheme()).cellImage({ground}, artwork));
}

QList<Costume> checkeredCostumes(Tile tile, const Artwork& artwork) {
    const QChar letter(letterOf(tile));
    return {groundCostume(QString("light ") + letter, {tile, true}, artwork),
            groundCostume(QString("dark ") + letter, {tile, false}, artwork)};
}

QList<Costume> inEachScenery(const Pack& pack, const std::function<QList<Costume>(const Artwork&)>& draw) {
    const std::vector<const Scenery*> sceneries = sceneriesOf(pack);
    const QList<Costume> plain = draw({sceneries.front(), pack.pictures});
    QList<Costume> costumes = plain;
    for (const Scenery* scenery : std::span(sceneries).subspan(1)) {
        QList<Costume> others = draw({scenery, pack.pictures});
        for (qsizetype index = 0; index < others.size(); ++index) {
            others[index].name += QString(' ') + scenery->word;
            if (others[index].bytes != plain[index].bytes)
                costumes << others[index];
        }
    }
    return costumes;
}

/// `sides` has a bit for each heading in which the hedge goes on.
Costume hedgeCostume(unsigned sides, const Artwork& artwork) {
    QString name = "hedge";
    unsigned joins = 0b10101010;
    for (const Heading heading : allHeadings) {
        if ((sides >> static_cast<int>(heading) & 1U) != 0) {
            name += QString(' ') + letterOf(heading);
            joins |= 1U << (2 * static_cast<int>(heading));
        }
    }
    return groundCostume(name, {Tile::Wall, true, static_cast<std::uint8_t>(joins)}, artwork);
}

/// The sprite turns with the snake, so an own head is turned back by as much. Its name ends in the direction.
QList<Costume> uprightHeadCostumes(const QString& name, Piece head, const Artwork& artwork) {
    QList<Costume> costumes;
    for (const auto& [heading, direction] :
         {std::pair(Heading::Down, 180), {Heading::Left, -90}, {Heading::Up, 0}}) {
        head.in = heading;
        costumes << cellCostume(name + ' ' + QString::number(direction),
                                pieceImage(head, costumePixels, artwork, costumeTheme())
                                    .transformed(QTransform().rotate(90 - direction)));
    }
    return costumes;
}

QList<Costume> partCostumes(Player player, const QString& prefix, const Artwork& artwork) {
    using Kind = Piece::Kind;
    const QList<std::pair<QString, Piece>> parts{
        {"head", {Kind::Head}},
        {"lone head", {Kind::LoneHead}},
        {"dazed head", {.kind = Kind::Head, .dazed = true}},
        {"dazed lone head", {.kind = Kind::LoneHead, .dazed = true}},
        {"body 0", {Kind::Body}},
        {"body 90", {.kind = Kind::Body, .out = Heading::Down}},
        {"body 270", {.kind = Kind::Body, .out = Heading::Up}},
        {"tail", {Kind::Tail}},
    };
    QList<Costume> costumes;
    for (auto [name, piece] : parts) {
        piece.player = player;
        costumes << pieceCostume(prefix + name, piece, artwork);
        if (piece.isHead() && artwork.hasOwnHead(player))
            costumes << uprightHeadCostumes(prefix + name, piece, artwork);
    }
    return costumes;
}

Costume faintCostume(const QString& name, const Piece& food, const Artwork& artwork) {
    const QImage solid = pieceImage(food, costumePixels, artwork, costumeTheme());
    QImage image = solid;
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setOpacity(art::laterAppleOpacity);
    painter.drawImage(0, 0, solid);
    painter.end();
    return cellCostume(name, image);
}

Costume speakerCostume(bool isOn) {
    const QString svg =
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="26" height="26" viewBox="0 0 26 26">)"
        R"(<rect x="1" y="1" width="24" height="24" rx="7" fill="%1" stroke="%2" stroke-width="1.5"/>)"
        R"(<path d="M5 10.5H8L12.5 6.5V19.5L8 15.5H5Z" fill="%2"/>)"
        R"(<path d="%3" fill="none" stroke="%2" stroke-width="1.7" stroke-linecap="round"/></svg>)";
    const Theme& theme = costumeTheme();
    const QString wavesOrCross =
        isOn ? "M15 10.5Q17 13 15 15.5M18 8Q22 13 18 18" : "M15.5 10.5L20.5 15.5M20.5 10.5L15.5 15.5";
    return {
        isOn ? "on" : "off",
        "svg",
        svg.arg(theme.panel.name(), (isOn ? theme.accent : theme.mutedText).name(), wavesOrCross).toUtf8(),
        {13, 13}};
}

} // namespace

const Theme& costumeTheme() {
    return Theme::of(Look::Light);
}

QList<Costume> snakeCostumes(const Pack& pack) {
    const QList<Costume> ground = inEachScenery(pack, [](const Artwork& artwork) {
        return checkeredCostumes(Tile::Grass, artwork) + checkeredCostumes(Tile::Gravel, artwork);
    });
    return partCostumes(Player::First, {}, Artwork::ofPieces(pack)) + ground +
           QList{cellCostume("kerb", kerbImage(costumePixels))};
}

QList<Costume> secondSnakeCostumes() {
    return partCostumes(Player::Second, "orange ", {});
}

Costume faceCostume(Player player, const Pack& pack) {
    return pieceCostume("face", {.kind = Piece::Kind::LoneHead, .in = Heading::Down, .player = player},
                        Artwork::ofPieces(pack));
}

QList<Costume> wallCostumes(const Pack& pack) {
    return inEachScenery(pack, [](const Artwork& artwork) {
        // An own picture does not grow into its neighbours, and the checkerboard may show through it.
        const bool hasHedges = artwork.pictures.wall.empty();
        QList<Costume> costumes;
        for (unsigned sides = 0; hasHedges && sides < 16; ++sides)
            costumes << hedgeCostume(sides, artwork);
        for (const Tile tile : allTiles) {
            if (tile != Tile::Wall || !hasHedges)
                costumes << checkeredCostumes(tile, artwork);
        }
        return costumes;
    });
}

QList<Costume> foodCostumes(const Pack& pack) {
    return inEachScenery(pack, [](const Artwork& artwork) {
        return QList{pieceCostume("apple", {Piece::Kind::Apple}, artwork),
                     pieceCostume("mouse", {Piece::Kind::Mouse}, artwork)};
    });
}

QList<Costume> faintFoodCostumes(const Pack& pack) {
    return inEachScenery(pack, [](const Artwork& artwork) {
        return QList{faintCostume("faint apple", {Piece::Kind::Apple}, artwork),
                     faintCostume("faint mouse", {Piece::Kind::Mouse}, artwork)};
    });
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

QList<Costume> speakerCostumes(bool startsOn) {
    return {speakerCostume(startsOn), speakerCostume(!startsOn)};
}

QList<Costume> backdrops() {
    const QString svg =
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="480" height="360" viewBox="0 0 480 360">)"
        R"(<rect width="480" height="360" fill="%1"/></svg>)";
    return {{"plain", "svg", svg.arg(costumeTheme().window.name()).toUtf8(), {240, 180}}};
}

} // namespace garden::scratch
