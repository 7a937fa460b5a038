#pragma once

#include <QRect>

#include <vector>

namespace garden {

/// Pixels of one kind that touch each other.
struct Patch {
    /// Their indices, counted along the rows.
    std::vector<int> pixels;
    QRect bounds;
    /// How many of them are on the picture's edge.
    int onEdge = 0;

    int area() const { return static_cast<int>(pixels.size()); }
    int boundsArea() const { return bounds.width() * bounds.height(); }
};

/// The patches of the pixels that are chosen, in a picture of this size.
std::vector<Patch> patchesOf(std::vector<bool> isChosen, QSize size);

} // namespace garden
