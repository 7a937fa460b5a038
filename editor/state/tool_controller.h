#pragma once

#include "editor/state/pack_document.h"
#include "editor/state/strokes.h"

namespace garden {

/// What the palette offers: a tile, or the snake's start.
struct Brush {
    Tile tile = Tile::Wall;
    bool isStart = false;

    bool operator==(const Brush&) const = default;
};

/// In the order of the keys 1 to 5.
inline constexpr std::array<Brush, 5> paletteBrushes{
    {{Tile::Grass}, {Tile::Wall}, {Tile::PortalO}, {Tile::Gravel}, {Tile::Grass, true}}};

/// Turns presses on cells into edits, with the chosen brush. It knows nothing of pixels or widgets.
class ToolController : public QObject {
    Q_OBJECT
public:
    explicit ToolController(PackDocument& document);

    Brush brush() const { return m_brush; }
    void setBrush(Brush brush);

    /// A press off the board does nothing.
    void press(Cell cell, bool erasing);
    void drag(Cell cell);
    void release();
    bool isStroking() const { return m_stroke && m_document.isPreviewing(); }

    void turnStart();

    /// The cell under the pointer or the keyboard's cursor.
    std::optional<Cell> pointedCell() const { return m_pointed; }
    void pointAt(std::optional<Cell> cell);
    /// Whether a drag from this cell would carry the snake.
    bool grabsStart(Cell cell) const;

signals:
    void toolChanged();
    void pointedCellChanged();

private:
    Stroke strokeFor(Cell cell, bool erasing) const;
    void show(Cell cell);

    PackDocument& m_document;
    Brush m_brush;
    Stroke m_stroke;
    Cell m_lastCell;
    std::optional<Cell> m_pointed;
    /// Where portals were placed, oldest first.
    std::vector<Cell> m_portalHistory;
};

} // namespace garden
