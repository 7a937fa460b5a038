#include "tests/support/random_levels.h"

#include "core/game/game.h"
#include "core/model/problems.h"

namespace garden {
namespace {

Rules randomRules(Dice& dice, const Grid& grid) {
    Rules rules{
        .goal = dice.between(0, 6),
        .edges = static_cast<Edges>(dice.between(0, 1)),
        .gapMs = dice.between(80, 400),
        .speedupMs = dice.between(0, 60),
        .minGapMs = dice.between(70, 300),
        .turning = static_cast<Turning>(dice.between(0, 1)),
        .waitForKey = dice.percent(30),
        .firstApple = {static_cast<FirstApple::Kind>(dice.between(0, 2))},
        .onCrash = static_cast<OnCrash>(dice.between(0, 1)),
        .food = static_cast<Food>(dice.between(0, 1)),
    };
    if (rules.firstApple.isFixed())
        rules.firstApple.cell = dice.cellOf(grid);
    return rules;
}

int distanceToApple(const Game& game, Player player) {
    const Cell head = game.snake(player).head();
    return stepsBetween(game.apple().value_or(head), head);
}

char sensibleMove(Dice& dice, const Game& game, Player player) {
    char best = '.';
    int lowestCost = 1000;
    for (const char move : std::string(".UDLR")) {
        Game after = game;
        after.play(player == Player::First ? move : '.', player == Player::Second ? move : '.');
        const bool eats = after.snake(player).score() > game.snake(player).score();
        const int cost = eats ? 0 : distanceToApple(after, player) + dice.between(0, 2);
        if (!after.snake(player).crashCause() && cost < lowestCost) {
            best = move;
            lowestCost = cost;
        }
    }
    return best;
}

} // namespace

Level randomLevel(Dice& dice, int largestWidth, int largestHeight) {
    while (true) {
        const int width = dice.between(4, largestWidth);
        Level level{.grid = Grid(width, dice.between(4, largestHeight))};
        Grid& grid = level.grid;
        for (int count = dice.between(0, grid.cellCount() / 4); count > 0; --count) {
            const Tile tile = dice.percent(60) ? Tile::Wall : Tile::Gravel;
            grid.set(dice.cellOf(grid), tile);
        }
        for (const Tile portal : portalTiles) {
            for (int count = dice.percent(40) ? 2 : 0; count > 0; --count)
                grid.set(dice.cellOf(grid), portal);
        }
        level.start = {dice.cellOf(grid), dice.heading(), dice.between(1, 5)};
        level.rules = randomRules(dice, grid);
        if (!isBroken(level))
            return level;
    }
}

Level randomLevelForTwo(Dice& dice, int largestWidth, int largestHeight) {
    while (true) {
        Level level = randomLevel(dice, largestWidth, largestHeight);
        level.secondStart = {dice.cellOf(level.grid), dice.heading(), dice.between(1, 5)};
        level.rules.bothCrash = static_cast<BothCrash>(dice.between(0, 1));
        if (!isBroken(level))
            return level;
    }
}

Level randomPuzzle(Dice& dice, int largestWidth, int largestHeight, int mostApples) {
    while (true) {
        Level level = randomLevel(dice, largestWidth, largestHeight);
        for (int count = dice.between(1, mostApples); count > 0; --count) {
            const Cell cell = dice.cellOf(level.grid);
            if (level.grid.at(cell) == Tile::Grass && appleNumberAt(level, cell) == 0)
                level.apples.push_back(cell);
        }
        if (dice.percent(60))
            level.rules.turning = Turning::OnlyWhenSteered;
        if (level.isPuzzle() && !isBroken(level))
            return level;
    }
}

Level randomKitLevel(Dice& dice, bool hasPortals) {
    while (true) {
        Level level{.grid = dice.percent(30) ? walledGarden().grid : Grid()};
        for (int count = dice.between(4, 30); count > 0; --count)
            level.grid.set(dice.cellOf(level.grid), dice.percent(60) ? Tile::Wall : Tile::Gravel);
        for (int count = hasPortals ? 2 : 0; count > 0; --count)
            level.grid.set(dice.cellOf(level.grid), Tile::PortalO);
        level.start = {dice.cellOf(level.grid), dice.heading(), dice.between(2, 6)};
        // At least two of Scratch's frames, since a key's script runs after the game's in the same frame.
        level.rules = {.goal = dice.between(1, 4),
                       .gapMs = dice.between(80, 130),
                       .speedupMs = dice.between(0, 20),
                       .minGapMs = dice.between(70, 100)};
        if (!isBroken(level))
            return level;
    }
}

Grid randomStandardGrid(Dice& dice) {
    Grid grid = dice.percent(50) ? walledGarden().grid : Grid();
    for (int count = dice.between(1, 60); count > 0; --count)
        grid.set(dice.cellOf(grid), dice.percent(70) ? Tile::Wall : allTiles[dice.between(0, 6)]);
    return grid;
}

std::string randomMoves(Dice& dice, const Level& level, int seed, int mostTicks) {
    return randomMovesOfEach(dice, level, seed, mostTicks)[Player::First];
}

PerPlayer<std::string> randomMovesOfEach(Dice& dice, const Level& level, int seed, int mostTicks) {
    Game game(level, seed);
    PerPlayer<std::string> moves;
    // Two snakes share the wild keys, so that their games last as long.
    const int wildPercent = game.isForTwo() ? 4 : 8;
    while (game.isPlaying() && game.tick() < mostTicks) {
        PerPlayer<char> keys{{'.', '.'}};
        for (const Player player : level.players()) {
            keys[player] =
                dice.percent(wildPercent) ? ".UDLR"[dice.between(0, 4)] : sensibleMove(dice, game, player);
            moves[player] += keys[player];
        }
        game.play(keys[Player::First], keys[Player::Second]);
    }
    return moves;
}

} // namespace garden
