#include "editor/marking/checks/picture.h"

#include "editor/marking/checks/trial.h"

namespace garden::marking {

std::array<Look, cellCount> looksOf(const Runner& run) {
    std::array<Look, cellCount> looks;
    for (const Figure& figure : run.figures())
        looks[indexOf(figure.cell)] = figure.look;
    for (int index = 0; index < cellCount; ++index) {
        if (const Look stamp = run.canvas().prints[index].look; !stamp.isNothing())
            looks[index] = stamp;
    }
    return looks;
}

std::vector<Cell> cellsWith(char letter, const Rows& rows) {
    std::vector<Cell> cells;
    for (int index = 0; index < cellCount; ++index) {
        if (letterAt(rows, cellAt(index)) == letter)
            cells.push_back(cellAt(index));
    }
    return cells;
}

std::vector<Cell> drawnThingsOf(const Runner& run, const Rows& rows, std::vector<Look> usual) {
    constexpr int mostOfAKind = 30;
    // A snake may change colour as it goes, and with it all that it stamps.
    std::array<Look, cellCount> looks;
    std::ranges::transform(run.canvas().prints, looks.begin(), &Look::untinted, &Print::look);
    usual.emplace_back();
    const auto isUsual = [&](Look look) { return std::ranges::find(usual, look) != usual.end(); };
    const auto addUsual = [&](Cell cell) {
        if (isOnBoard(cell) && !isUsual(looks[indexOf(cell)]))
            usual.push_back(looks[indexOf(cell)]);
    };
    std::ranges::for_each(cellsWith('#', rows), addUsual);
    for (const Player player : bothPlayers)
        std::ranges::for_each(run.snake(player), addUsual);
    std::vector<Cell> things;
    for (int index = 0; index < cellCount; ++index) {
        const Look look = looks[index];
        if (isUsual(look) || (!rows.empty() && letterAt(rows, cellAt(index)) != '.'))
            continue;
        if (std::ranges::count(looks, look) > mostOfAKind)
            usual.push_back(look);
        else
            things.push_back(cellAt(index));
    }
    // So many are a lawn of many colours.
    return std::ssize(things) > 2 * mostOfAKind ? std::vector<Cell>() : things;
}

std::optional<Finding> faultInWalls(const Runner& run) {
    const Rows rows = run.rows();
    const std::array<Look, cellCount> looks = looksOf(run);
    std::vector<Cell> wrong;
    std::vector<Look> wallLooks;
    for (const Cell wall : cellsWith('#', rows)) {
        if (looks[indexOf(wall)].isNothing())
            wrong.push_back(wall);
        else
            wallLooks.push_back(looks[indexOf(wall)]);
    }
    const std::size_t missing = wrong.size();
    for (const Cell cell : cellsWith('.', rows)) {
        const bool isUnderSnake =
            includes(run.snake(Player::First), cell) || includes(run.snake(Player::Second), cell);
        if (!isUnderSnake &&
            std::ranges::count(wallLooks, looks[indexOf(cell)]) > (wallLooks.size() > 3 ? 1 : 0))
            wrong.push_back(cell);
    }
    if (wrong.empty())
        return std::nullopt;
    const Fault fault = wrong.size() == missing ? Fault::WallsMissing : Fault::WallsMisplaced;
    // A few signs show the place. More would hide the picture.
    return Finding::fails(fault, run,
                          {wrong.end() - std::min<std::ptrdiff_t>(3, std::ssize(wrong)), wrong.end()});
}

} // namespace garden::marking
