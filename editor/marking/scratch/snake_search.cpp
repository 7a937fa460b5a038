#include "editor/marking/scratch/snake_search.h"

#include <algorithm>
#include <set>
#include <utility>

namespace garden::marking {
namespace {

using interpreter::Machine;
using interpreter::none;
using interpreter::Value;
using Place = std::pair<double, double>;

/// From 1, from 0, with the rows counted upwards, or as places on the stage.
constexpr std::array<std::pair<Axis, Axis>, 5> waysOfCounting{{{{0, 1}, {0, 1}},
                                                               {{-1, 1}, {-1, 1}},
                                                               {{0, 1}, {13, -1}},
                                                               {{-1, 1}, {12, -1}},
                                                               {{-255, 30}, {195, -30}}}};

Place swappedIf(bool isSwapped, Place place) {
    return isSwapped ? Place(place.second, place.first) : place;
}

Cell cellOf(Place place, Axis across, Axis down) {
    return {across.cellOf(Value(place.first)), down.cellOf(Value(place.second))};
}

double distance(Place one, Place other) {
    return std::abs(one.first - other.first) + std::abs(one.second - other.second);
}

bool isNearBoard(Place part) {
    return std::abs(part.first - 8.5) < 12 && std::abs(part.second - 8.5) < 12;
}

/// Two or more cells, each next to the one before.
bool isChain(const std::vector<Place>& parts) {
    return parts.size() > 1 && std::ranges::adjacent_find(parts, [](Place one, Place next) {
                                   return distance(one, next) != 1;
                               }) == parts.end();
}

bool isCalled(const interpreter::Datum& list, std::u16string_view name) {
    return interpreter::lowerCased(list.name) == name;
}

bool isOfOurLetters(const Value& item) {
    return item.letters().size() > 2 &&
           item.letters().find_first_not_of(u".#:OPQR") == std::u16string_view::npos;
}

/// Whether the game plays on a garden that is plainly not 16×12.
bool playsOtherSize(const Machine& machine, bool isDrawnAsOurs) {
    int last = none;
    for (int list = 0; list < std::ssize(machine.project().lists); ++list) {
        const std::vector<Value>& items = machine.list(list);
        const auto isRow = [&](const Value& item) {
            return item.letters().size() == items[0].letters().size() && isOfOurLetters(item);
        };
        if (items.size() > 2 && std::ranges::all_of(items, isRow) &&
            machine.lastReadingOf(list).serial > (last == none ? 0 : machine.lastReadingOf(last).serial))
            last = list;
    }
    return last != none && (machine.list(last)[0].letters().size() != columns ||
                            (machine.list(last).size() % rowCount != 0 && !isDrawnAsOurs));
}

} // namespace

SnakeSearch::SnakeSearch(const CodeIndex& code) : m_code(code) {
    constexpr std::size_t mostPairs = 24;
    constexpr int blocksBetween = 3;
    std::map<std::pair<int, int>, int> counts;
    const auto count = [&](int first, int second, int weight) {
        counts[counts.contains({second, first}) ? std::pair(second, first) : std::pair(first, second)] +=
            weight;
    };
    for (const int index : code.liveBlocks(writesList)) {
        const Block& block = code[index];
        int next = block.next;
        for (int between = 0; between <= blocksBetween && next != none; ++between, next = code[next].next) {
            if (code[next].op == block.op && code[next].subject != block.subject && block.op != Op::DeleteAll)
                count(block.subject, code[next].subject, between == 0 ? 4 : 1);
        }
    }
    const std::vector<interpreter::Datum>& lists = code.project().lists;
    for (const auto& [x, y] : {std::pair(u"xs", u"ys"), std::pair(u"xs2", u"ys2")}) {
        const auto called = [&](std::u16string_view name) {
            return static_cast<int>(
                std::ranges::find_if(lists, [&](const auto& list) { return isCalled(list, name); }) -
                lists.begin());
        };
        if (std::max(called(x), called(y)) < std::ssize(lists) && !code.writersOfList(called(x)).empty())
            count(called(x), called(y), std::u16string_view(x) == u"xs" ? 200 : 100);
    }
    for (const auto& [pair, closeness] : counts)
        m_pairs.push_back({{pair.first, pair.second}, closeness});
    std::ranges::stable_sort(m_pairs, std::greater(), &Pair::closeness);
    m_pairs.resize(std::min(m_pairs.size(), mostPairs));
}

void SnakeSearch::watch(const Machine& machine) {
    constexpr std::size_t mostMarks = 5000;
    for (Pair& pair : m_pairs)
        watchPair(pair, machine);
    const auto note = [&](int sprite, const interpreter::Pose& pose, int frame) {
        if (m_marks.size() < mostMarks && std::isfinite(pose.x + pose.y))
            m_marks.try_emplace({{std::round(pose.x), std::round(pose.y)}, sprite, pose.costume}, frame);
    };
    for (const interpreter::Stamp& stamp : machine.drawing().stamps)
        note(stamp.sprite, stamp.pose, machine.frameCount());
    // A sprite that glides about is on every cell sooner or later, so only one that stops counts.
    const std::map<int, Place> before = std::exchange(m_actors, {});
    for (const int index : machine.layers()) {
        const interpreter::Actor& actor = machine.actor(index);
        if (index == 0 || !actor.canBeSeen())
            continue;
        m_actors[index] = {actor.pose.x, actor.pose.y};
        if (before.contains(index) && before.at(index) == m_actors[index])
            note(actor.sprite, actor.pose, machine.frameCount() - 1);
    }
    m_numbers.resize(std::min(machine.project().variables.size(), mostMarks / 10));
    for (int variable = 0; variable < std::ssize(m_numbers); ++variable)
        m_numbers[variable] = machine.variable(variable).number();
    m_sprites.clear();
    for (int sprite = 0; sprite < std::ssize(machine.project().sprites); ++sprite)
        m_sprites.emplace_back(machine.actor(sprite).pose.x, machine.actor(sprite).pose.y);
}

void SnakeSearch::watchPair(Pair& pair, const Machine& machine) {
    constexpr std::size_t longest = 400;
    // A script with screen refresh shows the lists half done for some frames.
    constexpr std::size_t statesKept = 4;
    const std::vector<Value>& xs = machine.list(pair.lists.xs);
    const std::vector<Value>& ys = machine.list(pair.lists.ys);
    std::vector<Place> parts;
    for (std::size_t part = 0; part < std::min({xs.size(), ys.size(), longest}) && xs[part].readsAsNumber() &&
                               ys[part].readsAsNumber();
         ++part)
        parts.emplace_back(xs[part].number(), ys[part].number());
    if (!pair.states.empty() && pair.states.back().parts == parts) {
        pair.states.back().lastFrame = machine.frameCount();
        return;
    }
    const bool insertsFirst = std::ranges::any_of(m_code.writersOfList(pair.lists.xs), [&](int block) {
        return (m_code[block].op == Op::Insert && hasNumber(m_code[block], 1)) ||
               m_code[block].op == Op::Replace;
    });
    for (auto old = pair.states.rbegin(); old != pair.states.rend() && !parts.empty(); ++old) {
        const std::vector<Place>& before = old->parts;
        if (before.size() != parts.size() || before == parts)
            continue;
        const bool isHeadFirst =
            std::equal(parts.begin() + 1, parts.end(), before.begin()) && (parts.size() > 1 || insertsFirst);
        if (!isHeadFirst && !std::equal(before.begin() + 1, before.end(), parts.begin()))
            continue;
        pair.moves.push_back({old->lastFrame, isHeadFirst ? before.front() : before.back(),
                              isHeadFirst ? parts.front() : parts.back(), !isHeadFirst, m_sprites,
                              m_numbers});
        pair.states.clear();
        break;
    }
    if (!pair.states.empty() && !pair.firstChange && isChain(pair.states.back().parts) && !parts.empty() &&
        parts.front() != pair.states.back().parts.front())
        pair.firstChange = pair.states.back().lastFrame;
    pair.wasChain = pair.wasChain || (isChain(parts) && isNearBoard(parts.front()));
    if (pair.states.size() == statesKept)
        pair.states.erase(pair.states.begin());
    pair.states.push_back({std::move(parts), machine.frameCount()});
}

int SnakeSearch::moveCount() const {
    std::size_t most = 0;
    for (const Pair& pair : m_pairs)
        most = std::max(most, pair.moves.size());
    return static_cast<int>(most);
}

/// How many of its heads something new was drawn on, from the first move on, or if `isStrict`, between their
/// own move and the next.
int SnakeSearch::drawnCount(const Pair& pair, bool isSwapped, Axis across, Axis down,
                            const Geometry& geometry, double tolerance, bool isStrict) const {
    return static_cast<int>(std::ranges::count_if(
        pair.moves.begin(), pair.moves.begin() + pair.drawnMoves(), [&](const Move& move) {
            const Cell cell = cellOf(swappedIf(isSwapped, move.to), across, down);
            const Place place(geometry.xOf(cell.column), geometry.yOf(cell.row));
            const int earliest =
                std::max(2, isStrict ? move.lastStillFrame + 1 : pair.moves.front().lastStillFrame);
            const int latest = isStrict && &move != &pair.moves.back() ? (&move + 1)->lastStillFrame
                                                                       : std::numeric_limits<int>::max();
            return isOnBoard(cell) && std::ranges::any_of(m_marks, [&](const auto& mark) {
                       return mark.second >= earliest && mark.second <= latest &&
                              distance(mark.first.place, place) <= tolerance;
                   });
        }));
}

/// The foremost thing that the first move draws anew is the head, and it is one cell from where it was.
std::optional<Geometry> SnakeSearch::geometryOf(const Pair& pair, bool isSwapped, Axis across,
                                                Axis down) const {
    constexpr double smallestCell = 10;
    const Move& move = pair.moves.front();
    const Cell head = cellOf(swappedIf(isSwapped, move.to), across, down);
    const Cell from = cellOf(swappedIf(isSwapped, move.from), across, down);
    if (stepsBetween(head, from) != 1)
        return std::nullopt;
    const Place way(head.column - from.column, from.row - head.row);
    const auto along = [&](Place place) { return place.first * way.first + place.second * way.second; };
    const int end = pair.moves.size() > 1 ? pair.moves[1].lastStillFrame : std::numeric_limits<int>::max();
    std::optional<Geometry> best;
    double foremost = -1e9;
    for (const auto& [mark, frame] : m_marks) {
        for (double size = 60; frame > move.lastStillFrame && frame <= end && size >= smallestCell; --size) {
            const Mark behind{{mark.place.first - size * way.first, mark.place.second - size * way.second},
                              mark.sprite,
                              mark.costume};
            const auto earlier = m_marks.find(behind);
            if (earlier != m_marks.end() && earlier->second <= move.lastStillFrame &&
                along(mark.place) >= foremost) {
                foremost = along(mark.place);
                best = {size, mark.place.first - (head.column - 0.5) * size,
                        mark.place.second + (head.row - 0.5) * size};
            }
        }
    }
    // Half a cell over is a costume whose middle is its corner. More is a mistake, which the checks will see.
    const bool fitsStage = best && best->left >= -256 && best->top <= 196 && best->xOf(columns) <= 241 &&
                           best->yOf(rowCount) >= -181;
    return fitsStage ? best : std::nullopt;
}

/// A board of smaller cells fits the stage in several ways of counting. The walls and the apple tell which.
bool SnakeSearch::findSmallerBoard(const Pair& pair, bool isSwapped, Layout& layout) const {
    std::optional<std::tuple<int, bool, double>> bestRank;
    for (const auto& [across, down] : waysOfCounting) {
        const std::optional<Geometry> drawn = geometryOf(pair, isSwapped, across, down);
        if (!drawn || drawn->cellSize >= Geometry().cellSize ||
            drawnCount(pair, isSwapped, across, down, *drawn, 1) < pair.drawnMoves())
            continue;
        const auto isOnCell = [&](const auto& mark) {
            return drawn->cellAt(mark.first.place.first, mark.first.place.second, 0.05).has_value();
        };
        const std::tuple rank(static_cast<int>(std::ranges::count_if(m_marks, isOnCell)),
                              hasSpriteAtNumbers(across, down, *drawn),
                              across.zero == 0 && down.zero == 0 ? 0 : -std::abs(drawn->xOf(8.5)) - 1);
        if (!bestRank || rank > *bestRank)
            std::tie(bestRank, layout.geometry, layout.columns, layout.rows) =
                std::tuple(rank, *drawn, across, down);
    }
    return bestRank.has_value();
}

/// Our own game stamps every cell, and has variables for the size of one, the left and the top.
std::optional<std::array<int, 3>> SnakeSearch::variablesOfGeometry(const Machine& machine) const {
    const int count = static_cast<int>(m_numbers.size());
    for (int size = 0; size < count && std::ssize(m_marks) >= cellCount; ++size) {
        const double cell = m_numbers[size];
        const auto left = std::ranges::find(m_numbers, -cell * columns / 2);
        for (int top = 0; top < count && cell >= 10 && left != m_numbers.end() &&
                          machine.project().variables[size].sprite == 0;
             ++top) {
            const Geometry geometry{cell, *left, m_numbers[top]};
            std::set<int> stamped;
            for (auto mark = m_marks.begin(); mark != m_marks.end() && geometry.top >= 4 * cell; ++mark) {
                if (const std::optional<Cell> at =
                        geometry.cellAt(mark->first.place.first, mark->first.place.second, 0.01))
                    stamped.insert(indexOf(*at));
            }
            if (stamped.size() == cellCount && machine.project().variables[top].sprite == 0)
                return std::array{size, static_cast<int>(left - m_numbers.begin()), top};
        }
    }
    return std::nullopt;
}

/// Whether two variables hold the column and the row of a cell that a sprite stands on, away from the heads.
bool SnakeSearch::hasSpriteAtNumbers(Axis across, Axis down, const Geometry& geometry) const {
    return std::ranges::any_of(m_sprites, [&](Place sprite) {
        const std::optional<Cell> cell = geometry.cellAt(sprite.first, sprite.second, 0.01);
        const auto isAtHead = [&](const Pair& pair) {
            return !pair.moves.empty() && distance(pair.moves.back().to, {cell->column, cell->row}) < 3;
        };
        return cell && std::ranges::none_of(m_pairs, isAtHead) &&
               std::ranges::count(m_numbers, across.valueOf(cell->column)) > 0 &&
               std::ranges::count(m_numbers, down.valueOf(cell->row)) > 0;
    });
}

bool SnakeSearch::hasOurNumbers() const {
    const auto has = [&](double number) {
        return m_code.hasLive([number](const Block& block) { return hasNumber(block, number); });
    };
    return (has(columns) && has(rowCount)) || (has(255) && has(195));
}

std::optional<SnakeSearch::Found> SnakeSearch::result(const Machine& machine) const {
    const Pair* best = nullptr;
    Found found;
    Layout& layout = found.layout;
    bool isSwapped = false;
    int bestRank = 0;
    layout.geometryVariables = variablesOfGeometry(machine);
    layout.geometry = layout.geometryIn(machine);
    // A snake that is drawn one cell out fits another way of counting, but its apple does not.
    const bool isCountedAsOurs =
        hasSpriteAtNumbers({0, 1}, {0, 1}) &&
        std::none_of(waysOfCounting.begin() + 1, waysOfCounting.end(),
                     [this](const auto& way) { return hasSpriteAtNumbers(way.first, way.second); });
    for (const Pair& pair : m_pairs) {
        for (const auto& [across, down] : waysOfCounting) {
            for (const bool swaps : {false, true}) {
                const int count = isCountedAsOurs && (across.zero != 0 || down.zero != 0)
                                      ? 0
                                      : drawnCount(pair, swaps, across, down, layout.geometry, 8);
                if (count == 0 || 2 * count < pair.drawnMoves())
                    continue;
                // Upside down, a snake that goes up from the middle would seem to go over its own body.
                if (const int rank =
                        count + 2 * drawnCount(pair, swaps, across, down, layout.geometry, 8, true);
                    rank > bestRank)
                    std::tie(best, bestRank, isSwapped, layout.columns, layout.rows) =
                        std::tuple(&pair, rank, swaps, across, down);
            }
        }
    }
    const bool isDrawnAsOurs = best != nullptr;
    // For a few moves near the middle, smaller cells lie close to ours.
    if (isDrawnAsOurs && !layout.geometryVariables &&
        drawnCount(*best, isSwapped, layout.columns, layout.rows, layout.geometry, 1) < best->drawnMoves())
        findSmallerBoard(*best, isSwapped, layout);
    if (playsOtherSize(machine, isDrawnAsOurs))
        return std::nullopt;
    for (int list = 0; list < std::ssize(machine.project().lists); ++list) {
        if (m_code.isRead(list) &&
            std::ranges::count_if(machine.list(list), looksLikeRow) >= rowCount * 2 / 3)
            layout.gardenLists.push_back(list);
    }
    if (best == nullptr) {
        const auto rankOf = [](const Pair& pair) {
            return std::tuple(!pair.moves.empty(), pair.wasChain, pair.closeness);
        };
        best = &*std::ranges::max_element(m_pairs, {}, rankOf);
        const bool hasGarden = hasOurNumbers() &&
                               m_code.hasLive([](const Block& block) { return hasText(block, u"#"); }) &&
                               std::ranges::any_of(layout.gardenLists, [&](int list) {
                                   return std::ranges::any_of(machine.list(list), isOfOurLetters);
                               });
        const bool isKits = best->closeness >= 200;
        const bool hasStepped =
            !best->moves.empty() && (best->wasChain || distance(best->moves[0].from, best->moves[0].to) == 1);
        if ((!hasOurNumbers() && layout.gardenLists.empty()) ||
            ((!best->wasChain || !hasOurNumbers() || machine.overrun() != interpreter::Overrun::None) &&
             !isKits && !hasStepped && !hasGarden) ||
            (!best->moves.empty() && !isNearBoard(best->moves.front().from)))
            return std::nullopt;
        isSwapped = isCalled(machine.project().lists[best->lists.ys], u"xs");
        if (!best->moves.empty() && !layout.geometryVariables && !findSmallerBoard(*best, isSwapped, layout))
            layout.geometry = geometryOf(*best, isSwapped, {0, 1}, {0, 1}).value_or(layout.geometry);
    }
    layout.snakes[Player::First] = isSwapped ? SnakeLists{best->lists.ys, best->lists.xs} : best->lists;
    finish(found, *best);
    return found;
}

void SnakeSearch::finish(Found& found, const Pair& pair) const {
    Layout& layout = found.layout;
    const SnakeLists& first = layout.snakes[Player::First];
    const bool isSwapped = first != pair.lists;
    found.isSure = !pair.moves.empty();
    found.lastStillFrame = found.isSure ? std::optional(pair.moves.front().lastStillFrame) : pair.firstChange;
    // Lists that are mixed up at the first move may look like a snake later.
    if (pair.firstChange && found.isSure && pair.moves.front().lastStillFrame > *pair.firstChange + 1 &&
        m_pairs.size() > 1 && pair.moves.size() < 2)
        found.lastStillFrame = pair.firstChange;
    layout.isHeadLast = found.isSure && pair.moves.front().isHeadLast;

    const auto standsAhead = [&](std::size_t sprite) {
        return std::ranges::all_of(pair.moves, [&](const Move& move) {
            const Place head = swappedIf(isSwapped, move.to);
            const Cell cell = cellOf(head, layout.columns, layout.rows);
            // A picture that is one cell out looks the same, but then nothing else knows of that cell yet.
            const bool isKnown =
                layout.columns.step != 1 || (std::ranges::count(move.numbers, head.first) > 0 &&
                                             std::ranges::count(move.numbers, head.second) > 0);
            return isKnown && sprite < move.sprites.size() &&
                   layout.geometry.cellAt(move.sprites[sprite].first, move.sprites[sprite].second, 0.01) ==
                       cell;
        });
    };
    for (std::size_t sprite = 1; sprite < m_sprites.size() && pair.moves.size() > 1; ++sprite)
        layout.headSprite = standsAhead(sprite) ? static_cast<int>(sprite) : layout.headSprite;

    for (const Pair& other : m_pairs) {
        const bool isApart = !first.has(other.lists.xs) && !first.has(other.lists.ys);
        const auto followsFirst = [&](const Move& move) {
            return std::ranges::any_of(
                pair.moves, [&](const Move& own) { return own.to == move.to || own.from == move.to; });
        };
        // A second snake may cross the first one's path, but a copy keeps to it.
        const bool isCopy = 2 * std::ranges::count_if(other.moves, followsFirst) > std::ssize(other.moves);
        const bool isSnake =
            other.wasChain
                ? !other.moves.empty() || other.firstChange || !found.lastStillFrame
                : other.moves.size() > 1 && (layout.columns.step != 1 || isNearBoard(other.moves[0].from)) &&
                      distance(other.moves[0].from, other.moves[0].to) == std::abs(layout.columns.step);
        if (isApart && isSnake && !isCopy && layout.snakes[Player::Second].xs == none)
            layout.snakes[Player::Second] =
                isSwapped ? SnakeLists{other.lists.ys, other.lists.xs} : other.lists;
    }
}

} // namespace garden::marking
