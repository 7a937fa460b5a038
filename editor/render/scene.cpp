#include "editor/render/scene.h"

namespace garden {
namespace {

std::uint8_t wallJoins(const Grid& grid, Cell cell) {
    const auto isWall = [&](Cell other) { return !grid.contains(other) || grid.at(other) == Tile::Wall; };
    unsigned joins = 0;
    for (const Heading heading : allHeadings) {
        const Cell side = moved(cell, heading);
        const unsigned bit = 1U << (2 * static_cast<int>(heading));
        if (!isWall(side))
            continue;
        joins |= bit;
        // A corner shows only between two joined sides. Leaving out the rest keeps the pictures few.
        if (isWall(moved(cell, clockwise(heading))) && isWall(moved(side, clockwise(heading))))
            joins |= bit << 1;
    }
    return static_cast<std::uint8_t>(joins);
}

Piece::Kind snakePart(int segment, int length) {
    if (segment == 0)
        return length == 1 ? Piece::Kind::LoneHead : Piece::Kind::Head;
    return segment == length - 1 ? Piece::Kind::Tail : Piece::Kind::Body;
}

} // namespace

Piece foodPiece(const Rules& rules) {
    return {rules.food == Food::Mouse ? Piece::Kind::Mouse : Piece::Kind::Apple};
}

Cell aimedCell(const Level& level, const Snake& snake) {
    const Cell target = traceMove(level.grid, level.rules.edges, snake.head(), snake.heading()).target;
    return level.grid.contains(target) ? target : moved(target, opposite(snake.heading()));
}

Scene::Scene(const Grid& grid, Artwork artwork)
    : m_artwork(std::move(artwork)), m_width(grid.width()), m_height(grid.height()),
      m_cells(grid.cellCount()) {
    for (int index = 0; index < grid.cellCount(); ++index) {
        const Cell cell = grid.cellAt(index);
        Ground& ground = m_cells[index].ground;
        ground = {grid.at(index), (cell.column + cell.row) % 2 == 0};
        if (ground.tile == Tile::Wall)
            ground.joins = wallJoins(grid, cell);
    }
}

Scene Scene::ofTiles(const Level& level, const OwnPictures& pictures) {
    return Scene(level.grid, Artwork::of(level, pictures));
}

Scene Scene::withKerbs(const Level& level, const OwnPictures& pictures) {
    const Grid& grid = level.grid;
    Scene scene = ofTiles(level, pictures);
    for (int index = 0; level.rules.edges == Edges::Wall && index < grid.cellCount(); ++index) {
        for (const Heading heading : allHeadings) {
            if (grid.at(index) != Tile::Wall && !grid.contains(moved(grid.cellAt(index), heading)))
                scene.m_cells[index].ground.deadlySides |= 1U << static_cast<int>(heading);
        }
    }
    return scene;
}

Scene Scene::ofLevel(const Level& level, const OwnPictures& pictures) {
    Scene scene = withKerbs(level, pictures);
    const FirstApple& firstApple = level.rules.firstApple;
    if (level.isPuzzle())
        scene.placeApples(level, 0);
    else if (firstApple.isFixed() && scene.contains(firstApple.cell))
        scene.at(firstApple.cell).piece = foodPiece(level.rules);
    for (const Player player : level.players()) {
        const Start& start = level.startOf(player);
        int segment = 0;
        for (const Cell cell : startCells(level.grid, start)) {
            scene.at(cell).piece = {.kind = snakePart(segment++, start.length),
                                    .in = start.heading,
                                    .out = start.heading,
                                    .player = player};
        }
    }
    return scene;
}

Scene Scene::ofFix(const Level& level, const Fix& fix, const OwnPictures& pictures) {
    Scene scene = ofLevel(withFix(level, fix), pictures);
    scene.mark(cellsChangedBy(level, fix), Mark::Changed);
    return scene;
}

Scene Scene::ofFindings(const Level& level, const Diagnosis& diagnosis, const OwnPictures& pictures) {
    Scene scene = ofLevel(level, pictures);
    for (const Finding& finding : diagnosis.findings) {
        if (finding.severity() == Severity::Error)
            scene.mark(finding.cells, finding.isTrap() ? Mark::Trap : Mark::Problem);
    }
    return scene;
}

Scene Scene::ofGame(const Game& game, const OwnPictures& pictures) {
    const Level& level = game.level();
    Scene scene = withKerbs(level, pictures);
    if (level.isPuzzle())
        scene.placeApples(level, game.score());
    else if (game.apple())
        scene.m_cells[game.appleIndex()].piece = foodPiece(level.rules);
    for (const Snake& snake : game.snakes()) {
        for (int segment = 0; segment < snake.length(); ++segment) {
            const Piece::Kind kind = snakePart(segment, snake.length());
            const Heading out = snake.segmentHeading(std::max(0, segment - 1));
            const Heading in = kind == Piece::Kind::Tail ? out : snake.segmentHeading(segment);
            scene.m_cells[snake.segmentIndex(segment)].piece = {
                .kind = kind, .in = in, .out = out, .player = snake.player()};
        }
        if (snake.crashCause()) {
            scene.at(snake.head()).piece.dazed = true;
            // On the other snake, a burst would look like that one's crash.
            const Cell hit = aimedCell(level, snake);
            if (game.isCoveredBy(otherThan(snake.player()), level.grid.indexOf(hit))) {
                scene.at(snake.head()).mark = Mark::Bump;
                scene.at(snake.head()).piece.out = snake.heading();
            } else {
                scene.at(hit).mark = Mark::Crash;
            }
        }
        if (game.hasCrashed() && game.isForTwo())
            scene.at(aimedCell(level, snake)).isTargetOf[snake.player()] = true;
    }
    return scene;
}

Scene Scene::drawnWith(Artwork artwork) const {
    Scene scene = *this;
    scene.m_artwork = std::move(artwork);
    return scene;
}

void Scene::placeApples(const Level& puzzle, int eaten) {
    for (int index = puzzle.goal() - 1; index >= eaten; --index) {
        if (const Cell cell = puzzle.apples[index]; contains(cell))
            at(cell).apple = {static_cast<std::uint8_t>(index + 1), index > eaten, puzzle.rules.food};
    }
}

void Scene::mark(const std::vector<Cell>& cells, Mark mark) {
    for (const Cell cell : cells) {
        if (contains(cell))
            at(cell).mark = mark;
    }
}

std::vector<Cell> Scene::differences(const Scene& other) const {
    std::vector<Cell> cells;
    for (int index = 0; index < std::ssize(m_cells); ++index) {
        if (m_cells[index] != other.m_cells[index])
            cells.push_back({index % m_width + 1, index / m_width + 1});
    }
    return cells;
}

} // namespace garden
