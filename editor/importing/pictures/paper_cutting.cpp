#include "editor/importing/pictures/paper_cutting.h"

#include "editor/importing/pictures/patches.h"

#include <QColor>

#include <algorithm>
#include <array>
#include <cmath>

namespace garden {
namespace {

using Pixels = std::vector<QRgb>;

/// High only for white and pale grey: yellow is bright, but has no blue.
int whiteness(QRgb color) {
    return std::min({qRed(color), qGreen(color), qBlue(color)});
}

int brightness(QRgb color) {
    return std::max({qRed(color), qGreen(color), qBlue(color)});
}

/// The colour that is whiter than this share of them.
QRgb colorAtShare(Pixels colors, double share) {
    const auto place =
        colors.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(colors.size()));
    std::ranges::nth_element(colors, place, {}, whiteness);
    return *place;
}

Pixels colorsOf(const Patch& patch, const Pixels& pixels) {
    Pixels colors;
    std::ranges::transform(patch.pixels, std::back_inserter(colors),
                           [&](int index) { return pixels[index]; });
    return colors;
}

/// The colour as it would be in a light that made `paper` white.
QRgb againstPaper(QRgb color, QRgb paper) {
    const auto part = [&](int (*of)(QRgb)) {
        return std::min(255, 255 * of(color) / std::max(1, of(paper)));
    };
    return qRgb(part(qRed), part(qGreen), part(qBlue));
}

/// Gives each pixel the colour within `reach` of it that is first in this order.
template <typename Order>
Pixels spread(Pixels pixels, QSize size, int reach, Order isBefore) {
    for (const bool isAcross : {true, false}) {
        const Pixels before = pixels;
        const int stride = isAcross ? 1 : size.width();
        const int length = isAcross ? size.width() : size.height();
        for (int index = 0; index < std::ssize(pixels); ++index) {
            const int place = index / stride % length;
            for (int step = -std::min(reach, place); step <= std::min(reach, length - 1 - place); ++step) {
                if (const QRgb other = before[index + step * stride];
                    isBefore(whiteness(other), whiteness(pixels[index])))
                    pixels[index] = other;
            }
        }
    }
    return pixels;
}

/// A shadow darkens the paper slowly, and a pencil does so at once. So paper is what has no colour, and is
/// hardly darker than anything close by.
std::vector<bool> looksLikePaper(const Pixels& pixels, QSize size, QRgb paper) {
    const int reach = std::max(1, std::max(size.width(), size.height()) / 256);
    const Pixels whitest = spread(pixels, size, reach, std::greater());
    std::vector<bool> isPaper(pixels.size());
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        const QRgb color = againstPaper(pixels[index], paper);
        isPaper[index] = whiteness(color) > 100 && whiteness(color) > 0.82 * brightness(color) &&
                         whiteness(pixels[index]) > 0.87 * whiteness(whitest[index]);
    }
    return isPaper;
}

/// The paper around the drawing. A grey table is as plain but darker, and the white inside an outline is as
/// white but reaches less far.
const Patch* sheetAmong(const std::vector<Patch>& plain, const Pixels& pixels) {
    std::vector<std::pair<const Patch*, int>> large;
    int whitest = 0;
    for (const Patch& patch : plain) {
        if (patch.area() > std::ssize(pixels) / 25) {
            large.emplace_back(&patch, whiteness(colorAtShare(colorsOf(patch, pixels), 0.95)));
            whitest = std::max(whitest, large.back().second);
        }
    }
    const Patch* sheet = nullptr;
    for (const auto& [patch, white] : large) {
        if (white > 0.88 * whitest && (sheet == nullptr || patch->boundsArea() > sheet->boundsArea()))
            sheet = patch;
    }
    return sheet;
}

/// What lies on the sheet or beside it. A drawing that touches the picture's edge parts the sheet, so plain
/// patches at the edge count as the sheet too.
std::vector<Patch> islandsIn(const Patch& sheet, const std::vector<Patch>& plain, const Pixels& pixels,
                             QSize size) {
    const int white = whiteness(colorAtShare(colorsOf(sheet, pixels), 0.5));
    std::vector<bool> isIsland(pixels.size(), true);
    for (const Patch& patch : plain) {
        if (&patch == &sheet ||
            (patch.onEdge > 0 && whiteness(colorAtShare(colorsOf(patch, pixels), 0.5)) > 0.88 * white)) {
            for (const int index : patch.pixels)
                isIsland[index] = false;
        }
    }
    std::vector<Patch> islands = patchesOf(isIsland, size);
    std::erase_if(islands, [&](const Patch& speck) { return speck.area() < std::ssize(pixels) / 40'000; });
    return islands;
}

/// The table or a thumb comes in from the edge. So may a drawing, but that reaches the middle, and has paper
/// along most of the edge.
bool isBesideTheDrawing(const Patch& island, QSize size) {
    const QRect middle(QPoint(size.width(), size.height()) * 0.35, size * 0.3);
    const auto isInMiddle = [&](int index) {
        return middle.contains(index % size.width(), index / size.width());
    };
    return island.onEdge > (size.width() + size.height()) / 2 ||
           (island.onEdge > 0 && std::ranges::none_of(island.pixels, isInMiddle));
}

/// The largest island, any other of some size, and all that are near those: a sun has its rays.
std::vector<Patch> drawingAmong(std::vector<Patch> islands) {
    const int largest = std::ranges::max_element(islands, {}, &Patch::boundsArea)->boundsArea();
    std::vector<Patch> drawing;
    QRect bounds;
    for (bool hasGrown = true; hasGrown;) {
        const int gap = std::max(bounds.width(), bounds.height()) / 7;
        const QRect around = bounds.adjusted(-gap, -gap, gap, gap);
        const auto joining = std::partition(islands.begin(), islands.end(), [&](const Patch& island) {
            return island.boundsArea() * 4 < largest && !island.bounds.intersects(around);
        });
        hasGrown = joining != islands.end();
        for (auto island = joining; island != islands.end(); ++island) {
            bounds |= island->bounds;
            drawing.push_back(std::move(*island));
        }
        islands.erase(joining, islands.end());
    }
    return drawing;
}

/// As if scanned, and gone over with a pen: a pencil's line would be too thin and pale for a small cell.
QImage inkedCopyOf(const std::vector<Patch>& drawing, const Pixels& pixels, QSize size, QRgb paper) {
    constexpr QRgb clear = 0x00FFFFFF;
    Pixels inked(pixels.size(), clear);
    QRect bounds;
    Pixels ink;
    for (const Patch& island : drawing) {
        bounds |= island.bounds;
        for (const int index : island.pixels) {
            inked[index] = againstPaper(pixels[index], paper);
            if (whiteness(inked[index]) < 215)
                ink.push_back(inked[index]);
        }
    }
    const bool isPhoto = whiteness(paper) < 250;
    const bool isOnlyLines =
        !ink.empty() && ink.size() * 5 < static_cast<std::size_t>(bounds.width()) * bounds.height();
    const int reach = std::max(bounds.width(), bounds.height()) / (isOnlyLines ? 70 : 200);
    if (isPhoto || isOnlyLines)
        inked = spread(inked, size, reach, std::less());
    double depth = isPhoto ? 1.3 : 1;
    // The paler the lines are, the more they are deepened, to a quarter of white.
    if (isPhoto && isOnlyLines)
        depth = std::max(depth, std::log(0.25) / std::log((1 + whiteness(colorAtShare(ink, 0.5))) / 255.0));
    std::array<int, 256> deeper{};
    for (int part = 0; part < std::ssize(deeper); ++part)
        deeper[part] = qRound(255 * std::pow(part / 255.0, depth));
    QImage image(size, QImage::Format_ARGB32);
    for (int index = 0; index < std::ssize(inked); ++index) {
        const QRgb color = inked[index];
        image.setPixel(
            index % size.width(), index / size.width(),
            qRgba(deeper[qRed(color)], deeper[qGreen(color)], deeper[qBlue(color)], qAlpha(color)));
    }
    return image;
}

/// The paper's colour in the light that falls around the drawing.
QRgb paperAround(const std::vector<Patch>& drawing, const Patch& sheet, const Pixels& pixels, int width) {
    QRect bounds;
    for (const Patch& island : drawing)
        bounds |= island.bounds.adjusted(-8, -8, 8, 8);
    Patch close = sheet;
    std::erase_if(close.pixels, [&](int index) { return !bounds.contains(index % width, index / width); });
    return colorAtShare(colorsOf(close.pixels.empty() ? sheet : close, pixels), 0.3);
}

} // namespace

std::optional<QImage> cutFromPaper(const QImage& photo) {
    const QSize size = photo.size();
    Pixels pixels;
    for (int index = 0; index < size.width() * size.height(); ++index)
        pixels.push_back(photo.pixel(index % size.width(), index / size.width()));
    // A lamp makes paper yellow, and a dim room grey.
    const QRgb paper = colorAtShare(pixels, 0.88);
    if (whiteness(paper) < 90 || whiteness(paper) < 0.62 * brightness(paper))
        return std::nullopt;
    const std::vector<Patch> plain = patchesOf(looksLikePaper(pixels, size, paper), size);
    const Patch* sheet = sheetAmong(plain, pixels);
    if (sheet == nullptr)
        return std::nullopt;

    std::vector<Patch> islands = islandsIn(*sheet, plain, pixels, size);
    std::erase_if(islands, [&](const Patch& island) { return isBesideTheDrawing(island, size); });
    if (islands.empty()) {
        // The pale sky of a landscape is no sheet of paper, and nor is the mortar between bricks.
        const bool isBlank = sheet->area() > std::ssize(pixels) * 3 / 4;
        return isBlank ? std::optional(inkedCopyOf({}, pixels, size, paper)) : std::nullopt;
    }
    const std::vector<Patch> drawing = drawingAmong(std::move(islands));
    return inkedCopyOf(drawing, pixels, size, paperAround(drawing, *sheet, pixels, size.width()));
}

} // namespace garden
