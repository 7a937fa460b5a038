#include "core/doctor/advice.h"

#include "core/game/start_finder.h"

#include <algorithm>

namespace garden {
namespace {

void adviseOnPortals(const Level& level, const MoveTable& moves, std::vector<Finding>& findings) {
    const Grid& grid = level.grid;
    for (const Tile tile : portalTiles) {
        for (const Cell portal : grid.cellsOf(tile)) {
            for (const Heading heading : allHeadings) {
                Cell from = moved(portal, heading, -1);
                if (level.rules.edges == Edges::Wrap)
                    from = grid.wrapped(from);
                if (!grid.contains(from) || !isOpen(grid.at(from)) ||
                    moves.next(grid.indexOf(from), heading) >= 0)
                    continue;
                const Cell target = traceMove(grid, level.rules.edges, from, heading).target;
                findings.push_back({.code = Finding::Code::PortalIntoWall,
                                    .cells = {portal, grid.clamped(target)},
                                    .heading = heading});
            }
        }
    }
}

void adviseOnEdges(const Level& level, std::vector<Finding>& findings) {
    const Grid& grid = level.grid;
    if (level.rules.edges != Edges::Wrap)
        return;
    for (const Heading heading : allHeadings) {
        Finding finding{.code = Finding::Code::OneWayEdge, .heading = heading};
        for (int index = 0; index < grid.cellCount(); ++index) {
            const Cell cell = grid.cellAt(index);
            if (!isOpen(grid.at(index)) || grid.contains(moved(cell, heading)))
                continue;
            if (grid.at(grid.wrapped(moved(cell, heading))) == Tile::Wall)
                finding.cells.push_back(cell);
        }
        if (!finding.cells.empty())
            findings.push_back(std::move(finding));
    }
}

void adviseOnLesson(const Grid& grid, std::vector<Finding>& findings) {
    const std::vector<Cell> portals = grid.cellsOf(Tile::PortalO);
    if (!portals.empty() && !std::ranges::equal(portals, lessonPortals))
        findings.push_back({Finding::Code::LessonPortals, portals});

    std::vector<Cell> otherPortals;
    for (int index = 0; index < grid.cellCount(); ++index) {
        if (isPortal(grid.at(index)) && grid.at(index) != Tile::PortalO)
            otherPortals.push_back(grid.cellAt(index));
    }
    if (const std::vector<Cell> notGrass = applesOffTheGrass(grid); !notGrass.empty())
        findings.push_back({Finding::Code::LessonApples, notGrass});
    if (grid.width() != limits::standardWidth || grid.height() != limits::standardHeight)
        findings.push_back({Finding::Code::LessonFormat, {}});
    if (!otherPortals.empty())
        findings.push_back({Finding::Code::LessonFormat, otherPortals});
}

} // namespace

std::vector<Cell> applesOffTheGrass(const Grid& grid) {
    std::vector<Cell> cells;
    for (int row = 2; row < limits::standardHeight; ++row) {
        for (int column = 2; column < limits::standardWidth; ++column) {
            if (const Cell cell{column, row}; grid.contains(cell) && grid.at(cell) != Tile::Grass)
                cells.push_back(cell);
        }
    }
    return cells;
}

std::vector<Finding> findAdvice(const Level& level, const MoveTable& moves) {
    std::vector<Finding> findings;
    adviseOnPortals(level, moves, findings);
    if (level.turning() != Turning::OnlyWhenSteered && !hasSecondAhead(level, moves, level.start))
        findings.push_back({Finding::Code::SuddenStart, startCells(level.grid, level.start)});
    adviseOnEdges(level, findings);
    adviseOnLesson(level.grid, findings);
    return findings;
}

} // namespace garden
