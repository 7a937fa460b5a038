#include "editor/marking/checks/feeding.h"

namespace garden::marking {
namespace {

/// An apple may land a little after the last one was eaten, or where the snake cannot get at it yet.
constexpr int movesOfWaiting = 12;

} // namespace

Route routeOnto(const Trial& trial, Cell cell) {
    const Rows rows = trial.run().rows();
    const bool isOpen = rows.empty() || isGrassOrGravel(letterAt(rows, cell));
    for (const bool avoidsThings : {true, false}) {
        Room room = trial.room(Player::First, avoidsThings);
        if (isOpen && !includes(trial.snake(Player::Second), cell))
            room.open(cell);
        if (const std::optional<Route> route = room.routeTo(Room::at(cell), true); route && !route->empty())
            return *route;
    }
    giveUp(Doubt::NoRoom);
}

void placeApple(Trial& trial, Cell cell) {
    trial.apply([apple = trial.apple(), cell](Runner& run) {
        if (apple.place) {
            run.setCounter(apple.place->first, run.valueOfColumn(cell.column));
            run.setCounter(apple.place->second, run.valueOfRow(cell.row));
        }
        if (apple.sprite >= 0)
            run.placeSprite(apple.sprite, cell);
    });
}

Heading lineUpApple(Trial& trial, int applesToCome) {
    if (trial.apple().canBePlaced) {
        placeApple(trial, trial.head());
        for (const bool avoidsThings : {true, false}) {
            Room room = trial.room(Player::First, avoidsThings);
            if (applesToCome > 0)
                room.keepTail();
            if (const auto way = room.safestMove(Room::Manner::Packing, std::min(applesToCome + 16, 40))) {
                placeApple(trial, moved(trial.head(), *way));
                return *way;
            }
        }
        giveUp(Doubt::NoRoom);
    }
    for (int waited = 0; waited < movesOfWaiting; ++waited) {
        for (const Cell apple : trial.apples()) {
            Route route;
            try {
                route = routeOnto(trial, apple);
            } catch (const Doubt) {
                continue;
            }
            trial.reserve({apple});
            trial.follow({route.begin(), route.end() - 1});
            if (includes(trial.apples(), apple))
                return route.back();
            break;
        }
        trial.wander();
    }
    giveUp(trial.apples().empty() ? Doubt::NoApple : Doubt::NoRoom);
}

void growTo(Trial& trial, int length) {
    const auto lacking = [&] { return length - std::min<int>(trial.snake().size(), trial.length() + 1); };
    for (int tries = 3 * lacking() + 6; lacking() > 0; --tries) {
        if (tries == 0)
            giveUp(Doubt::NoApple);
        trial.step(lineUpApple(trial, lacking() - 1));
    }
}

} // namespace garden::marking
