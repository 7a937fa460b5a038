#pragma once

#include "editor/render/picture_files.h"
#include "editor/render/scene.h"
#include "editor/render/theme.h"

#include <QHash>
#include <QImage>

#include <array>
#include <functional>
#include <map>

class QPainter;

namespace garden {

/// Scales and clips the painter for one of the pictures in art.h.
void inUnitSquare(QPainter& painter, const QRectF& square, const std::function<void()>& draw);

/// As paths, for a painter that keeps them.
void paintCell(QPainter& painter, const QRectF& square, const CellPicture& picture, const Artwork& artwork,
               const Theme& theme);
void paintPiece(QPainter& painter, const QRectF& square, const Piece& piece, const Artwork& artwork,
                const Theme& theme);
void paintAppleNumber(QPainter& painter, const QRectF& square, const PlacedApple& apple);

/// A piece alone on a clear background: for icons and the sprites of exported games.
QImage pieceImage(const Piece& piece, int size, const Artwork& artwork, const Theme& theme);
/// The same for a deadly edge on the right.
QImage kerbImage(int size);
QImage portalImage(Tile portal, int size, const Scenery& scenery, const Theme& theme);
QImage ownWallImage(int size, const Artwork& artwork, const Theme& theme);
QImage markImage(Mark mark, int size);

/// The gliding head in two layers, heading right. As paths it would take most of a frame's time.
struct HeadLayers {
    QImage skin;
    QImage face;
    /// The face is a pack's own picture, which does not turn.
    bool isUpright = false;
};

/// The one painter of boards in pixels. It keeps each cell picture that it has drawn, so reuse it.
class BoardPainter {
public:
    BoardPainter(int cellSize, const Theme& theme) : m_cellSize(cellSize), m_theme(&theme) {}

    int cellSize() const { return m_cellSize; }
    const Theme& theme() const { return *m_theme; }

    QImage cellImage(const CellPicture& picture, const Artwork& artwork);
    /// A piece alone on a clear background.
    QImage pieceImage(const Piece& piece, const Artwork& artwork);
    const HeadLayers& headLayers(Player player, bool isLone, const Artwork& artwork);
    /// Draws the cells that touch `area`. The board's top left is at (0, 0).
    void draw(QPainter& painter, const Scene& scene, const QRect& area);
    QImage image(const Scene& scene);

private:
    struct Drawn {
        QHash<quint64, QImage> cells;
        QHash<quint64, QImage> pieces;
        PerPlayer<std::array<HeadLayers, 2>> heads;
    };

    /// A list mixes sceneries, so all are kept. Other own pictures start afresh.
    Drawn& drawnWith(const Artwork& artwork);

    int m_cellSize;
    const Theme* m_theme;
    OwnPictures m_pictures;
    std::map<const Scenery*, Drawn> m_drawn;
};

/// Small pictures of levels, for lists.
class ThumbnailPainter {
public:
    /// Draws the scene as large as fits, in the middle of `box`, and as sharp as the painter's device allows.
    void draw(QPainter& painter, const Scene& scene, const QRect& box, const Theme& theme);

private:
    BoardPainter m_painter{0, Theme::of(Look::Light)};
};

/// A level at 30 pixels a cell, so that 16×12 is a Scratch backdrop. It shows the tiles alone: on a backdrop,
/// a painted snake would never move.
QImage levelPicture(const Level& level, const OwnPictures& pictures);

} // namespace garden
