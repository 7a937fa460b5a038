#include "editor/marking/film.h"

#include "editor/base/text.h"

#include <algorithm>
#include <deque>

namespace garden::marking {
namespace {

enum class Role { Ground, Wall, Portal, Gravel, Head, Body, Apple, Other };

struct Part {
    Role role = Role::Other;
    Player player = Player::First;
};

std::optional<Part> partByName(const std::string& name) {
    const auto has = [&](const char* word) { return name.find(word) != std::string::npos; };
    const Player player =
        has("orange") || name == "head2" || name == "body2" ? Player::Second : Player::First;
    // Our own game's ground is "light ." or "dark O".
    if (name.starts_with("light ") || name.starts_with("dark "))
        return Part{name.ends_with(':') ? Role::Gravel : name.ends_with('.') ? Role::Ground : Role::Portal};
    const std::initializer_list<std::pair<const char*, Role>> words{
        {"head", Role::Head},     {"body", Role::Body},    {"tail", Role::Body},
        {"wall", Role::Wall},     {"hedge", Role::Wall},   {"portal", Role::Portal},
        {"gravel", Role::Gravel}, {"grass", Role::Ground}, {"apple", Role::Apple}};
    for (const auto& [word, role] : words) {
        if (has(word))
            return Part{role, player};
    }
    return std::nullopt;
}

class Casting {
public:
    Casting(const Runner& run, int appleSprite)
        : m_run(run), m_rows(run.rows()), m_figures(run.figures()), m_appleSprite(appleSprite) {}

    const std::vector<Figure>& figures() const { return m_figures; }

    Part partOf(Look look, bool isStamp) {
        const std::tuple key(look.sprite, look.costume, isStamp);
        if (!m_parts.contains(key))
            m_parts[key] = look.sprite == m_appleSprite
                               ? Part{Role::Apple}
                               : partByName(m_run.nameOf(look)).value_or(partByPlace(look, isStamp));
        return m_parts[key];
    }

private:
    Part partByPlace(Look look, bool isStamp) const {
        const auto isIt = [&](Look other) {
            return other.sprite == look.sprite && other.costume == look.costume;
        };
        std::vector<Cell> cells;
        for (int index = 0; index < cellCount && isStamp; ++index) {
            if (isIt(m_run.canvas().prints[index].look))
                cells.push_back(cellAt(index));
        }
        for (const Figure& figure : isStamp ? std::vector<Figure>() : m_figures) {
            if (isIt(figure.look))
                cells.push_back(figure.cell);
        }
        const auto countOn = [&](char letter) {
            return std::ranges::count_if(cells, [&](Cell cell) { return letterAt(m_rows, cell) == letter; });
        };
        // The grass under a snake that is not drawn is all over the garden, or on every other cell.
        const bool isChequered = std::ranges::none_of(cells, [&](Cell cell) {
            return std::ranges::any_of(cells, [cell](Cell other) { return stepsBetween(cell, other) == 1; });
        });
        const bool isLawn = cells.size() > m_run.snake(Player::First).size() + (isChequered ? 4 : 90);
        for (const Player player : bothPlayers) {
            const std::vector<Cell> snake = isLawn ? std::vector<Cell>() : m_run.snake(player);
            const bool isOnlyOnBody =
                snake.size() > 1 && !cells.empty() && std::ranges::all_of(cells, [&](Cell cell) {
                    return std::find(snake.begin() + 1, snake.end(), cell) != snake.end();
                });
            if (isOnlyOnBody || (snake.size() > 1 && std::ranges::count(cells, snake[1]) > 0))
                return {Role::Body, player};
            if (!snake.empty() && cells.size() == 1 && cells[0] == snake[0])
                return {Role::Head, player};
        }
        for (const auto& [letter, role] :
             {std::pair('#', Role::Wall), std::pair('O', Role::Portal), std::pair(':', Role::Gravel)}) {
            if (3 * countOn(letter) > std::ssize(cells))
                return {role};
        }
        return {isStamp && cells.size() == 1 && isFarFromSnake(cells[0]) ? Role::Apple : Role::Other};
    }

    bool isFarFromSnake(Cell cell) const {
        return std::ranges::none_of(m_run.snake(Player::First),
                                    [&](Cell part) { return stepsBetween(part, cell) < 4; });
    }

    const Runner& m_run;
    Rows m_rows;
    std::vector<Figure> m_figures;
    int m_appleSprite;
    std::map<std::tuple<int, int, bool>, Part> m_parts;
};

} // namespace

Scene sceneOf(const Runner& run, int appleSprite) {
    Casting casting(run, appleSprite);
    Grid grid;
    std::array<Piece, cellCount> pieces;
    const auto put = [&](Cell cell, Part part, Heading facing) {
        if (part.role == Role::Wall || part.role == Role::Portal || part.role == Role::Gravel)
            grid.set(cell, part.role == Role::Wall     ? Tile::Wall
                           : part.role == Role::Portal ? Tile::PortalO
                                                       : Tile::Gravel);
        if (part.role == Role::Head || part.role == Role::Body || part.role == Role::Apple) {
            const Piece::Kind kind = part.role == Role::Head   ? Piece::Kind::SquareHead
                                     : part.role == Role::Body ? Piece::Kind::SquareBody
                                                               : Piece::Kind::Apple;
            const Heading way = part.role == Role::Head ? facing : Heading::Right;
            pieces[indexOf(cell)] = {.kind = kind, .in = way, .out = way, .player = part.player};
        }
    };
    for (int index = 0; index < cellCount; ++index) {
        if (const Print& print = run.canvas().prints[index]; !print.look.isNothing())
            put(cellAt(index), casting.partOf(print.look, true), print.facing);
    }
    for (const Figure& figure : casting.figures())
        put(figure.cell, casting.partOf(figure.look, false), figure.facing);
    // Lines of the pen are not kept, so a game that draws with them is shown by its lists.
    for (int index = 0; index < cellCount && run.canvas().lines > 0; ++index) {
        if (letterAt(run.rows(), cellAt(index)) == '#')
            put(cellAt(index), {Role::Wall}, Heading::Right);
    }
    for (const Player player : bothPlayers) {
        for (const Cell& cell : run.snake(player)) {
            if (run.canvas().lines > 0 && isOnBoard(cell) && pieces[indexOf(cell)].kind == Piece::Kind::None)
                put(cell, {Role::Body, player}, Heading::Right);
        }
    }
    Scene scene(grid);
    for (int index = 0; index < cellCount; ++index)
        scene.at(cellAt(index)).piece = pieces[index];
    return scene;
}

bool hasDrawnNothing(const Runner& run) {
    return (run.stop() != nullptr || run.frameCount() <= (run.isOver() ? 1 : 0)) &&
           std::ranges::all_of(run.canvas().prints,
                               [](const Print& print) { return print.look.isNothing(); });
}

Scene sceneOfFault(const Finding& finding, int appleSprite) {
    Scene scene = sceneOf(*finding.run, appleSprite);
    scene.mark(finding.cells, Mark::Changed);
    return scene;
}

Scene withoutOwnGarden(const Scene& scene, Cell kept) {
    const auto isKept = [kept](Cell cell) {
        return isOnBorder(cell) ||
               (std::abs(cell.column - kept.column) <= 1 && std::abs(cell.row - kept.row) <= 1);
    };
    Grid grid;
    for (int index = 0; index < cellCount; ++index) {
        if (const Tile tile = scene.at(cellAt(index)).ground.tile;
            isKept(cellAt(index)) || tile == Tile::PortalO)
            grid.set(cellAt(index), tile);
    }
    Scene plain(grid);
    for (int index = 0; index < cellCount; ++index) {
        const CellPicture& picture = scene.at(cellAt(index));
        plain.at(cellAt(index)).piece = picture.piece;
        if (isKept(cellAt(index)) || picture.piece.kind != Piece::Kind::None)
            plain.at(cellAt(index)).mark = picture.mark;
    }
    return plain;
}

Still stillOf(const Runner& run, int appleSprite) {
    return {sceneOf(run, appleSprite), run.milliseconds(), toQString(run.speech()), run.data()};
}

std::vector<Still> filmOf(const Runner& run, int appleSprite) {
    constexpr std::size_t mostStills = 300;
    constexpr int mostFrames = 3000;
    constexpr double restMs = 700;
    std::deque<Still> stills;
    std::vector<Cell> snake;
    run.replay([&](const Runner& now) {
        if (now.frameCount() + mostFrames < run.frameCount())
            return;
        const bool isSame = !stills.empty() && snake == now.snake(Player::First) &&
                            stills.back().speech == toQString(now.speech()) &&
                            stills.back().scene.differences(sceneOf(now, appleSprite)).empty();
        // A snake that stands still may have variables that do not.
        if (isSame && now.frameCount() < run.frameCount() &&
            (now.milliseconds() < stills.back().milliseconds + restMs || now.data() == stills.back().data))
            return;
        snake = now.snake(Player::First);
        if (stills.size() == mostStills)
            stills.pop_front();
        stills.push_back(stillOf(now, appleSprite));
    });
    if (stills.empty())
        stills.push_back(stillOf(run, appleSprite));
    return {stills.begin(), stills.end()};
}

} // namespace garden::marking
