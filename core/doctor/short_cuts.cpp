#include "core/doctor/short_cuts.h"

namespace garden {

bool allowsShortCuts(const Level& level, const Track& loop) {
    for (int place = 0; place < loop.length(); ++place) {
        if (loop.nextPlaceOnSameCell(place) >= 0)
            return false;
    }
    const std::vector<Cell> body = startCells(level.grid, level.start);
    for (int behind = 1; behind < std::ssize(body); ++behind) {
        if (loop.firstPlaceOn(level.grid.indexOf(body[behind])) != loop.length() - behind)
            return false;
    }
    return true;
}

Heading shortCut(const Game& game, const Track& loop) {
    const int place = loop.firstPlaceOn(game.headIndex());
    Heading best = loop.headingAt(place);
    // Apples land in the skipped stretches, and each costs a lap. For a long snake that outweighs the gain.
    if (2 * game.length() > loop.length())
        return best;
    const auto placesAhead = [&](int cell) {
        return (loop.firstPlaceOn(cell) - place + loop.length()) % loop.length();
    };
    // A lone head keeps off the place just behind it, from where the loop would lead straight back.
    const int tail = game.length() == 1 ? loop.length() - 1 : placesAhead(game.snake().tailIndex());
    const int furthest = std::min(placesAhead(game.appleIndex()), tail - 1);
    int bestGain = 1;
    for (const Heading heading : allHeadings) {
        const int cell = game.moves().next(game.headIndex(), heading);
        if (cell < 0 || heading == opposite(game.heading()) || loop.firstPlaceOn(cell) < 0)
            continue;
        if (const int gain = placesAhead(cell); gain > bestGain && gain <= furthest) {
            bestGain = gain;
            best = heading;
        }
    }
    return best;
}

} // namespace garden
