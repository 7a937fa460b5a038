#include "tests/doctor/plain_search.h"

#include <deque>
#include <unordered_set>

namespace garden {
namespace {

std::u16string positionOf(const Game& game) {
    std::u16string position{static_cast<char16_t>(game.heading()), game.tick() == 0};
    for (int segment = 0; segment < game.length(); ++segment)
        position += static_cast<char16_t>(game.snake().segmentIndex(segment));
    return position;
}

} // namespace

PlainResult searchPlainly(const Game& start, int goal) {
    PlainResult result{.mostEaten = start.score()};
    std::unordered_set seen{positionOf(start)};
    for (std::deque<std::pair<Game, std::string>> queue{{start, ""}}; !queue.empty(); queue.pop_front()) {
        const Heading ahead = queue.front().first.heading();
        for (const Heading key : {ahead, clockwise(ahead), opposite(clockwise(ahead)), opposite(ahead)}) {
            auto [game, way] = queue.front();
            if (key != ahead && !game.turn(key))
                continue;
            game.step();
            way += letterOf(key);
            result.mostEaten = std::max(result.mostEaten, game.score());
            if (game.score() == goal) {
                result.way = way;
                return result;
            }
            if (game.isPlaying() && seen.insert(positionOf(game)).second)
                queue.emplace_back(std::move(game), std::move(way));
        }
    }
    return result;
}

} // namespace garden
