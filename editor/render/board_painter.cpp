#include "editor/render/board_painter.h"

#include "editor/render/art.h"

#include <QPainter>

namespace garden {
namespace {

quint64 cacheKey(const CellPicture& picture) {
    const auto pack = [](auto... bytes) {
        quint64 key = 0;
        ((key = key << 8U | static_cast<quint8>(bytes)), ...);
        return key;
    };
    const Ground& ground = picture.ground;
    const Piece& piece = picture.piece;
    const int flags = (ground.light ? 1 : 0) + (piece.dazed ? 2 : 0) +
                      (piece.player == Player::Second ? 4 : 0) + (picture.isTargetOf[Player::First] ? 8 : 0) +
                      (picture.isTargetOf[Player::Second] ? 16 : 0) + (picture.apple.isLater ? 32 : 0) +
                      (picture.apple.food == Food::Mouse ? 64 : 0);
    const int headings = 4 * static_cast<int>(piece.in) + static_cast<int>(piece.out);
    return pack(ground.tile, flags, ground.joins, ground.deadlySides, piece.kind, headings, picture.mark,
                picture.apple.number);
}

QImage clearImage(int size, const std::function<void(QPainter&)>& draw) {
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    inUnitSquare(painter, image.rect(), [&] { draw(painter); });
    return image;
}

} // namespace

void inUnitSquare(QPainter& painter, const QRectF& square, const std::function<void()>& draw) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(square, Qt::IntersectClip);
    painter.translate(square.topLeft());
    painter.scale(square.width(), square.height());
    draw();
    painter.restore();
}

void paintPiece(QPainter& painter, const QRectF& square, const Piece& piece, const Artwork& artwork,
                const Theme& theme) {
    inUnitSquare(painter, square, [&] { art::drawPiece(painter, piece, artwork, theme); });
}

void paintAppleNumber(QPainter& painter, const QRectF& square, const PlacedApple& apple) {
    inUnitSquare(painter, square, [&] { art::drawAppleNumber(painter, apple); });
}

void paintCell(QPainter& painter, const QRectF& square, const CellPicture& picture, const Artwork& artwork,
               const Theme& theme) {
    inUnitSquare(painter, square, [&] { art::drawGround(painter, picture.ground, artwork, theme); });
    if (picture.apple.number > 0) {
        inUnitSquare(painter, square, [&] {
            painter.setOpacity(painter.opacity() * (picture.apple.isLater ? art::laterAppleOpacity : 1));
            art::drawPiece(painter, foodPiece({.food = picture.apple.food}), artwork, theme);
        });
    }
    if (picture.piece.kind != Piece::Kind::None)
        paintPiece(painter, square, picture.piece, artwork, theme);
    if (picture.apple.number > 0)
        paintAppleNumber(painter, square, picture.apple);
    if (picture.isTargetOf != PerPlayer<bool>())
        inUnitSquare(painter, square, [&] { art::drawTarget(painter, picture.isTargetOf, theme); });
    if (picture.mark == Mark::None)
        return;
    inUnitSquare(painter, square, [&] {
        if (picture.mark == Mark::Bump) {
            painter.translate(0.5, 0.5);
            painter.rotate(90 * static_cast<int>(picture.piece.out));
            painter.translate(-0.5, -0.5);
        }
        art::drawMark(painter, picture.mark);
    });
}

QImage pieceImage(const Piece& piece, int size, const Artwork& artwork, const Theme& theme) {
    return clearImage(size, [&](QPainter& painter) { art::drawPiece(painter, piece, artwork, theme); });
}

QImage kerbImage(int size) {
    return clearImage(size, [](QPainter& painter) { art::drawKerb(painter, Heading::Right); });
}

QImage portalImage(Tile portal, int size, const Scenery& scenery, const Theme& theme) {
    return clearImage(size, [&](QPainter& painter) { art::drawPortal(painter, portal, scenery, theme); });
}

QImage ownWallImage(int size, const Artwork& artwork, const Theme& theme) {
    return clearImage(size, [&](QPainter& painter) { art::drawOwnWall(painter, artwork, theme); });
}

QImage markImage(Mark mark, int size) {
    return clearImage(size, [&](QPainter& painter) { art::drawMark(painter, mark); });
}

BoardPainter::Drawn& BoardPainter::drawnWith(const Artwork& artwork) {
    if (artwork.pictures != m_pictures) {
        m_pictures = artwork.pictures;
        m_drawn.clear();
    }
    return m_drawn[artwork.scenery];
}

QImage BoardPainter::cellImage(const CellPicture& picture, const Artwork& artwork) {
    QImage& image = drawnWith(artwork).cells[cacheKey(picture)];
    if (image.isNull()) {
        image = QImage(m_cellSize, m_cellSize, QImage::Format_RGB32);
        image.fill(artwork.scenery->colorsIn(*m_theme).groundLight);
        QPainter painter(&image);
        paintCell(painter, image.rect(), picture, artwork, *m_theme);
    }
    return image;
}

QImage BoardPainter::pieceImage(const Piece& piece, const Artwork& artwork) {
    QImage& image = drawnWith(artwork).pieces[cacheKey({.piece = piece})];
    if (image.isNull())
        image = garden::pieceImage(piece, m_cellSize, artwork, *m_theme);
    return image;
}

const HeadLayers& BoardPainter::headLayers(Player player, bool isLone, const Artwork& artwork) {
    const auto centred = [this](const auto& draw) {
        return clearImage(m_cellSize, [&](QPainter& painter) {
            painter.translate(0.5, 0.5);
            draw(painter);
        });
    };
    HeadLayers& head = drawnWith(artwork).heads[player][isLone ? 1 : 0];
    const Skin& skin = m_theme->skins[player];
    if (head.skin.isNull() && artwork.hasOwnHead(player)) {
        head = {centred([&](QPainter& painter) { art::drawStump(painter, skin); }),
                centred([&](QPainter& painter) {
                    art::drawOwnPicture(painter, artwork.pictures.head, art::ownHeadSide, artwork, *m_theme);
                }),
                true};
    } else if (head.skin.isNull()) {
        head = {centred([&](QPainter& painter) { art::drawLooseHead(painter, isLone, skin); }),
                centred([&](QPainter& painter) { art::drawFace(painter, false, skin); })};
    }
    return head;
}

void BoardPainter::draw(QPainter& painter, const Scene& scene, const QRect& area) {
    const QRect part = area & QRect(0, 0, scene.width() * m_cellSize, scene.height() * m_cellSize);
    if (part.isEmpty())
        return;
    for (int y = part.top() / m_cellSize; y <= part.bottom() / m_cellSize; ++y) {
        for (int x = part.left() / m_cellSize; x <= part.right() / m_cellSize; ++x)
            painter.drawImage(x * m_cellSize, y * m_cellSize,
                              cellImage(scene.at({x + 1, y + 1}), scene.artwork()));
    }
}

QImage BoardPainter::image(const Scene& scene) {
    QImage board(scene.width() * m_cellSize, scene.height() * m_cellSize, QImage::Format_RGB32);
    QPainter painter(&board);
    draw(painter, scene, board.rect());
    return board;
}

void ThumbnailPainter::draw(QPainter& painter, const Scene& scene, const QRect& box, const Theme& theme) {
    const double ratio = painter.device()->devicePixelRatio();
    const QSize pixels = box.size() * ratio;
    const int cellSize =
        std::max(std::min(pixels.width() / scene.width(), pixels.height() / scene.height()), 2);
    if (m_painter.cellSize() != cellSize || &m_painter.theme() != &theme)
        m_painter = BoardPainter(cellSize, theme);
    QImage image = m_painter.image(scene).scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(ratio);
    const QSize spare = (box.size() - image.size() / ratio) / 2;
    painter.drawImage(box.topLeft() + QPoint(spare.width(), spare.height()), image);
}

QImage levelPicture(const Level& level, const OwnPictures& pictures) {
    return BoardPainter(30, Theme::of(Look::Light)).image(Scene::ofTiles(level, pictures));
}

} // namespace garden
