#pragma once

#include "core/edit/painting.h"
#include "core/fixes/trials.h"

namespace garden {

/// The ways in which a garden's walls are symmetric: in either mirror, or by a half turn.
class Symmetry {
public:
    /// No symmetry at all.
    Symmetry() = default;
    explicit Symmetry(const Grid& grid);

    bool exists() const { return !m_mirrors.empty(); }
    /// The cell and its images, each once.
    std::vector<Cell> imagesOf(Cell cell) const;
    bool holdsFor(const Grid& grid) const;

private:
    Area m_board;
    std::vector<Mirror> m_mirrors;
};

/// The level with as few walls taken away as were found to make it fair. Each wall goes together with its
/// images under `symmetry`, and a whole border stays whole. The level must not be broken.
std::optional<Level> withDoors(const Level& level, const Symmetry& symmetry, Trials& trials);

} // namespace garden
