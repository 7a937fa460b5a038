#include "editor/marking/scratch/snake_search.h"

#include <algorithm>

namespace garden::marking {
namespace {

using interpreter::Machine;
using interpreter::none;
using interpreter::Value;

bool isOfOurLetters(const Value& item) {
    return item.letters().size() > 2 &&
           item.letters().find_first_not_of(u".#:OPQR") == std::u16string_view::npos;
}

/// The list of our letters that was read last, if any is.
const std::vector<Value>* gardenInPlay(const Machine& machine) {
    int last = none;
    for (int list = 0; list < std::ssize(machine.project().lists); ++list) {
        const std::vector<Value>& items = machine.list(list);
        const auto isRow = [&](const Value& item) {
            return item.letters().size() == items[0].letters().size() && isOfOurLetters(item);
        };
        if (machine.lastReadingOf(list).serial > (last == none ? 0 : machine.lastReadingOf(last).serial) &&
            items.size() > 2 && std::ranges::all_of(items, isRow))
            last = list;
    }
    return last == none ? nullptr : &machine.list(last);
}

bool hasOurSize(const std::vector<Value>& garden, bool mayHaveSpareRows) {
    return garden[0].letters().size() == columns && (garden.size() % rowCount == 0 || mayHaveSpareRows);
}

bool hasOurNumbers(const CodeIndex& code) {
    return (code.hasLiveNumber(columns) && code.hasLiveNumber(rowCount)) || code.hasKitsSums();
}

/// The code gives both lists a new head and drops their tail, and none of it has run.
bool waitsForStart(const ListPair& pair, const CodeIndex& code, const Machine& machine) {
    const auto isStepped = [&](int list) {
        const std::vector<int>& writers = code.writersOfList(list);
        const auto has = [&](Op op) {
            return std::ranges::any_of(writers, [&](int block) { return code[block].op == op; });
        };
        return has(Op::Insert) && has(Op::Delete) &&
               std::ranges::none_of(writers, [&](int block) { return machine.lastRunOf(block) > 0; });
    };
    return isStepped(pair.lists.xs) && isStepped(pair.lists.ys);
}

} // namespace

SnakeSearch::SnakeSearch(const CodeIndex& code) : m_code(code), m_pairs(listPairsIn(code)), m_boards(code) {}

void SnakeSearch::watch(const Machine& machine) {
    for (ListPair& pair : m_pairs)
        pair.watch(m_code, machine, m_boards.surroundings());
    m_boards.watch(machine);
    if (const std::vector<Value>* garden = m_beginsWithOurSize ? nullptr : gardenInPlay(machine))
        m_beginsWithOurSize = hasOurSize(*garden, false);
}

int SnakeSearch::moveCount() const {
    std::size_t most = 0;
    for (const ListPair& pair : m_pairs)
        most = std::max(most, pair.moves.size());
    return static_cast<int>(most);
}

std::optional<SnakeSearch::Snake> SnakeSearch::drawnSnake(const Layout& layout) const {
    constexpr double tolerance = 8;
    // A snake that is drawn one cell out fits another way of counting, but its apple does not.
    std::vector<Counting> ways(waysOfCounting.begin(), waysOfCounting.end());
    const auto missesApple = [this](const Counting& way) {
        return !m_boards.hasSpriteAtNumbers({way}, m_pairs);
    };
    if (!missesApple(ways.front()))
        std::erase_if(ways, missesApple);
    std::optional<Snake> best;
    std::pair<bool, int> bestRank;
    for (const ListPair& pair : m_pairs) {
        for (const Counting& way : ways) {
            for (const bool isSwapped : {false, true}) {
                const Board board{{way.across, way.down, isSwapped}, layout.geometry};
                const int count = m_boards.drawnCount(pair, board, tolerance);
                if (count == 0 || 2 * count < pair.drawnMoves())
                    continue;
                // Our own game stamps so much that other ways of counting may fit by chance.
                const bool isOurs = layout.geometryVariables && way.isFromOne() && !isSwapped;
                // Upside down, a snake that goes up from the middle would seem to go over its own body.
                if (const std::pair rank(isOurs,
                                         count + 2 * m_boards.drawnCount(pair, board, tolerance, true));
                    rank > bestRank)
                    std::tie(best, bestRank) = std::tuple(Snake{&pair, board}, rank);
            }
        }
    }
    return best;
}

const ListPair& SnakeSearch::likeliestPair() const {
    return *std::ranges::max_element(m_pairs, {}, [](const ListPair& pair) {
        return std::tuple(pair.movesNearBoard(), pair.wasChain(), pair.closeness);
    });
}

const ListPair* SnakeSearch::undrawnSnake(const Machine& machine, const std::vector<int>& gardenLists) const {
    const ListPair& best = likeliestPair();
    const bool hasNumbers = hasOurNumbers(m_code);
    if ((!hasNumbers && gardenLists.empty()) || (!best.moves.empty() && !best.movesNearBoard()))
        return nullptr;
    const bool hasGarden = hasNumbers &&
                           m_code.hasLive([](const Block& block) { return hasText(block, u"#"); }) &&
                           std::ranges::any_of(gardenLists, [&](int list) {
                               return std::ranges::any_of(machine.list(list), isOfOurLetters);
                           });
    const bool wasSetUp = best.wasChain() && hasNumbers && machine.overrun() == interpreter::Overrun::None;
    const bool hasStepped =
        !best.moves.empty() && (best.wasChain() || distance(best.moves[0].from, best.moves[0].to) == 1);
    return wasSetUp || hasStepped || hasGarden || best.closeness >= ListPair::closenessOfKit ? &best
                                                                                             : nullptr;
}

std::optional<SnakeSearch::Found> SnakeSearch::result(const Machine& machine) const {
    Layout layout;
    const std::vector<Value>* garden = gardenInPlay(machine);
    layout.geometryVariables = m_boards.variablesOfGeometry(
        machine, garden == nullptr ? rowCount : std::min<int>(rowCount, garden->size()));
    layout.geometry = layout.geometryIn(machine);
    std::optional<Snake> snake = drawnSnake(layout);
    const auto inDoubt = [&](Doubt doubt) {
        Found found{layout, std::nullopt, doubt};
        found.layout.snakes[Player::First] = likeliestPair().lists;
        return std::optional(found);
    };
    // The first level tells the kind, though it may have been over before its snake could be watched.
    if (garden != nullptr && !hasOurSize(*garden, snake && !layout.geometryVariables))
        return m_beginsWithOurSize.value_or(false) ? inDoubt(Doubt::OverAtOnce) : std::nullopt;
    if (layout.geometryVariables && !m_beginsWithOurSize.value_or(true))
        return std::nullopt;
    for (int list = 0; list < std::ssize(machine.project().lists); ++list) {
        if (m_code.isRead(list) &&
            std::ranges::count_if(machine.list(list), looksLikeRow) >= rowCount * 2 / 3)
            layout.gardenLists.push_back(list);
    }
    const bool isDrawn = snake.has_value();
    if (!isDrawn) {
        const ListPair* pair = undrawnSnake(machine, layout.gardenLists);
        if (pair == nullptr)
            return hasOurNumbers(m_code) && waitsForStart(likeliestPair(), m_code, machine)
                       ? inDoubt(Doubt::NoStart)
                       : std::nullopt;
        snake = {pair,
                 {{.isSwapped = isCalled(machine.project().lists[pair->lists.ys], u"xs")}, layout.geometry}};
    }
    const ListPair& pair = *snake->pair;
    Board& board = snake->board;
    // For a few moves near the middle, smaller cells lie close to ours.
    if (!pair.moves.empty() && !layout.geometryVariables &&
        (!isDrawn || m_boards.drawnCount(pair, board, 1) < pair.drawnMoves())) {
        if (const std::optional<Board> smaller =
                m_boards.smallerBoard(pair, board.counting.isSwapped, m_pairs))
            board = *smaller;
        else if (!isDrawn)
            board.geometry = m_boards.geometryOf(pair, board.counting).value_or(board.geometry);
    }
    return completed(std::move(layout), *snake);
}

SnakeSearch::Found SnakeSearch::completed(Layout begun, const Snake& snake) const {
    const ListPair& pair = *snake.pair;
    const Counting& counting = snake.board.counting;
    const auto listsOf = [&](const ListPair& one) {
        return counting.isSwapped ? SnakeLists{one.lists.ys, one.lists.xs} : one.lists;
    };
    Found found{std::move(begun)};
    Layout& layout = found.layout;
    layout.snakes[Player::First] = listsOf(pair);
    layout.columns = counting.across;
    layout.rows = counting.down;
    layout.geometry = snake.board.geometry;
    const bool hasMoved = !pair.moves.empty();
    found.lastStillFrame = hasMoved ? std::optional(pair.moves.front().lastStillFrame) : pair.firstChange;
    // Lists that are mixed up at the first move may look like a snake later.
    if (pair.firstChange && hasMoved && pair.moves.front().lastStillFrame > *pair.firstChange + 1 &&
        m_pairs.size() > 1 && pair.moves.size() < 2)
        found.lastStillFrame = pair.firstChange;
    layout.isHeadLast = hasMoved && pair.moves.front().isHeadLast;

    const auto standsAhead = [&](std::size_t sprite) {
        return std::ranges::all_of(pair.moves, [&](const ListPair::Move& move) {
            const Place head = counting.inOrder(move.to);
            const Cell cell = counting.cellOf(move.to);
            // A picture that is one cell out looks the same, but then nothing else knows of that cell yet.
            const bool isKnown =
                layout.columns.step != 1 || (std::ranges::count(move.before.numbers, head.first) > 0 &&
                                             std::ranges::count(move.before.numbers, head.second) > 0);
            return isKnown && sprite < move.before.sprites.size() &&
                   layout.geometry.cellAt(move.before.sprites[sprite].first,
                                          move.before.sprites[sprite].second, 0.01) == cell;
        });
    };
    for (std::size_t sprite = 1; sprite < m_boards.surroundings().sprites.size() && pair.moves.size() > 1;
         ++sprite)
        layout.headSprite = standsAhead(sprite) ? static_cast<int>(sprite) : layout.headSprite;

    for (const ListPair& other : m_pairs) {
        const bool isApart = !pair.lists.has(other.lists.xs) && !pair.lists.has(other.lists.ys);
        const auto followsFirst = [&](const ListPair::Move& move) {
            return std::ranges::any_of(pair.moves, [&](const ListPair::Move& own) {
                return own.to == move.to || own.from == move.to;
            });
        };
        // A second snake may cross the first one's path, or follow it from a start of its own. A copy keeps
        // to it.
        const bool startsApart =
            other.wasChain() && pair.wasChain() &&
            std::ranges::find_first_of(other.firstChain, pair.firstChain) == other.firstChain.end();
        const bool isCopy =
            !startsApart && 2 * std::ranges::count_if(other.moves, followsFirst) > std::ssize(other.moves);
        const bool isSnake =
            other.wasChain()
                ? !other.moves.empty() || other.firstChange || !found.lastStillFrame
                : other.moves.size() > 1 && (layout.columns.step != 1 || isNearBoard(other.moves[0].from)) &&
                      distance(other.moves[0].from, other.moves[0].to) == std::abs(layout.columns.step);
        if (isApart && isSnake && !isCopy && layout.snakes[Player::Second].xs == none)
            layout.snakes[Player::Second] = listsOf(other);
    }
    return found;
}

} // namespace garden::marking
