#include "core/doctor/layout.h"

#include "core/doctor/ring_finder.h"

namespace garden {

Layout findLayout(const MoveTable& moves, int root, int longest, int variation, Budget& budget) {
    const int cellCount = moves.cellCount();
    const BlockTree tree = findBlocks(moves, root);
    Layout layout{.rings = std::vector<int>(cellCount, -1), .isCore = std::vector<bool>(cellCount)};
    budget.spend(4 * cellCount);
    Chance chance(variation);
    RingFinder finder(moves, chance, budget);
    std::vector<bool> hasRing;
    int ringCount = 0;
    for (const Block& block : tree.blocks) {
        const std::optional<Track> ring = finder.find(block, longest);
        hasRing.push_back(ring.has_value());
        if (!ring)
            continue;
        for (int place = 0; place < ring->length(); ++place)
            layout.rings[ring->cellAt(place)] = ringCount;
        ++ringCount;
        layout.tracks.push_back(*ring);
        layout.tracks.push_back(ring->reversed(moves));
    }

    std::vector<int> ringsBehind(cellCount);
    for (std::size_t index = 0; index < tree.blocks.size(); ++index) {
        const Block& block = tree.blocks[index];
        int rings = hasRing[index] ? 1 : 0;
        int sidesWithRings = 0;
        for (const int cell : block.cells) {
            rings += ringsBehind[cell];
            sidesWithRings += ringsBehind[cell] > 0;
        }
        sidesWithRings += rings < ringCount;
        ringsBehind[block.gate] += rings;
        if (!hasRing[index] && sidesWithRings < 2)
            continue;
        layout.isCore[block.gate] = true;
        for (const int cell : block.cells)
            layout.isCore[cell] = true;
    }
    return layout;
}

} // namespace garden
