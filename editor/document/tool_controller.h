#pragma once

#include "editor/document/pack_document.h"
#include "editor/document/strokes.h"

namespace garden {

/// What the palette offers: a tile, a snake's start, or a puzzle's apple.
struct Brush {
    Tile tile = Tile::Wall;
    bool isStart = false;
    Player player = Player::First;
    bool isApple = false;

    /// The others are placed with a click, whatever the tool.
    bool isTile() const { return !isStart && !isApple; }
    bool operator==(const Brush&) const = default;
};

inline constexpr Brush appleBrush{.tile = Tile::Grass, .isApple = true};

/// In the order of the keys 1 to 6.
inline constexpr std::array<Brush, 6> paletteBrushes{
    {{Tile::Grass}, {Tile::Wall}, {Tile::PortalO}, {Tile::Gravel}, {Tile::Grass, true}, appleBrush}};

inline constexpr Brush secondSnakeBrush{Tile::Grass, true, Player::Second};

/// Turns presses on cells into edits, with the chosen brush and tool. It knows nothing of pixels or widgets.
class ToolController : public QObject {
    Q_OBJECT
public:
    explicit ToolController(PackDocument& document);

    Brush brush() const { return m_brush; }
    /// Leaves Select and Point, which have no use for a brush.
    void setBrush(Brush brush);
    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    Mirror mirror() const { return m_mirror; }
    void setMirror(Mirror mirror);

    /// A press off the board, or on a locked document, does nothing.
    void press(Cell cell, bool erasing);
    void drag(Cell cell);
    void release();
    /// Drops the stroke, or else the selection. Returns whether there was either.
    bool cancel();
    bool isStroking() const { return m_stroke && m_document.isPreviewing(); }

    /// Turns the snake that is pointed at, or else the brush's.
    void turnStart();
    /// Adds a second snake opposite the first, or moves the one that there is.
    void placeSecondOpposite();
    void removeSecondSnake();

    std::optional<Area> selection() const { return m_selection; }
    void selectAll();
    void eraseSelection(const QString& stepName);
    // These act on the selection, or with none on the whole level.
    TileBlock selectedBlock() const;
    void flip(Mirror mirror);
    /// Lays a block at the selection or the pointed cell, and selects it. It must fit on the board, and its
    /// apples in the level.
    void paste(const TileBlock& block);

    /// The cell under the pointer or the keyboard's cursor.
    std::optional<Cell> pointedCell() const { return m_pointed; }
    void pointAt(std::optional<Cell> cell);
    /// Whether a drag from this cell would carry the snake, an apple or the selection.
    bool grabs(Cell cell) const;

signals:
    /// The brush, the tool, the mirror or the selection.
    void toolChanged();
    void pointedCellChanged();
    /// A press or a command has done nothing, for this reason.
    void refused(const QString& reason);

private:
    /// Lets a block move again without leaving a hole, for as long as the level stays `result`.
    struct Floating {
        FloatingBlock lifted;
        PerPlayer<bool> takesStart;
        Level result;
    };

    /// The snake that a drag from this cell would carry.
    std::optional<Player> snakeAt(Cell cell) const;
    bool grabsApple(Cell cell) const;
    /// Empty if the brush can be used on this cell.
    QString refusalAt(Cell cell) const;
    Stroke startBrushStroke(Cell cell) const;
    Stroke strokeFor(Cell cell, bool erasing);
    Stroke paintingStroke(Cell cell, Tile tile) const;
    Stroke selectionStroke(Cell cell);
    /// Before an edit that may place the first apple, or take the last away.
    void noteTurning();
    Level withNotedTurning(Level level) const;
    void select(std::optional<Area> area);
    void show(Cell cell);

    PackDocument& m_document;
    Brush m_brush;
    Tool m_tool = Tool::Brush;
    Mirror m_mirror = Mirror::None;
    Stroke m_stroke;
    Cell m_lastCell;
    std::optional<Cell> m_pointed;
    std::optional<Area> m_selection;
    std::optional<Floating> m_floating;
    /// Where portals were placed, oldest first.
    std::vector<Cell> m_portalHistory;
    /// How this level's snake last turned without apples, and with them. It gets that back when they go or
    /// come.
    std::array<std::optional<Turning>, 2> m_turningByKind;
};

} // namespace garden
