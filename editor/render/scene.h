#pragma once

#include "core/doctor/doctor.h"
#include "core/fixes/fix.h"
#include "core/game/game.h"
#include "editor/render/scenery.h"

#include <cstdint>
#include <vector>

namespace garden {

/// A tile as it is drawn.
struct Ground {
    Tile tile = Tile::Grass;
    /// The lighter square of the checkerboard.
    bool light = true;
    /// For a wall, a bit for each neighbour that it runs into: right, then clockwise in eighths.
    std::uint8_t joins = 0;
    /// A bit for each heading in which the snake would crash off the board from here.
    std::uint8_t deadlySides = 0;

    bool operator==(const Ground&) const = default;
};

/// What lies on a tile.
struct Piece {
    /// The square head and body are for pupils' own games, which stamp one over the other and have no bends.
    /// Apple is the scenery's own food.
    enum class Kind : std::uint8_t { None, Head, LoneHead, Body, Tail, SquareHead, SquareBody, Apple, Mouse };

    Kind kind = Kind::None;
    /// The headings in which the snake came into the cell and went out of it.
    Heading in = Heading::Right;
    Heading out = Heading::Right;
    /// A head after a crash.
    bool dazed = false;
    Player player = Player::First;

    bool isHead() const { return kind == Kind::Head || kind == Kind::LoneHead || kind == Kind::SquareHead; }
    bool isFood() const { return kind == Kind::Apple || kind == Kind::Mouse; }
    bool operator==(const Piece&) const = default;
};

/// One of a puzzle's apples. It lies under any piece, and its number shows above.
struct PlacedApple {
    /// From 1, and 0 for none.
    std::uint8_t number = 0;
    /// Its turn has not come, so it shows faintly.
    bool isLater = false;
    Food food = Food::Apple;

    bool operator==(const PlacedApple&) const = default;
};

/// A sign over a cell. Bump is a small Crash on the side by which the head in it would have gone out.
enum class Mark : std::uint8_t { None, Trap, Unfinished, Problem, Crash, Bump, Changed };

struct CellPicture {
    Ground ground;
    Piece piece;
    Mark mark = Mark::None;
    /// Whose head aimed here in the tick that ended a round for two.
    PerPlayer<bool> isTargetOf;
    PlacedApple apple;

    bool operator==(const CellPicture&) const = default;
};

Piece foodPiece(const Rules& rules);
/// Where the head aims: after a crash, the wall or segment that it hit, or the last cell before the edge.
Cell aimedCell(const Level& level, const Snake& snake);

/// What each cell of a board shows. No picture reaches past its cell, so comparing two scenes tells
/// exactly what to repaint.
class Scene {
public:
    /// The tiles alone.
    explicit Scene(const Grid& grid, Artwork artwork = {});
    /// These take the level's scenery, and the pictures of its pack if it is in one.
    static Scene ofTiles(const Level& level, const OwnPictures& pictures = {});
    /// With a kerb along edges that kill, the starting snakes, and a fixed first apple or a puzzle's apples.
    static Scene ofLevel(const Level& level, const OwnPictures& pictures = {});
    /// The level as the fix would leave it, with what it changes marked.
    static Scene ofFix(const Level& level, const Fix& fix, const OwnPictures& pictures = {});
    /// The level, with its traps hatched and what makes it broken marked.
    static Scene ofFindings(const Level& level, const Diagnosis& diagnosis, const OwnPictures& pictures = {});
    /// The game as it stands. After a crash, both of two snakes' targets are shown.
    static Scene ofGame(const Game& game, const OwnPictures& pictures = {});

    const Artwork& artwork() const { return m_artwork; }
    /// The same cells in other pictures.
    Scene drawnWith(Artwork artwork) const;
    int width() const { return m_width; }
    int height() const { return m_height; }
    bool contains(Cell cell) const {
        return cell.column >= 1 && cell.column <= m_width && cell.row >= 1 && cell.row <= m_height;
    }
    const CellPicture& at(Cell cell) const { return m_cells[indexOf(cell)]; }
    CellPicture& at(Cell cell) { return m_cells[indexOf(cell)]; }

    /// Cells off the board are passed over.
    void mark(const std::vector<Cell>& cells, Mark mark);
    /// The scenes must be of one size, and have one artwork.
    std::vector<Cell> differences(const Scene& other) const;

private:
    static Scene withKerbs(const Level& level, const OwnPictures& pictures);
    void placeApples(const Level& puzzle, int eaten);
    int indexOf(Cell cell) const { return (cell.row - 1) * m_width + cell.column - 1; }

    Artwork m_artwork;
    int m_width;
    int m_height;
    std::vector<CellPicture> m_cells;
};

} // namespace garden
