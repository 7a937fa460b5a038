#include "editor/marking/scratch/layout.h"

#include <algorithm>
#include <bitset>

namespace garden::marking {

using interpreter::Machine;
using interpreter::none;
using interpreter::Value;

int Axis::cellOf(const Value& value) const {
    constexpr int farAway = 999;
    const double cell = (value.number() - zero) / step;
    return value.readsAsNumber() && std::abs(cell) < farAway && std::abs(cell - std::round(cell)) < 0.001
               ? static_cast<int>(std::round(cell))
               : -farAway;
}

std::optional<Cell> Geometry::cellAt(double x, double y, double tolerance) const {
    const double column = (x - left) / cellSize + 0.5;
    const double row = (top - y) / cellSize + 0.5;
    const bool isNear =
        std::abs(column - std::round(column)) <= tolerance && std::abs(row - std::round(row)) <= tolerance;
    if (!isNear || !(column > 0.5 && column < marking::columns + 0.5 && row > 0.5 && row < rowCount + 0.5))
        return std::nullopt;
    return Cell{static_cast<int>(std::round(column)), static_cast<int>(std::round(row))};
}

Geometry Layout::geometryIn(const Machine& machine) const {
    if (!geometryVariables)
        return geometry;
    const auto number = [&](std::size_t index) {
        return machine.variable((*geometryVariables)[index]).number();
    };
    return number(0) > 0 ? Geometry{number(0), number(1), number(2)} : geometry;
}

void Layout::readSnake(const Machine& machine, Player player, std::vector<Cell>& cells) const {
    constexpr std::size_t longest = 400;
    cells.clear();
    if (snakes[player].xs == none)
        return;
    const std::vector<Value>& xs = machine.list(snakes[player].xs);
    const std::vector<Value>& ys = machine.list(snakes[player].ys);
    if (headSprite != none && player == Player::First) {
        const interpreter::Pose& pose = machine.actor(headSprite).pose;
        cells.push_back({Axis{geometry.xOf(0), geometry.cellSize}.cellOf(Value(pose.x)),
                         Axis{geometry.yOf(0), -geometry.cellSize}.cellOf(Value(pose.y))});
    }
    for (std::size_t part = 0; part < std::min({xs.size(), ys.size(), longest}); ++part) {
        cells.push_back({columns.cellOf(xs[isHeadLast ? xs.size() - 1 - part : part]),
                         rows.cellOf(ys[isHeadLast ? ys.size() - 1 - part : part])});
    }
}

std::optional<std::pair<int, std::size_t>> Layout::gardenIn(const Machine& machine) const {
    const auto last = std::ranges::max_element(gardenLists, {},
                                               [&](int list) { return machine.lastReadingOf(list).serial; });
    if (last == gardenLists.end() || machine.lastReadingOf(*last).serial == 0)
        return std::nullopt;
    std::size_t first = 0;
    if (const std::vector<Value>& items = machine.list(*last); items.size() >= 2 * std::size_t{rowCount}) {
        for (const std::size_t place : gardenPlacesIn(items))
            first = place <= machine.lastReadingOf(*last).item ? place : first;
    }
    return std::pair(*last, first);
}

bool looksLikeRow(const Value& item) {
    const std::u16string_view letters = item.letters();
    if (letters.size() + 2 < columns || letters.size() > columns + 2)
        return false;
    std::bitset<128> kinds;
    for (const char16_t letter : letters)
        kinds.set(letter % kinds.size());
    return kinds.count() <= 7 && letters.find(u" = ") == std::u16string_view::npos;
}

std::string rowIn(const Value& item) {
    constexpr std::size_t longest = 60;
    std::string row;
    for (const char16_t letter : item.letters().substr(0, longest))
        row += letter == 'o' ? 'O' : letter < 128 ? static_cast<char>(letter) : '?';
    return row;
}

std::vector<std::size_t> gardenPlacesIn(const std::vector<Value>& items) {
    constexpr std::size_t mostItems = 5000;
    std::vector<std::size_t> places;
    std::size_t run = 0;
    for (std::size_t index = 0; index < std::min(items.size(), mostItems); ++index) {
        run = looksLikeRow(items[index]) ? run + 1 : 0;
        if (run > 0 && run % rowCount == 0)
            places.push_back(index + 1 - rowCount);
    }
    return places;
}

} // namespace garden::marking
