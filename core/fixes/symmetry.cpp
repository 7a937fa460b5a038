#include "core/fixes/symmetry.h"

namespace garden {
namespace {

bool wallsMatchIn(const Grid& grid, Mirror mirror) {
    return std::ranges::all_of(grid.cellsOf(Tile::Wall), [&](Cell cell) {
        return grid.at(reflected(cell, Area::of(grid), mirror)) == Tile::Wall;
    });
}

} // namespace

Symmetry::Symmetry(const Grid& grid) : m_board(Area::of(grid)) {
    for (const Mirror mirror : {Mirror::LeftRight, Mirror::TopBottom, Mirror::Both}) {
        if (wallsMatchIn(grid, mirror))
            m_mirrors.push_back(mirror);
    }
}

std::vector<Cell> Symmetry::imagesOf(Cell cell) const {
    std::vector<Cell> images{cell};
    for (const Mirror mirror : m_mirrors) {
        if (const Cell image = reflected(cell, m_board, mirror); std::ranges::count(images, image) == 0)
            images.push_back(image);
    }
    return images;
}

bool Symmetry::holdsFor(const Grid& grid) const {
    return std::ranges::all_of(m_mirrors, [&](Mirror mirror) { return wallsMatchIn(grid, mirror); });
}

} // namespace garden
