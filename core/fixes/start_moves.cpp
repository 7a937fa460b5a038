#include "core/fixes/start_moves.h"

#include "core/doctor/traps.h"
#include "core/doctor/two_snakes.h"
#include "core/edit/starts.h"
#include "core/game/start_finder.h"

namespace garden {
namespace {

using LevelTest = std::function<bool(const Level&)>;

/// A fair level must stay fair, and any other must get no more traps than the snake may have covered.
LevelTest noWorseThan(const Level& level, Trials& trials) {
    if (trials.isFair(level))
        return [&trials](const Level& moved) { return trials.isFair(moved); };
    return [traps = trappedGrass(level).size()](const Level& moved) {
        return !isBroken(moved) && trappedGrass(moved).size() <= traps + moved.start.length;
    };
}

/// A glance comes first, since it rules most starts out.
bool looksEven(const Level& level, Trials& trials) {
    constexpr int roundsAtAGlance = 60;
    if (provingFlip(level))
        return true;
    return !Balance{.firstWins = estimateFirstWins(level, roundsAtAGlance, trials.budget())}.isLopsided() &&
           !weighStarts(level, trials.cancelled()).isLopsided();
}

/// The first starts that a flip would prove even with the second.
std::vector<Start> evenStarts(Level level) {
    std::vector<Start> starts;
    for (const Mirror flip : allFlips) {
        if (level.isForTwo())
            level.start = reflected(*level.secondStart, Area::of(level.grid), flip);
        if (provingFlip(level) && startHasRoom(level, Player::First))
            starts.push_back(level.start);
    }
    return starts;
}

/// Of the nearest first starts that are not sudden, the first that `accepts` the level with.
std::optional<Level> withCalmStart(Level level, Trials& trials, const LevelTest& accepts) {
    constexpr int mostTries = 24;
    const MoveTable moves(level.grid, level.rules.edges);
    const std::optional<Mirror> flip = provingFlip(level);
    std::vector<Start> starts = evenStarts(level);
    // The teacher may want one snake longer.
    std::erase_if(starts, [&](const Start& start) { return start.length != level.start.length; });
    std::ranges::copy(startsByDistance(flip ? aloneIn(level, Player::First) : level),
                      std::back_inserter(starts));
    int tries = 0;
    for (const Start& start : starts) {
        level.start = start;
        if (flip)
            level.secondStart = reflected(start, Area::of(level.grid), *flip);
        if (!hasSecondAhead(level, moves, start))
            continue;
        if (accepts(level) && !startsSuddenly(level, Player::First))
            return level;
        if (++tries == mostTries || trials.budget().isSpent())
            break;
    }
    return std::nullopt;
}

/// Of two snakes, neither should get the better start by it.
std::optional<Level> withCalmAndEvenStart(const Level& level, const Cancelled& cancelled) {
    if (!level.isForTwo())
        return std::nullopt;
    Trials trials(level, cancelled);
    const LevelTest isNoWorse = noWorseThan(level, trials);
    return withCalmStart(level, trials,
                         [&](const Level& moved) { return isNoWorse(moved) && looksEven(moved, trials); });
}

/// First starts that are about as near as the second to a fixed first apple, or else to the middle. Of those
/// that are equally so, the nearest to the place opposite it come first.
std::vector<Start> startsToWeigh(Level level) {
    constexpr std::size_t mostWeighed = 160;
    const auto across = [&](Cell cell) { return reflected(cell, Area::of(level.grid), Mirror::Both); };
    const auto remoteness = [&](const Start& start) {
        const FirstApple& apple = level.rules.firstApple;
        return stepsBetween(start.head, apple.isFixed() ? apple.cell : across(start.head));
    };
    level.start.head = across(level.secondStart->head);
    std::vector<Start> starts = startsByDistance(level);
    std::ranges::stable_sort(starts, {}, [&](const Start& start) {
        return std::abs(remoteness(start) - remoteness(*level.secondStart));
    });
    starts.resize(std::min(starts.size(), mostWeighed));
    return starts;
}

} // namespace

Level withRoomAhead(const Level& level, Trials& trials) {
    return withEachAsFirst(level, [&](const Level& each) {
        if (!startsSuddenly(each, Player::First))
            return each;
        const std::optional<Level> even = withCalmAndEvenStart(each, trials.cancelled());
        return even ? *even : withCalmStart(each, trials, noWorseThan(each, trials)).value_or(each);
    });
}

Level withStartThatFits(const Level& level, Player player, Trials& trials) {
    Level first = asFirst(level, player);
    if (const std::optional<Level> fair =
            withCalmStart(first, trials, [&](const Level& moved) { return trials.isFair(moved); }))
        return asFirst(*fair, player);
    first.start = chooseStart(first);
    return asFirst(first, player);
}

Level withEvenStarts(const Level& level, Trials& trials) {
    Level moved = asFirst(level, Player::Second);
    const LevelTest isNoWorse = noWorseThan(moved, trials);
    std::vector<Start> starts = evenStarts(moved);
    const std::size_t provedCount = starts.size();
    std::ranges::copy(startsToWeigh(moved), std::back_inserter(starts));
    const bool wasSudden = startsSuddenly(level, Player::First);
    for (std::size_t index = 0; index < starts.size() && !trials.budget().isSpent(); ++index) {
        moved.start = starts[index];
        trials.budget().spend(10 * level.grid.cellCount());
        if (isBroken(moved))
            continue;
        // The mirror image of a sudden start is sudden too, but that is a finding of its own.
        const bool isProved = index < provedCount;
        if (!(isProved && wasSudden) &&
            (startsSuddenly(moved, Player::First) || (!wasSudden && startsSuddenly(moved, Player::Second))))
            continue;
        if (looksEven(moved, trials) && isNoWorse(moved))
            return asFirst(moved, Player::Second);
    }
    return level;
}

} // namespace garden
